"""The native random stream, with the bits that `lastbit random` and the device functions give."""

import os
import threading
from dataclasses import dataclass
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._distributions import Distributions
from ._parameters import Shape, Value, common_shape, integer_range, within

__all__ = ["Stream"]

# Held only while an offset moves. One serves all streams, so that a Stream stays plain data.
_moving = threading.Lock()
os.register_at_fork(
    before=_moving.acquire, after_in_parent=_moving.release, after_in_child=_moving.release
)


@dataclass
class Stream(Distributions):
    """Element i depends on `seed`, `number` and i alone. A draw advances `offset`, the next i.

    Different numbers give independent streams. A copy is a checkpoint. Threads that share a stream
    get different elements, in the order in which they ask.

    A parameter may be an array, which is broadcast to the draw's shape. With None for the shape, a
    draw has that of its parameters.
    """

    seed: int = 0
    number: int = 0
    offset: int = 0

    def _draw(self, name: str, shape: Shape, dtype: DTypeLike, *values: Value) -> NDArray[Any]:
        native_type = np.dtype(dtype).newbyteorder("=")
        out = np.empty(common_shape(values) if shape is None else shape, native_type)
        seed = within("seed", self.seed, 0, 2**64 - 1)
        number = within("number", self.number, 0, 2**32 - 1)
        kind = out.dtype.kind.replace("i", "s")
        type_name = f"{kind}{8 * out.itemsize}" if kind in "fcsu" else out.dtype.name
        arrays = tuple(value.array for value in values)
        fill = partial(_native.fill, name, type_name, arrays, seed, number)
        # A bad draw fails here, before it takes any element.
        fill(common_shape(values, out.shape), 0, 0)
        with _moving:
            first = within("offset", self.offset, 0, 2**64 - out.size)
            self.offset = first + out.size
        fill(out.shape, first, out.ctypes.data)
        return out

    def uniform(
        self,
        shape: Shape,
        min: ArrayLike | None = None,
        max: ArrayLike | None = None,
        *,
        dtype: DTypeLike = np.float32,
    ) -> NDArray[Any]:
        """In [min, max): by default [0, 1), or for an integer type all of it."""
        if not np.issubdtype(dtype, np.integer):
            low, high = 0 if min is None else min, 1 if max is None else max
            return super().uniform(shape, low, high, dtype=dtype)
        limits = np.iinfo(np.dtype(dtype).name)
        if min is None:
            min = limits.min if max is None else 0
        bounds = integer_range(min, limits.max + 1 if max is None else max, limits)
        return self._draw("uniform", shape, dtype, *bounds)
