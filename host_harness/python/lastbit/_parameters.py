"""A distribution's parameters, as the compiled module takes them. It makes the other checks."""

import operator
from collections.abc import Sequence
from typing import Any

from . import _native

Shape = int | Sequence[int]
Value = float

_float = _native.in_default_mode(float)
_complex = _native.in_default_mode(complex)


def within(name: str, value: Any, low: int, last: int) -> int:  # noqa: ANN401
    whole = operator.index(value)
    if not low <= whole <= last:
        raise ValueError(f"{name} {whole} is out of range: it must be from {low} to {last}")
    return whole


def real(_name: str, value: float) -> Value:
    return _float(value)


def parts(_name: str, value: complex) -> tuple[Value, Value]:
    whole = _complex(value)
    return whole.real, whole.imag


def count(name: str, value: int) -> Value:
    return within(name, value, 0, 2**63 - 1)
