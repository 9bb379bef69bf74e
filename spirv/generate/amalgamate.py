"""Many source files as one, of which the preprocessor can keep a part.

With LBI_SELECTED defined, only the units that LBI_USE_<public name> macros ask for are compiled.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from .manifest import CLC
from .signatures import Overload, StandardName
from .text import when

INCLUDE = re.compile(r'^#include "([^"]+)"\n', re.MULTILINE)
COMMENT = re.compile(r"//.*")


@dataclass
class Unit:
    """What a program takes whole or not at all."""

    name: str
    public_names: list[str]
    sources: dict[str, list[Path]]  # By the preprocessor condition under which they are used.
    bindings: str = ""
    standard_name: StandardName | None = None

    @property
    def condition(self) -> str:
        return f"defined(LBI_UNIT_{self.name})"


@cache
def read(path: Path) -> tuple[str, list[Path]]:
    """A file's text, and the headers that must precede it. An .inc file is copied in place."""
    headers: list[Path] = []

    def replace(directive: re.Match[str]) -> str:
        included = (path.parent / directive[1]).resolve()
        if included.suffix == ".inc":
            return read(included)[0]
        headers.append(included)
        return ""

    text = INCLUDE.sub(replace, path.read_text()).replace("#pragma once\n", "")
    return text, headers


def in_order(paths: Iterable[Path]) -> list[Path]:
    """These files and all that they include, each after its headers."""
    return list(dict.fromkeys(file for p in paths for file in [*in_order(read(p)[1]), p]))


def join(paths: Iterable[Path]) -> str:
    return "".join(read(path)[0] for path in paths)


def selection(units: list[Unit]) -> str:
    """Defines LBI_UNIT_<name> for the units in use, and for those whose symbols they call."""
    calls = {}
    for unit in units:
        files = in_order(path for paths in unit.sources.values() for path in paths)
        code = COMMENT.sub("", join(f for f in files if not f.is_relative_to(CLC / "include")))
        if name := unit.standard_name:
            code += name.body(Overload(name.signature, "float", name.signature.widths[0]))
        words = set(re.findall(r"\blb_\w+", code))
        calls[unit.name] = {other.name for other in units if words & set(other.public_names)}

    def reached(name: str) -> list[str]:
        found = [name]
        for caller in found:
            found += sorted(calls[caller] - set(found))
        return found

    return "".join(
        when(
            " || ".join(
                ["!defined(LBI_SELECTED)", *(f"defined(LBI_USE_{n})" for n in unit.public_names)]
            ),
            "".join(f"#define LBI_UNIT_{name}\n" for name in reached(unit.name)),
        )
        for unit in units
    )


def sources(units: list[Unit], written: list[Path]) -> str:
    """The units' files but for those already written, each kept only where it is needed."""
    users: dict[Path, dict[str, list[str]]] = {}
    for unit in units:
        for used, paths in unit.sources.items():
            for path in in_order(paths):
                users.setdefault(path, {}).setdefault(used, []).append(unit.condition)

    def condition(by_use: dict[str, list[str]]) -> str:
        return " || ".join(f"({used} && ({' || '.join(by)}))" for used, by in by_use.items())

    return "".join(
        when(condition(by_use), read(path)[0])
        for path, by_use in users.items()
        if path not in written
    )
