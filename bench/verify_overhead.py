#!/usr/bin/env python3
"""Times `acc-rewrite --verify` against the same builds and tests run by hand, on one example."""
import argparse
import os
import shutil
import statistics
import subprocess
import sys
import tempfile
from collections.abc import Callable, Sequence
from pathlib import Path

EXAMPLE = Path(__file__).resolve().parents[1] / "compile_commands_examples" / "cmake-nvcc"


def run(folder: Path, *command: object, statuses: Sequence[int] = (0,)) -> None:
    result = subprocess.run([str(word) for word in command], cwd=folder, text=True,
                            stdout=subprocess.PIPE, stderr=subprocess.STDOUT)
    if result.returncode not in statuses:
        sys.exit(f"{command} exited {result.returncode}:\n{result.stdout}")


def build_and_test(programs: Path, rewritten: Path) -> None:
    for backend in "cuda", "cpu":
        shutil.rmtree(rewritten / "out", ignore_errors=True)
        prefix = programs / "acc-cc", f"--backend={backend}", "--exec"
        run(rewritten, *prefix, "cmake", "-B", "out")
        run(rewritten, *prefix, "cmake", "--build", "out", "-j", len(os.sched_getaffinity(0)))
    run(rewritten / "out", "ctest", "--no-tests=error")


def measure(case: Callable[[], None]) -> tuple[float, float]:
    """Elapsed and CPU seconds."""
    start = os.times()
    case()
    end = os.times()
    return end.elapsed - start.elapsed, sum(end[2:4]) - sum(start[2:4])


def report(times: dict[str, list[tuple[float, float]]]) -> None:
    for column, title in enumerate(["Elapsed time", "CPU time"]):
        print(title)
        medians = [statistics.median(row[column] for row in rows) for rows in times.values()]
        for name, seconds in zip(times, medians):
            print(f"  {name:36} {seconds:6.2f} s")
        builds, originals, scan, verify = medians
        verify -= scan  # The first scan is paid with or without --verify.
        print(f"  {'added to all that it runs':36} {verify / (builds + originals) - 1:+8.1%}")
        print(f"  {'added to the builds and tests alone':36} {verify / builds - 1:+8.1%}")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("rounds", type=int, nargs="?", default=5)
    options = parser.parse_args()
    programs = options.build.resolve() / "bin"
    if not programs.is_dir():
        parser.error(f"{options.build} is not a build folder")
    tool = programs / "acc-rewrite"
    with tempfile.TemporaryDirectory() as folder:
        os.environ["XDG_CACHE_HOME"] = f"{folder}/cache"
        original = Path(shutil.copytree(EXAMPLE, Path(folder, "original")))
        rewritten = Path(shutil.copytree(EXAMPLE, Path(folder, "rewritten")))
        run(rewritten, tool, "-p", "build", "--fix")
        run(original, tool, "-p", "build", statuses=[1])  # Fills the cache.
        cases: dict[str, Callable[[], None]] = {
            "builds and tests by hand": lambda: build_and_test(programs, rewritten),
            "the original's objects by hand": lambda: run(
                original, "nvcc", "-Iinclude", "-c", "src/statistics.cu", "src/buffer.c",
                "--output-directory", folder),
            "acc-rewrite --diff": lambda: run(
                original, tool, "-p", "build", "--diff", statuses=[1]),
            "acc-rewrite --verify": lambda: run(
                original, tool, "-p", "build", "--verify", "--require", "ptx,host-code,cpu",
                statuses=[1]),
        }
        times: dict[str, list[tuple[float, float]]] = {name: [] for name in cases}
        for _ in range(options.rounds):
            for name, case in cases.items():
                times[name].append(measure(case))
    report(times)


if __name__ == "__main__":
    main()
