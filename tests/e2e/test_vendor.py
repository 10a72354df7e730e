"""--vendor, and the advice after --fix."""
import hashlib
import os
import re

import pytest
from gate_samples import AUTOMATIC, gate
from harness import ACC_CC, BUILD, REPO, needs, needs_nvcc, rewrite, run, snapshot, write

PROGRAM = """#include <cuda_runtime.h>
__global__ void fill(int *out) { *out = 42; }
int main() {
  int *out;
  if (cudaMallocManaged(&out, sizeof *out) != cudaSuccess) return 2;
  fill<<<1, 1>>>(out);
  cudaDeviceSynchronize();
  return *out != 42;
}
"""
MAKEFILE = ("app: main.cu\n\tnvcc -Ideps main.cu -o app\n"
            "check: app\n\t./app\n")


def as_older_version(acc, files):
    """Makes the copy in `acc` one that an older version wrote, with these files."""
    write(acc, files)
    manifest = acc / "VENDORED.txt"
    lines = [line for line in manifest.read_text().splitlines() if line.split()[-1] not in files]
    lines += [f"{hashlib.sha256(text.encode()).hexdigest()}  {name}"
              for name, text in files.items()]
    manifest.write_text("\n".join(lines))


def test_alone_it_copies_the_headers_and_the_licence_and_checks_nothing(tmp_path):
    write(tmp_path, {"a.c": AUTOMATIC})
    assert "Checked" not in rewrite(tmp_path, "--vendor", "deps").stdout
    copy = snapshot(tmp_path / "deps/acc")
    assert b"\nversion 1\n" in copy.pop("VENDORED.txt")
    assert copy == {**snapshot(REPO / "accelerator/include/acc"),
                    "LICENSE": (REPO / "LICENSE").read_bytes()}
    gate(tmp_path, "--vendor", "deps", ".", status=1)


def test_the_scan_passes_over_the_copy_but_not_over_a_users_file_in_it(tmp_path):
    rewrite(write(tmp_path, {"a.c": "#include <acc/runtime.h>\n"}), "--vendor", "deps")
    assert "Checked 1 file: no findings" in gate(tmp_path, ".", "--", "-Ideps").stdout
    write(tmp_path, {"deps/acc/mine.h": AUTOMATIC})
    assert "deps/acc/mine.h:1:" in gate(tmp_path, status=1).stdout


def test_an_update_removes_its_own_stale_files_and_none_of_the_users(tmp_path):
    rewrite(tmp_path, "--vendor", "deps")
    acc = tmp_path / "deps/acc"
    fresh = snapshot(acc)
    as_older_version(acc, {"runtime.h": "old\n", "gone/deep/a.h": "a\n", "edited.h": "b\n"})
    users = {"edited.h": b"b, and more\n", "mine.h": b"mine\n"}
    write(acc, users)
    (acc / "half.h").unlink()
    output = rewrite(tmp_path, "--vendor", "deps").stdout
    assert "2 written, 1 removed" in output and "deps/acc/edited.h is no longer" in output
    assert snapshot(acc) == {**fresh, **users} and not (acc / "gone").exists()


def test_a_checkout_with_windows_line_ends_is_up_to_date(tmp_path):
    rewrite(tmp_path, "--vendor", "deps")
    before = {name: text.replace(b"\n", b"\r\n") for name, text in snapshot(tmp_path).items()}
    before["deps/acc/VENDORED.txt"] = b"\xef\xbb\xbf" + before["deps/acc/VENDORED.txt"]
    assert "up to date" in rewrite(write(tmp_path, before), "--vendor", "deps").stdout
    assert snapshot(tmp_path) == before


@pytest.mark.parametrize("files, folder, cause", [
    ({"deps/acc/runtime.h": "edited\n"}, "deps", "deps/acc/runtime.h, which was edited"),
    ({"own/acc/runtime.h": "mine\n"}, "own", "own/acc/runtime.h, which it did not write"),
    ({"deps/acc/VENDORED.txt": "version 2\n"}, "deps", "a newer acc-rewrite"),
    ({"deps/acc/VENDORED.txt": f"version 1\n{'0' * 64}  ../../a.c\n"}, "deps", "VENDORED.txt:2:"),
    ({}, "../elsewhere", "outside the root"),
    ({}, "a.c", "is a file"),
])
def test_a_refusal_changes_no_file(tmp_path, files, folder, cause):
    project = write(tmp_path / "project", {"a.c": AUTOMATIC})
    rewrite(project, "--vendor", "deps")
    before = snapshot(write(project, files).parent)
    assert cause in gate(project, "--fix", "--vendor", folder, "a.c", status=2).stderr
    assert snapshot(tmp_path) == before


def test_it_writes_through_no_link(tmp_path):
    project = write(tmp_path / "project", {"deps/keep": ""})
    (tmp_path / "outside").mkdir()
    (project / "deps/acc").symlink_to(tmp_path / "outside")
    rewrite(project, "--vendor", "deps", status=2)
    assert snapshot(tmp_path / "outside") == {}


def test_the_advice_names_no_path_of_this_machine(tmp_path):
    def advice(*arguments):
        return gate(write(tmp_path, {"a.c": AUTOMATIC}), "--fix", *arguments,
                    env={"PATH": f"{ACC_CC.parent}:{os.environ['PATH']}"}).stdout

    first = advice()
    assert "acc-rewrite --vendor third_party\n" in first and "$(CURDIR)/third_party$" in first
    assert str(BUILD) not in first and str(tmp_path) not in first
    for text in advice("--vendor", tmp_path / "my deps"), advice():
        assert '"${CMAKE_CURRENT_SOURCE_DIR}/my deps"' in text and "--vendor" not in text
    as_older_version(tmp_path / "my deps/acc", {"runtime.h": "old\n"})
    assert "acc-rewrite --vendor 'my deps'\n" in advice()


@needs_nvcc
@needs("make")
def test_the_advised_line_is_all_that_nvcc_needs_wherever_the_project_is(tmp_path):
    project = write(tmp_path / "here", {
        "src/main.cu": PROGRAM,
        "src/Makefile": "all:\n\tnvcc -Xcompiler -Wall,-Wextra,-Werror -c main.cu\n"})
    output = gate(project, "--fix", "--vendor", "deps #1").stdout
    line = re.search(r"^    (export CPATH .*)$", output, re.M)[1]
    write(project, {"Makefile": f"{line}\nall:\n\t$(MAKE) -C src\n"})
    run("make", cwd=project.rename(tmp_path / "there"))
    assert (tmp_path / "there/src/main.o").exists()


@pytest.mark.parametrize("options, env", [(["-Ideps"], {}), (["-isystem", "deps"], {}),
                                          ([], {"CPATH": "deps"})])
def test_the_cpu_takes_the_headers_that_belong_to_its_libraries(tmp_path, options, env):
    rewrite(write(tmp_path, {"a.c": "#include <acc/target.h>\n"}), "--vendor", "deps")
    as_older_version(tmp_path / "deps/acc", {"target.h": "#error of another version\n"})
    run(ACC_CC, *options, "-c", "a.c", cwd=tmp_path, env=env)


@needs("make")
def test_with_verify_the_headers_are_written_only_if_it_passes(tmp_path):
    write(tmp_path, {"main.cu": PROGRAM, "Makefile": MAKEFILE})
    arguments = "--fix", "--verify", "--stages", "cpu", "--vendor", "deps"
    before = snapshot(tmp_path)
    assert "no file was changed" in gate(tmp_path, *arguments, "--build-cmd=false", status=3).stdout
    assert snapshot(tmp_path) == before
    gate(tmp_path, *arguments)
    assert (tmp_path / "deps/acc/runtime.h").exists()
    assert "accLaunch" in (tmp_path / "main.cu").read_text()


@needs_nvcc
@needs("make")
def test_verification_builds_with_the_headers_that_the_project_will_have(tmp_path):
    rewrite(write(tmp_path, {"main.cu": PROGRAM, "Makefile": MAKEFILE}), "--vendor", "deps")
    as_older_version(tmp_path / "deps/acc", {"runtime.h": "#error of another version\n"})
    arguments = "--verify", "--stages", "cuda-build"
    assert "of another version" in rewrite(tmp_path, *arguments, status=3).stdout
    rewrite(tmp_path, *arguments, "--fix", "--vendor", "deps")
