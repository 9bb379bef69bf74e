"""A distribution's parameters, as the compiled module takes them. It makes the other checks."""

import operator
from collections.abc import Sequence
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native

Shape = int | Sequence[int] | None

_index = np.frompyfunc(operator.index, 1, 1)


class Value(NamedTuple):
    name: str
    array: NDArray[Any]  # Of float64, int64 or uint64.


def within(name: str, value: Any, low: int, last: int) -> int:  # noqa: ANN401
    whole = operator.index(value)
    if not low <= whole <= last:
        raise ValueError(f"{name} {whole} is out of range: it must be from {low} to {last}")
    return whole


def _require_unmasked(name: str, value: ArrayLike) -> None:
    if isinstance(value, np.ma.MaskedArray):
        raise TypeError(f"{name} is a masked array; pass its filled() with a value of your choice")


@_native.in_default_mode
def _floating(name: str, value: ArrayLike, dtype: DTypeLike) -> NDArray[Any]:
    _require_unmasked(name, value)
    try:
        array = np.asarray(value)
        if array.dtype == object:  # Fractions, or integers that pass 64 bits.
            array = np.vectorize(float if dtype is np.float64 else complex, [dtype])(array)
        return array.astype(dtype, casting="same_kind", copy=False)
    except (TypeError, ValueError) as error:
        kind = "real numbers" if dtype is np.float64 else "numbers"
        raise type(error)(f"{name} must hold {kind}: {error}") from None


def _integers(name: str, value: ArrayLike, low: int, last: int) -> NDArray[np.uint64]:
    """Modulo 2^64."""
    _require_unmasked(name, value)
    if isinstance(value, np.ndarray) and value.dtype.kind in "iu":
        array = np.asarray(value)
    else:
        try:  # Not NumPy's own choice of a type, which for [-1, 2**63] is float64.
            array = np.array(_index(np.array(value, object)), object)
        except TypeError as error:
            raise TypeError(f"{name} must hold integers: {error}") from None
    if array.size and (int(array.min()) < low or int(array.max()) > last):
        for index, whole in np.ndenumerate(array):
            within(f"{name}{list(index) or ''}", whole, low, last)
    return np.asarray(array % 2**64 if array.dtype == object else array).astype(np.uint64)


def real(name: str, value: ArrayLike) -> Value:
    return Value(name, _floating(name, value, np.float64))


def parts(name: str, value: ArrayLike) -> tuple[Value, Value]:
    array = _floating(name, value, np.complex128)
    return Value(name, array.real), Value(name, array.imag)


def count(name: str, value: ArrayLike) -> Value:
    return Value(name, _integers(name, value, 0, 2**63 - 1).view(np.int64))


def integer_range(min: ArrayLike, max: ArrayLike, limits: "np.iinfo[Any]") -> tuple[Value, Value]:
    """The first and the last integer of [min, max)."""
    wide = np.int64 if limits.min < 0 else np.uint64
    first = _integers("min", min, limits.min, limits.max)
    last = _integers("max", max, limits.min + 1, limits.max + 1)
    last -= np.uint64(1)
    bounds = Value("min", first.view(wide)), Value("max", last.view(wide))
    common_shape(bounds)
    for index in np.argwhere(bounds[0].array > bounds[1].array)[:1].tolist():
        place = f"at {index} of the parameters, " if index else ""
        raise ValueError(f"{place}the range is empty: min must be below max")
    return bounds


def common_shape(values: Sequence[Value], shape: tuple[int, ...] | None = None) -> tuple[int, ...]:
    """What the values broadcast to. They must also broadcast to `shape`, if there is one."""
    shapes = {name: array.shape for name, array in values if array.ndim}
    if not shapes:
        return ()
    try:
        common = np.broadcast_shapes(*shapes.values())
        if shape is None or np.broadcast_shapes(common, shape) == shape:
            return common
    except ValueError:
        pass
    given = ", ".join(f"{name} has the shape {own}" for name, own in shapes.items())
    goal = "together" if shape is None else f"to the shape {shape}"
    raise ValueError(f"the parameters do not broadcast {goal}: {given}")
