"""lastbit-pocl.cl: the standard names as PoCL's builtin library has them, such as _cl_exp.

`lastbit link --builtins` compiles it for that library's processor, so Clang settles how each
vector is passed. clc/port/pocl.cl explains the vector variants.
"""

from . import standard_names
from .builtins import SUFFIXES, working_type
from .manifest import CLC, Function
from .overloads import HAS_TYPE
from .signatures import ALWAYS, FP64, Overload, StandardName, signature_of
from .text import when

VARIANT_BITS = {"float": {"4": 128, "8": 256}, "double": {"4": 256}}  # By lanes.
ROUNDINGS = {"rte": "lbi_rint", "rtp": "lbi_ceil", "rtn": "lbi_floor"}


def has_variants(function: Function) -> bool:
    """sqrt is one instruction, which PoCL inlines and vectorises by itself."""
    return function.is_standard and function.name != "sqrt"


def kept_name(name: str, scalar: str) -> str:
    return f"__wrap_lb_{name}_{SUFFIXES[scalar]}"


def kept_functions(function: Function, scalar: str) -> str:
    """The vector variants, and then the scalar function."""
    name, signature = kept_name(function.name, scalar), signature_of(function)

    def define(symbol: str, lanes: str = "") -> str:
        head = Overload(signature, scalar, lanes).head(symbol)
        return f"LBI_KEPT {head} {{ return lb_{function.name}({function.shape.arguments()}); }}\n"

    variants = (
        when(f"LBI_VECTOR_BITS >= {bits}", define(f"{name}_x{lanes}", lanes))
        for lanes, bits in VARIANT_BITS[scalar].items()
    )
    return "".join(variants) + define(name)


def scalar_body(function: Function, scalar: str) -> str:
    """A variant has one result, so a function of two is taken apart."""
    shape = function.shape
    if not function.parts:
        return f"return {kept_name(function.name, scalar)}({shape.arguments()});"
    first, *others = (f"{kept_name(part, scalar)}(x)" for part in function.parts)
    second = others[0] if others else f"lbi_{function.name}_{shape.second}(x)"
    return f"*{shape.second} = {second}; return {first};"


def conversion_body(name: str, one: Overload) -> str:
    """PoCL's _sat forms call these, so these cannot call them, as they do on the other routes."""
    rounded = ROUNDINGS.get(name.rpartition("_")[2], "")
    lanes = [f"x.s{i:x}" for i in range(int(one.width))] if one.width else ["x"]
    wide, integer = working_type(one.scalar), one.signature.result
    results = (f"lbi_saturated_{integer}({rounded}(({wide}){lane}))" for lane in lanes)
    return f"return ({one.result})({', '.join(results)});"


def library(names: list[StandardName], functions: list[Function]) -> str:
    varied = {function.name: function for function in functions if has_variants(function)}

    def overloads(name: StandardName, scalar: str) -> str:
        def define(one: Overload) -> str:
            body = name.body(one)
            if name.name.startswith("convert_"):
                body = conversion_body(name.name, one)
            elif name.name in varied and scalar in VARIANT_BITS and not one.width:
                body = scalar_body(varied[name.name], scalar)
            return f"LBI_FOR_POCL {one.head(f'_cl_{name.name}')} {{ {body} }}\n"

        text = when(HAS_TYPE[scalar], standard_names.each_overload(name, scalar, define))
        return when("defined(LBI_REPLACES_FAST_FORMS)" * name.is_strict, text)

    whole = [function for function in varied.values() if not function.parts]
    return (
        (CLC / "port/pocl.cl").read_text()
        + "".join(kept_functions(f, scalar) for f in whole for scalar in VARIANT_BITS)
        + "".join(
            overloads(name, scalar)
            for name in names
            for scalar, condition in name.types.items()
            if condition in (ALWAYS, FP64)
        )
    )
