#!/usr/bin/python3
"""Makes every generated file from the tables in accelerator/api/. docs/tables.md describes them."""
import argparse
import sys
from pathlib import Path

from generator import forwarders, gaps, hidden_macros, libraries, parts, policies, support
from generator.output import Files, generated_files
from generator.records import TableError
from generator.tables import read_interface


def generate(root: Path) -> Files:
    interface = read_interface(root)
    files = parts.generate(interface) | forwarders.generate(root, interface)
    files |= gaps.generate(interface)
    files |= hidden_macros.generate(root, interface, files)
    files |= policies.generate(interface) | libraries.generate(root, interface)
    return files | support.generate(root, interface, files)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--check", action="store_true",
                        help="write nothing, and exit 1 if a file is out of date")
    options = parser.parse_args()
    root = Path(__file__).resolve().parents[1]
    try:
        wanted = generate(root)
    except TableError as error:
        print(f"error: {error}", file=sys.stderr)
        return 2

    present = generated_files(root)
    if by_hand := [path for path in wanted if path not in present and (root / path).exists()]:
        print(f"error: {by_hand[0]} is written by hand, and a table would replace it; "
              "move what it says into the table, and delete it", file=sys.stderr)
        return 2
    stale = sorted(path for path in wanted | present if wanted.get(path) != present.get(path))
    if options.check:
        for path in stale:
            print(f"{path} is out of date: run scripts/generate.py", file=sys.stderr)
        return 1 if stale else 0
    for path in stale:
        if path in wanted:
            (root / path).parent.mkdir(parents=True, exist_ok=True)
            (root / path).write_text(wanted[path], encoding="utf-8")
        else:
            (root / path).unlink()
    return 0


if __name__ == "__main__":
    sys.exit(main())
