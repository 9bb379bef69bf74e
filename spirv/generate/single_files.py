"""lastbit.cl, and lastbit-header.cl for source that is linked with a module."""

from pathlib import Path

from . import amalgamate, standard_names
from .amalgamate import Unit
from .builtins import SELECTIONS
from .manifest import CLC
from .shield import shielded
from .text import HEADERS, when

CONFIG = HEADERS / "config.h"
SHARED_SUMS = HEADERS / "sum_shared.h"  # It has bodies, so only its users compile it.
STANDARD = "defined(LB_STANDARD_NAMES) || defined(LB_STRICT)"


def framed(title: str, units: list[Unit], text: str, selection: str = "") -> str:
    """The text with the standard names around it. A second copy of either file is skipped."""
    named = [(u.condition if selection else "", u.standard_name) for u in units if u.standard_name]
    prototypes = "".join(when(used, standard_names.prototypes(name)) for used, name in named)
    definitions = "".join(
        when(used, name.declarations * (not selection) + standard_names.definitions(name))
        for used, name in named
    )
    whole = (
        "#define LBI_HAS_STANDARD_NAMES\n"
        + selection
        + amalgamate.join([CLC / "port/strict_begin.cl", CONFIG, SELECTIONS])
        + when(STANDARD, amalgamate.join([CLC / "port/standard_names.cl"]) + prototypes)
        + text
        + when(STANDARD, definitions)
        + amalgamate.join([CLC / "port/strict_end.cl"])
    )
    guarded = when("!defined(LBI_HAS_STANDARD_NAMES)", shielded(whole, [n.name for _, n in named]))
    return (
        f"// {title} Generated from clc/, which has the comments; MIT licence.\n{guarded}#line 1\n"
    )


def public_headers() -> list[Path]:
    return [path for path in amalgamate.in_order([HEADERS / "lastbit.h"]) if path != CONFIG]


def header(units: list[Unit]) -> str:
    return framed("<lastbit/lastbit.h> in one file.", units, amalgamate.join(public_headers()))


def library(units: list[Unit], common: list[Path]) -> str:
    first = dict.fromkeys([*public_headers(), *amalgamate.in_order(common)])
    first.pop(HEADERS / "overloads.h")
    first.pop(CONFIG)
    first.pop(SHARED_SUMS)
    return framed(
        "lastbit in one file: put it in front of a kernel's source.",
        units,
        amalgamate.join(first)
        + amalgamate.sources(units, written=[CONFIG, SELECTIONS, *first])
        + "".join(when(unit.condition, unit.bindings) for unit in units),
        "#define LBI_SINGLE_FILE\n#define LASTBIT_OVERLOADS_H\n" + amalgamate.selection(units),
    )
