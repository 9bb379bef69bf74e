"""Usage: python3 -m generate FOLDER CXX

Run it in the build's top folder. FOLDER is the build's folder of device files.
"""

import re
import subprocess
import sys
from pathlib import Path

from . import (
    builtins,
    conversions,
    cxx_header,
    cxx_names,
    groups,
    layer,
    pocl,
    single_files,
    stages,
    standard_names,
    symbols,
    ufuncs,
)
from .amalgamate import Unit
from .builtins import Builtin
from .manifest import CLC, FORMS, STAGES, Function, read_manifest
from .overloads import overloads
from .signatures import StandardName
from .text import HEADERS, include

PORT = CLC / "port/opencl.h"
COMMON = [CLC / "arith/narrow.h", CLC / "arith/rounding.h"]  # What the symbols' definitions need.
RANDOM = sorted(CLC.glob("random/*.cl"))

FUNCTIONS_COMMENT = """\
// The maths functions, as X(name, shape, origin, low, high).
//   shape     UNARY T(T), BINARY T(T, T), WITH_INT T(T, int), PAIR T(T, T*), WITH_SIGN T(T, int*)
//   origin    STANDARD if OpenCL C has a builtin of this name, else EXTRA
//   low/high  everyday values of the first argument
"""
SYMBOLS_COMMENT = (
    "// The scalar maths symbols, lb_<function>_<type>. f16 and bf16 are ushort bit patterns.\n"
)
BUILTINS_COMMENT = (
    "// The exact and common builtins, lb_<name>_<type>. f16 is a ushort bit pattern.\n"
)
OVERLOADS_COMMENT = (
    "// lb_<function> for each type and its vectors, which give the scalar's bits.\n"
)


def write(path: Path, text: str) -> None:
    """Leaves a file that is up to date alone, so that nothing is rebuilt for it."""
    if not path.exists() or path.read_text() != text:
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text(text)


def write_header(name: str, comment: str, text: str) -> None:
    guard = f"LASTBIT_{name.upper()}_H"
    write(
        HEADERS / f"{name}.h",
        f"{comment}// The build generates this file from clc/functions.toml.\n// clang-format off\n"
        f"#ifndef {guard}\n#define {guard}\n\n{text}\n#endif\n",
    )


def table(name: str, functions: list[Function]) -> str:
    rows = [
        f"  X({f.name}, {f.shape.name.upper()}, {'STANDARD' if f.is_standard else 'EXTRA'}, "
        f"{f.everyday[0]}, {f.everyday[1]})"
        for f in functions
    ]
    return " \\\n".join([f"#define {name}(X)", *rows]) + "\n"


def write_headers(functions: list[Function]) -> None:
    for header in CLC.glob("include/lastbit/*"):
        write(HEADERS / header.name, header.read_text())
    write_header("functions", FUNCTIONS_COMMENT, table("LB_FUNCTIONS", functions))
    declarations = "".join(map(symbols.declarations, functions))
    includes = '#include "config.h"\n#include "functions.h"\n\n'
    write_header("symbols", SYMBOLS_COMMENT, includes + declarations)
    definitions = "".join(groups.single_declaration(f) + overloads(f) for f in functions)
    write_header("overloads", OVERLOADS_COMMENT, f'#include "symbols.h"\n\n{definitions}')


def catalogue_row(function: Function) -> str:
    """An initialiser of the harness's struct Function."""
    fields = [function.is_standard, *function.ulp, *function.everyday]
    values = [str(field).lower() for field in fields]
    return f'{{"{function.name}", Shape::{function.shape.name.upper()}, {", ".join(values)}}},\n'


def maths_sources(functions: list[Function]) -> str:
    paths = dict.fromkeys([*COMMON, *(path for function in functions for path in function.sources)])
    return "".join(map(include, paths))


def write_library(functions: list[Function], others: list[Builtin], path: Path) -> None:
    """One translation unit, so that functions share inlined code."""
    write(
        path,
        f"{include(PORT)}#include <lastbit/builtins.h>\n#include <lastbit/symbols.h>\n"
        + "#include <lastbit/sum.h>\n"
        + maths_sources(functions)
        + "".join(symbols.definitions(f) + groups.definitions(f) for f in functions)
        + "".join(map(groups.single_definition, functions))
        + "".join(map(include, dict.fromkeys(builtin.source for builtin in others)))
        + "".join(map(builtins.definitions, others))
        + "".join(map(include, [*RANDOM, cxx_header.SUM])),
    )


def write_test_headers(functions: list[Function], work: Path) -> None:
    """The sources with lists such as LBI_F64_QUICK(X), and each profile's symbols."""
    own = [function for function in functions if not function.parts]
    lists = [
        table(f"LBI_{form}_{stage}".upper(), [f for f in own if stage in f.stages[form]])
        for form in FORMS
        for stage in STAGES
    ]
    write(work / "bodies.h", maths_sources(functions) + "".join(lists))
    for profile in stages.PROFILES:
        parts = [
            stages.definitions(f, profile) + symbols.of_scalar(f, profile.scalar) for f in functions
        ]
        write(work / f"symbols-{profile.name}.h", "".join(parts))


def unit_of(function: Function) -> Unit:
    own = [name for suffix in symbols.TYPES for name in function.symbols(suffix)]
    standard = [function.name] if function.is_standard else []
    return Unit(
        name=function.name,
        public_names=[*standard, f"lb_{function.name}", *own],
        sources=function.sources,
        bindings=symbols.definitions(function) + groups.definitions(function) + overloads(function),
        standard_name=standard_names.of_function(function) if standard else None,
        parts=function.parts,
    )


def builtin_unit(builtin: Builtin) -> Unit:
    is_geometric = builtin.signature.is_geometric
    own = [] if is_geometric else [builtin.symbol(scalar) for scalar in builtins.SUFFIXES]
    return Unit(
        name=builtin.name,
        public_names=[builtin.name, *own],
        sources=[builtin.source],
        bindings="" if is_geometric else builtins.definitions(builtin),
        standard_name=builtins.standard_name(builtin),
    )


def fast_form_unit(form: StandardName, plain: list[Unit]) -> Unit:
    stem = form.name.partition("_")[2]
    is_geometric = form.signature.is_geometric
    sources = next(unit.sources for unit in plain if unit.name == stem) if is_geometric else []
    return Unit(form.name, [form.name], sources, standard_name=form)


def declared_unit(name: str, header: Path, sources: list[Path], compiler: str) -> Unit:
    """Macros declare some of its names, so they are read from the preprocessor's output."""
    command = [compiler, "-x", "c++", "-w", "-Dcl_khr_fp64", "-E", "-P", "-dD"]
    text = subprocess.check_output([*command, header], text=True)
    names = re.findall(r"\b(lb_\w+) ?\(|#define (LB_\w+)\(", text)
    return Unit(name, sorted({a or b for a, b in names}), sources)


def write_mangled_names(names: list[StandardName], work: Path) -> None:
    for stem, is_strict in (("names", False), ("strict-names", True)):
        chosen = [name for name in names if name.is_strict == is_strict]
        write(work / f"{stem}.cl", standard_names.mangled(chosen))


def main(folder: Path, compiler: str) -> None:
    functions, others = read_manifest(), builtins.read_builtins()
    write_headers(functions)
    on_host = [builtin for builtin in others if builtin.is_on_host]
    write(folder / "work/functions.py", ufuncs.module(functions, on_host))
    write(folder / "work/builtin_loops.cl", "".join(map(ufuncs.loops, on_host)))
    declarations = "".join(map(builtins.declarations, others))
    write_header("builtins", BUILTINS_COMMENT, f'#include "config.h"\n\n{declarations}')
    write_library(functions, others, folder / "work/library.cl")
    write_test_headers(functions, folder / "work")
    write(HEADERS / "math.hpp", cxx_header.header(functions, on_host, COMMON))
    write(HEADERS / "standard_names.hpp", cxx_names.header(functions))
    write(folder / "work/catalog.inc", "".join(map(catalogue_row, functions)))

    units = [*map(unit_of, functions), *map(builtin_unit, others)]
    plain = [*map(standard_names.of_function, functions), *map(builtins.standard_name, others)]
    units += [fast_form_unit(form, units) for form in standard_names.fast_forms(plain)]
    units += [Unit(n.name, [n.name], standard_name=n) for n in conversions.standard_names()]
    names = [unit.standard_name for unit in units if unit.standard_name]
    write_mangled_names(names, folder / "work")
    write(folder / "lastbit-pocl.cl", pocl.library(names, functions))
    units.append(declared_unit("random", HEADERS / "random.h", RANDOM, compiler))
    shared = single_files.SHARED_SUMS
    units.append(declared_unit("sum", shared, [cxx_header.SUM, shared], compiler))
    write(folder / "lastbit-header.cl", single_files.header(units))
    write(folder / "lastbit.cl", single_files.library(units, common=[PORT, *COMMON]))
    write(folder / "lastbit-layer.cl", layer.source(common=[PORT, *COMMON]))
    write(folder / "work/layer.cl", layer.module(PORT))


if __name__ == "__main__":
    main(Path(sys.argv[1]), sys.argv[2])
