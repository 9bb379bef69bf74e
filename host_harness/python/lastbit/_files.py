"""The files that come with the package."""

from pathlib import Path

ROOT = Path(__file__).resolve().parent
PROGRAM = ROOT / "bin/lastbit"
LAYER = ROOT / "lib/liblastbit_layer.so"


def get_include() -> str:
    """The folder that holds <lastbit/math.hpp>, <lastbit/lastbit.h> and the other headers."""
    return str(ROOT / "include")


def opencl_source(*, standard_names: bool = False) -> str:
    """lastbit.cl, to put in front of a kernel's source.

    It defines lb_exp and the rest. With `standard_names`, exp and the rest are lastbit's too.
    It turns contraction off, so that the kernel's own a * b + c rounds twice on every device.
    """
    head = "#define LB_STANDARD_NAMES\n" if standard_names else ""
    library = (ROOT / "lib/lastbit/lastbit.cl").read_text(encoding="utf-8")
    return f"{head}{library}#pragma OPENCL FP_CONTRACT OFF\n#line 1\n"
