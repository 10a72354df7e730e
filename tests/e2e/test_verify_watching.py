"""--verify believes what compilers and kernels did, and not what make or a test returned."""
import shutil
from pathlib import Path

import pytest

from harness import (ACC_CC, BUILD, HAS_NVCC, needs, needs_nvcc, run, toolkit_root, unsanitized,
                     write)
from verifying import MAKEFILE, NO_TOOLKIT, PROGRAM, details, policy, verify

KERNEL = "__global__ void k(int *p) { *p = 1; }\nvoid start(int *p) { k<<<1, 1>>>(p); }\n"
BREAKS = policy("functions", "cudaFree", "freeNowhere")
LOOPS = {
    "Makefile": "all:\n\tfor d in a b; do $(MAKE) -C $$d; done\n"
                "test:\n\tfor d in a b; do $$d/app; done\n",
    "a/Makefile": MAKEFILE, "a/main.c": PROGRAM,
    "b/Makefile": MAKEFILE, "b/main.c": PROGRAM.replace("cudaFree(device);", "")}


def on_cpu(project, *arguments, **options):
    return verify(project, *arguments, env=NO_TOOLKIT, **options)


def test_a_failure_that_a_loop_hides_fails_the_build(tmp_path):
    write(tmp_path, {**LOOPS, "breaks.yml": BREAKS})
    assert on_cpu(tmp_path, fix=False, status=1)["tested"]
    stage = on_cpu(tmp_path, "--policy", "breaks.yml", status=3)["cpu-build"]
    assert stage["reason"].startswith("the build reported no failure, but a compiler in it exited")
    assert stage["command"].startswith(f"cd {tmp_path}/a && ")
    assert "freeNowhere" in details(stage)


@needs_nvcc
def test_a_hidden_failure_on_cuda_is_laid_at_the_rewrites_door(tmp_path):
    write(tmp_path, {**LOOPS, "breaks.yml": BREAKS})
    stage = verify(tmp_path, "--policy", "breaks.yml", status=3)["cuda-build"]
    assert stage["reason"] == "the project builds before the rewrite, but not after"


@pytest.mark.parametrize("recipe", [
    "-cc -c broken.c",
    "cc -c broken.c | cat",
    "cc -c main.c -Dmain=1 2>/dev/null || true",
    "cc -c main.c -o x.o; cc x.o -lnowhere -o x >/dev/null 2>&1; true",
    f"{ACC_CC} -c broken.c; true",
], ids=["ignored", "piped", "silenced", "silenced link", "acc-cc by name"])
def test_every_way_to_lose_a_compilers_status(tmp_path, recipe):
    write(tmp_path, {"main.c": PROGRAM, "broken.c": "int x = ;\n",
                     "Makefile": f"{MAKEFILE}\t{recipe}\n"})
    assert "a compiler in it" in on_cpu(tmp_path, status=3)["cpu-build"]["reason"]


@pytest.mark.parametrize("recipe, shown", [
    ("env -i /usr/bin/cc -c broken.c", "broken.c:1:"),
    ("cc -c main.c && ld main.o -o app", "undefined reference")], ids=["unwatched", "linker"])
def test_a_loop_hides_no_failure_of_a_compiler_without_records(tmp_path, recipe, shown):
    write(tmp_path, {**LOOPS, "a/broken.c": "int x = ;\n", "a/Makefile": f"app:\n\t{recipe}\n"})
    stage = on_cpu(tmp_path, status=3)["cpu-build"]
    assert "a compiler in it stopped a make" in stage["reason"] and shown in details(stage)


def test_a_subfolder_that_compiles_nothing_may_fail_in_a_loop(tmp_path):
    write(tmp_path, {**LOOPS, "a/Makefile": "manual:\n\tno-such-typesetter\n"})
    assert on_cpu(tmp_path, "--stages", "cpu-build")["cpu-build"]["status"] == "passed"


def test_a_test_that_fails_in_a_loop_of_makes_fails_the_tests(tmp_path):
    write(tmp_path, {
        **LOOPS, "Makefile": "all test:\n\tfor d in a b; do $(MAKE) -C $$d $@; done\n",
        "a/Makefile": "all:\n\tnvcc main.c -o app\ntest:\n\t! ./app\n",
        "b/Makefile": "all:\n\tnvcc main.c -o app\ntest:\n\t./app\n"})
    stage = on_cpu(tmp_path, status=3)["cpu-tests"]
    assert stage["reason"] == "`make test` passed, but a make that it ran failed"
    assert "Makefile:4: test] Error 1" in details(stage)


def test_a_recipe_under_makes_job_server_is_no_probe(tmp_path):
    write(tmp_path, {**LOOPS, "a/Makefile": "app:\n\t+cc main.c -lnowhere -o app\n"})
    stage = on_cpu(tmp_path, "--build-cmd", "make -j2 | cat", status=3)["cpu-build"]
    assert "a compiler in it" in stage["reason"]


def test_probes_and_second_tries_may_fail(tmp_path):
    write(tmp_path, {"main.c": PROGRAM, "probe.c": "#include <nowhere.h>\n", "Makefile": """\
A := $(shell echo '!' | cc -x c -c - -o a.o && echo yes)
B := $(shell nvcc main.c -lnowhere -o linked >/dev/null && echo yes)
app:
\tcc -fno-such-flag; cc -c main.c -Dmain=1 -o /dev/null; true
\tif cc probe.c -o probe 2>config.log; then echo yes; fi
\techo '!' >conftest.c; cc -c conftest.c; true
\techo '!' >try.c; cc -c try.c; rm try.c
\tcc -M main.c -include not_yet.h; true
\tnvcc main.c -lnowhere -o app || nvcc main.c -o app
"""})
    stage = on_cpu(tmp_path)["cpu-build"]
    assert stage["details"] == ["taken for a probe, since the build hid its errors: probe.c"]


@pytest.mark.parametrize("arguments", [[], ["--build-cmd", "cmake -B out && cmake --build out"]])
def test_cmakes_probes_may_fail(tmp_path, arguments):
    write(tmp_path, {"main.c": PROGRAM, "probe.c": PROGRAM + "#error\n", "CMakeLists.txt": (
        "cmake_minimum_required(VERSION 3.20)\nproject(app C)\n"
        "try_compile(WORKS ${CMAKE_BINARY_DIR} ${CMAKE_SOURCE_DIR}/probe.c)\n"
        "add_executable(app main.c)\n")})
    assert on_cpu(tmp_path, *arguments)["cpu-build"]["status"] == "passed"


def test_a_compiler_that_fails_under_make_check_fails_the_tests(tmp_path):
    write(tmp_path, {"main.c": PROGRAM, "t.c": PROGRAM + "#error\n",
                     "Makefile": MAKEFILE + "check: app\n\tnvcc t.c -o t; ./app\n"})
    stage = on_cpu(tmp_path, status=3)["cpu-tests"]
    assert stage["status"] == "failed" and "a compiler that it ran" in stage["reason"]


@pytest.mark.parametrize("body, message", [
    ("if (threadIdx.x < 16) __syncwarp(); __syncthreads();", "kernel k,"),
    ("assert(threadIdx.x > 99);", "assertion")], ids=["deadlock", "assertion"])
def test_a_kernel_fault_fails_tests_that_ignore_it(tmp_path, body, message):
    write(tmp_path, {
        "main.cu": f"#include <assert.h>\n__global__ void k() {{ {body} }}\n"
                   "int main() { k<<<1, 32>>>(); cudaDeviceSynchronize(); }\n",
        "Makefile": "app:\n\tnvcc main.cu -o app\ntest:\n\t./app >/dev/null 2>&1\n"})
    stage = on_cpu(tmp_path, status=3)["cpu-tests"]
    assert stage["reason"] == "`make test` passed, but the backend reported 1 kernel fault"
    assert message in details(stage)


@pytest.mark.parametrize("ending, reason", [
    ("", "the build passed, but the backend reported 1 kernel fault in what it ran"),
    ("; false", "the build exited with status 2, after 1 kernel fault")])
def test_a_kernel_fault_fails_a_build_that_runs_its_program(tmp_path, ending, reason):
    write(tmp_path, {
        "main.cu": "__global__ void k() { __trap(); }\nint main() { k<<<1, 1>>>(); }\n",
        "Makefile": f"app:\n\tnvcc main.cu -o app\n\t./app 2>/dev/null{ending}\n"})
    stage = on_cpu(tmp_path, status=3)["cpu-build"]
    assert stage["reason"] == reason and "kernel k," in details(stage)


SWITCHED = {
    "main.c": "#ifdef GPU\n#include <cuda_runtime.h>\nvoid end(void) { cudaFree(0); }\n#endif\n"
              "int main(void) { return 0; }\n",
    "Makefile": "ifeq ($(GPU),1)\napp:\n\tnvcc -DGPU main.c $(wildcard *.cu) -o app\nelse\n"
                "app:\n\tcc main.c -o app\n\tcat *.c* >/dev/null\nendif\n"}


def log_commands(project):
    run(ACC_CC, "--exec", "make", "-k", "GPU=1", cwd=project, status=None,
        env={**NO_TOOLKIT, "ACC_COMPILE_LOG": str(project / "commands.jsonl")})
    return ["-p", "commands.jsonl"]


@pytest.mark.parametrize("has_database", [True, False])
def test_a_build_that_compiles_no_kernel_source_shows_nothing(tmp_path, has_database):
    write(tmp_path, {**SWITCHED, "k.cu": KERNEL})
    arguments = log_commands(tmp_path) if has_database else []
    report = on_cpu(tmp_path, *arguments, status=3)
    assert report["status"] == report["cpu-build"]["status"] == "skipped"
    assert "rewritten kernel sources (k.cu)" in report["cpu-build"]["reason"]
    assert "--build-cmd 'make GPU=1'" in report["cpu-build"]["reason"]
    assert ("the database: without -DGPU" in details(report["cpu-build"])) == has_database
    assert on_cpu(tmp_path, *arguments, "--build-cmd", "make GPU=1")["status"] == "passed"


def switched_by(condition, off, on):
    return {"main.c": SWITCHED["main.c"].replace("#ifdef GPU", condition),
            "Makefile": f"app:\n\tnvcc $(if $(GPU),{on},{off}) main.c -o app\n"}


@pytest.mark.parametrize("condition, off, on, shown", [
    ("#ifdef GPU", "", "-DGPU", "without -DGPU"),
    ("#if 1 && \\\n  defined(GPU)", "-DGPU -UGPU", "-DGPU", "without -DGPU"),
    ("#if GPU", "-DGPU=0", "-DGPU=1", "with -DGPU=0 for -DGPU=1"),
    ("#ifndef CPU_ONLY", "-DCPU_ONLY", "", "with -DCPU_ONLY")])
def test_a_build_with_other_macros_than_the_databases_shows_nothing(tmp_path, condition, off, on,
                                                                    shown):
    write(tmp_path, switched_by(condition, off, on))
    reason = on_cpu(tmp_path, *log_commands(tmp_path), status=3)["cpu-build"]["reason"]
    assert f"compiled no rewritten source as the database does ({shown})" in reason


@pytest.mark.parametrize("condition, off, on", [
    ("#if GPU", "-DGPU -DUNTESTED", "-DGPU=1"),
    ("#if defined(VERSION)", "-DVERSION=2", "-DVERSION=1"),
    ("#ifdef GPU", "-c main.c; nvcc -DGPU", "-DGPU")], ids=["same value", "no value", "twice"])
def test_macros_that_choose_the_same_code_may_differ(tmp_path, condition, off, on):
    write(tmp_path, switched_by(condition, off, on))
    stage = on_cpu(tmp_path, *log_commands(tmp_path))["cpu-build"]
    assert stage["status"] == "passed" and stage["details"] == []


@needs_nvcc
def test_where_the_build_has_cuda_off_the_databases_commands_are_compared(tmp_path):
    write(tmp_path, {**SWITCHED, "wrong.yml": policy("functions", "cudaFree", "accFreeHost")})
    report = verify(tmp_path, *log_commands(tmp_path), "--policy", "wrong.yml", status=3)
    assert report["cuda-build"]["status"] == "skipped"
    assert report["host-code"]["details"][0] == "main.c: function end differs"


def test_a_kernel_source_may_be_compiled_through_another(tmp_path):
    write(tmp_path, {"k.cu": KERNEL, "all.cu": '#include "k.cu"\n',
                     "Makefile": "all:\n\tnvcc -c all.cu\n"})
    assert on_cpu(tmp_path)["cpu-build"]["status"] == "passed"


@pytest.mark.parametrize("command, tests", [
    ("make GPU='a b'", "make GPU=a b check"),
    ("make clean && make -j $(nproc) --jobs=1 app GPU=\"$VALUE\" N=2 2>&1 | tee log",
     "make GPU=a b N=2 check"),
    ("make GPU=other clean; GPU=a\\ b make >log;", "env GPU=a b make check")])
def test_make_check_gets_the_variables_of_the_build(tmp_path, command, tests):
    write(tmp_path, {"main.c": PROGRAM, "Makefile": (
        MAKEFILE + "clean:\nifeq ($(GPU),a b)\ncheck:\n\t./app\nendif\n")})
    report = verify(tmp_path, "--build-cmd", command, env={**NO_TOOLKIT, "VALUE": "a b"})
    assert report["cpu-tests"]["shown"] == f"`{tests}` passed"


def configured_with(project, lines, env):
    write(project, {"main.c": PROGRAM, "CMakeLists.txt": (
        "cmake_minimum_required(VERSION 3.20)\nproject(app C)\n"
        f"add_executable(app main.c)\n{lines}")})
    run("cmake", "-B", "out", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", cwd=project, env=env)
    return project


@needs("pkg-config")
def test_what_pkg_config_found_is_carried_over(tmp_path_factory):
    modules = write(tmp_path_factory.mktemp("modules"), {
        "dep.pc": "Name: dep\nDescription: dep\nVersion: 1\nCflags: -DFROM_DEP\nLibs: -lm\n"})
    project = configured_with(
        tmp_path_factory.mktemp("app"),
        "find_package(PkgConfig)\npkg_check_modules(DEP REQUIRED IMPORTED_TARGET dep)\n"
        "target_link_libraries(app PkgConfig::DEP)\n", {"PKG_CONFIG_PATH": str(modules)})
    write(project, {"main.c": "#ifndef FROM_DEP\n#error\n#endif\n" + PROGRAM})
    assert on_cpu(project, "-p", "out")["cpu-build"]["status"] == "passed"


def test_an_environment_that_is_gone_is_named_as_a_cause(tmp_path):
    configured_with(tmp_path, 'if(NOT "$ENV{NEEDED}")\n  message(FATAL_ERROR "no")\nendif()\n',
                    {"NEEDED": "1"})
    report = verify(tmp_path, "-p", "out", "--stages", "cuda-build,cpu-build", status=3)
    for stage in ["cuda-build", "cpu-build"] if HAS_NVCC else ["cpu-build"]:
        assert "if it needed an environment variable" in details(report[stage])
    verify(tmp_path, "-p", "out", env={**NO_TOOLKIT, "NEEDED": "1"})


NEEDS_OPTIONS = """\
cmake_minimum_required(VERSION 3.20)
project(app C)
foreach(option CMAKE_CUDA_COMPILER CUDAToolkit_ROOT HEADERS HIDDEN)
  if(NOT EXISTS "${${option}}")
    message(FATAL_ERROR "pass -D${option}")
  endif()
endforeach()
if(NOT SWITCHED_OFF STREQUAL "X-NOTFOUND")
  message(FATAL_ERROR "pass -DSWITCHED_OFF")
endif()
add_custom_target(app ALL ${CMAKE_CUDA_COMPILER} -I${HEADERS} ${CMAKE_SOURCE_DIR}/main.c -o main)
add_library(listed OBJECT listed.c)
enable_testing()
add_test(NAME app COMMAND ./main)
"""


@pytest.mark.parametrize("toolkit", ["stand-in", pytest.param("real", marks=needs_nvcc)])
def test_options_that_name_the_toolkit_are_carried_to_each_backend(tmp_path, toolkit):
    write(tmp_path, {"main.c": PROGRAM, "listed.c": "int listed;\n",
                     "CMakeLists.txt": NEEDS_OPTIONS})
    root = toolkit_root() if toolkit == "real" else BUILD / "libexec/acc-cc/toolkit"
    run("cmake", "-B", "out", f"-DCMAKE_CUDA_COMPILER={root}/bin/nvcc", "-DHIDDEN:INTERNAL=/",
        f"-DCUDAToolkit_ROOT={root}", f"-DHEADERS={root}/include", "-DSWITCHED_OFF=X-NOTFOUND",
        "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", cwd=tmp_path)
    required = "cuda-build,cpu" if HAS_NVCC else "cpu"
    verify(tmp_path, "-p", "out", "main.c", "--stages", required, "--require", required)


@needs_nvcc
@pytest.mark.skipif(not Path("/usr/include/thrust").is_dir(), reason="needs libthrust-dev")
def test_a_thrust_that_was_found_in_the_toolkit_is_looked_for_again(tmp_path):
    write(tmp_path, {"main.c": PROGRAM, "CMakeLists.txt": (
        "cmake_minimum_required(VERSION 3.20)\nproject(app C)\nfind_package(CUDAToolkit)\n"
        "find_path(THRUST_DIR thrust/version.h HINTS ${CUDAToolkit_INCLUDE_DIRS}\n"
        "  PATH_SUFFIXES cccl)\nfile(READ ${THRUST_DIR}/thrust/version.h version)\n"
        "add_executable(app main.c)\ntarget_link_libraries(app CUDA::cudart)\n")})
    run("cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        f"-DCUDAToolkit_ROOT={toolkit_root()}", cwd=tmp_path)
    assert "THRUST_DIR:PATH=/usr/include\n" not in (tmp_path / "build/CMakeCache.txt").read_text()
    verify(tmp_path, "-p", "build", "--stages", "cpu-build", "--require", "cpu-build")


@needs_nvcc
@unsanitized
def test_a_folder_of_thrust_that_the_user_gave_is_not_dropped(tmp_path):
    write(tmp_path, {"main.c": PROGRAM, "CMakeLists.txt": (
        "cmake_minimum_required(VERSION 3.20)\nproject(app C)\nfind_package(CUDAToolkit)\n"
        'if(NOT THRUST_INCLUDE)\n  message(FATAL_ERROR "name it")\nendif()\n'
        "add_executable(app main.c)\ntarget_link_libraries(app CUDA::cudart)\n")})
    run("cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        f"-DCUDAToolkit_ROOT={toolkit_root()}", f"-DTHRUST_INCLUDE={toolkit_root()}/include/cccl",
        cwd=tmp_path)
    verify(tmp_path, "-p", "build", "--stages", "cpu-build", "--require", "cpu-build")


@unsanitized
def test_a_project_that_needs_its_cuda_compiler_named(tmp_path):
    write(tmp_path, {"main.cu": PROGRAM, "CMakeLists.txt": (
        "cmake_minimum_required(VERSION 3.20)\nproject(app CXX)\nif(NOT CMAKE_CUDA_COMPILER)\n"
        '  message(FATAL_ERROR "name it")\nendif()\nenable_language(CUDA)\n'
        "add_executable(app main.cu)\nenable_testing()\nadd_test(NAME app COMMAND app)\n")})
    run(ACC_CC, "--exec", "cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON",
        f"-DCMAKE_CUDA_COMPILER={shutil.which('nvcc') or 'nvcc'}", cwd=tmp_path)
    assert verify(tmp_path, "-p", "build", "--stages", "cpu")["tested"]


@needs_nvcc
@unsanitized
def test_the_host_compiler_that_the_environment_once_named_is_carried_over(tmp_path):
    write(tmp_path, {
        "main.cu": "#ifndef BY_MINE\n#error\n#endif\n" + PROGRAM,
        "mine": '#!/bin/sh\nexec g++ -DBY_MINE "$@"\n',
        "CMakeLists.txt": "cmake_minimum_required(VERSION 3.20)\nproject(app CUDA)\n"
                          "add_library(app OBJECT main.cu)\n"})
    (tmp_path / "mine").chmod(0o755)
    run("cmake", "-B", "build", "-DCMAKE_EXPORT_COMPILE_COMMANDS=ON", cwd=tmp_path,
        env={"CUDAHOSTCXX": str(tmp_path / "mine"), "CUDACXX": f"{toolkit_root()}/bin/nvcc"})
    verify(tmp_path, "-p", "build", "--stages", "cuda-build,cpu-build", "--require", "cuda-build")


@needs("meson")
def test_mesons_compiler_flags_and_machine_files_are_carried_over(tmp_path):
    write(tmp_path, {
        "main.c": "#if !defined(BY_CC) || !defined(BY_CFLAGS)\n#error\n#endif\n" + PROGRAM,
        "mine.ini": "[properties]\nneeded = 'yes'\n",
        "meson.build": "project('app', 'c')\nmeson.get_external_property('needed')\n"
                       "test('app', executable('app', 'main.c'))\n"})
    run(ACC_CC, "--exec", "meson", "setup", "out", "--native-file", "mine.ini", cwd=tmp_path,
        env={**NO_TOOLKIT, "CC": "cc -DBY_CC", "CFLAGS": "-DBY_CFLAGS='a b'"})
    assert on_cpu(tmp_path, "-p", "out")["tested"]


MANUAL = ("version: 1\nlibrary: vendor\nheaders:\n  vendor/outer.h: {manual: Port it.}\n"
          "functions:\n  vendorSum: {manual: Port it.}\n")


@pytest.mark.parametrize("compiler", ["g++", pytest.param("clang++", marks=needs("clang++"))])
@pytest.mark.parametrize("source, inner, line", [
    ("#include <vendor/outer.h>\n", "#warning first\nint x = ;\n", 2),
    ("#include <inner.h>\nvoid f() {\n  vendorSum(1);\n}\n",
     "template <class T> void add(T t) { t.missing(); }\n"
     "template <class T> void vendorSum(T t) { add(t); }\n", 4)], ids=["include", "template"])
def test_an_error_in_a_library_points_to_the_finding(tmp_path, compiler, source, inner, line):
    write(tmp_path / "library", {"vendor/outer.h": "#include <inner.h>\n", "inner.h": inner})
    project = write(tmp_path / "app", {
        "main.cpp": "void end() { cudaFree(0); }\n" + source, "vendor.yml": MANUAL,
        "Makefile": f"all:\n\t{compiler} -I{tmp_path}/library -c main.cpp\n"})
    stage = on_cpu(project, "--policy", "vendor.yml", status=3)["cpu-build"]
    assert f"behind it is the manual finding at main.cpp:{line}:" in details(stage)


@needs_nvcc
@unsanitized
def test_an_error_deep_in_thrust_points_to_the_include(tmp_path):
    write(tmp_path, {"main.cu": "#include <thrust/system/cuda/error.h>\n" + PROGRAM})
    stage = verify(tmp_path, "--stages", "cpu", status=3)["cpu-build"]
    assert "behind it is the manual finding at main.cu:1:" in details(stage)
