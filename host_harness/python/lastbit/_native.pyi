from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

_Function = TypeVar("_Function", bound=Callable[..., Any])

def ufunc(name: str, shape: str, /) -> np.ufunc:
    """The function of that name and shape in the manifest."""

def fill(
    distribution: str,
    type: str,
    parameters: tuple[NDArray[Any], ...],
    seed: int,
    stream: int,
    shape: tuple[int, ...],
    first: int,
    address: int,
    /,
) -> None:
    """Writes an array of the native stream at `address`, or with 0 only checks the parameters.

    They must broadcast to the shape, and be float64, int64 or uint64. A bad one raises ValueError.
    """

def in_default_mode(function: _Function, /) -> _Function:
    """That function, rounding to nearest and keeping subnormals whatever its caller does."""

def level() -> str:
    """The instruction set of the loops in use."""
