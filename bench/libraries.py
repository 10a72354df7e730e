#!/usr/bin/env python3
"""Measures GEMM, FFT and LU against the libraries beneath, and an offloaded model's peak memory.

The model needs about 3.2 GB of disk, in $TMPDIR. Every run's result is checked.
"""
import argparse
import json
import statistics
import struct
import subprocess
import tempfile
from pathlib import Path

MB = 10**6
LINKED = {"gemm": ["-lcublas", "-lopenblas"], "offload": ["-lcublas", "-lopenblas"],
          "fft": ["-lcufft", "-lfftw3f"], "lu": ["-lcusolver", "-llapacke"]}
ROUNDS = {"fft": 400, "lu": 60}


def build_and_run(compiler: Path, work: Path, name: str, *arguments: object) -> str:
    source, program = Path(__file__).with_name(f"{name}.c"), work / name
    subprocess.run([compiler, "-O2", source, *LINKED[name], "-o", program], check=True)
    return subprocess.check_output([str(program), *map(str, arguments)], text=True)


def gemm(compiler: Path, work: Path, n: int) -> str:
    lines = build_and_run(compiler, work, "gemm", n, 42).splitlines()[2:]  # Two rounds warm up.
    ours, direct = zip(*(map(float, line.split()) for line in lines))
    ratio = statistics.median(a / b for a, b in zip(ours, direct))
    return (f"| {n} x {n} SGEMM, time over OpenBLAS's | {ratio:.3f} | at most 1.05 | "
            f"median of {len(lines)} pairs; OpenBLAS took {statistics.median(direct):.3f} s |")


def best_times(compiler: Path, work: Path, name: str, n: int, what: str, peer: str) -> str:
    lines = build_and_run(compiler, work, name, n, ROUNDS[name]).splitlines()
    ours, direct = (min(float(line.split()[column]) for line in lines) for column in (0, 1))
    return (f"| {what}, time over {peer}'s | {ours / direct:.3f} | at most 1.1 | "
            f"best of {len(lines)} each; {peer} took {1000 * direct:.1f} ms |")


def write_model(path: Path, layers: int, n: int) -> None:
    """Each layer averages its input, and every odd one doubles it as well."""
    size = 4 * n * n
    header = json.dumps({f"layers.{i}.weight": {"dtype": "F32", "shape": [n, n],
                                                "data_offsets": [i * size, (i + 1) * size]}
                         for i in range(layers)}).encode()
    with path.open("wb") as file:
        file.write(struct.pack("<Q", len(header)) + header)
        for i in range(layers):
            file.write(struct.pack("<f", (1 + i % 2) / n) * (n * n))


def check_save(folder: Path, layers: int, n: int) -> None:
    shards = json.loads((folder / "model.safetensors.index.json").read_text())["weight_map"]
    for i in range(layers):
        name, weight = f"layers.{i}.weight", (1 + i % 2) / n
        with (folder / shards[name]).open("rb") as file:
            header = json.loads(file.read(struct.unpack("<Q", file.read(8))[0]))
            file.seek(header[name]["data_offsets"][0], 1)
            want = struct.pack("<f", 2 * weight) + struct.pack("<f", weight) * (n * n - 1)
            if file.read(len(want)) != want:
                raise SystemExit(f"{name} was saved wrongly")


def offload(compiler: Path, work: Path, layers: int) -> str:
    n, device, host = 2048, 160 * MB, 64 * MB
    write_model(work / "model", layers, n)
    total, peak = build_and_run(compiler, work, "offload", work / "model", work / "save", device,
                                host).split()
    if abs(float(total) / (n * 2 ** (layers // 2)) - 1) > 1e-4:
        raise SystemExit(f"the model computed {total}")
    check_save(work / "save", layers, n)
    return (f"| Peak memory to run, change and save a {layers * 4 * n * n // MB} MB model | "
            f"{int(peak) / MB:.0f} MB | at most 256 MB | resident set; {layers} layers; "
            f"{device // MB} MB for the device and {host // MB} MB for the host |")


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("build", type=Path, help="the build folder")
    parser.add_argument("--only", choices=list(LINKED))
    parser.add_argument("--quick", action="store_true", help="small inputs, to try the script")
    options = parser.parse_args()
    compiler = options.build.resolve() / "bin" / "acc-cc"
    print("| Measure | Result | Target | From |\n|---|---|---|---|")
    with tempfile.TemporaryDirectory() as work:
        if options.only in (None, "gemm"):
            print(gemm(compiler, Path(work), 256 if options.quick else 2048))
        if options.only in (None, "fft"):
            n = 2**12 if options.quick else 2**20
            print(best_times(compiler, Path(work), "fft", n, f"FFT of {n} points", "FFTW"))
        if options.only in (None, "lu"):
            n = 256 if options.quick else 2048
            print(best_times(compiler, Path(work), "lu", n, f"{n} x {n} LU", "LAPACKE"))
        if options.only in (None, "offload"):
            print(offload(compiler, Path(work), 16 if options.quick else 64))


if __name__ == "__main__":
    main()
