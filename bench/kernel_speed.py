#!/usr/bin/python3
"""Times kernels on the CPU backend, on PoCL and as OpenMP loops. docs/benchmarks.md has the method.

    bench/kernel_speed.py [--build DIR] [--threads N] [--against DIR] [KERNEL...]

It needs pocl-opencl-icd and ocl-icd-opencl-dev. With --against it does not: it then times the CPU
backend against that of another build of this project, the two taking turns.
"""
import argparse
import os
import re
import shutil
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

BENCH = Path(__file__).resolve().parent
SOURCES = BENCH / "kernels"
KERNELS = re.findall(r'^ +{\w+, "(\w+)"', (SOURCES / "main.c").read_text(), re.M)
TURNS = 7
Times = dict[str, list[float]]


def build(acc_cc: Path, folder: Path, with_pocl: bool) -> Path:
    """Kernels get acc-cc's own flags; the OpenMP loops get the best for this processor."""
    folder.mkdir(exist_ok=True)
    pocl = [str(SOURCES / "pocl.c")] if with_pocl else ["-DACC_ALONE"]
    subprocess.run(["cc", "-O3", "-march=native", "-fopenmp", "-c", SOURCES / "main.c",
                    SOURCES / "openmp.c", *pocl], cwd=folder, check=True)
    libraries = ["-lgomp", "-lOpenCL"] if with_pocl else ["-lgomp"]
    subprocess.run([acc_cc, "--backend=cpu", SOURCES / "acc.cu", *sorted(folder.glob("*.o")),
                    *libraries, "-o", "kernels"], cwd=folder, check=True)
    return folder / "kernels"


def measure(program: Path, threads: int, kernels: list[str]) -> Times:
    """{kernel: seconds on the backend, and if it was built with PoCL, there and with OpenMP}"""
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


def compare_with_others(acc_cc: Path, counts: list[int], kernels: list[str], folder: Path) -> None:
    program = build(acc_cc, folder, with_pocl=True)
    times = {threads: measure(program, threads, kernels) for threads in counts}
    for threads, table in times.items():
        print_table(threads, table)
    print()
    if "compute" in kernels:
        speedup = times[1]["compute"][0] / times[counts[-1]]["compute"][0]
        print(f"{counts[-1]} threads run `compute` {speedup:.2f} times as fast as one.")
    compare_compilers(acc_cc, folder)


def take_turns(programs: list[Path], threads: int, kernel: str) -> list[list[float]]:
    """Each program's time in each turn. Which of them goes first alternates."""
    times: dict[Path, list[float]] = {program: [] for program in programs}
    for turn in range(TURNS):
        for program in reversed(programs) if turn % 2 else programs:
            times[program] += measure(program, threads, [kernel])[kernel]
    return list(times.values())


def compare_builds(compilers: list[Path], counts: list[int], kernels: list[str],
                   folder: Path) -> None:
    """Each build compiles the kernels with its own headers, and runs them with its own library."""
    programs = [build(acc_cc, folder / str(index), with_pocl=False)
                for index, acc_cc in enumerate(compilers)]
    for threads in counts:
        print(f"\n| {threads} thread(s), ms | This build | The other | This / other | Range |")
        print("|---|---|---|---|---|")
        for kernel in kernels:
            ours, theirs = take_turns(programs, threads, kernel)
            ratios = [own / other for own, other in zip(ours, theirs)]
            print(f"| {kernel} | {statistics.median(ours) * 1e3:.3g} "
                  f"| {statistics.median(theirs) * 1e3:.3g} | {statistics.median(ratios):.2f} "
                  f"| {min(ratios):.2f} to {max(ratios):.2f} |", flush=True)


def compiler_in(folder: str) -> Path:
    acc_cc = Path(folder).resolve() / "bin" / "acc-cc"
    if not acc_cc.is_file():
        raise argparse.ArgumentTypeError(f"there is no {acc_cc}; name a build folder")
    return acc_cc


def kernel_name(name: str) -> str:
    if name not in KERNELS:
        raise argparse.ArgumentTypeError(f"'{name}' is not one of {', '.join(KERNELS)}")
    return name


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__.splitlines()[0], allow_abbrev=False)
    parser.add_argument("--build", type=compiler_in, default=str(BENCH.parent / "build"),
                        metavar="DIR")
    parser.add_argument("--against", type=compiler_in, metavar="DIR",
                        help="another build to compare with, in place of PoCL and OpenMP")
    parser.add_argument("--threads", type=int, default=2, help="the count to run besides 1")
    parser.add_argument("kernels", nargs="*", type=kernel_name, metavar="KERNEL")
    options = parser.parse_args()
    if options.threads < 1:
        parser.error("--threads must be 1 or more")
    counts, kernels = sorted({1, options.threads}), options.kernels or KERNELS
    with tempfile.TemporaryDirectory() as scratch:
        if options.against:
            compare_builds([options.build, options.against], counts, kernels, Path(scratch))
        else:
            compare_with_others(options.build, counts, kernels, Path(scratch))
    return 0


if __name__ == "__main__":
    try:
        sys.exit(main())
    except (OSError, subprocess.CalledProcessError) as error:
        sys.exit(f"kernel_speed: {error}")
