"""What a configure step learns under acc-cc --exec agrees with what the build can then use."""
import os
import signal
import subprocess
import time

from gate_samples import gate
from harness import ACC_CC, needs, run, unsanitized, write
from test_vendor import PROGRAM

# Enough of a toolkit to be recognised, with one optional library in each of two usual places.
TOOLKIT = {name: "" for name in (
    "nvvm/keep", "include/cuda_runtime.h", "include/crt/host_defines.h", "include/nvml.h",
    "lib64/libcudart.so", "lib64/stubs/libnvidia-ml.so", "extras/CUPTI/include/cupti.h",
    "extras/CUPTI/lib64/libcupti.so")}

CONFIGURE_AC = """AC_INIT([probe], [1])
AC_PROG_CC
AC_PATH_PROG([NVCC], [nvcc])
CPPFLAGS="-I$TOOLKIT/include -I$TOOLKIT/extras/CUPTI/include"
LDFLAGS="-L$TOOLKIT/lib64 -L$TOOLKIT/extras/CUPTI/lib64"
AC_CHECK_HEADERS([cuda_runtime.h cupti.h cudnn.h])
AC_CHECK_LIB([cudart], [cudaMalloc])
AC_CHECK_LIB([cupti], [cuptiSubscribe])
AC_CHECK_LIB([nvidia-ml], [main])
AC_CHECK_FUNCS([cudaFree cudaNoSuchFunction])
AC_RUN_IFELSE([AC_LANG_PROGRAM([#include <cuda_runtime.h>],
                               [int n; return cudaGetDeviceCount(&n) || CUDART_VERSION < 12000;])],
              [AC_DEFINE([HAVE_DEVICE])])
AC_CONFIG_FILES([Makefile])
AC_OUTPUT
"""

CMAKE_LISTS = """cmake_minimum_required(VERSION 3.20)
project(p C)
include(CheckIncludeFile)
include(CheckLibraryExists)
set(hints ${TOOLKIT} ${TOOLKIT}/extras/CUPTI $ENV{CUDA_HOME} ${PROJECT_SOURCE_DIR}/own)
foreach(header cuda_runtime.h cupti.h nvml.h cudnn.h nccl_wrapper.h)
  find_path(${header} ${header} HINTS ${hints} PATH_SUFFIXES include)
endforeach()
foreach(library cudart cupti nvidia-ml)
  find_library(${library} ${library} HINTS ${hints} PATH_SUFFIXES lib64 lib64/stubs)
endforeach()
check_include_file(cuda_runtime.h compiles)
check_library_exists(cudart cudaMalloc "" links)
check_library_exists(cupti cuptiSubscribe "" traces)
foreach(name cuda_runtime.h cupti.h nvml.h cudnn.h nccl_wrapper.h cudart cupti nvidia-ml
    compiles links traces)
  if(${name})
    file(APPEND ${PROJECT_BINARY_DIR}/found "${name} ")
  endif()
endforeach()
"""

MESON_BUILD = """project('p', 'c')
cc = meson.get_compiler('c')
assert(cc.find_library('cudart', required: false).found())
assert(not cc.find_library('cupti', required: false).found())
assert(cc.has_function('cudaMalloc'))
assert(cc.sizeof('cudaStream_t', prefix: '#include <cuda_runtime.h>') == 8)
"""


def on_cpu(folder, *command):
    return run(ACC_CC, "--backend=cpu", "--exec", *command, cwd=folder)


@needs("autoconf", "make")
def test_autoconf_finds_what_the_backend_has_and_no_more(tmp_path):
    toolkit = write(tmp_path / "toolkit", TOOLKIT)
    project = write(tmp_path / "project", {
        "configure.ac": CONFIGURE_AC, "main.cu": PROGRAM,
        "Makefile.in": "check:\n\t@NVCC@ main.cu -o app && ./app\n\t@echo @DEFS@\n"})
    gate(project, "--fix")
    run("autoconf", cwd=project)
    on_cpu(project, "./configure", f"TOOLKIT={toolkit}")
    words = on_cpu(project, "make", "check").stdout.split()
    assert [word for word in words if word.startswith(("-DHAVE_CU", "-DHAVE_LIB", "-DHAVE_DEV"))] \
        == [f"-DHAVE_{name}=1" for name in ("CUDA_RUNTIME_H", "LIBCUDART", "CUDAFREE", "DEVICE")]


def test_a_source_that_is_only_named_like_a_probe_is_not_rewritten(tmp_path):
    write(tmp_path, {"conftest.cu": PROGRAM})
    assert "cuda_runtime.h" in run(ACC_CC, "-c", "conftest.cu", cwd=tmp_path, status=1).stderr


@needs("cmake")
def test_cmake_finds_no_library_that_would_be_hidden(tmp_path):
    toolkit = write(tmp_path / "toolkit", TOOLKIT)
    project = write(tmp_path / "project",
                    {"CMakeLists.txt": CMAKE_LISTS, "own/include/nccl_wrapper.h": ""})
    on_cpu(project, "cmake", "-B", "build", f"-DTOOLKIT={toolkit}")
    assert (project / "build/found").read_text().split() == [
        "cuda_runtime.h", "nccl_wrapper.h", "cudart", "compiles", "links"]


@unsanitized
@needs("meson", "ninja")
def test_meson_finds_no_library_that_would_be_hidden(tmp_path):
    output = on_cpu(write(tmp_path, {"meson.build": MESON_BUILD}), "meson", "setup", "build").stdout
    assert "Library cupti found: NO" in output


def test_an_interrupt_leaves_no_intermediate_file(tmp_path):
    write(tmp_path, {"a.c": "", "slow": "#!/bin/sh\ntouch started\nexec sleep 60\n", "t/keep": ""})
    (tmp_path / "slow").chmod(0o755)
    with subprocess.Popen([ACC_CC, "-ccbin", "./slow", "a.c"], cwd=tmp_path,
                          env={**os.environ, "TMPDIR": str(tmp_path / "t")},
                          preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL)) as job:
        while job.poll() is None and not (tmp_path / "started").exists():
            time.sleep(0.01)
        assert len(os.listdir(tmp_path / "t")) == 2
        job.send_signal(signal.SIGINT)
        assert job.wait(30) == -signal.SIGINT
    assert os.listdir(tmp_path / "t") == ["keep"]
