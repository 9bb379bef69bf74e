"""Many source files as one, of which the preprocessor can keep a part.

With LBI_SELECTED defined, only the units that LBI_USE_<public name> macros ask for are compiled.
"""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from pathlib import Path

from .manifest import CLC
from .signatures import ALWAYS, Overload, StandardName
from .text import HEADERS, when

INCLUDE = re.compile(r'^#include "([^"]+)"\n', re.MULTILINE)
FORM = re.compile(r"^#(?:if (LBI_FORM_\w+|LB_FP64)|endif)\n", re.MULTILINE)
COMMENT = re.compile(r"//.*")


@dataclass
class Unit:
    """What a program takes whole or not at all."""

    name: str
    public_names: list[str]
    sources: list[Path] = field(default_factory=list)
    bindings: str = ""
    standard_name: StandardName | None = None
    parts: list[str] = field(default_factory=list)  # Units that its bindings need.

    @property
    def condition(self) -> str:
        return f"defined(LBI_UNIT_{self.name})"


@cache
def read(path: Path) -> tuple[str, dict[Path, str]]:
    """A file's text, and the headers that must precede it, each with the form that it is for.

    An .inc file is copied in place.
    """
    headers: dict[Path, str] = {}

    def replace(directive: re.Match[str]) -> str:
        included = (path.parent / directive[1]).resolve()
        if included.suffix == ".inc":
            return read(included)[0]
        if included.is_relative_to(CLC / "include"):
            included = HEADERS / included.name
        form = ["", *FORM.findall(directive.string, 0, directive.start())][-1] or ALWAYS
        headers[included] = ALWAYS if included in headers else form
        return ""

    text = INCLUDE.sub(replace, path.read_text()).replace("#pragma once\n", "")
    return text, headers


def by_form(path: Path, form: str = ALWAYS) -> list[tuple[Path, str]]:
    """A file and all that it includes, each after its headers, and with the form that it is for."""
    found = [
        pair
        for header, own in read(path)[1].items()
        for pair in by_form(header, form if own == ALWAYS else own)
    ]
    return list(dict.fromkeys([*found, (path, form)]))


def in_order(paths: Iterable[Path]) -> list[Path]:
    return list(dict.fromkeys(file for path in paths for file, _ in by_form(path)))


def join(paths: Iterable[Path]) -> str:
    return "".join(read(path)[0] for path in paths)


def selection(units: list[Unit]) -> str:
    """Defines LBI_UNIT_<name> for the units in use, and for those whose symbols they call."""
    calls = {}
    for unit in units:
        code = COMMENT.sub("", join(f for f in in_order(unit.sources) if f.parent != HEADERS))
        if name := unit.standard_name:
            code += name.body(Overload(name.signature, "float", name.signature.widths[0]))
        words = set(re.findall(r"\blb_\w+", code))
        calls[unit.name] = {other.name for other in units if words & set(other.public_names)}
        calls[unit.name].update(unit.parts)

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
        for source in unit.sources:
            for path, form in by_form(source):
                users.setdefault(path, {}).setdefault(form, []).append(unit.condition)

    def condition(by_use: dict[str, list[str]]) -> str:
        return " || ".join(f"({used} && ({' || '.join(by)}))" for used, by in by_use.items())

    return "".join(
        when(condition(by_use), read(path)[0])
        for path, by_use in users.items()
        if path not in written
    )
