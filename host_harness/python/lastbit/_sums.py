"""Sums, means and dot products: the exact result, rounded once to the type of the terms."""

from __future__ import annotations

import math
import operator
import threading
from collections.abc import Sequence
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native

Array = NDArray[Any]
Axes = int | Sequence[int] | None

_TYPES = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
_F32_WORDS, _F64_WORDS = 20, 134  # As in <lastbit/sum_state.h>.
_MOST_TERMS = 1 << 53
_FORMAT, _VERSION = "lastbit-accumulator", 1


def _checked_type(dtype: np.dtype[Any]) -> np.dtype[Any]:
    if dtype.name not in _TYPES:
        raise TypeError(f"lastbit sums {', '.join(_TYPES)}, not {dtype}; convert with astype")
    return dtype.newbyteorder("=")


def _require_plain(x: object) -> None:
    """Refuses what NumPy would change in silence when it makes an array."""
    if isinstance(x, np.ma.MaskedArray):
        raise TypeError("lastbit cannot sum a masked array; pass its compressed() or filled(0)")
    if isinstance(x, list | tuple):
        for part in x:
            if type(part) is not float:
                _require_plain(part)
    elif isinstance(x, int | np.integer):
        if abs(int(x)) >= 2**1023 or int(float(x)) != int(x):
            raise TypeError(f"no float64 holds the integer {x}, so it cannot be summed exactly")
    elif isinstance(x, np.ndarray) and x.dtype.kind in "iu":
        _checked_type(x.dtype)


def _terms(x: ArrayLike) -> Array:
    _require_plain(x)
    array: Array = _native.in_default_mode(np.asarray)(x)
    _checked_type(array.dtype)
    return array


def _require_type(dtype: np.dtype[Any], other: np.dtype[Any]) -> None:
    if dtype.name != other.name:
        raise TypeError(f"the types {dtype.name} and {other.name} differ; convert with astype")


def _require_count(count: int) -> None:
    if count > _MOST_TERMS:
        raise OverflowError(f"a sum holds at most 2**53 terms, not {count}")


def _reduce(
    x: Array, y: Array | None, summed: Sequence[int], out: Array, divisor: int | None
) -> None:
    """Sums over some axes of x, or of its products with a y of the same shape."""
    _require_count(math.prod(x.shape[k] for k in summed))
    # The order of the terms cannot matter, so they are read in the memory's.
    if backwards := tuple(k for k in summed if x.strides[k] < 0):
        x, y = np.flip(x, backwards), None if y is None else np.flip(y, backwards)
    axes = list(zip(x.shape, x.strides, (x if y is None else y).strides, strict=True))
    rows = [axis for k, axis in enumerate(axes) if k not in summed]
    terms = sorted((axes[k] for k in summed), key=lambda axis: -axis[1])
    first = x.ctypes.data, not x.dtype.isnative
    second = None if y is None else (y.ctypes.data, not y.dtype.isnative)
    _native.sum_rows(_TYPES[x.dtype.name], first, second, rows, terms, out.ctypes.data, divisor)


def _summed_axes(axis: Axes, ndim: int) -> list[int]:
    if axis is None:
        return list(range(ndim))
    given = [operator.index(k) for k in (axis if isinstance(axis, Sequence) else [axis])]
    for k in given:
        if not -ndim <= k < ndim:
            raise np.exceptions.AxisError(k, ndim)
    axes = [k % ndim for k in given]
    if len(set(axes)) < len(axes):
        raise ValueError(f"axis={axis} names an axis twice")
    return axes


def _along(x: Array, axis: Axes, keepdims: bool, is_mean: bool) -> Any:  # noqa: ANN401
    if not isinstance(keepdims, int | np.bool_):
        raise TypeError(f"keepdims is {keepdims!r}, not a bool. For another type, use astype first")
    summed = _summed_axes(axis, x.ndim)
    shape = [1 if k in summed else n for k, n in enumerate(x.shape) if keepdims or k not in summed]
    out = np.empty(shape, _checked_type(x.dtype))
    _reduce(x, None, summed, out, math.prod(x.shape[k] for k in summed) if is_mean else 1)
    return out[()]


def sum(x: ArrayLike, axis: Axes = None, keepdims: bool = False) -> Any:  # noqa: ANN401
    """The exact sum, rounded once. `axis` and `keepdims` mean what they do in NumPy."""
    return _along(_terms(x), axis, keepdims, is_mean=False)


def mean(x: ArrayLike, axis: Axes = None, keepdims: bool = False) -> Any:  # noqa: ANN401
    """The exact sum divided by the count, rounded once. The mean of no terms is NaN."""
    return _along(_terms(x), axis, keepdims, is_mean=True)


def dot(x: ArrayLike, y: ArrayLike) -> Any:  # noqa: ANN401
    """The exact sum of the exact products, rounded once, over the axes that numpy.dot pairs."""
    x, y = _terms(x), _terms(y)
    _require_type(x.dtype, y.dtype)
    paired = -min(y.ndim, 2)
    if x.ndim == 0 or y.ndim == 0 or x.shape[-1] != y.shape[paired]:
        raise ValueError(f"the shapes {x.shape} and {y.shape} do not line up for a dot product")
    y = np.moveaxis(y, paired, -1)
    x, y = np.broadcast_arrays(np.expand_dims(x, tuple(range(-y.ndim, -1))), y)
    out = np.empty(x.shape[:-1], _checked_type(x.dtype))
    _reduce(x, y, [x.ndim - 1], out, 1)
    return out[()]


class Accumulator:
    """A sum that is kept exact, so that parts of it can be made anywhere and merged in any order.

    `a + b` is a new accumulator with the terms of both. It can be pickled, and shared by threads.
    """

    # The total is an integer, in the units of <lastbit/sum_state.h>, which also defines the flags.
    def __init__(self, dtype: DTypeLike = np.float64) -> None:
        self._dtype = _checked_type(np.dtype(dtype))
        self._state = 0, 0, 0  # The count, the flags and the total.
        self._lock = threading.Lock()

    @property
    def dtype(self) -> np.dtype[Any]:
        return self._dtype

    @property
    def count(self) -> int:
        """How many terms it holds."""
        return self._state[0]

    def add(self, x: ArrayLike) -> Accumulator:
        """Adds every element of x, and returns itself."""
        return self._add(self._own(x), None)

    def add_products(self, x: ArrayLike, y: ArrayLike) -> Accumulator:
        """Adds the exact products of the elements of x and y, and returns itself."""
        x, y = self._own(x), self._own(y)
        if x.shape != y.shape:
            raise ValueError(f"the shapes {x.shape} and {y.shape} differ")
        return self._add(x, y)

    def merge(self, other: Accumulator) -> Accumulator:
        """Adds the other's terms, and returns itself."""
        if not isinstance(other, Accumulator):
            raise TypeError(f"merge takes an Accumulator, not {type(other).__name__}; use add")
        _require_type(self._dtype, other._dtype)
        return self._take(*other._state)

    def __add__(self, other: Accumulator) -> Accumulator:
        return Accumulator(self._dtype).merge(self).merge(other)

    def __radd__(self, other: int) -> Accumulator:
        """Python's sum starts from 0."""
        return Accumulator(self._dtype).merge(self) if other == 0 else NotImplemented

    def round(self) -> Any:  # noqa: ANN401
        """The sum, rounded once."""
        return self._rounded(is_mean=False)

    def mean(self) -> Any:  # noqa: ANN401
        """The sum divided by the count, rounded once."""
        return self._rounded(is_mean=True)

    def __repr__(self) -> str:
        return f"<lastbit.Accumulator of {self.count} {self._dtype.name} terms: {self.round()}>"

    def __getstate__(self) -> dict[str, Any]:
        fields = dict(zip(("count", "flags", "total"), self._state, strict=True))
        return {"format": _FORMAT, "version": _VERSION, "type": self._dtype.name, **fields}

    def __setstate__(self, state: dict[str, Any]) -> None:
        if (state.get("format"), state.get("version")) != (_FORMAT, _VERSION):
            raise ValueError(
                f"this lastbit reads {_FORMAT} version {_VERSION}, "
                f"not {state.get('format')} version {state.get('version')}; upgrade lastbit"
            )
        if state.get("type") not in _TYPES:
            raise ValueError(f"the stored accumulator has the unknown type {state.get('type')!r}")
        if state["type"] == "bfloat16":
            __import__("ml_dtypes")  # NumPy learns the name from it.
        Accumulator.__init__(self, state["type"])
        reach = 1 << (32 * len(self._empty_words()) - 34)
        for field, low, high in (
            ("count", 0, _MOST_TERMS),
            ("flags", 0, 15),
            ("total", -reach, reach),
        ):
            if type(state.get(field)) is not int or not low <= state[field] <= high:
                raise ValueError(f"the stored accumulator is damaged: its {field} is impossible")
        self._take(state["count"], state["flags"], state["total"])

    def _own(self, x: ArrayLike) -> Array:
        array = _terms(x)
        _require_type(self._dtype, array.dtype)
        return array

    def _empty_words(self) -> NDArray[np.int32]:
        return np.zeros(_F64_WORDS if self._dtype == np.float64 else _F32_WORDS, np.int32)

    def _add(self, x: Array, y: Array | None) -> Accumulator:
        words = self._empty_words()
        _reduce(x, y, range(x.ndim), words, None)
        raised = (words[1:] ^ np.int32(-(1 << 31))).tobytes()
        return self._take(x.size, int(words[0]), int.from_bytes(raised, "little") - _bias(words))

    def _take(self, count: int, flags: int, total: int) -> Accumulator:
        with self._lock:
            own_count, own_flags, own_total = self._state
            _require_count(own_count + count)
            self._state = own_count + count, own_flags | flags, own_total + total
        return self

    def _rounded(self, is_mean: bool) -> Any:  # noqa: ANN401
        count, flags, total = self._state
        words, out = self._empty_words(), np.empty((), self._dtype)
        raised = (total + _bias(words)).to_bytes(words[1:].nbytes, "little")
        words[0], words[1:] = flags, np.frombuffer(raised, "<i4") ^ np.int32(-(1 << 31))
        divisor = count if is_mean else 1
        _native.round_sum(_TYPES[self._dtype.name], words.ctypes.data, divisor, out.ctypes.data)
        return out[()]


def _bias(words: NDArray[np.int32]) -> int:
    """2**31 in each digit. Adding that makes the digits unsigned, and flips each one's top bit."""
    return int.from_bytes(b"\0\0\0\x80" * (len(words) - 1), "little")


# Pickles name the class, so they must not depend on this private module.
Accumulator.__module__ = "lastbit"
