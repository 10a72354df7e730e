#!/usr/bin/env python3
"""Measures the peak memory and the time of each report format on 100,000 findings.

Give a second build folder, such as an earlier version's, to compare the two in one run.
"""
import argparse
import json
import tempfile
from pathlib import Path

from gate import Run, expect, timed

FILES, USES_IN_FILE = 1000, 100
FORMATS = ("text", "json", "sarif", "html", "github")


def make_project(folder: Path) -> None:
    """Nine of ten findings are automatic, and so carry a fix in SARIF."""
    for n in range(FILES):
        path = folder / f"part{n // 40}" / f"unit{n}.c"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_text("".join(
            f"void release_{n}_{i}(void *p) {{ {'cudaFree' if i % 10 else 'cudnnDestroy'}(p); }}\n"
            for i in range(USES_IN_FILE)))


def measure(build: Path, project: Path, cache: Path) -> dict[str, Run]:
    command = [build.resolve() / "bin" / "acc-rewrite", "--no-cuda-toolkit", "--format"]
    timed([*command, "github"], project, 1, cache)  # Fills the cache.
    runs = {}
    for name in FORMATS:
        # A child's peak starts at this process's size, so no report is read until all have run.
        report = cache / f"report.{name}"
        runs[name] = timed(["sh", "-c", 'exec "$@" >"$0" 2>/dev/null', report, *command, name],
                           project, 1, cache)
    return runs


def check_reports(cache: Path) -> None:
    expect(Run(0, 0, (cache / "report.json").read_text()), findings=FILES * USES_IN_FILE)
    results = json.loads((cache / "report.sarif").read_text())["runs"][0]["results"]
    if len(results) < 25000:
        raise SystemExit(f"the SARIF report has only {len(results)} results")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("builds", type=Path, nargs="+", help="optimised build folders")
    builds = parser.parse_args().builds
    with tempfile.TemporaryDirectory() as work:
        project = Path(work) / "project"
        make_project(project)
        caches = [Path(work) / f"cache{i}" for i in range(len(builds))]
        columns = [measure(build, project, cache) for build, cache in zip(builds, caches)]
        for cache in caches:
            check_reports(cache)
    print("| Format | " + " | ".join(map(str, builds)) + " |\n|---|" + "---|" * len(builds))
    for name in FORMATS:
        cells = (f"{runs[name].megabytes:.0f} MB, {runs[name].seconds:.1f} s" for runs in columns)
        print(f"| `{name}` | " + " | ".join(cells) + " |")


if __name__ == "__main__":
    main()
