"""Times lastbit.sum and lastbit.dot beside NumPy's. Run it where the wheel is installed."""

import math
import os
import time
from collections.abc import Callable
from functools import partial

os.environ["OMP_NUM_THREADS"] = os.environ["OPENBLAS_NUM_THREADS"] = "1"

import lastbit
import numpy as np

TERMS = 10**7
TURNS = 15


def best_times(*calls: Callable[[], object]) -> list[float]:
    best = [math.inf] * len(calls)
    for _ in range(TURNS):
        for k, call in enumerate(calls):
            start = time.thread_time()
            call()
            best[k] = min(best[k], time.thread_time() - start)
    return best


def main() -> None:
    print(f"{TERMS} terms on one thread, with {lastbit._native.level()} and NumPy {np.__version__}")
    print("ns: lastbit's time for a normal term. The other columns are times over that one.")
    print(f"{'':12} {'ns':>7} {'NumPy':>7} {'wide data':>10} {'with gaps':>10}")
    generator = np.random.default_rng(0)
    for dtype in np.float32, np.float64:
        normal = generator.standard_normal((2, TERMS), dtype)
        reach = np.finfo(dtype).maxexp - 8
        wide = np.ldexp(normal, generator.integers(-reach, reach, normal.shape, np.int32))
        gaps = np.where(generator.integers(0, 2, normal.shape), wide, dtype(0))
        gaps[0, generator.integers(0, TERMS, TERMS // 2)] = np.nan
        for name, count in ("sum", 1), ("dot", 2):
            ours, theirs, *worst = best_times(
                partial(getattr(lastbit, name), *normal[:count]),
                partial(getattr(np, name), *normal[:count]),
                partial(getattr(lastbit, name), *wide[:count]),
                partial(getattr(lastbit, name), *gaps[:count]),
            )
            row = f"{1e9 * ours / TERMS:7.3f} {theirs / ours:7.2f}"
            print(f"{dtype.__name__} {name:4} {row}", *(f"{t / ours:10.1f}" for t in worst))


if __name__ == "__main__":
    main()
