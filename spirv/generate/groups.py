"""Each f32 and f64 function over a group of 4 or 8 lanes. clc/port/groups.h has the bodies."""

from .manifest import Function
from .stages import SHORTCUTS, Profile, by_profile, first_stage
from .text import when

SIZES = (4, 8)
IN_USE = "defined(LBI_HAS_GROUPS)"
SUFFIXES = {"float": "f32", "double": "f64"}
MASKS = {"float": "int", "double": "long"}


def group_name(function: Function, scalar: str, size: int) -> str:
    return f"lbi_x{size}_{function.symbol(SUFFIXES[scalar])}"


def head(function: Function, scalar: str, size: int) -> str:
    return (
        f"LB_API void {group_name(function, scalar, size)}(__private {scalar}* __restrict first, "
        f"__private {function.shape.second_type(scalar)}* __restrict second)"
    )


def body(function: Function, profile: Profile, size: int) -> str:
    shape, scalar = function.shape, profile.scalar
    name = f"lbi_{function.name}_{scalar}"
    pointer, how = "&" * shape.is_result, ", LBI_TO_NEAREST" * (scalar == "float")
    lane = shape.arguments("first[i]", f"{pointer}second[i]")
    if first_stage(function, profile) in ("", "masked"):
        return f"LBI_PLAIN_GROUP({size}, {name}({lane}{how}))"
    arguments = [
        size,
        scalar,
        shape.second_type(scalar),
        MASKS[scalar],
        int(bool(shape.second)),
        int(shape.is_result),
        f"{name}_trial({lane})",
        "(second[i] == second[i])" if shape.name == "pair" else 1,
        f"{name}_rare({shape.arguments('x', f'{pointer}other')}{how})",
    ]
    return f"LBI_TRIED_GROUP({', '.join(map(str, arguments))})"


def definitions(function: Function) -> str:
    def of_profile(profile: Profile) -> str:
        return "".join(
            f"{head(function, profile.scalar, size)} {{ {body(function, profile, size)} }}\n"
            for size in SIZES
        )

    return when(IN_USE, by_profile(function, of_profile))


def single_head(function: Function) -> str:
    """A group of one: the f32 symbol as it is where LBI_MASKS_BRANCHES, if that differs."""
    if not set(SHORTCUTS) & set(function.stages["f32"]):
        return ""
    return f"LB_API float {group_name(function, 'float', 1)}({function.shape.parameters('float')})"


def single_declaration(function: Function) -> str:
    if not (single := single_head(function)):
        return ""
    rename = f"#define {function.symbol('f32')} {group_name(function, 'float', 1)}\n"
    return when("defined(LBI_MASKS_BRANCHES)", f"{single};\n{rename}")


def single_definition(function: Function) -> str:
    def of_profile(profile: Profile) -> str:
        name = f"lbi_{function.name}_float" + "_tried" * bool(first_stage(function, profile))
        call = f"{name}({function.shape.arguments()}, LBI_TO_NEAREST)"
        return f"{single} {{ return {call}; }}\n" * (profile.scalar == "float")

    single = single_head(function)
    return by_profile(function, of_profile) if single else ""
