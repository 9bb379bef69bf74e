#!/usr/bin/env python3
"""Sums over MPI ranks, with the same bits for any number of them: mpiexec -n 3 python3 energy.py"""

import lastbit
from mpi4py import MPI  # type: ignore[import-not-found, unused-ignore]

PARTICLES = 1_000_000


def main() -> None:
    world = MPI.COMM_WORLD
    first, end = (PARTICLES * rank // world.size for rank in (world.rank, world.rank + 1))
    # A stream's element i is the same whichever rank draws it.
    speeds = lastbit.random.Stream(seed=42, offset=first).normal(end - first, dtype="float64")

    # mpi4py pickles the accumulators, and adds them in an order of its own choosing.
    momentum = world.allreduce(lastbit.Accumulator().add(speeds))
    squares = world.allreduce(lastbit.Accumulator().add_products(speeds, speeds))
    if world.rank == 0:
        print(f"momentum {momentum.round()}")
        print(f"mean square speed {squares.mean()}")


if __name__ == "__main__":
    main()
