"""Usage: python3 scripts/bench_builtins.py STOCK REPLACED [FUNCTION...]

Times PoCL's builtins on one core, with its library STOCK and with REPLACED in that file's place.
It needs PyOpenCL and bubblewrap.
"""

import hashlib
import os
import subprocess
import sys
import tempfile
import tomllib
from functools import cache
from pathlib import Path
from statistics import geometric_mean

import numpy as np
import pyopencl as cl

MANIFEST = Path(__file__).resolve().parents[1] / "clc/functions.toml"
FUNCTIONS = tomllib.loads(MANIFEST.read_text())["functions"]
TYPES = ("float", "float8", "double", "double8")
VALUES = 1 << 18
TURNS = 6
CALLS = {
    "unary": "{name}(x[i])",
    "binary": "{name}(x[i], y[i])",
    "with_int": "{name}(x[i], n[i])",
    "pair": "{name}(x[i], y + i)",
    "with_sign": "{name}(x[i], n + i)",
}
KERNEL = """kernel void timed(global {T}* restrict out, global const {T}* restrict x,
                  global {T}* restrict y, global int{lanes}* restrict n) {{
  const size_t i = get_global_id(0);
  out[i] = {call};
}}"""


def serve() -> None:
    """Answers each line "FUNCTION TYPE" with the best nanoseconds of a few launches."""
    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context, properties=cl.command_queue_properties.PROFILING_ENABLE)

    @cache
    def program(name: str, kind: str) -> cl.Kernel:
        call = CALLS[FUNCTIONS[name]["shape"]].format(name=name)
        source = KERNEL.format(T=kind, lanes="8" * kind.endswith("8"), call=call)
        return cl.Kernel(cl.Program(context, source).build(["-w"]), "timed")

    @cache
    def buffers(low: float, high: float, dtype: str) -> list[cl.Buffer]:
        draw = np.random.default_rng(0).uniform
        ranges = ((0.0, 0.0), (low, high), (-10.0, 10.0))
        reals = [draw(start, end, VALUES).astype(dtype) for start, end in ranges]
        arrays = [*reals, reals[2].astype(np.int32)]
        return [cl.Buffer(context, cl.mem_flags.COPY_HOST_PTR, hostbuf=a) for a in arrays]

    for line in sys.stdin:
        name, kind = line.split()
        kernel = program(name, kind)
        dtype = "float32" if kind.startswith("float") else "float64"
        # A function of two results would overwrite the others' inputs.
        fresh = buffers.__wrapped__ if "parts" in FUNCTIONS[name] else buffers
        arguments = fresh(*FUNCTIONS[name]["everyday"], dtype)
        items = VALUES // (8 if kind.endswith("8") else 1)
        launches = [kernel(queue, (items,), None, *arguments) for _ in range(3)]
        queue.finish()
        print(min(one.profile.end - one.profile.start for one in launches), flush=True)


class Server:
    """A process that sees `library` as the file `stock`."""

    def __init__(self, stock: Path, library: Path) -> None:
        # PoCL's cache does not know which library a kernel was built with.
        digest = hashlib.sha256(library.read_bytes()).hexdigest()[:16]
        settings = {
            "POCL_CACHE_DIR": f"{tempfile.gettempdir()}/lastbit-bench-{digest}",
            "POCL_CPU_MAX_CU_COUNT": "1",
            "PYOPENCL_NO_CACHE": "1",
        }
        self.process = subprocess.Popen(
            [
                "bwrap",
                "--dev-bind",
                "/",
                "/",
                "--ro-bind",
                library,
                stock,
                sys.executable,
                __file__,
            ],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            text=True,
            env=os.environ | settings,
        )

    def time(self, name: str, kind: str) -> float:
        assert self.process.stdin and self.process.stdout
        print(name, kind, file=self.process.stdin, flush=True)
        return float(self.process.stdout.readline())


def main(stock: Path, replaced: Path, names: list[str]) -> None:
    servers = [Server(stock, stock), Server(stock, replaced)]
    names = names or [name for name, row in FUNCTIONS.items() if row.get("standard", True)]
    print("The stock library's time over lastbit's, and lastbit's nanoseconds for a value")
    print(f"{'':12}", *(f"{kind:>14}" for kind in TYPES))
    rows = []
    for name in names:
        times = [[[s.time(name, kind) for s in servers] for _ in range(TURNS)] for kind in TYPES]
        theirs, ours = np.min(times, axis=1).T / VALUES
        rows.append(theirs / ours)
        print(f"{name:12}", *(f"{a:8.2f}{b:6.2f}" for a, b in zip(rows[-1], ours, strict=True)))
    columns = np.transpose(rows)
    print(f"{f'mean of {len(rows)}':12}", *(f"{geometric_mean(c):8.2f}{'':6}" for c in columns))
    print("count below 1", *(f"{sum(c < 1):7}{'':7}" for c in columns))


if __name__ == "__main__":
    if len(sys.argv) == 1:
        serve()
    else:
        main(Path(sys.argv[1]), Path(sys.argv[2]), sys.argv[3:])
