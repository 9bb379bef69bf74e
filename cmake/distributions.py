"""Usage: distributions.py BUILD_FOLDER. Writes all that follows from clc/distributions.toml."""

import re
import sys
import tomllib
from dataclasses import dataclass, field
from pathlib import Path
from string import Template
from typing import Any

ROOT = Path(__file__).parents[1]
NOTICE = "Generated from clc/distributions.toml."

INTEGERS = {"8": "char", "16": "short", "32": "int", "64": "long"}
# Of an element, or of each part of a complex one.
DEVICE_TYPES = (
    {"f16": "ushort", "bf16": "ushort", "f32": "float", "f64": "double"}
    | {"c64": "float", "c128": "double"}
    | {f"s{bits}": name for bits, name in INTEGERS.items()}
    | {f"u{bits}": f"u{name}" for bits, name in INTEGERS.items()}
)
WIDE_TYPES = ("f64", "c128", "s64", "u64")
NUMPY_KINDS = {"f": "float", "c": "complex", "s": "int", "u": "uint"}


@dataclass
class Parameter:
    name: str
    domain: str
    default: float
    example: float
    required: bool = False
    member: str = ""

    def __post_init__(self) -> None:
        self.member = self.member or self.name
        self.cxx_default = str(self.default).replace("inf", "HUGE_VAL")


@dataclass
class Row:
    name: str
    about: str
    types: list[str]
    method: str = "elements"
    word_size: int = 4
    struct: str = ""
    order: list[str] = field(default_factory=list)
    parameters: dict[str, Any] = field(default_factory=dict)

    def __post_init__(self) -> None:
        self.struct = self.struct or self.name.title().replace("-", "")
        self.identifier = self.name.replace("-", "_")
        by_name = {name: Parameter(name, **rest) for name, rest in self.parameters.items()}
        self.on_device = list(by_name.values())
        self.on_host = [by_name[name] for name in self.order or by_name]


def fill_in(text: str, type: str, **more: object) -> str:
    """OpenCL C for one type."""
    working = "f64" if type in WIDE_TYPES else "f32"
    text = Template(text).substitute(
        more,
        T=DEVICE_TYPES[type],
        drawn=widened(type),
        working=working,
        Working=DEVICE_TYPES[working],
        Word="ulong" if type in WIDE_TYPES else "uint",
        narrow=f"lbi_to_{type}" if type.endswith("f16") else f"({DEVICE_TYPES[type]})",
    )
    return f"#if LB_FP64\n{text}#endif\n" if DEVICE_TYPES[type] == "double" else text


def widened(type: str) -> str:
    """A narrow integer is the low bits of a 32-bit one."""
    return re.sub(r"^([su])(8|16)$", r"\g<1>32", type)


def repeat(paragraph: re.Match[str]) -> str:
    """The lines after `@for ITEM...`, for each $item. An item is a type, or ends with one."""
    items, text = paragraph.groups()
    return "".join(fill_in(text, item.split("_")[-1], item=item) for item in items.split())


def instance(template: Path, row: Row, type: str) -> str:
    """OpenCL C for one distribution of the native stream, in one type."""
    is_count, is_complex = type[0] in "su" and row.method != "blocks", type[0] == "c"

    def type_of(parameter: Parameter) -> str:
        if is_count:
            return "long" if parameter.domain == "count" else "ulong"  # The bits of a double.
        return "float" if type.endswith("f16") else DEVICE_TYPES[type]

    taken = [p for p in row.on_device if is_complex or p.domain != "imaginary"]
    text = fill_in(
        template.read_text(),
        type,
        name=f"{row.identifier}_{type}",
        function=f"lb_random_{row.identifier}_{'wide' if is_count else widened(type)}",
        attempt=f"lbi_try_{row.identifier}" + ("" if is_count else f"_{type}"),
        Drawn="long" if is_count else DEVICE_TYPES[widened(type)],
        is_complex=int(is_complex),
        lanes=16 // max(8 if type in WIDE_TYPES else 4, row.word_size),
        # The underscore keeps min and max apart from the builtins.
        parameters=", ".join(f"{type_of(p)} {p.member}_" for p in taken),
        arguments=", ".join(f"{p.member}_" for p in taken),
        unpacked=", ".join(f"*(const {type_of(p)}*)(bits + {n})" for n, p in enumerate(taken)),
    )
    return re.sub(r", (?=[,)])", "", text)  # Where there is no parameter.


def instances(template: Path, rows: list[Row]) -> str:
    return "".join(instance(template, row, type) for row in rows for type in row.types)


def kernel_sources(rows: list[Row]) -> str:
    text = "#pragma once\n#include <string_view>\nnamespace lastbit::random::kernel_source {\n"
    for path in sorted(ROOT.glob("clc/*/kernels/*.cl*")):
        name = path.name.split(".")[0]
        source = instances(path, [row for row in rows if row.method == name]) or path.read_text()
        source = re.sub(r"^@for (.*)\n((?:.+\n)+)", repeat, source, flags=re.MULTILINE)
        text += f'inline constexpr std::string_view {name} = R"cl({source})cl";\n'
    return text + "}\n"


def public_header(rows: list[Row]) -> str:
    text = '#pragma once\n\n#include <cmath>\n\n#include "lastbit/random_types.hpp"\n\n'
    text += "namespace lastbit::random {\n\n"
    for row in rows:
        text += f"// {row.about}\n// Types: {', '.join(row.types)}.\nstruct {row.struct} {{\n"
        for p in row.on_host:
            kind = "std::int64_t" if p.domain == "count" else "double"
            text += f"  {kind} {p.member} = {p.cxx_default};\n"
        text += "};\n\n"
    structs = ", ".join(row.struct for row in rows)
    text += f"using Distribution =\n    std::variant<{structs}, UniformSigned, UniformUnsigned>;\n"
    for row in rows:
        values = ", ".join(f"given.{p.member}" for p in row.on_device)
        text += f"\ninline NamedDistribution as_named([[maybe_unused]] const {row.struct}& given)"
        text += f' {{\n  return {{"{row.name}", {{{values}}}}};\n}}\n'
    return text + "\n}  // namespace lastbit::random\n"


def family(row: Row) -> str:
    """The initialiser of a Family."""
    types = ", ".join(f"Type::{type}" for type in row.types)
    parameters = ", ".join(
        f'{{"{p.name}", Domain::{p.domain}, {p.cxx_default}, {str(p.required).lower()}}}'
        for p in row.on_device
    )
    example = ", ".join(str(p.example) for p in row.on_host)
    return (
        f'{{"{row.name}", "{row.about}", Type::{row.types[0]}, {{{types}}}, Method::{row.method},'
        f" {row.word_size}, {{{parameters}}}, {row.struct}{{{example}}}}},\n"
    )


PYTHON_CLASS = """\
from abc import ABC, abstractmethod
from math import inf
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _parameters
from ._parameters import Shape, Value


class Distributions(ABC):
    @abstractmethod
    def _draw(self, name: str, shape: Shape, dtype: DTypeLike, *values: Value) -> NDArray[Any]: ...
"""

PYTHON_METHOD = '''
    def {row.identifier}({signature}, *, dtype: DTypeLike = np.{dtype}) -> NDArray[Any]:
        """{row.about}"""
        return self._draw("{row.name}", shape, dtype, {values})
'''


def python_module(rows: list[Row]) -> str:
    text, examples = PYTHON_CLASS, {}
    for row in rows:
        signature = ["self", "shape: Shape"]
        values: list[str] = []
        for p in row.on_device:
            if p.domain == "imaginary":  # Python has it in the parameter before.
                values[-1] = "*" + values[-1].replace(".real(", ".parts(")
            else:
                convert = "count" if p.domain == "count" else "real"
                values.append(f'_parameters.{convert}("{p.name}", {p.name})')
        given = [p for p in row.on_host if p.domain != "imaginary"]
        for p in given:
            signature.append(f"{p.name}: ArrayLike" + ("" if p.required else f" = {p.default}"))
        dtype = NUMPY_KINDS[row.types[0][0]] + row.types[0][1:]
        text += PYTHON_METHOD.format(
            row=row, signature=", ".join(signature), dtype=dtype, values=", ".join(values)
        )
        examples[row.identifier] = row.types, {p.name: p.example for p in given}
    return f"{text}\n\nEXAMPLES: dict[str, tuple[list[str], dict[str, float]]] = {examples}\n"


def write(path: Path, text: str) -> None:
    """Leaves an unchanged file alone, so that nothing is rebuilt."""
    text = f"{'#' if path.suffix == '.py' else '//'} {NOTICE}\n{text}"
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def main(build: Path) -> None:
    table = tomllib.loads((ROOT / "clc/distributions.toml").read_text())
    rows = [Row(name, **rest) for name, rest in table.items()]
    private = build / "host_harness/generated/random"
    write(build / "include/lastbit/distributions.hpp", public_header(rows))
    write(private / "families.inc", "".join(map(family, rows)))
    write(private / "kernel_sources.hpp", kernel_sources(rows))
    write(private / "fills.cl", instances(ROOT / "host_harness/python/fill.cl.in", rows))
    write(private / "_distributions.py", python_module(rows))


if __name__ == "__main__":
    main(Path(sys.argv[1]))
