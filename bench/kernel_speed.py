#!/usr/bin/python3
"""Times kernels on the CPU backend, on PoCL and as OpenMP loops. docs/benchmarks.md has the method.

    bench/kernel_speed.py [--build DIR] [--threads N] [KERNEL...]

It needs pocl-opencl-icd and ocl-icd-opencl-dev.
"""
import argparse
import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BENCH = Path(__file__).resolve().parent
SOURCES = BENCH / "kernels"
Times = dict[str, list[float]]


def build(acc_cc: Path, folder: Path) -> Path:
    """Kernels get acc-cc's own flags; the OpenMP loops get the best for this processor."""
    subprocess.run(["cc", "-O3", "-march=native", "-fopenmp", "-c", *SOURCES.glob("*.c")],
                   cwd=folder, check=True)
    subprocess.run([acc_cc, "--backend=cpu", SOURCES / "acc.cu", *folder.glob("*.o"), "-lgomp",
                    "-lOpenCL", "-o", "kernels"], cwd=folder, check=True)
    return folder / "kernels"


def measure(program: Path, threads: int, kernels: list[str]) -> Times:
    """{kernel: seconds on the backend, on PoCL and with OpenMP}"""
    counts = dict.fromkeys(["ACC_CPU_THREADS", "POCL_MAX_PTHREAD_COUNT", "OMP_NUM_THREADS"],
                           str(threads))
    environment = {**os.environ, **counts, "POCL_CACHE_DIR": str(program.parent / "pocl")}
    output = subprocess.check_output([str(program), *kernels], cwd=SOURCES, env=environment,
                                     text=True)
    return {name: [float(value) for value in values]
            for name, *values in map(str.split, output.splitlines())}


def print_table(threads: int, times: Times) -> None:
    print(f"\n| {threads} thread(s), ms | acc | PoCL | OpenMP | acc / PoCL | acc / OpenMP |")
    print("|---|---|---|---|---|---|")
    for name, (acc, pocl, openmp) in times.items():
        print(f"| {name} | {acc * 1e3:.3g} | {pocl * 1e3:.3g} | {openmp * 1e3:.3g} "
              f"| {acc / pocl:.2f} | {acc / openmp:.2f} |")


def compile_time(acc_cc: Path, backend: str, folder: Path) -> float:
    def once() -> float:
        start = time.perf_counter()
        subprocess.run([acc_cc, f"--backend={backend}", "-c", SOURCES / "acc.cu"], cwd=folder,
                       check=True)
        return time.perf_counter() - start
    return min(once() for _ in range(3))


def compare_compilers(acc_cc: Path, folder: Path) -> None:
    if not shutil.which("nvcc"):
        print("nvcc is not installed, so compile times are left out.")
        return
    cpu, cuda = (compile_time(acc_cc, backend, folder) for backend in ("cpu", "cuda"))
    print(f"Compiling acc.cu: {cpu:.2f} s for the CPU, {cuda:.2f} s with nvcc ({cpu / cuda:.2f}).")


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0])
    parser.add_argument("--build", type=Path, default=BENCH.parent / "build")
    parser.add_argument("--threads", type=int, default=2, help="the count to run besides 1")
    parser.add_argument("kernels", nargs="*", metavar="KERNEL")
    options = parser.parse_args()
    acc_cc = options.build.resolve() / "bin" / "acc-cc"
    with tempfile.TemporaryDirectory() as scratch:
        program = build(acc_cc, Path(scratch))
        times = {threads: measure(program, threads, options.kernels)
                 for threads in (1, options.threads)}
        for threads, table in times.items():
            print_table(threads, table)
        print()
        if "compute" in times[1]:
            speedup = times[1]["compute"][0] / times[options.threads]["compute"][0]
            print(f"{options.threads} threads run `compute` {speedup:.2f} times as fast as one.")
        compare_compilers(acc_cc, Path(scratch))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"kernel_speed: {error}")
