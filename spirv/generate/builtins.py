"""The exact, common and geometric builtins: their symbols, and their standard names.

A source in clc/builtins/ defines the float and double symbols. Half is float, rounded once more;
where that would not do, the source has lbi_NAME_for_f16, whose float result does round rightly.
"""

import re
from dataclasses import dataclass, replace
from pathlib import Path

from .amalgamate import read
from .manifest import CLC, MANIFEST
from .overloads import WIDTHS
from .signatures import (
    ALWAYS,
    FP64,
    INTEGERS,
    NEVER,
    Overload,
    Parameter,
    Signature,
    StandardName,
    element,
)
from .text import when

SELECTIONS = CLC / "builtins/selections.h"
SUFFIXES = {"half": "f16", "float": "f32", "double": "f64"}
CONDITIONS = {"half": "", "float": "", "double": FP64}


@dataclass(frozen=True)
class Builtin:
    name: str
    signature: Signature
    source: Path
    linkage: str  # The macro in front of its symbols.
    is_instruction: bool
    has_integers: bool
    is_strict: bool

    @property
    def is_on_host(self) -> bool:
        """In C++ and Python, where nan and dot mean something else, and mad has no use."""
        return not (self.signature.is_geometric or self.name in ("nan", "mad"))

    def symbol(self, scalar: str, width: str = "") -> str:
        return f"lb_{self.name}{width}_{SUFFIXES[scalar]}"

    def routine(self, scalar: str) -> str:
        """The function on float or double that does the work for this type."""
        suffix = "f64" if scalar == "double" else "f32"
        if self.signature.is_geometric:
            return f"lbi_{self.name}_{suffix}"
        own = f"lbi_{self.name}_for_f16"
        is_own = scalar == "half" and f"{own}(" in self.source.read_text()
        return own if is_own else f"lb_{self.name}_{suffix}"


def definition_of(name: str) -> tuple[Path, str]:
    """Its source and its linkage."""
    head = re.compile(rf"(\w+_API) \w+ LBI_(BUILTIN|FOR_T)\({name}\)")
    for path in sorted(CLC.glob("builtins/*.inc")):
        if found := head.search(path.read_text()):
            return path.with_suffix(".h"), found[1].replace("LANES", "CHEAP")
    raise SystemExit(f"the manifest has the builtin {name}, but no clc/builtins/*.inc defines it")


def read_builtins() -> list[Builtin]:
    builtins = []
    for name, row in MANIFEST["builtins"].items():
        pairs = [parameter.split() for parameter in row["takes"].split(",")]
        parameters = [Parameter(kind.rstrip("*"), word, "*" in kind) for kind, word in pairs]
        signature = Signature(parameters, row.get("gives", "T"), row.get("scalars", []))
        if signature.is_geometric:
            widths = tuple(WIDTHS[count - 1] for count in row.get("lanes", range(1, 5)))
            signature = replace(signature, widths=widths)
        flags = [row.get(flag, False) for flag in ("instruction", "integers", "strict")]
        builtins.append(Builtin(name, signature, *definition_of(name), *flags))
    return builtins


def working_type(scalar: str) -> str:
    return "double" if scalar == "double" else "float"


def widened(value: str, kind: str, scalar: str) -> str:
    return f"lbi_from_f16({value})" if scalar == "ushort" and kind in ("T", "V") else value


def narrowed(value: str, kind: str, scalar: str) -> str:
    if kind == "int" or scalar == working_type(scalar):
        return value
    return f"lbi_to_f16({value})" if scalar == "ushort" else f"(half){value}"


def lane_by_lane(routine: str, overload: Overload) -> str:
    """A loop, which is less for a compiler to parse than a call for each lane."""
    scalar, width, signature = overload.scalar, overload.width, overload.signature
    arguments = [
        "&lane" if p.is_result else widened(p.name + "[i]" * overload.is_vector(p), p.kind, scalar)
        for p in signature.parameters
    ]
    call = narrowed(f"{routine}({', '.join(arguments)})", signature.result, scalar)
    last, index = signature.parameters[-1], "[i]" * bool(width)
    if not width and not last.is_result:
        return f"return {call};"
    before, each, after = f"{overload.result} first; ", f"first{index} = {call};", ""
    if last.is_result:
        before += f"{element(last.kind, scalar)}{width} second; "
        before += f"{element(last.kind, working_type(scalar))} lane; "
        each = f"{{ {each} second{index} = {narrowed('lane', last.kind, scalar)}; }}"
        after = f" *{last.name} = second;"
    loop = f"\n#pragma unroll\nfor (int i = 0; i < {width}; ++i) " * bool(width)
    return f"{before}{loop}{each}{after} return first;"


def all_lanes(routine: str, overload: Overload) -> str:
    """As clc/builtins/lanes.h asks."""
    scalar, signature, count = overload.scalar, overload.signature, int(overload.width or 1)
    text = ""
    for parameter, spare in zip(signature.parameters, ("-0.0f", "0.0f"), strict=False):
        name = parameter.name
        lanes = [widened(name + f".s{i}" * (count > 1), "V", scalar) for i in range(count)]
        lanes += [spare] * (4 - count)
        text += f"{working_type(scalar)} {name}s[4] = {{{', '.join(lanes)}}}; "
    text += f"{routine}({', '.join(f'{p.name}s' for p in signature.parameters)}); "
    kept = count if signature.result == "V" else 1
    results = [narrowed(f"xs[{i}]", "V", scalar) for i in range(kept)]
    return f"{text}return ({overload.result})({', '.join(results)});"


def body(builtin: Builtin, overload: Overload) -> str:
    selection = f"LBI_SELECT_{builtin.name}("
    names = ", ".join(parameter.name for parameter in builtin.signature.parameters)
    if builtin.is_instruction and overload.scalar in ("float", "double"):
        own = f"return __builtin_elementwise_{builtin.name.replace('fabs', 'abs')}({names});"
        if builtin.name != "fma":
            return own
        lacks = "defined(LBI_LACKS_FMA) || defined(LBI_MAY_LACK_FMA)"
        return f"\n#if {lacks}\n{calling_body(builtin, overload)}\n#else\n{own}\n#endif\n"
    if overload.scalar != "ushort" and selection in read(SELECTIONS)[0]:
        return f"return {selection}{overload.result}, {names});"
    return calling_body(builtin, overload)


def calling_body(builtin: Builtin, overload: Overload) -> str:
    routine = builtin.routine("half" if overload.scalar == "ushort" else overload.scalar)
    return (all_lanes if builtin.signature.is_geometric else lane_by_lane)(routine, overload)


def symbol_form(builtin: Builtin, scalar: str, width: str = "") -> Overload:
    return Overload(builtin.signature, "ushort" if scalar == "half" else scalar, width)


def declarations(builtin: Builtin) -> str:
    """The public symbols that take scalars."""
    if builtin.signature.is_geometric:
        return ""
    heads = {s: symbol_form(builtin, s).head(builtin.symbol(s)) for s in CONDITIONS}
    return "".join(when(CONDITIONS[s], f"{builtin.linkage} {h};\n") for s, h in heads.items())


def private_declarations(builtin: Builtin) -> str:
    signature = builtin.signature
    if not signature.is_geometric:
        routine = builtin.routine("half")
        is_private = routine.startswith("lbi_")
        return f"LB_API {Overload(signature, 'float').head(routine)};\n" * is_private
    text = ""
    for scalar in ("float", "double"):
        pointers = ", ".join(f"__private {scalar}*" for _ in signature.parameters)
        text += when(CONDITIONS[scalar], f"LB_API void {builtin.routine(scalar)}({pointers});\n")
    return text


def definitions(builtin: Builtin) -> str:
    """The symbols that no source spells out. The geometric ones are for `lastbit link`."""
    is_geometric = builtin.signature.is_geometric
    text = ""
    for scalar in CONDITIONS if is_geometric else ("half",):
        for width in builtin.signature.widths if is_geometric else ("",):
            form = symbol_form(builtin, scalar, width)
            head = f"{builtin.linkage} {form.head(builtin.symbol(scalar, width))}"
            text += when(CONDITIONS[scalar], f"{head} {{ {body(builtin, form)} }}\n")
    return text


def standard_name(builtin: Builtin) -> StandardName:
    types = {"half": ALWAYS, "float": ALWAYS, "double": FP64}
    if builtin.is_instruction:
        types |= dict.fromkeys(("float", "double"), "defined(LBI_NAMES_INSTRUCTIONS)")
    if builtin.has_integers:
        types |= dict.fromkeys(INTEGERS, NEVER)
    return StandardName(
        builtin.name,
        builtin.signature,
        lambda overload: body(builtin, overload),
        types,
        is_strict=builtin.is_strict,
        calling_body=lambda overload: calling_body(builtin, overload),
        declarations=private_declarations(builtin),
    )
