"""Runs a program and compares what it prints with a transcript. See transcript.h."""

import itertools
import math
import subprocess
import sys
from pathlib import Path

TOLERANCES = {"~": 1e-5, "~~": 1e-13}


def agree(got: str, want: str) -> bool:
    for mark, tolerance in TOLERANCES.items():
        label, found, wanted = want.partition(f" {mark} ")
        if found and got.startswith(label + found):
            numbers = got[len(label + found):].split()
            return len(numbers) == len(wanted.split()) and all(
                math.isclose(float(a), float(b), rel_tol=tolerance, abs_tol=tolerance)
                for a, b in zip(numbers, wanted.split()))
    return got == want


def main(program: str, transcript: str) -> int:
    output = subprocess.run([program], stdout=subprocess.PIPE, text=True, check=True).stdout
    lines = itertools.zip_longest(
        output.splitlines(), Path(transcript).read_text().splitlines(), fillvalue="(nothing)")
    faults = [f"got  {got}\nwant {want}" for got, want in lines if not agree(got, want)]
    print("\n".join(faults))
    return 1 if faults else 0


if __name__ == "__main__":
    sys.exit(main(*sys.argv[1:]))
