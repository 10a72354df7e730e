"""Programs that were built against a SOVERSION keep running with every library that has it.

tests/abi/N.txt records what the libraries of SOVERSION N have ever offered. It only grows.
"""
import shutil

import pytest

from binary_interface import LIBRARIES, built_libraries, describe, record_of, soversion
from harness import BUILD

BUILT = built_libraries(BUILD)
RECORD = record_of(BUILD)
RENEW = f"ACC_BUILD_DIR={BUILD} tests/e2e/binary_interface.py"


@pytest.fixture(scope="module")
def recorded():
    assert RECORD.exists(), f"a new SOVERSION needs its record: {RENEW}"
    left_out = set(LIBRARIES) - set(BUILT)
    return {line for line in RECORD.read_text().splitlines() if line.split()[0] not in left_out}


@pytest.fixture(scope="module")
def current():
    return describe(BUILD)


def test_the_libraries_have_one_soversion():
    assert {soversion(path) for path in BUILT.values()} == {RECORD.stem}


def test_nothing_has_changed_or_gone(recorded, current):
    assert sorted(recorded - current) == [], (
        "programs that were built before would break: undo this, or raise the SOVERSION in "
        "accelerator/CMakeLists.txt")


def test_what_is_new_is_recorded(recorded, current):
    assert sorted(current - recorded) == [], f"run {RENEW}"


@pytest.mark.parametrize("before, after, lost", [
    ("unsigned votes, ballot;", "unsigned ballot, votes;", "type accCpuWarp.votes"),
    ("int polls;", "float polls;", "type accCpuBlock.polls"),
    ("accCpuLoopMinIndex = 8", "accCpuLoopMinIndex = 9", "constant accCpuLoopMinIndex"),
    ("unsigned first, unsigned count", "long first, long count", "acc_cpu accCpuWaitForRange")])
def test_a_planted_change_is_seen(recorded, tmp_path, before, after, lost):
    shutil.copytree(BUILD / "include", tmp_path / "include")
    (tmp_path / "lib").symlink_to(BUILD / "lib")
    header = tmp_path / "include/acc/cpu/fibers/library.h"
    header.write_text(header.read_text().replace(before, after))
    assert any(line.startswith(lost) for line in recorded - describe(tmp_path))
