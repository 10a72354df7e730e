#!/usr/bin/python3
"""Sets the checker's time and memory against the fiber engine's, and its time against Oclgrind's.

    bench/checker.py [--build DIR] [--threads N] [--no-oclgrind] [KERNEL...]

It needs oclgrind and ocl-icd-opencl-dev. docs/benchmarks.md has the method.
"""
import argparse
import math
import os
import subprocess
import sys
import tempfile
from dataclasses import dataclass
from pathlib import Path
from statistics import geometric_mean

from kernel_speed import BENCH, KERNELS, SOURCES, compiler_in, kernel_name

SMALL, LARGE = 1, 10
LAUNCHES, TURNS = 3, 3
BLOCK, TILE = 256, 16


@dataclass
class Cost:
    seconds: float
    kibibytes: int


def shape_of(kernel: str, scale: int) -> tuple[int, bool, int, int]:
    """A Case's n, square, inputs and outputs, for `scale` times the smallest amount of work."""
    count = scale * 3 << 17
    if kernel == "stencil":
        side = math.isqrt(count) // TILE * TILE
        return side, True, side * side, side * side
    if kernel == "matmul":
        side = round(6 * scale ** (1 / 3)) * TILE
        return side, True, 2 * side * side, side * side
    if kernel == "rows":
        threads = math.isqrt(count * BLOCK * 16) // BLOCK * BLOCK
        return threads, False, threads // BLOCK * (threads // 16), threads // BLOCK
    count //= 16 if kernel == "compute" else 1
    outputs = {"tree": count // BLOCK, "shuffles": count // 32, "histogram": BLOCK}
    return count, False, count, outputs.get(kernel, count)


def measure(command: list[str], kernel: str, scale: int, threads: int, launches: int) -> Cost:
    numbers = [*map(int, shape_of(kernel, scale)), launches]
    environment = {**os.environ, "ACC_CPU_THREADS": str(threads),
                   "OCLGRIND_NUM_THREADS": str(threads)}
    arguments = [*command, str(KERNELS.index(kernel)), kernel, *map(str, numbers)]
    seconds, kibibytes = subprocess.check_output(arguments, cwd=SOURCES, env=environment).split()
    return Cost(float(seconds), int(kibibytes))


def best(program: Path, kernel: str, scale: int, threads: int) -> Cost:
    return min((measure([str(program)], kernel, scale, threads, LAUNCHES) for _ in range(TURNS)),
               key=lambda cost: cost.seconds)


def build(acc_cc: Path, option: str, program: Path) -> Path:
    subprocess.run([acc_cc, "--backend=cpu", option, "-O3", SOURCES / "once.c", SOURCES / "acc.cu",
                    "-o", program], check=True)
    return program


def build_for_oclgrind(program: Path) -> list[str]:
    subprocess.run(["cc", "-O2", "-DWITH_OPENCL", SOURCES / "once.c", SOURCES / "pocl.c",
                    "-lOpenCL", "-o", program], check=True)
    return ["oclgrind", "--data-races", str(program)]


def compare(acc_cc: Path, kernels: list[str], threads: int, with_oclgrind: bool,
            folder: Path) -> None:
    fibers = build(acc_cc, "--engine=fibers", folder / "fibers")
    checked = build(acc_cc, "--check", folder / "checked")
    oclgrind = build_for_oclgrind(folder / "opencl") if with_oclgrind else None
    print(f"| {threads} thread(s) | Checked, ms | Time / fibers | Memory / fibers "
          "| Time at 10 times the data | Memory at 10 times | Oclgrind / checked |")
    print("|---|---|---|---|---|---|---|")
    rows = []
    for kernel in kernels:
        plain, large = (best(program, kernel, LARGE, threads) for program in (fibers, checked))
        small = best(checked, kernel, SMALL, threads)
        rows.append([large.seconds / plain.seconds, large.kibibytes / plain.kibibytes,
                     large.seconds / small.seconds, large.kibibytes / small.kibibytes])
        if oclgrind:
            rows[-1].append(measure(oclgrind, kernel, SMALL, threads, 1).seconds / small.seconds)
        print(f"| {kernel} | {large.seconds * 1e3:.0f} |",
              *(f"{ratio:.1f} |" for ratio in rows[-1]), flush=True)
    print("| Geometric mean | |", *(f"{geometric_mean(column):.1f} |" for column in zip(*rows)))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0], allow_abbrev=False)
    parser.add_argument("--build", type=compiler_in, default=str(BENCH.parent / "build"),
                        metavar="DIR")
    parser.add_argument("--threads", type=int, default=1)
    parser.add_argument("--no-oclgrind", action="store_true")
    parser.add_argument("kernels", nargs="*", type=kernel_name, metavar="KERNEL")
    options = parser.parse_args()
    if options.threads < 1:
        parser.error("--threads must be 1 or more")
    kernels = options.kernels or [name for name in KERNELS if name != "empty"]
    with tempfile.TemporaryDirectory() as scratch:
        compare(options.build, kernels, options.threads, not options.no_oclgrind, Path(scratch))


if __name__ == "__main__":
    try:
        main()
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"checker: {error}")
