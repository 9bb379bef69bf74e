"""The manifest, and the sources that each of its functions has."""

import re
import tomllib
from dataclasses import dataclass
from pathlib import Path

CLC = Path(__file__).resolve().parents[2] / "clc"
# The forms of a function, each with the preprocessor condition under which it is compiled.
FORMS = {
    "f32": "defined(LBI_FLOAT_BY_DOUBLE)",
    "nofp64": "!defined(LBI_FLOAT_BY_DOUBLE)",
    "f64": "LB_FP64",
}
PROFILES = {"default": FORMS["f32"], "nofp64": FORMS["nofp64"]}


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
class Body:
    """One source file of a function. NAME_FORM.cl defines lbi_NAME_FORM."""

    path: Path
    form: str  # f32, nofp64 or f64

    @property
    def name(self) -> str:
        return f"lbi_{self.path.stem}"

    @property
    def profile(self) -> str:
        return "nofp64" if self.form == "nofp64" else "default"

    @property
    def scalar(self) -> str:
        return "double" if self.form == "f64" else "float"

    @property
    def types(self) -> dict[str, str]:
        """The suffixes of its symbols, with their types."""
        if self.form == "f64":
            return {"f64": "double"}
        return {"f32": "float", "f16": "ushort", "bf16": "ushort"}

    def helper(self, suffix: str) -> str:
        """The name of lbi_NAME_FORM_SUFFIX, if the file defines that."""
        name = f"{self.name}_{suffix}"
        return name if re.search(rf"\b{name}\(", self.path.read_text()) else ""

    @property
    def vector_stage(self) -> str:
        """The path that runs on all the lanes of a vector, unless the body itself does."""
        return next((stage for stage in ("lanes", "quick") if self.helper(stage)), "")


@dataclass(frozen=True)
class Function:
    name: str
    shape: Shape
    ulp: list[float]  # In f16, f32 and f64.
    everyday: list[float]
    is_standard: bool
    bodies: dict[str, Body]  # By form.
    aliases: dict[str, list[str]]  # By symbol.

    def symbol(self, suffix: str) -> str:
        return f"lb_{self.name}_{suffix}"

    @property
    def float_condition(self) -> str:
        """The preprocessor condition under which the profile has it in f32, f16 and bf16."""
        return "" if "nofp64" in self.bodies else "LB_FP64"


def read_manifest() -> list[Function]:
    manifest = tomllib.loads((CLC / "functions.toml").read_text())
    functions = []
    for name, row in manifest["functions"].items():
        bodies = {
            form: Body(path, form)
            for form in FORMS
            for path in CLC.glob(f"math/*/{name}_{form}.cl")
        }
        if "f32" not in bodies:
            raise SystemExit(f"the manifest has {name}, but no clc/math/*/{name}_f32.cl exists")
        functions.append(
            Function(
                name=name,
                shape=SHAPES[row["shape"]],
                ulp=row["ulp"],
                everyday=row["everyday"],
                is_standard=row.get("standard", True),
                bodies=bodies,
                aliases=manifest["aliases"],
            )
        )
    return functions
