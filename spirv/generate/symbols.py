"""The scalar symbols, lb_NAME_TYPE, from a function's bodies.

A body may come with a quick path, lbi_NAME_FORM_quick, that returns a trial (arith/trial.h). The
symbol then tries that first, and calls the body itself out of line. lbi_NAME_FORM_middle is a
second attempt, made out of line too. It gives up with NaN, as does the second result of a pair.
lbi_NAME_f32_lanes is a quick path that pays only where lanes run together.
"""

from .manifest import Body, Function
from .text import when


def heads(function: Function, body: Body, suffix: str, space: str) -> list[str]:
    """The signatures of one symbol and its aliases."""
    symbol, scalar = function.symbol(suffix), body.types[suffix]
    return [
        f"LB_API {scalar} {name}({function.shape.parameters(scalar, space=space)})"
        for name in [symbol, *function.aliases.get(symbol, [])]
    ]


def declarations(function: Function) -> str:
    text = ""
    for form, condition in (("f32", function.float_condition), ("f64", "LB_FP64")):
        if body := function.bodies.get(form):
            lines = [head for s in body.types for head in heads(function, body, s, "__private")]
            text += when(condition, "".join(f"{line};\n" for line in lines))
    return text


def attempt(function: Function, body: Body, stage: str, how: str) -> str:
    """Returns the result of a quick or middle path, if there is one and it is sure."""
    if not (path := body.helper(stage)):
        return ""
    kind, field = (body.scalar, "") if stage == "middle" else (f"lbi_{body.scalar}_trial", ".value")
    shape = function.shape
    is_settled = f"lbi_is_settled(quick{how})"
    if shape.is_result and not shape.is_int:
        is_settled += f" && lbi_is_settled(*{shape.second}{how})"
    return (
        f"  const {kind} quick = {path}({shape.arguments()});\n"
        f"  if ({is_settled}) return quick{field};\n"
    )


def rare_path(function: Function, body: Body) -> str:
    """The body behind a quick path is long, so it runs lane by lane. One behind `lanes` is not."""
    if not body.vector_stage:
        return ""
    parameters = function.shape.parameters(body.scalar, space="LBI_PRIVATE")
    how = ""
    if body.scalar == "float":
        parameters += ", lbi_rounding rounding"
        how = ", rounding"
    arguments = function.shape.arguments() + how
    text, last = "", body.name
    if body.helper("quick"):
        last = f"{body.name}_serial"
        text = (
            f"LBI_SERIAL {body.scalar} {last}({parameters}) {{\n"
            f"  LBI_KEEP_SERIAL\n  return {body.name}({arguments});\n}}\n"
        )
    return (
        f"{text}LBI_RARE {body.scalar} {body.name}_rare({parameters}) {{\n"
        f"{attempt(function, body, 'middle', how)}  return {last}({arguments});\n}}\n"
    )


def statements(function: Function, body: Body, rounding: str, stage: str = "quick") -> str:
    """Those that return the body's result, trying that stage first if the body has it."""
    how = f", {rounding}" if body.scalar == "float" else ""
    first = attempt(function, body, stage, how)
    last = f"{body.name}_rare" if first else body.name
    return f"{first}  return {last}({function.shape.arguments()}{how});\n"


def nearest_statements(function: Function, body: Body) -> str:
    plain = statements(function, body, "LBI_TO_NEAREST")
    if not body.helper("lanes"):
        return plain
    masked = statements(function, body, "LBI_TO_NEAREST", "lanes")
    return when("defined(LBI_MASKS_BRANCHES)", f"{masked}#else\n{plain}")


def narrow_statements(function: Function, to_odd: str, suffix: str) -> str:
    shape, x = function.shape, f"lbi_from_{suffix}(x)"
    if shape.is_result and not shape.is_int:
        return (
            "  float second;\n"
            f"  const float first = {to_odd}({x}, &second);\n"
            f"  *{shape.second} = lbi_to_{suffix}(second);\n"
            f"  return lbi_to_{suffix}(first);\n"
        )
    second = shape.second if shape.is_int else f"lbi_from_{suffix}({shape.second})"
    return f"  return lbi_to_{suffix}({to_odd}({shape.arguments(x, second)}));\n"


def definitions(function: Function, body: Body) -> str:
    text = rare_path(function, body)
    to_odd = f"{body.name}_to_odd"
    if body.scalar == "float":
        # f16 and bf16 share one copy, since a runtime reads the whole module for every link.
        parameters = function.shape.parameters("float", space="LBI_PRIVATE")
        text += f"LBI_SHARED float {to_odd}({parameters}) {{\n"
        text += statements(function, body, "LBI_TO_ODD") + "}\n"
    for suffix, scalar in body.types.items():
        head, *aliases = heads(function, body, suffix, "LBI_PRIVATE")
        if scalar == body.scalar:
            text += f"{head} {{\n{nearest_statements(function, body)}}}\n"
        else:
            text += f"{head} {{\n{narrow_statements(function, to_odd, suffix)}}}\n"
        for alias in aliases:
            call = f"{function.symbol(suffix)}({function.shape.arguments()})"
            text += f"{alias} {{ return {call}; }}\n"
    return text
