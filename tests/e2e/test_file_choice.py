"""The gate does not pass on a file that it should have checked."""
import shutil

from gate_samples import AUTOMATIC, CLEAN, commit, database, files, gate, git, report
from harness import ACC_CC, findings, needs, run, unsanitized, write

KERNEL = "__global__ void idle() {}\nvoid run() { idle<<<1, 1>>>(); }\n"
ANOTHER_OWNER = {"GIT_TEST_ASSUME_DIFFERENT_OWNER": "1", "GIT_CONFIG_GLOBAL": "/dev/null",
                 "GIT_CONFIG_NOSYSTEM": "1"}


def test_cuda_files_that_the_database_lacks_are_checked(tmp_path):
    write(tmp_path, {
        "compile_commands.json": database(tmp_path, "main.c"), "main.c": CLEAN,
        "gpu/k.cu": KERNEL, "gpu/lone.cuh": AUTOMATIC, "gpu/made.cu.in": KERNEL,
        "unbuilt.c": AUTOMATIC, ".gitignore": "ignored/\n", "ignored/k.cu": KERNEL,
        "out/CMakeCache.txt": "", "out/_deps/k.cu": KERNEL, "CMakeFiles/id.cu": KERNEL})
    assert files(tmp_path, "-p", ".") == ["gpu/k.cu", "gpu/lone.cuh", "gpu/made.cu.in"]
    assert "lacks were checked too, without their own flags: 1 (gpu/k.cu)" in gate(
        tmp_path, "-p", ".", status=1).stdout
    assert files(tmp_path, "-p", ".", "--exclude", "gpu") == []
    assert files(tmp_path, "-p", ".", "main.c") == []


def test_cmakes_own_probes_are_not_the_projects(tmp_path):
    write(tmp_path, {"a.c": CLEAN, "build/CMakeFiles/id.c": AUTOMATIC, "build/made.c": AUTOMATIC})
    assert files(tmp_path) == ["build/made.c"]


@unsanitized
def test_the_kernels_that_findcuda_hides_are_checked(tmp_path):
    write(tmp_path, {
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.9)\nproject(p C CXX)\n"
                          "find_package(CUDA REQUIRED)\ncuda_add_executable(app main.c k.cu)\n",
        "main.c": "int main(void) { return 0; }\n", "k.cu": KERNEL})
    run(ACC_CC, "--exec", "cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        cwd=tmp_path)
    assert [(f["file"], f["rule"]) for f in findings(tmp_path, "-p", "build")] == [
        ("k.cu", "launch")]


@needs("git")
def test_the_gate_fails_closed_when_git_gives_no_answer(tmp_path):
    commit(write(tmp_path, {"a.c": CLEAN, "builder/x.c": AUTOMATIC}))
    write(tmp_path, {".gitignore": "build*\n"})
    assert files(tmp_path) == ["builder/x.c"]
    for env in ANOTHER_OWNER, {"PATH": str(tmp_path / "no git")}:
        errors = gate(tmp_path, env=env, status=2).stderr
        assert "cannot tell whether git tracks builder" in errors and "safe.directory" in errors
        gate(tmp_path, "--exclude", "builder", env=env, status=0)


@needs("git")
def test_git_is_not_needed_where_nothing_is_ignored(tmp_path):
    commit(write(tmp_path, {"a.c": AUTOMATIC, ".gitignore": "*.o\n", "a.o": ""}))
    gate(tmp_path, env=ANOTHER_OWNER, status=1)


@needs("git")
def test_a_checkout_is_judged_by_gits_own_settings(tmp_path):
    project = commit(write(tmp_path / "project", {"a.c": CLEAN}))
    write(project, {"scratch.c": AUTOMATIC, "new/kept.c": AUTOMATIC, "new/scratch.c": AUTOMATIC})
    git(project, "config", "core.excludesFile", write(tmp_path, {"mine": "scratch.c\n"}) / "mine")
    assert files(project) == ["new/kept.c"]
    # In a linked worktree, .git is a file and info/exclude lies elsewhere.
    write(project, {".git/info/exclude": "local.c\n"})
    git(project, "worktree", "add", tmp_path / "linked")
    write(tmp_path / "linked", {"local.c": AUTOMATIC, "other.c": AUTOMATIC})
    assert files(tmp_path / "linked") == ["other.c"]


@needs("git")
def test_an_ignored_folder_is_checked_when_it_is_named(tmp_path):
    commit(write(tmp_path, {"gen/tracked.c": AUTOMATIC}))
    write(tmp_path, {".gitignore": "gen/\n", "gen/made.c": AUTOMATIC, "gen/in/deep.c": AUTOMATIC})
    everything = ["gen/in/deep.c", "gen/made.c", "gen/tracked.c"]
    assert files(tmp_path, "gen") == everything
    assert files(tmp_path, "gen/in") == ["gen/in/deep.c"]
    shutil.rmtree(tmp_path / ".git")
    assert [f["file"] for f in report(tmp_path, "gen")["findings"]] == everything
