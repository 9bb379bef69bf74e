"""Compares `lastbit random --user-seed` with a framework that this Python can import.

Usage: compare_frameworks.py LASTBIT torch|jax|jax-legacy|paddle|xla-GENERATOR|curand

Bits, integers and uniforms must be equal. For normals it prints the share that is equal, and the
largest difference in units of epsilon times max(|x|, 1). curand compiles cuRAND's device header for
the host, with the C++ compiler and the -I options of $CXXFLAGS.
"""

import os
import shlex
import subprocess
import sys
import tempfile
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from functools import partial
from importlib import import_module
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

Array = NDArray[Any]

REALS = {"f16": "float16", "bf16": "bfloat16", "f32": "float32", "f64": "float64"}
INTEGERS = {"s8": "int8", "u8": "uint8", "s16": "int16", "s32": "int32", "s64": "int64"}
UNSIGNED = {"u8": "uint8", "u16": "uint16", "u32": "uint32", "u64": "uint64"}
TYPES = REALS | INTEGERS | UNSIGNED
EPSILON = {"f16": 2.0**-10, "bf16": 2.0**-7, "f32": 2.0**-23, "f64": 2.0**-52}
MOST_EPSILONS = 8
LARGE = (3, 333, 1001)


@dataclass
class Case:
    distribution: str
    type: str
    shape: tuple[int, ...]
    parameters: tuple[float, ...] = ()
    call: int = 1

    def options(self) -> list[str]:
        names = ["--mean", "--std"] if self.distribution == "normal" else ["--min", "--max"]
        given = [f"{name}={value}" for name, value in zip(names, self.parameters, strict=False)]
        shape = ",".join(map(str, self.shape))
        return [self.distribution, "--type", self.type, "--shape", shape, *given]


# A case, the options that reach the framework's draw, and that draw.
Draws = Iterator[tuple[Case, list[str], Array]]


def real_cases(scales_normals: bool = True) -> Iterator[Case]:
    for name in REALS:
        yield Case("uniform", name, (7, 3, 1001))
        yield Case("uniform", name, (2, 1001), (-1.3, 2.9), call=2)
        yield Case("normal", name, LARGE)
        yield Case("normal", name, (5,), call=2)
        yield Case("normal", name, (7, 143), (0.7, 1.9) if scales_normals else (), call=3)


def integer_cases() -> Iterator[Case]:
    yield Case("uniform", "s8", (1001,), (-128, 127))
    yield Case("uniform", "u8", (1001,), (0, 256))
    yield Case("uniform", "s16", (1001,), (-30000, 32767), call=2)
    for high in (1000, 2**16 - 6, 2**28 - 8, 2**28 - 7, 2**31 - 1):
        yield Case("uniform", "s32", (3, 335), (-7, high), call=2)
    for name in ("s32", "s64"):
        yield Case("uniform", name, (1001,), (-2 * 10**9, 2 * 10**9))
    for low, high in ((-7, 1000), (0, 2**32 + 1), (-(2**62), 3 * 2**61)):
        yield Case("uniform", "s64", (2, 501), (low, high), call=2)


def seeded(case: Case, seed: int, draw: Callable[[], Array]) -> tuple[Case, list[str], Array]:
    values = [draw() for _ in range(case.call)][-1]
    return case, [f"--user-seed={seed}", "--call", str(case.call)], values


def torch_draws(stream: str) -> Draws:
    torch = import_module("torch")
    device, seed_with = "cpu", torch.manual_seed
    if stream != "torch":
        generator = stream.removeprefix("xla-").replace("threefry", "three_fry")
        os.environ.update(PJRT_DEVICE="CPU", XLA_RNG_BIT_GENERATOR=generator)
        torch_xla = import_module("torch_xla")
        device, seed_with = torch_xla.device(), torch_xla.manual_seed

    def draw(case: Case) -> Array:
        kind = {"dtype": getattr(torch, TYPES[case.type]), "device": device}
        if case.type not in REALS:
            return np.asarray(torch.randint(*case.parameters, case.shape, **kind).cpu())
        if case.parameters:
            x = getattr(torch.empty(case.shape, **kind), f"{case.distribution}_")(*case.parameters)
        else:
            x = (torch.randn if case.distribution == "normal" else torch.rand)(case.shape, **kind)
        return np.asarray(x.cpu().double())

    for seed, case in enumerate([*real_cases(), *integer_cases()], start=-3):
        seed_with(seed if stream == "torch" else abs(seed))
        yield seeded(case, seed if stream == "torch" else abs(seed), partial(draw, case))


def paddle_draws(_: str) -> Draws:
    paddle = import_module("paddle")

    def draw(case: Case) -> Array:
        shape, kind = list(case.shape), TYPES[case.type]
        if case.type not in REALS:
            return np.asarray(paddle.randint(*case.parameters, shape, kind))
        if case.parameters:
            x = paddle.uniform(shape, kind, *case.parameters)
        else:
            x = (paddle.randn if case.distribution == "normal" else paddle.rand)(shape, kind)
        return np.asarray(x.astype("float64"))

    integers = [c for c in integer_cases() if c.type in ("s32", "s64") and c.parameters[1] < 2**31]
    for seed, case in enumerate([*real_cases(scales_normals=False), *integers], start=2**32 - 3):
        paddle.seed(seed)
        yield seeded(case, seed, partial(draw, case))


def jax_draws(stream: str) -> Draws:
    jax = import_module("jax")
    jax.config.update("jax_threefry_partitionable", stream == "jax")
    cases = [*real_cases(scales_normals=False), *integer_cases()]
    cases += [Case("bits", name, (7, 143)) for name in UNSIGNED]
    cases += [Case("uniform", "u32", (9,), (0, 2**32)), Case("uniform", "u16", (9,), (0, 2**16))]
    for index, case in enumerate(cases):
        seed = (index - 20) * (2**31 + 7)
        asks_x64 = index % 3 == 0 or case.parameters == (0, 2**32)  # That bound needs it.
        jax.config.update("jax_enable_x64", asks_x64 or case.type.endswith("64"))
        key, options = jax.random.key(seed), [f"--user-seed={seed}", *["--x64"] * asks_x64]
        if case.call > 1:
            key = jax.random.split(jax.random.fold_in(jax.random.split(key)[1], 2**31 + 5), 7)[3]
            options += ["--split", "2:1", "--fold-in", str(2**31 + 5), "--split", "7:3"]
        kind = TYPES[case.type]
        if case.distribution == "uniform" and case.type not in REALS:
            x = jax.random.randint(key, case.shape, *case.parameters, kind)
        else:
            x = getattr(jax.random, case.distribution)(key, case.shape, kind, *case.parameters)
        yield case, options, np.asarray(x).astype(np.float64 if case.type in REALS else kind)


CURAND = """
#define QUALIFIERS static inline
#include <cuda_runtime.h>
#include <curand_kernel.h>
#include <cstdio>
int main() {
  curandStatePhilox4_32_10_t state;
  curand_init(SEED, SUBSEQUENCE, OFFSET, &state);
  for (int i = 0; i < COUNT; ++i) {
    const double x = FUNCTION(&state);
    std::fwrite(&x, sizeof x, 1, stdout);
  }
}
"""


def curand_draws(_: str) -> Draws:
    kinds = [("bits", "u32", "curand")]
    for name in ("uniform", "normal"):
        kinds += [(name, "f32", f"curand_{name}"), (name, "f64", f"curand_{name}_double")]
    count, seed, subsequence = 999_999, 2**63 + 1, 2**33 + 9
    for offset, (distribution, name, function) in enumerate(kinds, start=2**34 - 5):
        macros = {
            "SEED": f"{seed}ul",
            "SUBSEQUENCE": subsequence,
            "OFFSET": offset,
            "COUNT": 2 * count,
            "FUNCTION": function,
        }
        with tempfile.TemporaryDirectory() as folder:
            flags = [f"-D{macro}={value}" for macro, value in macros.items()]
            flags += [*shlex.split(os.environ.get("CXXFLAGS", "")), "-ffp-contract=off", "-w"]
            subprocess.run(
                ["c++", *flags, "-x", "c++", "-", "-o", f"{folder}/draw"],
                input=CURAND,
                text=True,
                check=True,
            )
            values = np.frombuffer(subprocess.check_output(f"{folder}/draw"))[count:]
        options = [
            f"--user-seed={seed}",
            f"--subsequence={subsequence}",
            f"--offset={offset}",
            "--call=2",
        ]
        yield Case(distribution, name, (count,)), options, values


def ours(command: list[str], case: Case) -> Array:
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "x.npy"
        subprocess.run([*command, *case.options(), "--out", str(path)], check=True)
        x: Array = np.load(path)
    return (x.astype(np.uint32) << 16).view(np.float32) if case.type == "bf16" else x


def main(program: str, stream: str) -> int:
    sources = {
        "torch": torch_draws,
        "xla": torch_draws,
        "jax": jax_draws,
        "paddle": paddle_draws,
        "curand": curand_draws,
    }
    failures = 0
    for case, options, theirs in sources[stream.split("-")[0]](stream):
        x = ours([program, "random", "--stream", stream, *options], case)
        equal = np.mean(x == theirs)
        report = f"{equal:8.3%} equal"
        is_good = equal == 1
        if case.distribution == "normal":
            distance = (
                np.max(np.abs(x - theirs) / np.maximum(np.abs(theirs), 1)) / EPSILON[case.type]
            )
            report += f", within {distance:.2f}"
            is_good = distance <= MOST_EPSILONS
        failures += not is_good
        print("ok  " if is_good else "FAIL", report, *case.options(), *options, flush=True)
    return 1 if failures else 0


if __name__ == "__main__":
    if len(sys.argv) != 3:
        sys.exit(__doc__)
    sys.exit(main(*sys.argv[1:]))
