"""<lastbit/math.hpp>: the library in one header for C++, CUDA and HIP."""

import re
from pathlib import Path

from . import amalgamate, symbols
from .builtins import Builtin
from .manifest import CLC, Function
from .shield import without_comments
from .signatures import Overload, Signature, element, signature_of
from .text import HEADERS

OPTIONS = CLC / "port/cxx_options.h"
PORT = CLC / "port/cxx.h"
NATIVE_RANDOM = sorted(CLC.glob("random/native*.cl"))
SUM = CLC / "sum/sum.cl"
CONSTANTS = HEADERS / "constants.h"
ACCUMULATOR = CLC / "sum/cxx/accumulator.h"
RANGES = CLC / "sum/cxx/ranges.h"
# The native stream's functions that return one element.
ELEMENT = re.compile(r"^LB_API ([\w ]+) lb_random_(\w+)\(LBI_ELEMENT([^*;]*)\);", re.MULTILINE)
COMPOUND_LITERAL = re.compile(r"\((lbi_\w+|LBI_\w+)\)\{")
TABLE = re.compile(r"LBI_TABLE (\w+) (\w+)\[\] =\s*(\{[^;]*\});")
# A table in a function serves host and GPU alike, and nvcc keeps only those that are used.
LOCAL_TABLE = r"""inline LBI_EVERYWHERE const auto& \2() {
static constexpr \1 entries[] = \3;
return entries;
}
#define \2 \2()"""
# A table's entries stay literals, which a constant expression can hold.
TABLE_OR_FLOAT = re.compile(
    rf"(?:{TABLE.pattern})|(?<![\w.])(?P<literal>-?(0x[\da-f.]+p[+-]?\d+|\d[\d.]*(e[+-]?\d+)?)f)\b"
)
UNSIGNED = re.compile(r"\bu(char|short|int|long)\b")
LONG_LITERAL = re.compile(r"\b((?:0x[\da-f]+|\d+)u?l)\b", re.IGNORECASE)

# Without its optimiser, Clang hides some options from cxx_options.h; the pragma undoes those.
FRAME = """\
// lastbit for C++17, CUDA and HIP: correctly rounded maths and reproducible random numbers.
// The functions are listed at the end. Generated from clc/, which has the comments; MIT licence.
#ifndef LASTBIT_MATH_HPP
#define LASTBIT_MATH_HPP
#ifdef __CUDACC_RTC__
#define LBI_NO_HOST_HEADERS
#else
#pragma GCC system_header
#endif
{options}#if defined(__clang__) && !defined(__NVCC__)
#pragma float_control(precise, on, push)
#endif
{port}namespace lastbit::detail {{
{library}}}

namespace lastbit {{
{maths}}}

// Element i of the native stream. f16 and bf16 are bit patterns. Parameters are not checked.
namespace lastbit::random {{
{random}}}

{accumulator}
#ifndef LBI_NO_HOST_HEADERS
{ranges}#endif

#if defined(__clang__) && !defined(__NVCC__)
#pragma float_control(pop)
#endif
#endif
"""


def with_singles(text: str) -> str:
    """Puts port/cxx_single.h's type for float, in names too, since macros paste it into them."""
    text = re.sub(r"(?<!as_)float", "lbi_single", text)
    return TABLE_OR_FLOAT.sub(lambda m: f"LBI_LITERAL({m[0]})" if m["literal"] else m[0], text)


def with_any_long(text: str) -> str:
    """OpenCL C's long has 64 bits, and that of C++ may have 32."""
    return re.sub(r"\blong\b", "lbi_long", LONG_LITERAL.sub(lambda m: m[0] + m[0][-1], text))


def widening_overload(name: str, signature: Signature) -> str:
    """Integers and mixed arguments count as doubles, as they do in <cmath>."""
    form = Overload(signature, "double")
    real = [p for p in signature.parameters if p.kind == "T" and not p.is_result]
    types = {p.name: form.type_of(p).replace("__private ", "") for p in signature.parameters}
    types |= {p.name: f"T{index}" for index, p in enumerate(real)}
    condition = " && ".join(f"detail::widens<{types[p.name]}>" for p in real)
    arguments = [
        f"detail::widened({p.name})" if p in real else p.name for p in signature.parameters
    ]
    return (
        f"template <{''.join(f'typename {types[p.name]}, ' for p in real)}LBI_IF({condition})>\n"
        f"LB_API {form.result} {name}({', '.join(f'{kind} {n}' for n, kind in types.items())}) "
        f"{{ return {name}({', '.join(arguments)}); }}\n"
    )


def held(value: str) -> str:
    return f"detail::held({value})"


def maths_overloads(name: str, signature: Signature, widens: bool = True) -> str:
    *_, last = signature.parameters
    arguments = ", ".join("&second" if p.is_result else held(p.name) for p in signature.parameters)
    text = ""
    for suffix, scalar in ("f32", "float"), ("f64", "double"):
        form = Overload(signature, scalar)
        body = f"const auto first = detail::lb_{name}_{suffix}({arguments});"
        if last.is_result:
            second = element(last.kind, scalar)
            body = (
                f"{second.replace('float', 'detail::lbi_single')} second; {body} "
                f"*{last.name} = {held(f'{second}(second)')};"
            )
        head = form.head(name).replace("__private ", "")
        text += f"LB_API {head} {{ {body} return {held(f'{form.result}(first)')}; }}\n"
    # Beside a float, a long double would silently become one.
    return (
        text
        + widening_overload(name, signature) * widens
        + "template <typename... T, LBI_IF(detail::is_one_of<long double, T...>)>\n"
        + f"void {name}(T...) = delete;\n"
    )


def random_functions() -> str:
    elements = ELEMENT.findall((CLC / "include/lastbit/random.h").read_text())
    names = {name for _, name, _ in elements}
    text = ""
    for result, name, rest in elements:
        parameters = " ".join(f"ulong seed, uint stream, ulong i{rest}".split())
        *arguments, last = (held(parameter.split()[-1]) for parameter in parameters.split(","))
        call = f"detail::lb_random_{name}({', '.join(arguments)}, {last})"
        # A count's real parameter is a double on the host, and only a kernel's is a float.
        wide = name.rpartition("_")[0] + "_wide"
        if wide in names and wide != name:
            parameters = parameters.replace("float", "double")
            call = f"detail::lb_random_{wide}({', '.join(arguments)}, detail::as_ulong({last}))"
            if result == "int":
                call = f"detail::lbi_count_in_s32({call})"
        text += f"LB_API {result} {name}({parameters}) {{ return {held(f'{result}({call})')}; }}\n"
    text = text.replace("signed char(", "(signed char)(")
    return UNSIGNED.sub(r"detail::\g<0>", re.sub(r"\blong\b", "detail::lbi_long", text))


def header(functions: list[Function], others: list[Builtin], common: list[Path]) -> str:
    port = amalgamate.in_order([PORT, CONSTANTS])
    maths = amalgamate.in_order([*common, *(path for f in functions for path in f.sources)])
    rest = amalgamate.in_order([*(builtin.source for builtin in others), *NATIVE_RANDOM, SUM])
    overloads = [maths_overloads(f.name, signature_of(f)) for f in functions]
    # max of two integers is an integer, so it must not become a double.
    overloads += [maths_overloads(b.name, b.signature, not b.has_integers) for b in others]
    library = (
        amalgamate.join(path for path in maths if path not in port)
        + "".join(map(symbols.definitions, functions))
        + amalgamate.join(path for path in rest if path not in port + maths)
    )
    library = with_any_long(with_singles(COMPOUND_LITERAL.sub(r"\1{", without_comments(library))))
    return FRAME.format(
        options=without_comments(amalgamate.join([OPTIONS])),
        port=without_comments(amalgamate.join(port)),
        library=TABLE.sub(LOCAL_TABLE, library),
        maths="".join(overloads),
        random=random_functions(),
        accumulator=with_any_long(amalgamate.join([ACCUMULATOR])),
        ranges=amalgamate.join([RANGES]),
    )
