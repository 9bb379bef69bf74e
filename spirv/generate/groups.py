"""Each f32 and f64 symbol over a group of 4 or 8 lanes, for the modules' vector overloads.

Runtimes do not reliably turn a call per lane into vector instructions, so the build does: it runs
LLVM's loop vectoriser over the scalar code, which changes no operation and so no bit. A group is
passed in memory because targets disagree on how to pass a vector. The results replace `first`;
`second` holds the second arguments or takes the second results, and a function of one argument
ignores it.

Only straight-line code is vectorised. Where a function has a quick path, that runs on all lanes,
and the rare path mends those that it leaves in doubt.
"""

from .manifest import Function
from .stages import Profile, by_profile, first_stage
from .text import when

SIZES = (4, 8)
SUFFIXES = {"float": "f32", "double": "f64"}
MASKS = {"float": "int", "double": "long"}


def group_name(function: Function, scalar: str, size: int) -> str:
    return f"lbi_x{size}_{function.symbol(SUFFIXES[scalar])}"


def head(function: Function, scalar: str, size: int) -> str:
    return (
        f"LB_API void {group_name(function, scalar, size)}(__private {scalar}* __restrict first, "
        f"__private {function.shape.second_type(scalar)}* __restrict second)"
    )


def vectorised(size: int, statement: str) -> str:
    return (
        "  {\n    int i = 0;\n"
        f"#pragma clang loop vectorize_width({size}) interleave_count(1) unroll(disable)\n"
        f"    do {{ {statement} }} while (++i < {size});\n  }}\n"
    )


def unrolled(size: int, statement: str) -> str:
    return f"#pragma unroll\n  for (int i = 0; i < {size}; ++i) {statement};\n"


def mending(function: Function, scalar: str, size: int) -> str:
    """The loop runs over vectors. PoCL would keep an array in memory, for every work-item."""
    shape = function.shape
    arguments = shape.arguments("firsts[i]", "&other" if shape.is_result else "other")
    arguments += ", LBI_TO_NEAREST" * (scalar == "float")
    call = f"lbi_{function.name}_{scalar}_rare({arguments})"
    vectors = {"first": scalar, "result": scalar, "doubt": MASKS[scalar]}
    statement = f"results[i] = {call};"
    if shape.second:
        vectors["second"] = shape.second_type(scalar)
        statement = f"{vectors['second']} other = seconds[i]; {statement} seconds[i] = other;"
    changed = ["result", "second"] if shape.is_result else ["result"]
    return (
        # Intel's runtime would vectorise eight lanes again across work-items, at twice the cost.
        # Four are its choice, since it has a fault in scalar kernels: docs/evidence/runtimes.md.
        ("  LBI_KEEP_SERIAL\n" if size == 8 else "")
        + "".join(
            f"  {element}{size} {name}s = 0;\n" + unrolled(size, f"{name}s[i] = {name}[i]")
            for name, element in vectors.items()
        )
        + f"#pragma nounroll\n  for (int i = 0; i < {size}; ++i) {{\n"
        + f"    if (doubts[i] != 0) {{ {statement} }}\n  }}\n"
        + "".join(unrolled(size, f"{name}[i] = {name}s[i]") for name in changed)
    )


def definition(function: Function, profile: Profile, size: int) -> str:
    shape, scalar = function.shape, profile.scalar
    lane = shape.arguments("first[i]", "&second[i]" if shape.is_result else "second[i]")
    text = f"{head(function, scalar, size)} {{\n  (void)second;\n"
    if not first_stage(function, profile):
        symbol = function.symbol(SUFFIXES[scalar])
        return text + vectorised(size, f"first[i] = {symbol}({lane});") + "}\n"
    is_sure = "quick.is_sure"
    if shape.name == "pair":
        is_sure += " & (second[i] == second[i])"
    trial = (
        f"const lbi_{scalar}_trial quick = lbi_{function.name}_{scalar}_trial({lane}); "
        f"result[i] = quick.value; doubt[i] = (LBI_USES_QUICK_PATH & {is_sure}) ? 0 : -1;"
    )
    return (
        f"{text}  {scalar} result[{size}];\n  {MASKS[scalar]} doubt[{size}], any_doubt = 0;\n"
        + vectorised(size, trial)
        + unrolled(size, "any_doubt |= doubt[i]")
        + f"  if (any_doubt != 0) {{\n{mending(function, scalar, size)}  }}\n"
        + vectorised(size, "first[i] = result[i];")
        + "}\n"
    )


def single_head(function: Function) -> str:
    """A group of one: the f32 symbol as it is where LBI_MASKS_BRANCHES, if that differs."""
    if "lanes" not in function.stages["f32"]:
        return ""
    return f"LB_API float {group_name(function, 'float', 1)}({function.shape.parameters('float')})"


def single_declaration(function: Function) -> str:
    if not (single := single_head(function)):
        return ""
    rename = f"#define {function.symbol('f32')} {group_name(function, 'float', 1)}\n"
    return when("defined(LBI_MASKS_BRANCHES)", f"{single};\n{rename}")


def definitions(function: Function) -> str:
    text = by_profile(
        function, lambda profile: "".join(definition(function, profile, size) for size in SIZES)
    )
    if single := single_head(function):
        call = f"lbi_{function.name}_float_tried({function.shape.arguments()}, LBI_TO_NEAREST)"
        text += f"{single} {{ return {call}; }}\n"
    return text
