"""The manifest's maths functions."""

import tomllib
from dataclasses import dataclass
from pathlib import Path

CLC = Path(__file__).resolve().parents[2] / "clc"
MANIFEST = tomllib.loads((CLC / "functions.toml").read_text())
FORMS = ("f32", "nofp64", "f64")
STAGES = ("lanes", "masked", "quick", "middle", "accurate")


@dataclass(frozen=True)
class Shape:
    """What follows a function's first argument."""

    name: str
    second: str = ""  # The parameter's name.
    is_int: bool = False
    is_result: bool = False

    def second_type(self, scalar: str, width: str = "") -> str:
        return ("int" if self.is_int else scalar) + width

    def parameters(self, scalar: str, width: str = "", space: str = "__private") -> str:
        first = f"{scalar}{width} x"
        second = self.second_type(scalar, width)
        if self.is_result:
            return f"{first}, {space} {second}* {self.second}"
        return f"{first}, {second} {self.second}" if self.second else first

    def arguments(self, first: str = "x", second: str = "") -> str:
        return f"{first}, {second or self.second}" if self.second else first


SHAPES = {
    shape.name: shape
    for shape in (
        Shape("unary"),
        Shape("binary", "y"),
        Shape("with_int", "n", is_int=True),
        Shape("pair", "cosine", is_result=True),
        Shape("with_sign", "sign", is_int=True, is_result=True),
    )
}


@dataclass(frozen=True)
class Function:
    name: str
    shape: Shape
    ulp: list[float]  # In f16, f32 and f64.
    everyday: list[float]
    is_standard: bool
    parts: list[str]  # The functions that give its results, if it has no source.
    sources: list[Path]
    stages: dict[str, list[str]]  # By form. With parts, they are the first part's.
    has_large_table: bool

    def symbol(self, suffix: str) -> str:
        return f"lb_{self.name}_{suffix}"

    def symbols(self, suffix: str) -> list[str]:
        """The symbol and its aliases."""
        return [self.symbol(suffix), *MANIFEST["aliases"].get(self.symbol(suffix), [])]


def read_function(name: str) -> Function:
    row = MANIFEST["functions"][name]
    parts = row.get("parts", [])
    staged = MANIFEST["functions"][parts[0]] if parts else row
    stages = {form: staged.get(form, "").split() for form in FORMS}
    if unknown := {stage for own in stages.values() for stage in own} - set(STAGES):
        raise SystemExit(f"the manifest gives {name} the unknown stage {unknown.pop()}")
    sources = [path for stem in parts or [name] for path in CLC.glob(f"math/*/{stem}.cl")]
    if not sources:
        raise SystemExit(f"the manifest has {name}, but no clc/math/*/{name}.cl exists")
    return Function(
        name=name,
        shape=SHAPES[row["shape"]],
        ulp=row["ulp"],
        everyday=row["everyday"],
        is_standard=row.get("standard", True),
        parts=parts,
        sources=sources,
        stages=stages,
        has_large_table=staged.get("large_table", False),
    )


def read_manifest() -> list[Function]:
    return [read_function(name) for name in MANIFEST["functions"]]
