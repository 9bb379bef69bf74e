"""convert_int and its kin, from a floating type.

OpenCL leaves a value that is out of range to the device. Here it saturates, and NaN gives 0.
"""

from itertools import product

from .overloads import HAS_TYPE, WIDTHS
from .signatures import ALWAYS, INTEGERS, NEVER, Overload, Parameter, Signature, StandardName

# Each suffix that is ours, with that of the vendor's function which does the work.
SUFFIXES = {"": "_sat_rtz"} | {mode: f"_sat{mode}" for mode in ("_rte", "_rtp", "_rtn", "_rtz")}
# Intel's CPU runtime truncates NaN to the uint 2^31, even with _sat. Without a sign, rounding down
# is the same as truncating.
UINT_SUFFIXES = SUFFIXES | dict.fromkeys(("", "_rtz", "_sat", "_sat_rtz"), "_sat_rtn")


def conversion(integer: str, width: str, suffix: str, vendors: str) -> StandardName:
    stem = f"convert_{integer}{width}"

    def body(overload: Overload) -> str:
        return f"return {stem}{vendors}(x == x ? x : ({overload.scalar}{width})0);"

    return StandardName(
        stem + suffix,
        Signature([Parameter("T", "x")], result=integer, widths=(width,)),
        body,
        dict.fromkeys(HAS_TYPE, ALWAYS) | dict.fromkeys(INTEGERS, NEVER),
    )


def standard_names() -> list[StandardName]:
    return [
        conversion(integer, width, *suffixes)
        for integer, width in product(INTEGERS, WIDTHS)
        for suffixes in (UINT_SUFFIXES if integer == "uint" else SUFFIXES).items()
    ]
