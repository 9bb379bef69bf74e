"""Sums, means and dot products, against exact rationals."""

import copy
import itertools
import math
import pickle
import subprocess
import sys
import tracemalloc
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction
from pathlib import Path

import lastbit
import ml_dtypes
import numpy as np
import pytest

TYPES = [np.float16, ml_dtypes.bfloat16, np.float32, np.float64]
EXAMPLE = Path(lastbit.__file__).with_name("share") / "doc/lastbit/examples/mpi/energy.py"
exact = np.frompyfunc(lambda value: Fraction(float(value)), 1, 1)


def rounded(value, dtype):
    """To nearest even, as a Python float."""
    info = ml_dtypes.finfo(dtype)
    binade = value.numerator.bit_length() - value.denominator.bit_length()
    binade -= abs(value) < Fraction(2) ** binade
    place = Fraction(2) ** (max(binade, info.minexp) - info.nmant)
    result = abs(round(value / place) * place)
    return (float(result) if result < 2**info.maxexp else np.inf) * (-1 if value < 0 else 1)


def assert_rounds(ours, values, dtype):
    assert ours.dtype == dtype and ours.shape == np.shape(values)
    wanted = [rounded(Fraction(value), dtype).hex() for value in np.ravel(values).tolist()]
    assert [float(value).hex() for value in np.ravel(ours)] == wanted


def drawn(shape, dtype, reach=3, seed=0):
    generator = np.random.default_rng(seed)
    scales = 2.0 ** generator.integers(-reach, reach + 1, shape)
    return (generator.normal(size=shape) * scales).astype(dtype)


@pytest.mark.parametrize("dtype", TYPES)
def test_results_are_exact_and_rounded_once(dtype):
    info = ml_dtypes.finfo(dtype)
    wide, half_place = drawn(1500, dtype, info.maxexp - 4), float(info.eps) / 2
    for terms in (
        drawn(2500, dtype),
        wide,
        [*wide, *-wide, 1, half_place],
        [*wide, *-wide, 1, half_place, info.smallest_subnormal],
        [info.max, info.max, -info.max],
        np.arange(-20, 50) * float(info.smallest_subnormal),
    ):
        x = np.random.default_rng(1).permutation(np.array(terms, dtype))
        y = drawn(x.size, dtype, seed=2)
        total = exact(x).sum()
        assert_rounds(lastbit.sum(x), total, dtype)
        assert_rounds(lastbit.mean(x), total / x.size, dtype)
        assert_rounds(lastbit.dot(x, y), exact(x).dot(exact(y)), dtype)
        parts = [lastbit.Accumulator(dtype).add(part) for part in np.split(x, [1, 2, 700])]
        merged = sum(pickle.loads(pickle.dumps(parts))[::-1], lastbit.Accumulator(dtype))
        assert sum([merged]).count == merged.count
        assert_rounds(merged.mean(), total / x.size, dtype)
        merged.add_products(x, y)
        assert_rounds(merged.round(), total + exact(x).dot(exact(y)), dtype)


def test_special_values():
    for terms, text in {
        (): "0.0",
        (-0.0,) * 40: "-0.0",
        (-0.0, 0.0): "0.0",
        (-1.0, 1.0, -0.0): "0.0",
        (1e308, 1e308): "inf",
        (1e308, 1e308, -np.inf): "-inf",
        (np.inf, -np.inf): "nan",
    }.items():
        assert str(lastbit.sum(terms)) == str(lastbit.Accumulator().add(terms).round()) == text
    assert np.isnan(lastbit.dot([0.0], [np.inf])) and np.isnan(lastbit.mean([]))


@pytest.mark.parametrize("dtype", [np.float16, np.float32, np.float64])
def test_every_axis_of_every_layout(dtype):
    x = drawn((3, 18, 20), dtype)
    unaligned = np.frombuffer(b"." + x.tobytes(), dtype, offset=1).reshape(x.shape)
    swapped, repeated = x.astype(x.dtype.newbyteorder()), np.broadcast_to(x[:, :1], (3, 4, 20))
    for view in x, x.T, x[::-1, 1:, ::-3], x[:, :0], unaligned, swapped, repeated:
        values = exact(view)
        for axis in None, 0, 1, -1, (0, 2), (2, 1), ():
            assert_rounds(lastbit.sum(view, axis), values.sum(axis), dtype)
        means = values.sum(2, keepdims=True) / Fraction(view.shape[2])
        assert_rounds(lastbit.mean(view, 2, keepdims=True), means, dtype)
    assert type(lastbit.sum(x)) is type(lastbit.sum(x[0, 0, 0])) is dtype


def test_dot_pairs_the_axes_that_numpys_does():
    for left, right in itertools.product(
        [(19,), (2, 19), (2, 1, 19)], [(19,), (19, 3), (2, 19, 3)]
    ):
        x, y = drawn(left, np.float32), drawn(right, np.float32, seed=1)
        assert_rounds(lastbit.dot(x, y), np.dot(exact(x), exact(y)), np.float32)


def test_no_copy_of_the_input_is_made():
    x = np.broadcast_to(np.array([1, 2], ">f8"), (10**6, 2))
    tracemalloc.start()
    assert (lastbit.sum(x), lastbit.dot(x[:, 0], x[:, 1])) == (3e6, 2e6)
    peak = tracemalloc.get_traced_memory()[1]
    tracemalloc.stop()
    assert peak < 100_000


def test_threads_share_an_accumulator_and_copies_do_not():
    total = lastbit.Accumulator()
    before = copy.copy(total)
    with ThreadPoolExecutor(3) as pool:
        list(pool.map(total.add, np.ones((300, 2000))))
    assert (total.round(), total.count, before.count) == (600_000, 600_000, 0)


def test_a_version_1_pickle_opens():
    stored = (
        "ccopy_reg\n_reconstructor\n(clastbit\nAccumulator\nc__builtin__\nobject\nNtR"
        "(dVformat\nVlastbit-accumulator\nsVversion\nI1\nsVtype\nVfloat32\n"
        f"sVcount\nI2\nsVflags\nI3\nsVtotal\nL{-3 << 298}L\nsb."
    )
    assert pickle.loads(stored.encode()).mean() == -1.5
    with pytest.raises(ValueError, match="version 2; upgrade"):
        pickle.loads(stored.replace("I1", "I2").encode())
    for old, new, field in (
        ("I2", "I-1", "count"),
        ("I3", "I16", "flags"),
        ("total", "sum", "total"),
    ):
        with pytest.raises(ValueError, match=f"its {field} is impossible"):
            pickle.loads(stored.replace(old, new).encode())


def test_the_count_is_limited():
    total = lastbit.Accumulator().add(1.0)
    for _ in range(53):
        total.merge(total)
    with pytest.raises(OverflowError, match=r"2\*\*53 terms"):
        total.add(1.0)
    assert total.round() == 2**53


def test_bad_arguments_are_refused():
    x = np.ones((2, 3))
    for error, cause, call in [
        (TypeError, "not int64", lambda: lastbit.sum([1, 2])),
        (TypeError, "not complex128", lambda: lastbit.Accumulator(complex)),
        (TypeError, "masked", lambda: lastbit.mean(np.ma.masked_equal(x, 1))),
        (TypeError, "masked", lambda: lastbit.sum([x, np.ma.masked_equal(x, 1)])),
        (TypeError, "integer 9007199254740993", lambda: lastbit.sum([2**53 + 1, -(2.0**53)])),
        (TypeError, "not int64", lambda: lastbit.sum([np.array([2**53 + 1]), [1.0]])),
        (TypeError, "keepdims", lambda: lastbit.sum(x, 0, np.float32)),
        (TypeError, "masked", lambda: lastbit.random.Stream(1).normal(None, np.ma.array(x))),
        (TypeError, "float64 and float32", lambda: lastbit.dot(x, x.T.astype("f"))),
        (TypeError, "float32 and float64", lambda: lastbit.Accumulator("f").add(x)),
        (TypeError, "use add", lambda: lastbit.Accumulator().merge(x)),
        (ValueError, r"\(2, 3\) and \(2, 3\)", lambda: lastbit.dot(x, x)),
        (ValueError, r"\(2, 3\) and \(3, 2\)", lambda: lastbit.Accumulator().add_products(x, x.T)),
        (ValueError, "axis 2 is out of bounds", lambda: lastbit.sum(x, 2)),
        (ValueError, "twice", lambda: lastbit.sum(x, (0, -2))),
    ]:
        with pytest.raises(error, match=cause):
            call()


def test_1_2_and_3_ranks_agree():
    speeds = lastbit.random.Stream(42).normal(1_000_000, dtype="d")
    for ranks in "123":
        command = [Path(sys.executable).with_name("mpiexec"), "-launcher", "fork", "-n", ranks]
        said = subprocess.check_output([*command, sys.executable, EXAMPLE], text=True, timeout=60)
        squares = lastbit.Accumulator().add_products(speeds, speeds)
        assert said == f"momentum {math.fsum(speeds)}\nmean square speed {squares.mean()}\n"


def test_importing_everything_leaves_pythons_own_sum():
    names = {}
    exec("from lastbit import *", names)
    assert {"exp", "dot", "fmod"} <= set(names)
    assert not {"sum", "max", "min", "round"} & set(names)
