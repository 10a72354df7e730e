"""--verify with no toolkit: build systems, what counts as tested, and how failures are told."""
import json
import os
import pty
import re
import shutil
import subprocess
from pathlib import Path

import pytest

from harness import ACC_CC, ACC_REWRITE, rewrite, run, snapshot, write
from verifying import MAKE_PROJECT, MAKEFILE, NO_TOOLKIT, PROGRAM, details, verify, with_status

CMAKE = """\
cmake_minimum_required(VERSION 3.20)
project(app C)
find_package(CUDAToolkit REQUIRED)
add_executable(app main.c)
target_link_libraries(app CUDA::cudart)
enable_testing()
"""


@pytest.fixture(autouse=True)
def without_toolkit(monkeypatch):
    monkeypatch.setenv("ACC_CUDA_PATH", NO_TOOLKIT["ACC_CUDA_PATH"])


def test_a_pass_is_written_and_says_what_it_did_not_show(tmp_path):
    write(tmp_path, MAKE_PROJECT)
    assert verify(tmp_path, fix=False, status=1)["tested"]
    report = verify(tmp_path)
    assert with_status(report, "passed") == ["rescan", "cpu-build", "cpu-tests"]
    assert "nvcc" in report["ptx"]["reason"]
    assert "Not shown: builds for CUDA, same device code, tests pass on a GPU" in report["summary"]
    assert "accMalloc" in (tmp_path / "main.c").read_text()
    assert verify(tmp_path)["tested"]


def test_cmake_options_build_type_and_generator_are_carried_over(tmp_path):
    odd = 'a "b" $HOME ${x} ]=] \\n '
    project = write(tmp_path / "my app", {"main.c": PROGRAM, "data/marker": "", "CMakeLists.txt": (
        CMAKE + 'file(WRITE "${CMAKE_BINARY_DIR}/seen" "${ODD}|${CMAKE_BUILD_TYPE}|'
        '${CMAKE_GENERATOR}|${DATA}|${CMAKE_SOURCE_DIR}")\nfile(TOUCH "${DATA}/touched")\n'
        'add_test(NAME app COMMAND app)\nadd_test(NAME off COMMAND app)\n'
        'set_tests_properties(off PROPERTIES DISABLED ON)\n')})
    build = tmp_path / "out"
    run(ACC_CC, "--exec", "cmake", "-S", project, "-B", build, "-GNinja", f"-DODD={odd}.",
        "-DCMAKE_BUILD_TYPE=MinSizeRel", f"-DDATA:PATH={project}/data",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON")
    (project / "data/touched").unlink()
    before = snapshot(tmp_path)
    result = rewrite(project, "-p", build, "--verify", "--keep", "--format", "json", status=1)
    report = json.loads(result.stdout)["verify"]
    copy = Path(report["scratch"])
    try:
        assert (copy / "../out/seen").read_text() == f"{odd}.|MinSizeRel|Ninja|{copy}/data|{copy}"
        assert "accMalloc" in (copy / "main.c").read_text()
    finally:
        shutil.rmtree(re.match(".*/acc-verify-[^/]*", str(copy))[0])
    assert report["stages"][4]["shown"] == "1 test passed under CTest, and 1 did not run"
    assert snapshot(tmp_path) == before


@pytest.mark.skipif(not shutil.which("meson"), reason="needs Meson")
def test_meson_with_its_options(tmp_path):
    write(tmp_path, {
        "main.c": "#ifndef CHOSEN\n#error\n#endif\n" + PROGRAM,
        "meson.build": "project('app', 'c')\ntest('app', executable('app', 'main.c'))\n"})
    run(ACC_CC, "--exec", "meson", "setup", "out", "-Dc_args=-DCHOSEN", cwd=tmp_path)
    assert verify(tmp_path, "-p", "out")["cpu-tests"]["shown"] == "1 test passed under Meson"


def test_a_database_alone_is_compiled_and_writes_nowhere_else(tmp_path):
    project = tmp_path / "app"
    write(project, {"main.c": "#include <mine.h>\n" + PROGRAM, "inc/mine.h": "",
                    "compile_commands.json": json.dumps([{
                        "directory": str(project), "file": "main.c",
                        "arguments": ["/opt/gone/gcc", f"-I{project}/inc", "-c", "main.c",
                                      "-o", f"{tmp_path}/objects/main.o"]}])})
    report = verify(project, "-p", ".")
    assert "not linked" in report["cpu-build"]["shown"]
    assert not report["tested"] and not (tmp_path / "objects").exists()


@pytest.mark.parametrize("files", [
    {},
    {"Makefile": MAKEFILE, "test/readme": ""},
    {"Makefile": MAKEFILE + "test: main.c\n\tnvcc main.c -o test\n"},
    {"Makefile": MAKEFILE + ".PHONY: check\ncheck: app\n"},
    {"Makefile": MAKEFILE + "check:\n\t$(MAKE) -C sub $@\n", "sub/Makefile": "check:\n"},
    {"Makefile": MAKEFILE + "check:\n\t-./app; false\n"},
    {"CMakeLists.txt": CMAKE},
], ids=["no build system", "no target", "only builds", "no recipe", "empty subfolder",
        "ignored error", "empty CTest"])
def test_no_tests_is_built_but_untested(tmp_path, files):
    report = verify(write(tmp_path, {"main.c": PROGRAM, **files}))
    assert with_status(report, "passed") == ["rescan", "cpu-build"]
    assert not report["tested"] and "built but untested" in report["summary"]


@pytest.mark.parametrize("command, tested", [
    ("true", False), ("test -x app && grep accFree main.c", False), ("make && cc host.c", False),
    ("./app", True), ("./host", True), ("env -i ./app", True), ("cc host.c && ./a.out", True)])
def test_a_test_command_counts_if_it_ran_something_that_was_built(tmp_path, command, tested):
    write(tmp_path, {"main.c": PROGRAM, "host.c": "int main(void) { return 0; }\n",
                     "Makefile": "all: app host\n" + MAKEFILE})
    report = verify(tmp_path, "--test-cmd", command)
    assert report["tested"] == tested == ("built but untested" not in report["summary"])
    assert ("No test was seen to use" in report["summary"]) == (tested and command != "./app")


def test_require_turns_a_skip_into_a_failure(tmp_path):
    write(tmp_path, {"main.c": PROGRAM})
    report = verify(tmp_path, "--require", "cpu,gpu-tests", status=3)
    assert with_status(report, "failed") == ["cpu-tests", "gpu-tests"]


def test_a_run_that_built_nothing_is_no_pass(tmp_path):
    write(tmp_path, MAKE_PROJECT)
    assert verify(tmp_path, "--stages", "cuda", status=3)["status"] == "skipped"
    report = verify(tmp_path, "--build-cmd", "true", "--test-cmd", "true", status=3)
    assert "read no rewritten file" in report["cpu-build"]["reason"] and not report["tested"]
    header_alone = write(tmp_path / "alone", {"a.h": "int a;\n"})
    assert verify(header_alone, "--root", ".", status=3)["status"] == "skipped"


def test_files_that_the_build_did_not_read_are_named(tmp_path):
    report = verify(write(tmp_path, {**MAKE_PROJECT, "unused.c": PROGRAM}))
    assert report["cpu-build"]["details"] == ["not read: unused.c"]
    assert "did not read 1 rewritten file" in report["summary"]


def test_a_program_from_an_earlier_build_is_not_what_is_tested(tmp_path):
    write(tmp_path, {**MAKE_PROJECT, "main.c": PROGRAM.replace("!= 7", "!= 8"), "app": "#!/bin/sh"})
    (tmp_path / "app").chmod(0o755)
    os.utime(tmp_path / "app", (2**32, 2**32))
    assert with_status(verify(tmp_path, status=3), "failed") == ["cpu-tests"]


def test_running_a_program_that_the_build_did_not_make_is_no_test(tmp_path):
    shutil.copy(shutil.which("true"), write(tmp_path, {"main.c": PROGRAM}) / "app")
    report = verify(tmp_path, "--test-cmd", "./app")
    assert not report["tested"] and f"make: {tmp_path}/app" in report["cpu-tests"]["reason"]


def test_the_rescan_gives_a_librarys_advice_once(tmp_path):
    write(tmp_path, {**MAKE_PROJECT, "net.c": "cudnnHandle_t a;\ncudnnStatus_t b;\n"})
    first, second = verify(tmp_path, status=1)["rescan"]["details"]
    assert first.startswith("manual: net.c:1: direct use of 'cudnnHandle_t'. cuDNN has no")
    assert second == "manual: net.c:2: direct use of 'cudnnStatus_t'. See the advice at net.c:1."


def test_a_build_error_points_to_the_users_line_and_the_manual_finding(tmp_path):
    write(tmp_path, {
        "main.cu": "int main() {\n  cudaFree(0);\n  cudaIpcMemHandle_t shared;\n}\n",
        "Makefile": "app:\n\tnvcc main.cu -o app\n"})
    report = verify(tmp_path, status=3)
    stage = report["cpu-build"]
    assert "manual: main.cu:3" in details(report["rescan"])
    assert stage["command"] == f"cd {tmp_path} && make"
    assert stage["details"][0].startswith(f"{tmp_path}/main.cu:3:")
    assert "manual finding at main.cu:3" in details(stage)
    assert "cudaIpcMemHandle_t" in Path(stage["log"]).read_text()


@pytest.mark.parametrize("command, reason", [
    ("echo wrong sum; exit 4", "status 4"), ("kill -SEGV $$", "Segmentation fault")])
def test_a_failing_or_crashing_test(tmp_path, command, reason):
    stage = verify(write(tmp_path, MAKE_PROJECT), "--test-cmd", command, status=3)["cpu-tests"]
    assert stage["status"] == "failed" and reason in stage["reason"]


def test_text_report_and_progress(tmp_path):
    write(tmp_path, MAKE_PROJECT)
    arguments = ["--verify", "--test-cmd", r"printf 'bad \033[2J\n'; false"]
    result = rewrite(tmp_path, *arguments, status=3)
    assert re.search(r"cpu-tests +failed +--test-cmd exited with status 1\n +command: .*\n +bad",
                     result.stdout)
    assert "verify: cpu-build: passed\n" in result.stderr
    assert "\033" not in result.stdout + result.stderr

    write(tmp_path, {"other.c": PROGRAM})
    ours, theirs = pty.openpty()
    subprocess.run([ACC_REWRITE, "--no-cache", *arguments], cwd=tmp_path, stdout=subprocess.DEVNULL,
                   stderr=theirs, env={**os.environ, "TERM": "xterm"})
    assert os.read(ours, 4096).startswith(b"\r\033[Kparsed 1 of 2\r\033[K\r\033[K[1/7] rescan")
    os.close(ours)
    os.close(theirs)


@pytest.mark.parametrize("arguments, hint", [
    (["--verify", "--require", "tests"], "cpu-tests"),
    (["--verify", "--timeout", "soon"], "seconds"),
    (["--verify", "--cuda-arch", "ampere"], "80"),
    (["--verify", "--test-cmd", " "], "shell command"),
    (["--keep"], "--verify"),
])
def test_bad_options(tmp_path, arguments, hint):
    result = rewrite(write(tmp_path, MAKE_PROJECT), *arguments, status=2)
    assert hint in result.stderr and result.stderr.count("\n") == 1
