"""Python's ufuncs and constants, and the loops of the builtins among them."""

import re

from .builtins import SUFFIXES, Builtin
from .manifest import CLC, Function
from .signatures import Signature, element, signature_of

CONSTANT = re.compile(r"#define LB_(\w+)_F64 \((.*)\)")


def ufunc(name: str, signature: Signature) -> str:
    takes = "".join(p.kind[0] for p in signature.parameters if not p.is_result)
    second = "".join(p.kind[0] for p in signature.parameters if p.is_result)
    return f'ufunc("{name}", "{takes}", "{signature.result[0]}{second}")'


def module(functions: list[Function], others: list[Builtin]) -> str:
    constants = CONSTANT.findall((CLC / "include/lastbit/constant_values.h").read_text())
    values = (
        {f.name: ufunc(f.name, signature_of(f)) for f in functions}
        | {b.name: ufunc(b.name, b.signature) for b in others}
        | {name.lower(): repr(float.fromhex(value)) for name, value in constants}
    )
    names = "".join(f'    "{name}",\n' for name in values)
    return (
        '"""The ufuncs and the constants. The build generates this file from clc/."""\n\n'
        f"from ._native import ufunc\n\n__all__ = [\n{names}]\n\n"
        + "".join(f"{name} = {value}\n" for name, value in values.items())
    )


def loops(builtin: Builtin) -> str:
    """In the form that host_harness/python/ufuncs.cpp calls."""
    parameters, result = builtin.signature.parameters, builtin.signature.result
    taken = [p.kind for p in parameters if not p.is_result]
    kinds = [*taken, result, *(p.kind for p in parameters if p.is_result)]
    arguments = [f"b{k}[i]" for k in range(len(taken))]
    arguments += [f"&b{k}[i]" for k in range(len(taken) + 1, len(kinds))]
    text = ""
    for scalar, suffix in SUFFIXES.items():
        stored = scalar.replace("half", "ushort")
        arrays = "".join(f"{element(t, stored)}* b{k} = arrays[{k}]; " for k, t in enumerate(kinds))
        call = f"{builtin.symbol(scalar)}({', '.join(arguments)})"
        text += (
            f"void lastbit_{builtin.name}_{suffix}(void* const* arrays, ulong count) {{ {arrays}\n"
            "#pragma clang loop vectorize(assume_safety)\n"
            f"for (ulong i = 0; i < count; ++i) b{len(taken)}[i] = {call}; }}\n"
        )
    return text
