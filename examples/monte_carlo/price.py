#!/usr/bin/env python3
"""Prices an option by Monte Carlo with PyOpenCL, and prints the same digits as main.cpp."""

import argparse
from pathlib import Path

import numpy as np
import pyopencl as cl

PATHS = 1 << 20
SEED = 42


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("library", type=argparse.FileType(), help="the path of lastbit.cl")
    source = parser.parse_args().library.read() + Path(__file__).with_name("option.cl").read_text()

    context = cl.create_some_context(interactive=False)
    queue = cl.CommandQueue(context)
    kernel = cl.Kernel(cl.Program(context, source).build(), "payoffs")
    payoffs = np.empty(PATHS, np.float32)
    buffer = cl.Buffer(context, cl.mem_flags.WRITE_ONLY, payoffs.nbytes)
    kernel(queue, (PATHS,), None, buffer, np.uint64(SEED))
    cl.enqueue_copy(queue, payoffs, buffer)
    # A running sum adds in the order that main.cpp does.
    print(f"price {np.cumsum(payoffs, dtype=np.float64)[-1] / PATHS:.12f}")


if __name__ == "__main__":
    main()
