"""The native stream in NumPy is the one that `lastbit random` draws on a device."""

import copy
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor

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
        (lambda stream: stream.bits(6), "offset"),
        (lambda _: Stream(seed=-1).bits(1), "seed"),
    ],
)
def test_a_bad_draw_names_the_cause_and_takes_nothing(draw, cause):
    stream = Stream(offset=2**64 - 5)
    with pytest.raises(ValueError, match=cause):
        draw(stream)
    assert stream.offset == 2**64 - 5
