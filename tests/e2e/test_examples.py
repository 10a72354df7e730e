"""Each project in compile_commands_examples/ is flagged, rewritten, built and tested."""
import shutil

import pytest
from harness import (ACC_CC, REPO, SANITIZED, findings, needs_nvcc, rewrite, run, snapshot,
                     unsanitized)

EXAMPLES = REPO / "compile_commands_examples"
FILES_WITH_FINDINGS = {
    "cmake-nvcc": {"src/buffer.c", "src/check.h", "src/statistics.cu"},
    "make-bear": {"test_transpose.cpp", "transpose.cu", "transpose.h"},
    "options-files": {"src/smooth.cu", "third party/managed_array.cuh"},
    "clang-cuda": {"dot.cpp"},
    "plain-c": {"crop.c"},
}
VERIFY = ("-p", "build", "--fix", "--verify", "--stages=cpu")


def copy_of(name, folder):
    return shutil.copytree(EXAMPLES / name, folder / name)


def test_every_example_is_listed():
    assert {path.name for path in EXAMPLES.iterdir() if path.is_dir()} == set(FILES_WITH_FINDINGS)


@pytest.mark.parametrize("name", FILES_WITH_FINDINGS)
def test_it_migrates_and_passes_its_tests(tmp_path, name):
    if name == "clang-cuda" and (SANITIZED or not shutil.which("clang++")):
        pytest.skip("needs clang++, and libraries without GCC's sanitizers")
    project = copy_of(name, tmp_path)
    assert {each["file"] for each in findings(project, "-p", "build")} == FILES_WITH_FINDINGS[name]
    rewrite(project, *VERIFY)
    assert findings(project, "-p", "build") == []


@needs_nvcc
@unsanitized
@pytest.mark.parametrize("name", FILES_WITH_FINDINGS)
def test_it_keeps_its_host_code_on_cuda(tmp_path, name):
    if name == "clang-cuda" and not shutil.which("clang++"):
        pytest.skip("needs clang++")
    rewrite(copy_of(name, tmp_path), "-p", "build", "--fix", "--verify", "--stages=cuda",
            "--require=host-code")


@pytest.mark.parametrize("name, file, right, wrong", [
    ("cmake-nvcc", "tests/test_sum.c", "4500", "4501"),
    ("make-bear", "transpose.cu", "= tile[x][y]", "= tile[y][x]")])
def test_a_broken_test_leaves_every_source_unchanged(tmp_path, name, file, right, wrong):
    project = copy_of(name, tmp_path)
    (project / file).write_text((project / file).read_text().replace(right, wrong))
    before = snapshot(project)
    result = rewrite(project, *VERIFY, status=3)
    assert "cpu-tests" in result.stdout + result.stderr
    assert snapshot(project) == before


def test_a_database_can_be_made_with_no_toolkit(tmp_path):
    project = copy_of("cmake-nvcc", tmp_path)
    env = {"ACC_CUDA_PATH": "none"}
    run(ACC_CC, "--exec", "cmake", "-B", "own", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", cwd=project,
        env=env)
    assert findings(project, "-p", "own", env=env) == findings(project, "-p", "build", env=env)
    assert run(ACC_CC, "--exec", "make", "-C", "own", cwd=project, env=env, status=2).stderr.count(
        "cuda_runtime.h")


def test_the_compile_log_of_a_makefile_serves_as_its_database(tmp_path):
    project = copy_of("make-bear", tmp_path)
    env = {"ACC_CUDA_PATH": "none", "ACC_COMPILE_LOG": str(project / "commands.jsonl")}
    run(ACC_CC, "--exec", "make", "-k", cwd=project, env=env, status=2)
    assert findings(project, "-p", "commands.jsonl", env=env) == findings(
        project, "-p", "build", env=env)
