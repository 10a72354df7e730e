#!/usr/bin/env python3
"""Measures the gate's speed as ratios, each against a peer or a smaller input in the same run.

Every run's result is checked, so a scan that skipped its work cannot look fast.
"""
import argparse
import json
import os
import shutil
import statistics
import subprocess
import tempfile
import time
from dataclasses import dataclass
from pathlib import Path
from typing import Sequence

PROGRAMS = Path(__file__).resolve().parents[1] / "tests" / "cases" / "programs"
KERNEL = """\
__global__ void fill_{n}(float *out) {{ out[threadIdx.x] = {n}; }}
void run_{n}(float *out) {{
  fill_{n}<<<1, 32>>>(out);
  cudaDeviceSynchronize();
}}
"""
HEAVY_HEADER = """\
#pragma once
#include <cublas_v2.h>
#include <cuda_bf16.h>
#include <cuda_fp16.h>
#include <vector>
"""
FUNCTION = """\
// Adds up the weighted values that lie above the limit.
double total_{n}_{i}(const std::vector<double> &values, double limit) {{
  double total = 0;
  for (std::size_t index = 0; index < values.size(); index++)
    if (values[index] > limit) total += values[index] * {i};
  return total;
}}

"""


@dataclass
class Run:
    seconds: float
    megabytes: float  # Of the largest process, child processes included.
    output: str


def timed(command: Sequence[object], cwd: Path, status: int, cache: Path | None = None) -> Run:
    environment = {**os.environ, **({"XDG_CACHE_HOME": str(cache)} if cache else {})}
    with tempfile.TemporaryFile("w+") as output:
        start = time.perf_counter()
        child = subprocess.Popen([str(word) for word in command], cwd=cwd, env=environment,
                                 stdout=output)
        _, wait_status, usage = os.wait4(child.pid, 0)
        seconds = time.perf_counter() - start
        child.returncode = os.waitstatus_to_exitcode(wait_status)
        if child.returncode != status:
            raise SystemExit(f"{command[0]} exited {child.returncode}, not {status}")
        output.seek(0)
        return Run(seconds, usage.ru_maxrss / 1024, output.read())


def expect(run: Run, **counts: int) -> Run:
    summary = json.loads(run.output)["summary"]
    if any(summary[key] != count for key, count in counts.items()):
        raise SystemExit(f"expected {counts}, but the scan gave {summary}")
    return run


def make_tree(folder: Path, files: int, cuda_every: int = 0) -> Path:
    """Pairs of a header and a source of 9 KB, 40 files to a folder."""
    for n in range(files // 2):
        stem = folder / f"part{n // 20}" / f"unit{n}"
        stem.parent.mkdir(parents=True, exist_ok=True)
        stem.with_suffix(".h").write_text("#pragma once\n#include <vector>\n" + "".join(
            f"double total_{n}_{i}(const std::vector<double> &, double);\n" for i in range(32)))
        text = f'#include "unit{n}.h"\n' + "".join(FUNCTION.format(n=n, i=i) for i in range(32))
        if cuda_every and 2 * n % cuda_every == 0:
            stem.with_suffix(".cu").write_text(text + KERNEL.format(n=n))
        else:
            stem.with_suffix(".cpp").write_text(text)
    return folder


def show(what: str, ratio: float, target: str, detail: str) -> None:
    print(f"| {what} | {ratio:.2f} | {target} | {detail} |", flush=True)


def against_grep(tool: list[object], work: Path, files: int) -> None:
    tree = make_tree(work / "plain", files)
    timed(["git", "init", "-q"], tree, 0)
    timed(["git", "add", "."], tree, 0)
    pairs = [(expect(timed([*tool, "--no-cache"], tree, 0), files=files).seconds,
              timed(["git", "grep", "-n", "cuda"], tree, 1).seconds) for _ in range(15)]
    ours, grep = (statistics.median(times) for times in zip(*pairs))
    show(f"{files} files with no CUDA: time over `git grep`'s", ours / grep, "at most 2",
         f"{ours * 1000:.0f} ms, {grep * 1000:.0f} ms")


def clang_seconds(folder: Path, clang: str, cuda: Path) -> float:
    # Only the host side, as in the scan. Left to itself, clang would parse each file twice.
    parse = [clang, "-fsyntax-only", "-w", "-x", "cuda", "--cuda-host-only", "-nocudalib",
             "-std=c++17", f"--cuda-path={cuda}", "-isystem", cuda / "include" / "cccl"]
    return sum(timed([*parse, source], folder, 0).seconds for source in folder.glob("*.cu"))


def against_clang(tool: list[object], work: Path, count: int, clang: str, cuda: Path) -> None:
    folder = work / "programs"
    folder.mkdir()
    sources = [shutil.copy(source, folder) for source in sorted(PROGRAMS.glob("*.cu"))[:count]]
    peer = clang_seconds(folder, clang, cuda)
    cold, *again = (timed([*tool, "-j", 1, "--cuda-path", cuda], folder, 1, work / "cache")
                    for _ in range(6))
    if any(run.output != expect(cold, files=len(sources)).output for run in again):
        raise SystemExit("a repeat scan gave another result")
    repeat = statistics.median(run.seconds for run in again)
    show(f"{len(sources)} programs: `clang -fsyntax-only` over a cold scan", peer / cold.seconds,
         "at least 3", f"{peer:.1f} s, {cold.seconds:.1f} s")
    show("The cold scan over a repeat", cold.seconds / repeat, "at least 20",
         f"{cold.seconds:.1f} s, {repeat * 1000:.0f} ms")


def heavy_header(tool: list[object], work: Path, count: int, clang: str, cuda: Path) -> None:
    """Sources that each start with a header of their own, which starts with one for them all."""
    folder = work / "backend"
    folder.mkdir()
    (folder / "base.cuh").write_text(HEAVY_HEADER + "".join(
        "inline " + FUNCTION.format(n=0, i=i).partition("\n")[2] for i in range(500)))
    for n in range(count):
        (folder / f"op{n}.cuh").write_text(f'#include "base.cuh"\nvoid run_{n}(float *out);\n')
        (folder / f"op{n}.cu").write_text(f'#include "op{n}.cuh"\n' + KERNEL.format(n=n))
    peer = clang_seconds(folder, clang, cuda)
    cold = expect(timed([*tool, "-j", 1, "--cuda-path", cuda], folder, 1, work / "backend-cache"),
                  findings=2 * count + 3)
    show(f"{count} sources with one heavy header: a cold scan over `clang -fsyntax-only`",
         cold.seconds / peer, "at most 0.25", f"{cold.seconds:.1f} s, {peer:.1f} s")


def growth(tool: list[object], work: Path, files: int) -> None:
    small, large = (
        expect(timed([*tool, "-j", 1], make_tree(work / f"mixed{count}", count, 100), 1,
                     work / f"cache{count}"), files=count, findings=2 * -(-count // 100))
        for count in (files, 10 * files))
    show(f"{10 * files} files over {files}, 1% with CUDA, cold", large.seconds / small.seconds,
         "at most 11", f"{large.seconds:.1f} s, {small.seconds:.1f} s")
    show("Largest process of that scan, in GB", large.megabytes / 1000, "under 1", "`-j 1`")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--clang", default="clang-22")
    parser.add_argument("--cuda-path", type=Path, default=Path("/usr/local/cuda"))
    parser.add_argument("--only", choices=["grep", "clang", "header", "growth"])
    parser.add_argument("--quick", action="store_true", help="small inputs, to try the script")
    options = parser.parse_args()
    tool: list[object] = [options.build.resolve() / "bin" / "acc-rewrite", "--format", "json"]
    print("| Measure | Result | Target | From |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as name:
        work = Path(name)
        if options.only in (None, "grep"):
            against_grep(tool, work, 400 if options.quick else 4000)
        if options.only in (None, "clang"):
            against_clang(tool, work, 2 if options.quick else 1000, options.clang,
                          options.cuda_path)
        if options.only in (None, "header"):
            heavy_header(tool, work, 4 if options.quick else 40, options.clang, options.cuda_path)
        if options.only in (None, "growth"):
            growth(tool, work, 40 if options.quick else 1000)


if __name__ == "__main__":
    main()
