"""Correctly rounded maths and reproducible random numbers, for OpenCL and NumPy.

lastbit.exp, lastbit.pow and the rest are ufuncs that give the bits of lastbit's device code.
"""

from importlib.metadata import version
from typing import TYPE_CHECKING

from . import random as random
from ._files import get_include as get_include
from ._files import opencl_source as opencl_source
from ._layer import enable as enable
from ._sums import Accumulator as Accumulator
from ._sums import dot as dot
from ._sums import mean as mean
from ._sums import sum as sum
from .functions import *  # noqa: F403

__version__ = version("lastbit")

if not TYPE_CHECKING:
    # `from lastbit import *` leaves Python's own functions of these names alone.
    __all__ = [n for n in dir() if n[0] != "_" and n not in ("max", "min", "round", "sum")]
