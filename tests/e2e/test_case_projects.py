"""Each folder of cases/projects gives what its EXPECTED.md says."""
import json
import re

import pytest
from harness import (ACC_CC, HAS_NVCC, REPO, SANITIZED, copy_project, findings, needs_nvcc, rewrite,
                     run, snapshot, unsanitized)

CASES = REPO / "tests" / "cases" / "projects"


@pytest.fixture
def case(request, tmp_path):
    """A copy of the folder that the test is named after."""
    return copy_project(CASES / request.node.originalname.removeprefix("test_"), tmp_path / "case")


def lines(found):
    return [finding["line"] for finding in found]


def places(found):
    return [(finding["file"], finding["line"]) for finding in found]


def fix(folder, *arguments, status=0):
    """Rewrites, and checks that doing it again changes nothing."""
    rewrite(folder, "--fix", *arguments, status=status)
    once = snapshot(folder)
    rewrite(folder, "--fix", *arguments, status=status)
    assert snapshot(folder) == once


def build_and_run(folder, *arguments):
    run(ACC_CC, *arguments, "-o", "program", cwd=folder)
    return run(folder / "program", timeout=60).stdout


def compile_on_both(folder, *arguments):
    run(ACC_CC, "-c", *arguments, "-o", "cpu.o", cwd=folder)
    if HAS_NVCC and not SANITIZED:
        run(ACC_CC, "--backend=cuda", "-c", *arguments, "-o", "cuda.o", cwd=folder)


def reverse_database(folder):
    database = folder / "compile_commands.json"
    database.write_text(json.dumps(json.loads(database.read_text())[::-1]))


def test_every_case_has_a_test():
    tested = {name.removeprefix("test_") for name in globals()} | set(RUN_ONLY)
    assert {path.name for path in CASES.iterdir()} <= tested


RUN_ONLY = ["barrier_after_return", "dynamic_shared", "last_error", "shuffles"]


@pytest.mark.parametrize("name", RUN_ONLY)
def test_runs(name, tmp_path):
    folder = copy_project(CASES / name, tmp_path)
    fix(folder, ".")
    assert build_and_run(folder, *folder.glob("*.cu")) == ""


def test_comments_and_strings(case):
    before = (case / "banner.cu").read_text()
    assert lines(findings(case, ".")) == [7]
    fix(case, ".")
    assert (case / "banner.cu").read_text() == "#include <acc/runtime.h>\n" + before.replace(
        "  pulse<<<1, 1>>>(); /*", "  accLaunch(pulse)(1, 1)(); /*")
    assert build_and_run(case, "banner.cu") == '<<<start>>> cudaMalloc\npulse<<<2, 2>>>(); "\n'


def test_crlf(case):
    fix(case, ".")
    text = (case / "dos.cu").read_bytes()
    assert text.startswith(b"#include <acc/runtime.h>\r\n") and text.endswith(b"}")
    assert text.count(b"\n") == text.count(b"\r\n") == text.count(b"\r") == 9
    run(ACC_CC, "-c", "dos.cu", cwd=case)


def test_file_without_entry(case):
    assert places(findings(case, "-p", ".", ".")) == [("built.cu", 3), ("extras/unbuilt.cu", 3)]
    fix(case, "-p", ".", "built.cu")
    assert places(findings(case, "-p", ".", ".")) == [("extras/unbuilt.cu", 3)]


def test_host_min_max(case):
    assert lines(findings(case, ".")) == [5, 6]
    fix(case, ".")
    compile_on_both(case, "clamp.cu")


def test_inactive_branches(case):
    assert lines(findings(case, ".")) == [5, 7]
    fix(case, ".")
    assert "cuda" not in (case / "stage.cu").read_text()
    run(ACC_CC, "-c", "stage.cu", cwd=case)
    run(ACC_CC, "-c", "-DSTAGE_PINNED", "stage.cu", cwd=case)


def test_include_placement(case):
    before = (case / "wait.h").read_text()
    fix(case, "wait.cu")
    assert (case / "wait.h").read_text() == before.replace("cudaS", "accS").replace(
        'extern "C"', '#include <acc/runtime.h>\nextern "C"')
    compile_on_both(case, "wait.cu")
    compile_on_both(case, "-DWAIT_TRACE", "wait.cu")


def test_inline_ptx(case):
    [found] = findings(case, ".")
    assert [found[key] for key in ("line", "column", "rule")] == [3, 3, "inline-ptx"]
    fix(case, ".")
    assert 'ACC_PTX(asm("brev.b32 %0, %1;" : "=r"(r) : "r"(v)));' in (case / "flip.cu").read_text()


def test_launch_in_macros(case):
    source = case / "wrap.cu"
    before = source.read_text().splitlines()
    assert [(f["line"], f["fix"]) for f in findings(case, ".") if f["rule"] == "launch"] == [
        (2, "auto"), (3, "auto"), (14, "auto")]
    fix(case, ".")
    after = source.read_text().splitlines()[1:]
    assert after[11:14] == [*before[11:13], "  ACC_LAUNCHED(add) ONCE(p, 1, 4);"]
    assert build_and_run(case, "wrap.cu") == ""


def test_names_in_macros(case):
    assert lines(findings(case, ".")) == [1, 3, 4, 6, 7, 7, 8]
    fix(case, ".")
    assert "cuda" not in (case / "nest.cu").read_text()
    assert build_and_run(case, "nest.cu") == ""


def test_nvcc_flags(case):
    found = findings(case, "-p", ".")
    assert [(f["line"], f["rule"]) for f in found] == [(7, "api"), (8, "launch")]


def test_options_files(case):
    assert places(findings(case, "-p", ".")) == [
        ("my inc/lane_config.h", 5), ("src/lane.cu", 2), ("src/lane.cu", 5)]
    (case / "out" / "defs.rsp").unlink()
    assert "defs.rsp" in rewrite(case, "-p", ".", status=2).stderr


def test_own_cuda_names(case):
    before = (case / "own.cu").read_text()
    assert lines(findings(case, ".")) == [7]
    fix(case, ".")
    assert (case / "own.cu").read_text() == "#include <acc/runtime.h>\n" + before.replace(
        " ::cudaFree", " ::accFree")
    assert build_and_run(case, "own.cu") == ""


def test_own_header_same_name(case):
    assert places(findings(case, ".")) == [("use.cu", 1), ("use.cu", 5)]
    fix(case, ".")
    assert (case / "use.cu").read_text().startswith(
        '#include <acc/runtime.h>\n#include "local/cuda_runtime.h"\n')
    assert findings(case, ".") == []


def test_project_headers(case):
    assert set(places(findings(case, "-p", ".", "app.cu"))) == {
        ("include/slab/close.inl", 2), ("include/slab/ops.h", 3)}
    fix(case, "-p", ".", "app.cu")
    assert build_and_run(case, "-Iinclude", "app.cu") == ""


def test_qualified_kernel_names(case):
    fix(case, ".")
    text = (case / "names.cu").read_text()
    assert "accLaunch(geo::area<6, 7>)(1, 1)(p);" in text
    assert "accLaunch(::geo::idle)(1, 1)();" in text
    compile_on_both(case, "names.cu")
    assert build_and_run(case, "cpu.o") == ""


def test_shared_header(case):
    assert places(findings(case, "-p", ".")) == [("lib/poke.cuh", line) for line in (3, 4, 5)]
    patch = rewrite(case, "-p", ".", "--diff", "-j", "1", status=1).stdout
    assert patch.count("+#include") == 1
    reverse_database(case)
    assert rewrite(case, "-p", ".", "--diff", "-j", "4", "--no-cache", status=1).stdout == patch


def test_suppression_marker(case):
    assert lines(findings(case, ".")) == [2, 5, 8]


def test_symbol_copies(case):
    fix(case, ".")
    compile_on_both(case, "table.cu")
    assert build_and_run(case, "cpu.o") == ""


def test_two_entries_one_file(case):
    found = findings(case, "-p", ".")
    assert lines(found) == [4, 6, 8]
    reverse_database(case)
    assert findings(case, "-p", ".") == found
    fix(case, "-p", ".")
    assert "  accMemset(p, 0, n);" in (case / "grab.cu").read_text()


def test_version_tests(case):
    assert lines(findings(case, ".")) == [1, 3, 9]
    fix(case, ".")
    with open(case / "level.cu", "a") as source:
        source.write("int main() { int n = 0; accLaunch(level)(1, 1)(&n); return n != 2; }\n")
    assert build_and_run(case, "level.cu") == ""


@needs_nvcc
@unsanitized
def test_version_tests_take_the_same_branches_on_cuda(tmp_path):
    folder = copy_project(CASES / "version_tests", tmp_path)
    run("nvcc", "-ptx", "level.cu", "-o", "before.ptx", cwd=folder)
    fix(folder, ".")
    run(ACC_CC, "--backend=cuda", "-ptx", "level.cu", "-o", "after.ptx", cwd=folder)
    after = (folder / "after.ptx").read_text()
    assert after == (folder / "before.ptx").read_text() and re.search(r"mov.\w+\s+%r1, 2;", after)
