"""One import can make a process flush subnormals. No mode changes a result, and none is changed."""

import ctypes
import platform
from contextlib import contextmanager
from fractions import Fraction

import lastbit
import numpy as np
import pytest
from lastbit._distributions import EXAMPLES
from lastbit.random import Stream

pytestmark = pytest.mark.skipif(platform.machine() != "x86_64", reason="the modes are x86's")

# Bits to flip in MXCSR, which is the last word of an environment.
MODES = {
    "flush to zero": 0x8000,
    "denormals are zero": 0x40,
    "down": 0x2000,
    "up": 0x4000,
    "towards zero": 0x6000,
    "trap invalid and overflow": 0x480,
}
FLAGS = 0x3F
LIBM = ctypes.CDLL("libm.so.6")


def environment():
    words = (ctypes.c_uint32 * 8)()
    LIBM.fegetenv(words)
    return words


@contextmanager
def in_mode(bits):
    usual, changed = environment(), environment()
    changed[7] ^= bits
    LIBM.fesetenv(changed)
    try:
        yield
        left = environment()[7]
    finally:
        LIBM.fesetenv(usual)
    assert left | FLAGS == changed[7] | FLAGS


@pytest.fixture(params=MODES.values(), ids=MODES)
def assert_unmoved(request):
    """The other tests judge the results of the default mode."""

    def check(compute):
        with in_mode(request.param):
            moved = compute()
        assert np.array(moved).tobytes() == np.array(compute()).tobytes()

    return check


@pytest.mark.parametrize("dtype", "efd")
def test_every_function(assert_unmoved, dtype):
    generator = np.random.default_rng(1)
    tiny = np.finfo(dtype).smallest_subnormal * np.arange(-50, 50)
    x = np.concatenate([generator.uniform(-110, 10, 300), generator.random(300), tiny]).astype(
        dtype
    )
    y, n = generator.permutation(x), np.arange(x.size) % 9 - 4
    for function in (f for f in vars(lastbit).values() if isinstance(f, np.ufunc)):
        arguments = [x, n if "i-" in function.types[0] else y, x][: function.nin]
        assert_unmoved(lambda: function(*arguments))  # noqa: B023
    for terms in x, x[-100:-30], np.append(x, x.dtype.type("inf")):
        assert_unmoved(lambda: (lastbit.mean(terms), lastbit.dot(terms, terms)))  # noqa: B023


def test_casts(assert_unmoved):
    tiny = np.array([1e-40, 3e-45], np.float32)
    wide, huge = np.linspace(-104, 1, 99), np.array([2**53 + 1, 2**53 + 3])
    assert_unmoved(lambda: lastbit.log(tiny, dtype="d"))
    assert_unmoved(lambda: lastbit.pow(tiny, wide[:, None]))
    assert_unmoved(lambda: lastbit.divide(tiny, 1e-41))
    assert_unmoved(lambda: lastbit.pow(tiny, 0.1))
    assert_unmoved(lambda: lastbit.sin(huge))
    assert_unmoved(lambda: lastbit.log([tiny[0], 2.0]))
    assert_unmoved(lambda: lastbit.exp(wide, out=np.empty(99, "f")))


@pytest.mark.skipif(np.lib.NumpyVersion(np.__version__) < "2.2.0", reason="its methods are fixed")
def test_casts_in_methods(assert_unmoved):
    tiny, wide = np.array([1e-40, 3e-45], np.float32), np.linspace(0.1, 1, 9)
    assert_unmoved(lambda: lastbit.pow.outer(tiny, wide))
    assert_unmoved(lambda: lastbit.hypot.reduce(tiny, dtype="d"))
    assert_unmoved(lambda: lastbit.hypot.accumulate(wide, dtype="f"))


@pytest.mark.parametrize("dtype", "fd")
def test_streams(assert_unmoved, dtype):
    tiny, third = np.float32(1e-40), Fraction(1, 3)
    for name, parameters in {
        "uniform": (tiny, 3e-39),
        "normal": (tiny, tiny),
        "exponential": (third,),
        "lognormal": (-95, 3.3),
        "truncated_normal": (0.1, 0.7),
        "gamma": (0.01,),
        "beta": (0.01, third),
    }.items():
        draw = getattr(Stream, name)
        assert_unmoved(lambda: draw(Stream(1), 2000, *parameters, dtype=dtype))  # noqa: B023


@pytest.mark.parametrize("name", EXAMPLES)
def test_every_distribution(assert_unmoved, name):
    _, parameters = EXAMPLES[name]
    assert_unmoved(lambda: getattr(Stream(1), name)(2000, **parameters))


def test_arrays_of_parameters(assert_unmoved):
    tiny, huge = np.array([1e-40, 3e-45], np.float32), np.array([2**53 + 1, 2**53 + 3])
    assert_unmoved(lambda: Stream(1).normal((99, 2), tiny, [tiny[0], 1e-41]))
    assert_unmoved(lambda: Stream(1).normal((99, 2), huge, [Fraction(1, 3), 1], dtype="d"))


def test_counts(assert_unmoved):
    assert_unmoved(lambda: Stream(1).poisson(10**5, 1e7 + 0.25))
    assert_unmoved(lambda: Stream(1).binomial(10**5, 2**60, Fraction(1, 3)))


def test_a_refusal_leaves_the_mode():
    with in_mode(MODES["up"]), pytest.raises(ValueError, match="alpha"):
        Stream().gamma(1, 0)
