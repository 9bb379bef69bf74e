from collections.abc import Callable
from typing import Any, TypeVar

import numpy as np
from numpy.typing import NDArray

_Function = TypeVar("_Function", bound=Callable[..., Any])

def ufunc(name: str, takes: str, gives: str, /) -> np.ufunc:
    """That function of the manifest. An operand is T, for the floating type, or i for int."""

def sum_rows(
    type: str,
    x: tuple[int, bool],
    y: tuple[int, bool] | None,
    rows: list[tuple[int, int, int]],
    terms: list[tuple[int, int, int]],
    out: int,
    divisor: int | None,
    /,
) -> None:
    """Sums each row of x, or of its products with y.

    An operand is its address and whether its bytes are swapped. An axis is its length and its
    strides in x and y. The address `out` receives each row's sum over `divisor`, or with no divisor
    its accumulator.
    """

def round_sum(type: str, sum: int, divisor: int, out: int, /) -> None:
    """Writes the accumulator at the address `sum`, over `divisor`, to the address `out`."""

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
