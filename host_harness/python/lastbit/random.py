"""The native random stream, with the bits that `lastbit random` and the device functions give."""

import math
import operator
import os
import threading
from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import DTypeLike, NDArray

from . import _native

__all__ = ["Stream"]

Shape = int | Sequence[int]

_real = _native.in_default_mode(float)
_complex = _native.in_default_mode(complex)

# Held only while an offset moves. One serves all streams, so that a Stream stays plain data.
_moving = threading.Lock()
os.register_at_fork(
    before=_moving.acquire, after_in_parent=_moving.release, after_in_child=_moving.release
)


def _within(name: str, value: Any, low: int, last: int) -> int:  # noqa: ANN401
    whole = operator.index(value)
    if not low <= whole <= last:
        raise ValueError(f"{name} {whole} is out of range: it must be from {low} to {last}")
    return whole


@dataclass
class Stream:
    """Element i depends on `seed`, `number` and i alone. A draw advances `offset`, the next i.

    Different numbers give independent streams. A copy is a checkpoint. Threads that share a stream
    get different elements, in the order in which they ask.
    """

    seed: int = 0
    number: int = 0
    offset: int = 0

    def _draw(self, name: str, shape: Shape, dtype: DTypeLike, *parameters: float) -> NDArray[Any]:
        out = np.empty(shape, np.dtype(dtype).newbyteorder("="))
        seed = _within("seed", self.seed, 0, 2**64 - 1)
        number = _within("number", self.number, 0, 2**32 - 1)
        kind = out.dtype.kind.replace("i", "s")
        type_name = f"{kind}{8 * out.itemsize}" if kind in "fcsu" else out.dtype.name
        fill = partial(_native.fill, name, type_name, parameters, out.ctypes.data, seed, number)
        fill(0, 0)  # A bad draw fails here, before it takes any element.
        with _moving:
            first = _within("offset", self.offset, 0, 2**64 - out.size)
            self.offset = first + out.size
        fill(first, out.size)
        return out

    def bits(self, shape: Shape, *, dtype: DTypeLike = np.uint32) -> NDArray[Any]:
        return self._draw("bits", shape, dtype)

    def uniform(
        self,
        shape: Shape,
        min: float | None = None,
        max: float | None = None,
        *,
        dtype: DTypeLike = np.float32,
    ) -> NDArray[Any]:
        """In [min, max): by default [0, 1), or for an integer type all of it."""
        if not np.issubdtype(dtype, np.integer):
            low, high = 0 if min is None else min, 1 if max is None else max
            return self._draw("uniform", shape, dtype, _real(low), _real(high))
        limits = np.iinfo(np.dtype(dtype).name)
        if min is None:
            min = limits.min if max is None else 0
        first = _within("min", min, limits.min, limits.max)
        end = _within("max", limits.max + 1 if max is None else max, first + 1, limits.max + 1)
        return self._draw("uniform", shape, dtype, first, end - 1)

    def normal(
        self, shape: Shape, mean: complex = 0, std: float = 1, *, dtype: DTypeLike = np.float32
    ) -> NDArray[Any]:
        centre = _complex(mean)
        return self._draw("normal", shape, dtype, centre.real, _real(std), centre.imag)

    def exponential(
        self, shape: Shape, rate: float = 1, *, dtype: DTypeLike = np.float32
    ) -> NDArray[Any]:
        return self._draw("exponential", shape, dtype, _real(rate))

    def lognormal(
        self, shape: Shape, mean: float = 0, std: float = 1, *, dtype: DTypeLike = np.float32
    ) -> NDArray[Any]:
        """The parameters are those of the logarithm."""
        return self._draw("lognormal", shape, dtype, _real(mean), _real(std))

    def truncated_normal(
        self,
        shape: Shape,
        min: float = -math.inf,
        max: float = math.inf,
        mean: float = 0,
        std: float = 1,
        *,
        dtype: DTypeLike = np.float32,
    ) -> NDArray[Any]:
        return self._draw("truncated_normal", shape, dtype, *map(_real, (min, max, mean, std)))

    def gamma(
        self, shape: Shape, alpha: float, rate: float = 1, *, dtype: DTypeLike = np.float32
    ) -> NDArray[Any]:
        return self._draw("gamma", shape, dtype, _real(alpha), _real(rate))

    def beta(
        self, shape: Shape, alpha: float, beta: float, *, dtype: DTypeLike = np.float32
    ) -> NDArray[Any]:
        return self._draw("beta", shape, dtype, _real(alpha), _real(beta))

    def bernoulli(self, shape: Shape, p: float) -> NDArray[np.uint8]:
        return self._draw("bernoulli", shape, np.uint8, _real(p))

    def poisson(
        self, shape: Shape, rate: float = 1, *, dtype: DTypeLike = np.int64
    ) -> NDArray[Any]:
        return self._draw("poisson", shape, dtype, _real(rate))

    def binomial(
        self, shape: Shape, trials: int, p: float, *, dtype: DTypeLike = np.int64
    ) -> NDArray[Any]:
        return self._draw(
            "binomial", shape, dtype, _within("trials", trials, 0, 2**63 - 1), _real(p)
        )
