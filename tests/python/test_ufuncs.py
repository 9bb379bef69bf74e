"""The ufuncs give the bits of the device, which the sweeps have judged."""

import os
import pickle
import re
import subprocess
import sys
from pathlib import Path

import lastbit
import numpy as np
import pyopencl as cl
import pyopencl.array
import pytest

NAMES = [name for name, value in vars(lastbit).items() if isinstance(value, np.ufunc)]
TYPES = {np.float16: ("ushort", "f16"), np.float32: ("float", "f32"), np.float64: ("double", "f64")}


def inputs(dtype, seed):
    """Everyday values, any bit patterns and special values, in a count that fills no group."""
    generator = np.random.default_rng(seed)
    patterns = np.frombuffer(generator.bytes(700 * np.dtype(dtype).itemsize), dtype)
    special = generator.permutation([0.0, -0.0, 1, -1, np.inf, -np.inf, np.nan])
    return np.concatenate(
        [generator.uniform(-10, 10, 700).astype(dtype), patterns, special.astype(dtype)]
    )


def assert_same(ours, theirs):
    """The same bits, but for which NaN."""
    assert ours.dtype == theirs.dtype
    np.testing.assert_array_equal(ours, theirs)
    known = ours == ours
    assert ours[known].tobytes() == theirs[known].tobytes()


def places(function):
    """Which of x, y, z and the int n each input and each output is."""
    kinds = function.types[0].split("->")
    return [[3 if kind == "i" else k for k, kind in enumerate(part)] for part in kinds]


@pytest.fixture(scope="module")
def queue():
    return cl.CommandQueue(cl.create_some_context(interactive=False))


@pytest.mark.parametrize("dtype", TYPES)
def test_every_function_has_the_devices_bits(queue, dtype):
    scalar, suffix = TYPES[dtype]
    cases = ""
    for index, name in enumerate(NAMES):
        inputs_at, outputs_at = places(getattr(lastbit, name))
        arguments = ["xyzn"[k] for k in inputs_at] + ["&" + "xyzn"[k] for k in outputs_at[1:]]
        call = f"lb_{name}_{suffix}({', '.join(arguments)})"
        cases += f"if (which == {index}) {'xyzn'[outputs_at[0]]} = {call};\n"
    source = f"""kernel void call(int which, global {scalar}* xs, global {scalar}* ys,
        global {scalar}* zs, global int* ns) {{ const int i = get_global_id(0);
        {scalar} x = xs[i], y = ys[i], z = zs[i]; int n = ns[i];
        {cases} xs[i] = x; ys[i] = y; ns[i] = n; }}"""
    call = cl.Program(queue.context, lastbit.opencl_source() + source).build().call
    operands = [inputs(dtype, seed) for seed in (1, 2, 3)]
    operands.append(np.arange(operands[0].size, dtype=np.int32) % 21 - 10)
    for index, name in enumerate(NAMES):
        function = getattr(lastbit, name)
        inputs_at, outputs_at = places(function)
        arrays = [cl.array.to_device(queue, array) for array in operands]
        call(queue, arrays[0].shape, (1,), np.int32(index), *(array.data for array in arrays))
        with np.errstate(all="raise"):
            results = function(*(operands[k] for k in inputs_at))
        for result, k in zip(results if function.nout == 2 else [results], outputs_at, strict=True):
            assert_same(result, arrays[k].get())


def test_each_instruction_set_gives_the_same():
    script = """if True:
        import hashlib, lastbit, numpy as np
        x = lastbit.random.Stream(1).normal(20000, 0, 5, dtype="f8")
        found = hashlib.sha256(x)
        for y in (x.astype(t) for t in "efd"):
            found.update(np.array([lastbit.sum(y), lastbit.dot(y, y[::-1])]))
            for function in (f for f in vars(lastbit).values() if isinstance(f, np.ufunc)):
                second = y.astype("i") if "i-" in function.types[0] else y[::-1]
                results = function(*[y, second, y][: function.nin])
                found.update(np.nan_to_num(np.array(results, "d")))
        print(lastbit._native.level(), found.hexdigest())"""
    levels = ["baseline", "x86-64-v3", "x86-64-v4"]
    levels = levels[: levels.index(lastbit._native.level()) + 1]
    if len(levels) == 1:
        pytest.skip("this processor runs one build of the loops")
    said = [
        subprocess.check_output(
            [sys.executable, "-c", script], env=os.environ | {"LASTBIT_CPU": level}, text=True
        ).split()
        for level in levels
    ]
    assert said == [[level, said[0][1]] for level in levels]


def test_a_kernels_own_products_are_not_fused(queue):
    source = """kernel void k(global float* x) { x[0] = x[0] * x[0] + x[1]; x[1] = __LINE__; }"""
    x = cl.array.to_device(queue, np.array([1 + 2**-12, -1], np.float32))
    cl.Program(queue.context, lastbit.opencl_source() + source).build().k(queue, (1,), None, x.data)
    assert list(x.get()) == [2**-11, 1]


def test_known_answers():
    assert lastbit.hypot(3.0, 4) == 5
    assert lastbit.exp(1.0) == float.fromhex("0x1.5bf0a8b145769p+1")
    assert lastbit.rootn(np.float32(-27), 3) == -3
    assert lastbit.lgamma_r(-0.5)[1] == -1
    assert lastbit.fma(0.1, 10, -1) == 2**-54
    assert lastbit.remquo(7.0, 2) == (-1, 4)
    assert lastbit.ldexp(np.float16(3), -25) == 2**-23


def test_each_constant_rounds_to_the_headers_in_every_type():
    header = Path(lastbit.get_include(), "lastbit/constant_values.h").read_text()
    rows = re.findall(r"LB_(\w+)_F(16|32|64) \(?(0x\w{4}$|\S+p-?\d+)", header, re.MULTILINE)
    assert len(rows) == 3 * 14
    for name, width, text in rows:
        stated = np.uint16(int(text, 16)).view("e") if width == "16" else float.fromhex(text)
        assert float(np.array(getattr(lastbit, name.lower()), f"float{width}")) == float(stated)


def test_they_behave_as_numpys_do():
    x = np.linspace(0.5, 2, 1200, dtype=np.float32).reshape(30, 40)
    whole = lastbit.log(x)
    assert isinstance(lastbit.log, np.ufunc)
    assert pickle.loads(pickle.dumps(lastbit.log)) is lastbit.log
    assert_same(lastbit.log(x.T[::-2]), whole.T[::-2])
    assert_same(lastbit.log(x.astype(">f4")), whole)
    assert lastbit.log(x[:0]).shape == (0, 40)
    assert lastbit.pow(x, 2).dtype == np.float32
    assert_same(lastbit.pown(x, np.arange(40)), lastbit.pow(x, np.arange(40, dtype=np.float32)))
    # IEEE 754 defines division, so NumPy's is the reference.
    row = x.ravel()[::2]
    assert_same(lastbit.divide.accumulate(row), np.divide.accumulate(row))
    assert_same(lastbit.divide.accumulate(x, axis=1), np.divide.accumulate(x, axis=1))
    assert lastbit.divide.reduce(row) == np.divide.accumulate(row)[-1]
    assert_same(lastbit.divide(x, x[0]), x / x[0])
    assert_same(lastbit.log(x, out=x), whole)


@pytest.mark.parametrize("dtype", TYPES)
@pytest.mark.parametrize("shift", [-3, 0, 3])
def test_a_result_may_overlap_any_argument(dtype, shift):
    """Contiguous arrays are used where they are, so strided ones give the expected results."""
    for name in ["sin", "pow", "sincos", "fma", "remquo", "modf"]:
        function = getattr(lastbit, name)
        for k in range(function.nin):
            for j in (j for j, kind in enumerate(function.types[0].split(">")[1]) if kind != "i"):
                rows = [inputs(dtype, seed) for seed in range(function.nin)]
                expected = function(*(row[3:-3].repeat(2)[::2] for row in rows))
                out = [None] * function.nout
                out[j] = rows[k][3 + shift : rows[k].size - 3 + shift]
                results = function(*(row[3:-3] for row in rows), out=tuple(out))
                assert_same(np.array(results), np.array(expected))


def test_bad_arguments_are_refused():
    with pytest.raises(ValueError, match="n must fit in int32"):
        lastbit.pown(np.ones(3), np.array([1, 2**31, 1]))
    with pytest.raises(TypeError):
        lastbit.exp(1j)
