from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np

_Result = TypeVar("_Result")

def ufunc(name: str, shape: str, /) -> np.ufunc:
    """The function of that name and shape in the manifest."""

def fill(
    distribution: str,
    type: str,
    parameters: tuple[float, ...],
    address: int,
    seed: int,
    stream: int,
    first: int,
    count: int,
    /,
) -> None:
    """Writes `count` elements of the native stream at `address`, or raises ValueError."""

def in_default_mode(function: Callable[[Any], _Result], /) -> Callable[[Any], _Result]:
    """That function, rounding to nearest and keeping subnormals whatever its caller does."""

def level() -> str:
    """The instruction set of the loops in use."""
