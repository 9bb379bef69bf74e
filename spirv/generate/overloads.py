"""lb_NAME for each type and width."""

from collections.abc import Callable

from . import groups
from .manifest import Function
from .text import when

WIDTHS = ("", "2", "3", "4", "8", "16")
PARTS = {"2": ("s0", "s1"), "3": ("s0", "s1", "s2")}  # The others have a low and a high half.
HAS_TYPE = {
    "float": "",
    "half": "defined(cl_khr_fp16)",
    "double": "defined(cl_khr_fp64) || defined(__opencl_c_fp64)",
}


def in_spaces(spaces: tuple[str, ...], define: Callable[[str, str], str]) -> str:
    """define(width, space) for every width, in these address spaces and the generic one."""
    text = "".join(define(width, space) for space in spaces for width in WIDTHS)
    generic = "".join(define(width, "__generic") for width in WIDTHS)
    return text + when("defined(LBI_HAS_GENERIC)", generic)


def scalar_body(function: Function, scalar: str) -> str:
    shape = function.shape
    if scalar != "half":
        return f"return {function.symbol(groups.SUFFIXES[scalar])}({shape.arguments()});"
    symbol = function.symbol("f16")
    if shape.name == "pair":
        return (
            f"ushort second; const ushort first = {symbol}(as_ushort(x), &second); "
            f"*{shape.second} = as_half(second); return as_half(first);"
        )
    second = shape.second if shape.is_int else f"as_ushort({shape.second})"
    return f"return as_half({symbol}({shape.arguments('as_ushort(x)', second)}));"


def body_by_parts(function: Function, scalar: str, width: str) -> str:
    shape, name = function.shape, f"lb_{function.name}"
    parts = PARTS.get(width, ("lo", "hi"))
    seconds = {part: f"&{part}" if shape.is_result else f"{shape.second}.{part}" for part in parts}
    calls = ", ".join(f"{name}({shape.arguments(f'x.{part}', seconds[part])})" for part in parts)
    if not shape.is_result:
        return f"return ({scalar}{width})({calls});"
    part_width = "" if width in PARTS else str(int(width) // 2)
    return (
        f"{shape.second_type(scalar, part_width)} {', '.join(parts)}; "
        f"const {scalar}{width} first = ({scalar}{width})({calls}); "
        f"*{shape.second} = ({shape.second_type(scalar, width)})({', '.join(parts)}); "
        "return first;"
    )


def body_by_four(function: Function, scalar: str) -> str:
    """The spare lane repeats the first: an undefined value could index a table."""
    shape, name = function.shape, f"lb_{function.name}"
    if not shape.is_result:
        return f"return {name}({shape.arguments('x.xyzx', f'{shape.second}.xyzx')}).xyz;"
    return (
        f"{shape.second_type(scalar, '4')} second; "
        f"const {scalar}4 first = {name}(x.xyzx, &second); "
        f"*{shape.second} = second.xyz; return first.xyz;"
    )


def body_by_group(function: Function, scalar: str, size: int) -> str:
    shape = function.shape

    def lanes(name: str, element: str, value: str) -> str:
        text = f"union {{ {element}{size} all; {element} lane[{size}]; }} {name}"
        return f"{text} = {{{value}}}; " if value else f"{text}; "

    text = lanes("a", scalar, "x")
    if shape.second:
        text += lanes("b", shape.second_type(scalar), "" if shape.is_result else shape.second)
    second = "b.lane" if shape.second else "a.lane"
    text += f"{groups.group_name(function, scalar, size)}(a.lane, {second}); "
    return text + (f"*{shape.second} = b.all; " if shape.is_result else "") + "return a.all;"


def overloads_of_type(function: Function, scalar: str) -> str:
    shape = function.shape

    def written(width: str, body: str, space: str = "__private", kind: str = "OVERLOAD") -> str:
        parameters = shape.parameters(scalar, width, space)
        return f"LBI_{kind} {scalar}{width} lb_{function.name}({parameters}) {{ {body} }}\n"

    def by_parts(*widths: str) -> str:
        return "".join(written(width, body_by_parts(function, scalar, width)) for width in widths)

    def through_private(width: str, space: str) -> str:
        body = (
            f"{shape.second_type(scalar, width)} second; "
            f"const {scalar}{width} first = lb_{function.name}(x, &second); "
            f"*{shape.second} = second; return first;"
        )
        return written(width, body, space)

    middle = by_parts("3", "4", "8")
    if scalar != "half":
        grouped = "".join(
            f"{groups.head(function, scalar, size)};\n"
            + written(str(size), body_by_group(function, scalar, size), kind="GROUP_OVERLOAD")
            for size in groups.SIZES
        )
        # Intel's CPU runtime garbles a 3-vector that is passed to a call.
        grouped += written("3", body_by_four(function, scalar))
        middle = f"#if {groups.IN_USE}\n{grouped}#else\n{middle}#endif\n"
    # Two lanes fit one scalar register, so a runtime can vectorise them across work-items.
    # Sixteen in one array would become 256-bit integers at a user's -O2; SPIR-V has none.
    text = written("", scalar_body(function, scalar)) + by_parts("2") + middle + by_parts("16")
    return text + (in_spaces(("__local", "__global"), through_private) if shape.is_result else "")


def overloads(function: Function) -> str:
    """Every lane is computed by the scalar code, so a vector gives the scalar's bits."""
    return (
        overloads_of_type(function, "float")
        + when(HAS_TYPE["half"], overloads_of_type(function, "half"))
        + when("LB_FP64", overloads_of_type(function, "double"))
    )
