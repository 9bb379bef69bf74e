"""How exp, fmax and the rest come to mean lastbit's: as mangled symbols, and in source.

In source, the vendor's declarations lead to our bodies (clc/port/standard_names.cl). No macro is
involved, so a program's variables, kernels, macros and overloads of the same name are unaffected.
"""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby

from .manifest import MANIFEST, Function
from .overloads import HAS_TYPE
from .signatures import (
    ALWAYS,
    FP64,
    NEVER,
    Overload,
    Parameter,
    Signature,
    StandardName,
    overloads_of,
    signature_of,
)
from .text import when

SPACE_CONDITIONS = {"": "", "__generic": "defined(LBI_HAS_GENERIC)"}
NAMED_SPACES = "defined(LBI_HAS_NAMED_SPACES)"


def of_function(function: Function) -> StandardName:
    call = f"return lb_{function.name}({function.shape.arguments()});"
    types = {"float": ALWAYS, "half": ALWAYS, "double": FP64}
    return StandardName(function.name, signature_of(function), lambda _: call, types)


def fast_forms(names: list[StandardName]) -> list[StandardName]:
    """native_exp and the like, from exp and the like."""
    plain = {name.name: name for name in names}
    plain["recip"] = replace(
        plain["divide"],
        signature=Signature([Parameter("T", "x")]),
        body=lambda overload: f"return lb_divide(({overload.result})1.0f, x);",
    )
    return [
        replace(
            plain[stem],
            name=f"{prefix}_{stem}",
            types={"float": plain[stem].types["float"]},
            is_strict=True,
        )
        for prefix, stems in MANIFEST["fast_forms"].items()
        for stem in stems
    ]


def each_overload(name: StandardName, scalar: str, write: Callable[[Overload], str]) -> str:
    overloads = overloads_of(name.signature, scalar)
    return "".join(
        when(condition, "".join(map(write, group)))
        for condition, group in groupby(
            overloads, lambda overload: SPACE_CONDITIONS.get(overload.space, NAMED_SPACES)
        )
    )


def label(name: StandardName, overload: Overload) -> str:
    return f"lbi_standard_{name.name}_{overload.tag}"


def with_pinned_result(head: str, inner: str, one: Overload, body: str) -> str:
    """PoCL 7 would read a call's second result again after a barrier, unless that is volatile.

    It even sees through a volatile read of a variable that is written once, so this writes twice.
    """
    names = [parameter.name for parameter in one.signature.parameters]
    pointer = one.type_of(one.signature.parameters[-1])
    pinned = f"*(volatile {pointer}){names[-1]}"
    held = f"const {pointer.split()[-1][:-1]} held = {pinned};"
    pin = when("defined(__SPIR__)", f"{held} {pinned} = held; *{names[-1]} = held;\n")
    return (
        f"LBI_INLINE {one.head(inner)} {{ {body} }}\n"
        f"LBI_STANDARD {head} {{ const {one.result} first = {inner}({', '.join(names)});\n"
        f"{pin}return first; }}\n"
    )


def bodies(name: StandardName, scalar: str, is_mangled: bool = False) -> str:
    def define(one: Overload) -> str:
        head = one.head(name.name if is_mangled else label(name, one))
        body = name.calling_body if is_mangled and name.calling_body else name.body
        if is_mangled and one.space in ("__private", "__generic"):
            return with_pinned_result(head, label(name, one), one, body(one))
        return f"LBI_STANDARD {head} {{ {body(one)} }}\n"

    return each_overload(name, scalar, define)


def mangled(names: list[StandardName]) -> str:
    """_Z5hypotff and the like.

    They are always inlined, because llvm-spirv turns any call to such a name into the vendor's
    function, even when the module defines it.
    """
    text = (
        "#include <lastbit/builtins.h>\n#include <lastbit/overloads.h>\n"
        "#define LBI_HAS_NAMED_SPACES\n"
        "#define LBI_STANDARD __attribute__((always_inline, overloadable))\n"
    )
    for name in names:
        ours = [scalar for scalar, condition in name.types.items() if condition in (ALWAYS, FP64)]
        text += name.declarations + "".join(bodies(name, s, is_mangled=True) for s in ours)
    return text


def is_wanted(name: StandardName) -> str:
    return f"!defined(LB_OWN_{name.name})" + " && defined(LB_STRICT)" * name.is_strict


def prototypes(name: StandardName) -> str:
    """Every overload, the vendor's too: a compiler that declares those on demand stops at ours."""
    text = ""
    for scalar, condition in name.types.items():

        def declared(suffix: str, scalar: str = scalar) -> str:
            return each_overload(
                name,
                scalar,
                lambda one: (
                    f"LBI_DECLARED {one.head(name.name, is_named=False)}"
                    f"{suffix.format(label(name, one))};\n"
                ),
            )

        ours = declared(' __asm__("{}")')
        others = when("!defined(_OPENCL_H_)", declared(""))
        lacking = f"#elif !defined(LB_ALLOW_VENDOR)\n{declared(' LBI_LACKING')}"
        either = f"#if {condition}\n{ours}{lacking * (condition == FP64)}#else\n{others}#endif\n"
        text += when(HAS_TYPE.get(scalar, ""), {ALWAYS: ours, NEVER: others}.get(condition, either))
    return when(is_wanted(name), text)


def definitions(name: StandardName) -> str:
    text = "".join(
        when(HAS_TYPE[scalar], when(condition * (condition != ALWAYS), bodies(name, scalar)))
        for scalar, condition in name.types.items()
        if condition != NEVER
    )
    return when(is_wanted(name), text)
