"""The native stream in NumPy is the one that `lastbit random` draws on a device."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from fractions import Fraction

import numpy as np
import pytest
from lastbit._distributions import EXAMPLES
from lastbit.random import Stream

# Every distribution in every type that NumPy has.
TABLE = [
    (name, type_name, parameters)
    for name, (types, parameters) in EXAMPLES.items()
    for type_name in types
    if type_name != "bf16"
]

# Defaults, extremes, and parameters that a float does not hold.
DRAWS = TABLE + [
    ("uniform", "f32", {}),
    ("uniform", "c128", {"min": 0.1, "max": 0.7}),
    ("uniform", "s8", {}),
    ("uniform", "s64", {"min": -(2**62), "max": 2**63}),
    ("uniform", "u16", {"max": 1000}),
    ("normal", "f32", {"mean": 0.1, "std": 3}),
    ("normal", "f64", {}),
    ("exponential", "f64", {"rate": 0.3}),
    ("truncated_normal", "f32", {"min": 7, "mean": 1, "std": 2}),
    ("gamma", "f64", {"alpha": 0.1}),
    ("bernoulli", "u8", {"p": 0.1}),
    ("poisson", "s32", {"rate": 1234.1}),
    ("binomial", "s64", {"trials": 2**40, "p": 0.9}),
]


@pytest.mark.parametrize(("name", "type_name", "parameters"), DRAWS)
def test_a_draw_is_the_devices(name, type_name, parameters, tmp_path):
    options = [f"--{option}={value}" for option, value in parameters.items()]
    place = ["--seed", str(2**63 + 5), "--stream-number", "3", "--offset", "7", "--shape", "30,11"]
    command = ["lastbit", "random", name.replace("_", "-"), "--type", type_name, *options, *place]
    subprocess.run([*command, "--out", tmp_path / "drawn.npy"], check=True)
    expected = np.load(tmp_path / "drawn.npy")
    draw = getattr(Stream(2**63 + 5, 3, 7), name)
    parameters = parameters | {"dtype": expected.dtype}
    pieces = np.concatenate([draw((1, 11), **parameters), draw((29, 11), **parameters)])
    assert (pieces.dtype, pieces.shape) == (expected.dtype, expected.shape)
    assert pieces.tobytes() == expected.tobytes()


def dtype_of(type_name):
    return np.dtype(f"{type_name[0].replace('s', 'i')}{int(type_name[1:]) // 8}")


def one_by_one(name, shape, dtype, parameters, offset):
    """Each element by a draw of its own, with scalar parameters."""
    spread = {key: np.broadcast_to(np.array(x, object), shape) for key, x in parameters.items()}
    draw = getattr(Stream(9, 3, offset), name)
    elements = [
        draw((), dtype=dtype, **{key: x[index] for key, x in spread.items()})
        for index in np.ndindex(shape)
    ]
    return np.array(elements, dtype).reshape(shape)


def assert_as_one_by_one(name, asked, shape, dtype, **parameters):
    stream = Stream(9, 3, 2**34 - 7)
    drawn = getattr(stream, name)(asked, dtype=dtype, **parameters)
    assert (drawn.shape, drawn.dtype, stream.offset) == (shape, dtype, 2**34 - 7 + drawn.size)
    assert drawn.tobytes() == one_by_one(name, shape, dtype, parameters, 2**34 - 7).tobytes()


@pytest.mark.parametrize(("name", "type_name", "example"), [row for row in TABLE if row[2]])
def test_an_array_gives_each_element_its_parameters(name, type_name, example):
    generator = np.random.default_rng(1)

    def around(key, shape):
        is_whole = type_name[0] in "su" and isinstance(example[key], int)
        values = example[key] * generator.uniform(0.4, 1.2, shape)
        return values.astype(int) if is_whole else values

    dtype, shape = dtype_of(type_name), (2, 3, 9)
    for own in [shape, (9,), (3, 1), (2, 1, 1), (2, 1, 9)]:
        for key in example:
            assert_as_one_by_one(name, shape, shape, dtype, **example | {key: around(key, own)})
    shapes = [(3, 1), (2, 1, 9), (9,), (3, 9)]
    parameters = {key: around(key, own) for key, own in zip(example, shapes, strict=False)}
    assert_as_one_by_one(name, None, shape if len(example) > 1 else (3, 1), dtype, **parameters)


@pytest.mark.parametrize(
    "mean",
    [
        [[1, 2.5, -3], [4, 5, 6]],
        [Fraction(1, 3), 2**70, True],
        np.arange(24.0).reshape(6, 4).T[::-2, ::2],
        np.arange(6, dtype=">i2").reshape(2, 3),
        np.array([0.1, 0.2, 0.3], np.float16),
        np.array([1 + 2j, -3j, 4], np.complex64),
        np.frombuffer(b"." + np.array([0.1, 2, 3]).tobytes(), offset=1),
    ],
)
def test_a_parameter_may_have_any_layout_and_type(mean):
    assert_as_one_by_one("normal", (2, 3), (2, 3), np.complex128, mean=mean)
    if not np.iscomplexobj(mean):
        assert_as_one_by_one("lognormal", (2, 3), (2, 3), np.float64, mean=mean)


def test_integer_parameters_stay_exact():
    low = [-(2**63), 2**53 + 1, 2**63 - 1]
    assert list(Stream().uniform(None, low, [n + 1 for n in low], dtype=np.int64)) == low
    low = np.array([0, 2**64 - 1], np.uint64)
    assert list(Stream().uniform(None, low, [1, 2**64], dtype=np.uint64)) == list(low)
    assert list(Stream().uniform(None, -1, np.zeros(2, np.uint8), dtype=np.int8)) == [-1, -1]
    assert list(Stream().binomial(None, [0, 2**53 + 1], 1)) == [0, 2**53 + 1]


def test_a_draw_leaves_its_parameters_alone():
    high = np.array([5, 6], np.uint64)
    Stream().uniform(None, 0, high, dtype=np.uint64)
    assert list(high) == [5, 6]


def test_shapes_without_axes_or_elements():
    stream = Stream()
    assert stream.normal(None, np.empty((2, 0))).shape == (2, 0)
    assert stream.binomial(None, [], 0.5).shape == (0,)
    assert stream.gamma((0, 3), [1, 2, 3]).shape == (0, 3)
    assert (stream.bits(None).shape, stream.offset) == ((), 1)


def test_philoxs_known_answer():
    assert Stream().bits(1)[0] == 0x6627E8D5


@pytest.mark.parametrize(("draws", "size"), [(8, 200_000), (4000, 3)])
def test_threads_share_out_the_elements(draws, size):
    stream = Stream(1)
    with ThreadPoolExecutor(8) as pool:
        drawn = [piece.tobytes() for piece in pool.map(stream.normal, [size] * draws)]
    assert sorted(drawn) == sorted(piece.tobytes() for piece in Stream(1).normal((draws, size)))
    assert stream.offset == draws * size


def test_draws_do_not_use_up_none():
    stream, before = Stream(), sys.getrefcount(None)
    for _ in range(1000):
        stream.bits(1)
    assert sys.getrefcount(None) > before - 100


def test_a_copy_is_a_checkpoint():
    stream = Stream(1, 2, 3)
    copies = copy.copy(stream), copy.deepcopy(stream), pickle.loads(pickle.dumps(stream))
    drawn = list(stream.bits(4))
    assert [list(other.bits(4)) for other in copies] == [drawn] * 3


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda stream: stream.gamma(3, alpha=0), "alpha 0 is not positive"),
        (lambda stream: stream.bernoulli(3, p=np.nan), "no probability"),
        (lambda stream: stream.uniform(3, 0, 300, dtype=np.uint8), "max 300"),
        (lambda stream: stream.normal(3, dtype=bool), "does not come in the type 'bool'"),
        (lambda stream: stream.binomial(3, 2**31, 0.5, dtype=np.int32), "trials"),
        (lambda stream: stream.gamma(0, alpha=0), "^alpha 0 is not positive"),
        (lambda stream: stream.gamma((2, 2), [[1, 1], [0, 1]]), r"at \[1, 0\].*alpha 0 is not"),
        (lambda stream: stream.uniform(None, [0, 2], [[3], [1]]), r"at \[1, 1\].*reversed"),
        (lambda stream: stream.uniform(2, [0, 5], 5, dtype=int), r"at \[1\].*empty"),
        (lambda stream: stream.uniform(2, 5, 5, dtype=int), "^the range is empty"),
        (lambda stream: stream.uniform(2, 0, [9, 300], dtype=np.uint8), r"max\[1\] 300"),
        (lambda stream: stream.binomial(2, np.array([1, -1]), 0.5), r"trials\[1\] -1"),
        (lambda stream: stream.normal(2, [0, 1j]), r"at \[1\].*no imaginary mean"),
        (lambda stream: stream.normal(2, [0, 1e39]), r"at \[1\].*overflows f32"),
        (lambda stream: stream.normal(2, [[0], [1, 2]]), "mean must hold numbers"),
        (lambda stream: stream.normal(4, [0, 1]), r"to the shape \(4,\): mean has the shape \(2,"),
        (lambda stream: stream.normal(2, [[0, 1]]), r"to the shape \(2,\): mean has the shape \(1"),
        (lambda stream: stream.beta(None, [1, 2], [1, 2, 3]), "together: alpha.*, beta has"),
        (lambda stream: stream.uniform(None, [1, 2], [3, 4, 5], dtype=int), "together: min"),
        (lambda stream: stream.bits(6), "offset"),
        (lambda _: Stream(seed=-1).bits(1), "seed"),
    ],
)
def test_a_bad_draw_names_the_cause_and_takes_nothing(draw, cause):
    stream = Stream(offset=2**64 - 5)
    with pytest.raises(ValueError, match=cause):
        draw(stream)
    assert stream.offset == 2**64 - 5


@pytest.mark.parametrize(
    ("draw", "cause"),
    [
        (lambda: Stream().gamma(2, np.array([1, 2j])), "alpha must hold real numbers"),
        (lambda: Stream().gamma(2, [1, None]), "alpha must hold real numbers"),
        (lambda: Stream().normal(2, ["a", "b"]), "mean must hold numbers"),
        (lambda: Stream().binomial(2, np.array([1.0, 2.5]), 0.5), "trials must hold integers"),
        (lambda: Stream().uniform(2, 0, [1, 2.5], dtype=int), "max must hold integers"),
    ],
)
def test_a_parameter_of_the_wrong_type_is_named(draw, cause):
    with pytest.raises(TypeError, match=cause):
        draw()
