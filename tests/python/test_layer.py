"""The command, the files and lastbit.enable(), each in a process of its own."""

import signal
import subprocess
import sys
from pathlib import Path

import lastbit
import pytest

# Prints how many of the device's results differ from the ufunc's.
COUNT = """
import numpy as np, pyopencl.array, pyopencl.clmath
queue = cl.CommandQueue(cl.create_some_context(interactive=False))
x = np.linspace(0.1, 9, 5000, dtype=np.float32)
print((cl.clmath.tgamma(cl.array.to_device(queue, x)).get() != lastbit.tgamma(x)).sum())
"""


def python(code, *wrapper):
    command = [*wrapper, sys.executable, "-c", f"import lastbit\n{code}"]
    return subprocess.run(command, capture_output=True, text=True, check=False)


@pytest.mark.parametrize(
    ("start", "wrapper"),
    [
        ("lastbit.enable(); import pyopencl as cl", []),
        ("import pyopencl as cl; lastbit.enable(); cl.get_platforms(); lastbit.enable()", []),
        ("import pyopencl as cl; cl.get_platforms(); lastbit.enable()", ["lastbit", "run", "--"]),
    ],
)
def test_the_layer_gives_the_ufuncs_bits(start, wrapper):
    result = python(start + COUNT, *wrapper)
    assert result.stdout == "0\n", result.stderr
    assert "did not load" not in result.stderr


def test_run_brings_a_loader_in_place_of_one_that_reads_no_list(tmp_path, monkeypatch):
    [system] = Path("/usr/lib").glob("*-linux-gnu/libOpenCL.so.1")
    old = system.read_bytes().replace(b"OPENCL_LAYERS", b"OPENCL_NOTHIN")
    (tmp_path / system.name).write_bytes(old.replace(b"ICD_FILENAMES", b"ICD_NOT_THERE"))
    monkeypatch.setenv("LD_LIBRARY_PATH", str(tmp_path))
    code = "import ctypes, os; ctypes.CDLL('libOpenCL.so.1', os.RTLD_GLOBAL); import pyopencl as cl"
    assert python(code + COUNT, "lastbit", "run", "--").stdout == "0\n"


def test_without_it_the_runtime_differs():
    assert int(python("import pyopencl as cl" + COUNT).stdout) > 0


def test_enable_says_when_it_is_too_late():
    start = "import pyopencl as cl; "
    late = python(start + "cl.get_platforms(); lastbit.enable()")
    assert "RuntimeError: it is too late for lastbit.enable()" in late.stderr
    changed = python(start + "lastbit.enable(); lastbit.enable(real_device=True)")
    assert "too late to change" in changed.stderr


def test_enable_takes_options():
    ask = "import pyopencl; print(pyopencl.get_platforms()[0].vendor)"
    for options in "", "hide_vendor=True", "allow_vendor=True":
        assert python(f"lastbit.enable({options}); {ask}").stdout == "lastbit\n"
    assert python(f"lastbit.enable(real_device=True); {ask}").stdout == python(ask).stdout


def test_enable_starts_a_trace_afresh(tmp_path):
    a, b = tmp_path / "a", tmp_path / "b"
    b.write_text("an old trace\n")
    for trace, keep in (a, None), (b, "tgamma_kernel"):
        start = f"lastbit.enable(trace={str(trace)!r}, keep={keep!r}); import pyopencl as cl"
        assert python(start + COUNT).stdout == "0\n"
    assert subprocess.call(["lastbit", "diff", a, b]) == 0
    assert any((tmp_path / "b.kept").iterdir())


def test_the_maths_loads_no_opencl():
    assert "libOpenCL" not in python("lastbit.exp(1); print(open('/proc/self/maps').read())").stdout


def test_the_command_leaves_a_program_its_signals_and_exit_code():
    assert subprocess.call(["lastbit", "run", "sh", "-c", "exit 7"]) == 7
    assert subprocess.call(["lastbit", "run", "sh", "-c", "kill -PIPE $$"]) == -signal.SIGPIPE


def test_the_files():
    for header in "math.hpp", "lastbit.h":
        assert (Path(lastbit.get_include()) / "lastbit" / header).is_file()
    assert (Path(lastbit.__file__).parent / "py.typed").is_file()
    assert lastbit.opencl_source(standard_names=True).startswith("#define LB_STANDARD_NAMES\n")
