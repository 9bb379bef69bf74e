"""Makes source mean the same under any build options, with no help from those who write it."""

import re
from collections.abc import Iterable

from .text import when

COMMENT_OR_STRING = re.compile(r'//.*|/\*[\s\S]*?\*/|("(?:\\.|[^"\\\n])*")')
TOKEN = re.compile(r'"(?:\\.|[^"\\\n])*"|[A-Za-z_]\w*|\.?\d(?:[eEpP][+-]|[\w.])*')
DOUBLE = re.compile(r"0[xX][\da-fA-F.]+[pP][+-]?\d+|(\d*\.\d+|\d+\.|\d+(?=[eE]))([eE][+-]?\d+)?")
TABLE = re.compile(r"(LBI_TABLE\b[^;=\n]*=\s*\{[^;]*\};)")
# OpenCL C's functions, apart from the floating-point ones.
OTHER_BUILTINS = re.compile(
    r"abs(_diff)?|(add|sub|mad)_sat|r?hadd|c[lt]z|m(ad|ul)(24|_hi)|popcount|rotate|upsample|all|any"
    r"|(bit)?select|shuffle2?|signbit|is[a-z]+|prefetch|barrier|\w*mem_fence|wait_group_events"
    r"|(vload|vstore|atom_|atomic_|async_|get_|sub_group_|work_group_)\w*|(read|write)_image\w+"
)
# Ours, and those that the language may define as macros.
RESERVED = re.compile(
    r"(_|lbi?_|LBI?_|LASTBIT_|cl_|CLK?_|as_|convert_|FLT_|DBL_|HALF_|M_|FP_ILOGB)\w*"
    r"|[US]?(CHAR|SHRT|INT|LONG)_(MIN|MAX|BIT)|INFINITY|NAN|MAXFLOAT|HUGE_VALF?|NULL|defined"
)


def without_comments(text: str) -> str:
    lines = COMMENT_OR_STRING.sub(lambda match: match[1] or " ", text).splitlines()
    return "".join(f"{line.strip()}\n" for line in lines if line.strip())


def with_firm_doubles(text: str) -> str:
    """-cl-single-precision-constant makes 0.1 a float, but leaves a long double literal alone.

    A table's entries go without the cast, of which thousands would slow the build.
    """

    def rewrite(part: str, is_table: bool) -> str:
        def literal(token: re.Match[str]) -> str:
            if not DOUBLE.fullmatch(token[0]):
                return token[0]
            value = float.fromhex(token[0]) if token[0][1] in "xX" else float(token[0])
            exact = re.sub(r"\.?0*p", "p", value.hex()) + "L"
            before = part[max(0, token.start() - 3) : token.start()].rstrip(" \n-")
            is_entry = before.endswith(("{", ",")) and part[token.end()] in ",}"
            return exact if is_table and is_entry else f"((double){exact})"

        return TOKEN.sub(literal, part)

    return "".join(rewrite(part, i % 2 == 1) for i, part in enumerate(TABLE.split(text)))


def with_macros_set_aside(text: str, standard_names: Iterable[str]) -> str:
    """Hides every macro that would change a word of the text, and restores it afterwards."""
    words = {word for word in TOKEN.findall(text) if word.isidentifier()}
    words = {word for word in words if not RESERVED.fullmatch(word)}
    builtins = set(filter(OTHER_BUILTINS.fullmatch, words)) | words.intersection(standard_names)
    return (
        "".join(f'#pragma push_macro("{word}")\n' for word in sorted(words))
        + "".join(f"#undef {word}\n" for word in sorted(words - builtins))
        # PoCL's builtins are macros for their real names, and override the user's.
        + when("!defined(_KERNEL_RENAMES_H)", "".join(f"#undef {w}\n" for w in sorted(builtins)))
        + text
        + "".join(f'#pragma pop_macro("{word}")\n' for word in sorted(words))
    )


def shielded(text: str, standard_names: Iterable[str]) -> str:
    return with_macros_set_aside(with_firm_doubles(without_comments(text)), standard_names)
