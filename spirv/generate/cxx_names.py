"""<lastbit/standard_names.hpp>: exp, expf and std::exp come to mean lastbit's.

CUDA declares its own functions before any source, so they cannot be redefined. Each name becomes a
macro for a new one, lastbit_NAME, which is declared wherever the old one was.
"""

from .cxx_header import widening_overload
from .manifest import Function
from .signatures import signature_of

FRAME = """\
// With -include lastbit/standard_names.hpp, an unedited source's exp, expf and std::exp are
// lastbit's, on the host and on a GPU. Generated from clc/functions.toml; MIT licence.
#ifndef __cplusplus
#error "<lastbit/standard_names.hpp> is for C++, CUDA and HIP"
#elif !defined(LASTBIT_STANDARD_NAMES_HPP)
#define LASTBIT_STANDARD_NAMES_HPP
#include "math.hpp"
#ifndef __CUDACC_RTC__
#pragma GCC system_header
#include <type_traits>

// What lastbit lacks stays the C++ library's: long double, complex numbers, and hypot of three.
namespace lastbit_foreign {{
using namespace std;
template <typename T>
inline constexpr bool is_foreign =
    is_same_v<T, long double> || !is_convertible_v<const T&, double>;
{foreign}}}
#endif

namespace lastbit::detail::in_c {{

// C's gamma has a sign at its poles too, and lgamma leaves that in a variable.
template <typename T>
LB_API T signed_lgamma(T x, int* sign) {{
  const T value = lastbit::lgamma_r(x, sign);
  if (*sign == 0) *sign = as_ulong(widened(x)) == as_ulong(-0.0) ? -1 : 1;
  return value;
}}
template <typename T>
LB_API T lgamma_with_signgam(T x) {{
#if defined(__GLIBC__) && !defined(LBI_ON_GPU)
  return signed_lgamma(x, &::signgam);
#else
  return lastbit::lgamma(x);
#endif
}}

{in_c}}}

namespace lastbit::detail::in_cxx {{
namespace detail = ::lastbit::detail;
{in_cxx}#ifndef __CUDACC_RTC__
{foreign_names}#endif
}}

// Outside std, a name has the overloads that it had. libstdc++'s <math.h> adds them when it comes.
#if defined(__GLIBCXX__) && !defined(_GLIBCXX_MATH_H) && !defined(__CUDACC__) && !defined(__HIP__)
namespace lastbit_global = lastbit::detail::in_c;
#else
namespace lastbit_global = lastbit::detail::in_cxx;
#endif

{names}#endif
"""
CALLS = {"lgamma": "in_c::lgamma_with_signgam", "lgamma_r": "in_c::signed_lgamma"}


def float_name(name: str) -> str:
    return "lgammaf_r" if name == "lgamma_r" else f"{name}f"


def definition(function: Function, name: str, scalar: str) -> str:
    shape = function.shape
    call = f"{CALLS.get(function.name, f'lastbit::{function.name}')}({shape.arguments()})"
    if shape.name == "pair":
        parameters = f"{scalar} x, {scalar}* sine, {scalar}* cosine"
        return f"LB_API void lastbit_{name}({parameters}) {{ *sine = {call}; }}\n"
    parameters = shape.parameters(scalar, space="")
    return f"LB_API {scalar} lastbit_{name}({parameters}) {{ return {call}; }}\n"


def in_c(function: Function) -> str:
    name = function.name
    return definition(function, name, "double") + definition(function, float_name(name), "float")


def in_cxx(function: Function) -> str:
    name = function.name
    return (
        f"using in_c::lastbit_{name}, in_c::lastbit_{float_name(name)};\n"
        + definition(function, name, "float")
        + widening_overload(f"lastbit_{name}", signature_of(function))
        * (function.shape.name != "pair")
    )


def forwarded(name: str, head: str, condition: str = "") -> str:
    return (
        f"template <typename... T{condition}>\n{head} auto lastbit_{name}(const T&... x) -> "
        f"decltype({name}(x...)) {{ return {name}(x...); }}\n"
    )


def renamed(function: Function) -> str:
    names = [function.name, float_name(function.name)]
    usings = "".join(f"using lastbit_global::lastbit_{name};\n" for name in names)
    return (
        f"{usings}namespace std {{\n"
        + "".join(f"using lastbit::detail::in_cxx::lastbit_{name};\n" for name in names)
        + f"}}\nnamespace lastbit {{\n{forwarded(function.name, 'LB_API')}}}\n"
        + "".join(f"#undef {name}\n#define {name} lastbit_{name}\n" for name in names)
        # Libraries such as cuda::std call these.
        + "".join(
            f"#define __builtin_{name}(...) ::lastbit::detail::in_c::lastbit_{name}(__VA_ARGS__)\n"
            for name in names
        )
    )


def header(functions: list[Function]) -> str:
    # C's pown and rootn take a wider integer than lastbit's.
    chosen = [f for f in functions if f.name != "divide" and f.shape.name != "with_int"]
    plain = [function for function in chosen if not function.shape.is_result]
    is_foreign = ", LBI_IF(sizeof...(T) > 2 || (is_foreign<T> || ...))"
    return FRAME.format(
        foreign="".join(forwarded(function.name, "constexpr", is_foreign) for function in plain),
        foreign_names="".join(f"using lastbit_foreign::lastbit_{f.name};\n" for f in plain),
        in_c="".join(map(in_c, chosen)),
        in_cxx="".join(map(in_cxx, chosen)),
        names="".join(map(renamed, chosen)),
    )
