#!/usr/bin/env python3
"""Measures how time and memory grow when one source, policy or database is ten times as large."""
import argparse
import json
import tempfile
from pathlib import Path
from typing import Callable

from gate import KERNEL, Run, expect, timed

# Writes an input of the given size, and returns the arguments and the number of findings.
Input = Callable[[Path, int], tuple[list[str], int]]


def source(folder: Path, size: int) -> tuple[list[str], int]:
    (folder / "a.cu").write_text("".join(KERNEL.format(n=n) for n in range(size)))
    return ["a.cu"], 2 * size


def policy(folder: Path, size: int) -> tuple[list[str], int]:
    (folder / "a.c").write_text("void f(void) { wrap_0(); }\n")
    (folder / "p.yml").write_text("version: 1\nlibrary: team\nfunctions:\n" + "".join(
        f"  wrap_{n}: {{to: plain_{n}, optional: true}}\n" for n in range(size)))
    return ["--policy", "p.yml", "a.c"], 1


def database(folder: Path, size: int) -> tuple[list[str], int]:
    (folder / "0.cu").write_text(KERNEL.format(n=0))
    (folder / "compile_commands.json").write_text(json.dumps([
        {"directory": str(folder), "file": f"{n}.cu", "command": f"nvcc -Iinc -DN={n} -c {n}.cu"}
        for n in range(size)]))
    return ["-p", ".", "0.cu"], 2


def measure(tool: Path, work: Path, write: Input, size: int) -> Run:
    folder = Path(tempfile.mkdtemp(dir=work))
    arguments, findings = write(folder, size)
    command = [tool, "--format", "json", *arguments]
    return expect(timed(command, folder, 1, work / "cache"), findings=findings)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="an optimised build folder")
    tool = parser.parse_args().build.resolve() / "bin" / "acc-rewrite"
    with tempfile.TemporaryDirectory() as work:
        measure(tool, Path(work), source, 1)  # Makes the precompiled header.
        print("| Input, against a tenth of it | Time | Memory |\n|---|---|---|")
        for write, size, what in ((source, 2500, "A source of 125,000 lines"),
                                  (policy, 5000, "A policy of 50,000 entries"),
                                  (database, 10000, "A database of 100,000 entries")):
            small, large = (measure(tool, Path(work), write, n) for n in (size, 10 * size))
            print(f"| {what} | {large.seconds / small.seconds:.1f} "
                  f"| {large.megabytes / small.megabytes:.1f} |", flush=True)


if __name__ == "__main__":
    main()
