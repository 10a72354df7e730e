"""acc-cc --exec builds a migrated project through build files that still speak of CUDA."""
import os
import shutil

import pytest
from harness import ACC_CC, findings, needs_nvcc, run, toolkit_root, unsanitized, write
from test_acc_cc import MIGRATED

NO_TOOLKIT = {"ACC_CUDA_PATH": "none"}
CMAKE4 = os.environ.get("ACC_TEST_CMAKE4")

MAKEFILE = """
NVCC = {nvcc}
program: main.o kernel.o twice.o link.o
\t{cxx} $^ -o $@ -L{toolkit}/lib64 -lcudart_static -lcudadevrt
link.o: kernel.o twice.o
\t$(NVCC) -arch=sm_80 -dlink $^ -o $@
main.o: main.c
\t$(CC) -I{toolkit}/include -c $<
%.o: %.cu
\t$(NVCC) -gencode arch=compute_80,code=sm_80 -Iinc -DBASE=20 -dc $<
"""

CMAKE_LISTS = """
cmake_minimum_required(VERSION 3.18)
project(p LANGUAGES C)
set(CMAKE_MODULE_PATH "${PROJECT_SOURCE_DIR}/own")
include(CheckLanguage)
check_language(CUDA)
enable_language(CUDA)
find_package(CUDAToolkit 12 REQUIRED)
if(NOT CMAKE_CUDA_COMPILER_ID STREQUAL NVIDIA OR NOT TARGET CUDA::cublas)
  message(FATAL_ERROR "not what a CUDA project expects")
endif()
add_library(kernels SHARED kernel.cu twice.cu)
target_include_directories(kernels PRIVATE inc)
target_compile_definitions(kernels PRIVATE BASE=${BASE})
target_compile_features(kernels PRIVATE cuda_std_17)
set_target_properties(kernels PROPERTIES CUDA_SEPARABLE_COMPILATION ON CUDA_ARCHITECTURES 80)
add_executable(program main.c)
target_link_libraries(program kernels CUDA::cudart_static)
"""

LEGACY_CMAKE_LISTS = """
cmake_minimum_required(VERSION 3.10)
project(p C CXX)
find_package(CUDA 10 REQUIRED)
set(CUDA_SEPARABLE_COMPILATION ON)
include_directories(inc ${CUDA_INCLUDE_DIRS})
cuda_add_executable(program main.c kernel.cu twice.cu OPTIONS -DBASE=20 -arch=sm_80)
"""

MESON_BUILD = """
project('p', 'c', 'cuda')
executable('program', 'main.c', 'kernel.cu', 'twice.cu', include_directories: 'inc',
           cuda_args: ['-DBASE=20', '-rdc=true'], dependencies: dependency('cuda'))
"""


def build(folder, script, backend="cpu", env=None):
    run(ACC_CC, f"--backend={backend}", "--exec", "sh", "-ec", script, cwd=folder, env=env)


def check(program, backend="cpu"):
    """Runs what was built for the CPU. What was built for CUDA must hold GPU code instead."""
    if backend == "cpu":
        assert run(program).stdout == "42 \n"
    else:
        built = [program, *program.parent.glob("*.so")]
        assert any(b".nv_fatbin" in path.read_bytes() for path in built)
        assert all(b"libacc_cpu" not in path.read_bytes() for path in built)


def cmake_project(folder):
    return write(folder / "a project", {
        **MIGRATED, "CMakeLists.txt": CMAKE_LISTS, "own.cmake": "set(BASE 20)\n"})


def test_a_makefile_whose_toolkit_is_not_installed(tmp_path):
    toolkit = tmp_path / "cuda-11"
    makefile = MAKEFILE.format(toolkit=toolkit, nvcc=toolkit / "bin/nvcc", cxx=shutil.which("c++"))
    write(tmp_path, {**MIGRATED, "Makefile": makefile})
    run(ACC_CC, "--exec", "make", cwd=tmp_path, env=NO_TOOLKIT)
    check(tmp_path / "program")


def test_the_log_of_unmigrated_code_without_a_toolkit_serves_as_a_database(tmp_path):
    write(tmp_path, {"a.c": "#include <b.h>\n", "inc/b.h": "#include <cuda_runtime.h>\n",
                     "Makefile": f"all:\n\t{tmp_path}/cuda-11/bin/nvcc -Iinc -c a.c\n"})
    run(ACC_CC, "--exec", "make", "-B", "-k", cwd=tmp_path, status=2,
        env={**NO_TOOLKIT, "ACC_COMPILE_LOG": str(tmp_path / "commands.jsonl")})
    found = findings(tmp_path, "-p", "commands.jsonl", env=NO_TOOLKIT)
    assert [item["file"] for item in found] == ["inc/b.h"]


@needs_nvcc
@unsanitized
@pytest.mark.parametrize("backend", ["cpu", "cuda"])
def test_a_makefile_with_the_path_of_the_real_nvcc(tmp_path, backend):
    makefile = MAKEFILE.format(toolkit=toolkit_root(), nvcc=shutil.which("nvcc"), cxx="g++")
    write(tmp_path, {**MIGRATED, "Makefile": makefile})
    build(tmp_path, "make", backend)
    check(tmp_path / "program", backend)


def test_cmake_with_a_toolchain_file_of_its_own(tmp_path):
    project = cmake_project(tmp_path)
    build(project, "cmake -B b -G Ninja --toolchain own.cmake; cmake --build b", env=NO_TOOLKIT)
    check(project / "b/program")


@unsanitized
@pytest.mark.skipif(not CMAKE4, reason="needs ACC_TEST_CMAKE4 to name a CMake 4")
def test_cmake_4_with_the_compiler_named(tmp_path):
    project = cmake_project(tmp_path)
    build(project, f"'{CMAKE4}' -B b -DBASE=20 -DCMAKE_CUDA_COMPILER=/usr/local/cuda/bin/nvcc "
                   "-DCMAKE_CUDA_ARCHITECTURES=native; make -C b")
    check(project / "b/program")


@unsanitized
def test_cmake_with_the_old_findcuda(tmp_path):
    write(tmp_path, {**MIGRATED, "CMakeLists.txt": LEGACY_CMAKE_LISTS})
    build(tmp_path, "cmake -B b -G Ninja; cmake --build b")
    check(tmp_path / "b/program")


@needs_nvcc
@unsanitized
def test_cmake_on_cuda(tmp_path):
    project = cmake_project(tmp_path)
    build(project, "cmake -B b -G Ninja -DBASE=20 -DCMAKE_CUDA_COMPILER=nvcc; ninja -C b", "cuda")
    check(project / "b/program", "cuda")


@unsanitized
@pytest.mark.skipif(not shutil.which("meson"), reason="needs Meson")
def test_meson(tmp_path):
    write(tmp_path, {**MIGRATED, "meson.build": MESON_BUILD})
    build(tmp_path, "meson setup b; ninja -C b")
    check(tmp_path / "b/program")


def test_host_compilers_are_redirected_by_any_path_and_the_status_comes_back(tmp_path):
    write(tmp_path, {"a.c": "#ifdef ACC_BACKEND_CPU\nredirected\n#endif\n"})
    compiler = os.path.realpath(shutil.which("cc"))
    assert "redirected" in run(ACC_CC, "--exec", compiler, "-E", "a.c", cwd=tmp_path).stdout
    assert run(ACC_CC, "--exec", "cc", "--version").stdout.split()[1:] == run(
        "cc", "--version").stdout.split()[1:]
    run(ACC_CC, "--exec", "sh", "-c", "gcc-0 --version || exit 7", status=7)


@unsanitized
def test_a_program_with_address_sanitizer_runs_inside_the_build(tmp_path):
    write(tmp_path, {"a.c": "int main(void) { return 0; }\n"})
    build(tmp_path, "cc -fsanitize=address a.c; ./a.out")


@needs_nvcc
@unsanitized
@pytest.mark.skipif(not shutil.which("ccache"), reason="needs ccache")
def test_ccache_keeps_the_backends_apart(tmp_path):
    write(tmp_path, {"a.c": "#ifdef ACC_BACKEND_CPU\nint for_cpu;\n#else\nint for_gpu;\n#endif\n"})
    for backend, symbol in [("cpu", b"for_cpu"), ("cuda", b"for_gpu"), ("cpu", b"for_cpu")]:
        build(tmp_path, "ccache /usr/bin/cc -c a.c", backend, {"CCACHE_DIR": str(tmp_path / "c")})
        assert symbol in (tmp_path / "a.o").read_bytes()


@unsanitized
@pytest.mark.skipif(not shutil.which("ccache"), reason="needs ccache")
def test_ccache_keeps_the_objects_of_each_option_apart(tmp_path, monkeypatch):
    monkeypatch.delenv("CCACHE_DISABLE", raising=False)
    write(tmp_path, {"a.cu": "int lanes = 32;\n"})
    env = {"CCACHE_DIR": str(tmp_path / "c")}
    for option in "--engine=auto", "--cpu-arch=75", "--lockstep", "--check", "--check":
        run(ACC_CC, option, "--exec", "ccache", "nvcc", "-c", "a.cu", cwd=tmp_path, env=env)
    counts = run("ccache", "--print-stats", env=env).stdout.splitlines()
    assert "cache_miss\t4" in counts and "direct_cache_hit\t1" in counts


def test_an_installation_whose_links_became_copies_is_refused(tmp_path):
    stand_in = tmp_path / "libexec/acc-cc/toolkit/bin"
    for copy in tmp_path / "bin/acc-cc", stand_in / "c++":
        copy.parent.mkdir(parents=True)
        shutil.copy(ACC_CC, copy)
    for folder in "include", "lib", "share":
        (tmp_path / folder).symlink_to(ACC_CC.parents[1] / folder)
    result = run(tmp_path / "bin/acc-cc", "--exec", "c++", "--version", status=None, timeout=60)
    assert result.returncode != 0 and "c++ is not a symbolic link" in result.stderr
