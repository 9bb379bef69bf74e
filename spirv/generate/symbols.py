"""The scalar symbols, lb_NAME_TYPE."""

from . import stages
from .manifest import Function
from .text import when

TYPES = {"f32": "float", "f16": "ushort", "bf16": "ushort", "f64": "double"}


def head(function: Function, name: str, suffix: str, space: str = "LBI_PRIVATE") -> str:
    return f"LB_API {TYPES[suffix]} {name}({function.shape.parameters(TYPES[suffix], space=space)})"


def declarations(function: Function) -> str:
    def of_type(suffix: str) -> str:
        names = function.symbols(suffix)
        return "".join(f"{head(function, name, suffix, '__private')};\n" for name in names)

    return of_type("f32") + of_type("f16") + of_type("bf16") + when("LB_FP64", of_type("f64"))


def narrow_statements(function: Function, suffix: str) -> str:
    shape, x, to_odd = function.shape, f"lbi_from_{suffix}(x)", f"lbi_{function.name}_to_odd"
    if shape.name == "pair":
        return (
            "  float second;\n"
            f"  const float first = {to_odd}({x}, &second);\n"
            f"  *{shape.second} = lbi_to_{suffix}(second);\n"
            f"  return lbi_to_{suffix}(first);\n"
        )
    second = shape.second if shape.is_int else f"lbi_from_{suffix}({shape.second})"
    return f"  return lbi_to_{suffix}({to_odd}({shape.arguments(x, second)}));\n"


def of_type(function: Function, suffix: str, statements: str) -> str:
    symbol, *aliases = function.symbols(suffix)
    call = f"{symbol}({function.shape.arguments()})"
    return f"{head(function, symbol, suffix)} {{\n{statements}}}\n" + "".join(
        f"{head(function, alias, suffix)} {{ return {call}; }}\n" for alias in aliases
    )


def of_scalar(function: Function, scalar: str) -> str:
    """The symbols that rest on lbi_NAME_float, or on lbi_NAME_double."""
    call = f"lbi_{function.name}_{scalar}({function.shape.arguments()}"
    if scalar == "double":
        return of_type(function, "f64", f"  return {call});\n")
    # f16 and bf16 share one copy, since a runtime reads the whole module for every link.
    parameters = function.shape.parameters("float", space="LBI_PRIVATE")
    return (
        f"LBI_SHARED float lbi_{function.name}_to_odd({parameters}) {{\n"
        f"  return {call}, LBI_TO_ODD);\n}}\n"
        + of_type(function, "f32", f"  return {call}, LBI_TO_NEAREST);\n")
        + of_type(function, "f16", narrow_statements(function, "f16"))
        + of_type(function, "bf16", narrow_statements(function, "bf16"))
    )


def definitions(function: Function) -> str:
    """All of them, in the profile that the preprocessor chooses."""
    return (
        stages.by_profile(function, lambda profile: stages.definitions(function, profile))
        + of_scalar(function, "float")
        + when("LB_FP64", of_scalar(function, "double"))
    )
