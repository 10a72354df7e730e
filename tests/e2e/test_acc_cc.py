"""acc-cc in the part of nvcc: its options, its goals, and what it keeps out of reach."""
import json
import os
import re
import shlex
import shutil

import pytest
from harness import ACC_CC, BUILD, REPO, needs_nvcc, run, unsanitized, write

MIGRATED = {
    "twice.cu": "__device__ int twice(int x) { return 2 * x; }\n",
    "inc/answer.h": "#define ANSWER (BASE + 1)\n",
    "kernel.cu": """#include <acc/runtime.h>
#include <answer.h>
__device__ int twice(int);
__global__ void fill(int *out) { out[threadIdx.x] = twice(ANSWER); }
extern "C" void launch(int *out) { accLaunch(fill)(1, 4)(out); }
""",
    "main.c": """#include <acc/runtime.h>
#include <stdio.h>
void launch(int *out);
int main(int argc, char **argv) {
  int *new;
  if (accMallocManaged((void **)&new, 4 * sizeof *new, accMemAttachGlobal)) return 1;
  launch(new);
  accDeviceSynchronize();
  printf("%d %s\\n", new[3], argc > 1 ? argv[1] : "");
  return accFree(new);
}
""",
}
KERNEL_OPTIONS = ("-Iinc", "-DBASE=20")


def commands(folder, *arguments, **options):
    """The host commands that acc-cc would run."""
    log = run(ACC_CC, "--engine=fibers", "--dryrun", *arguments, cwd=folder, **options).stderr
    return [shlex.split(line)[1:] for line in log.splitlines() if line.startswith("#$ /")]


def last_with(prefix, command):
    return [word for word in command if word.startswith(prefix)][-1]


def test_separate_compilation_archives_and_shared_libraries(tmp_path):
    write(tmp_path, {**MIGRATED, "out/keep": "", "options": '-I"inc" -DBASE=20 -Xcompiler -fPIC'})

    def acc_cc(*arguments):
        return run(ACC_CC, *arguments, cwd=tmp_path)

    acc_cc("-optf", "options", "-dc", "-std=c++11", "-arch", "sm_60", "-MMD", "-odir", "out",
           "kernel.cu", "twice.cu")
    assert "inc/answer.h" in (tmp_path / "out/kernel.d").read_text()
    acc_cc("-dlink", "out/kernel.o", "out/twice.o", "-o", "link.o")
    write(tmp_path, {"libk.a": "left by an earlier build"})
    acc_cc("-lib", "out/kernel.o", "out/twice.o", "link.o", "-o", "libk.a")
    assert acc_cc("-L.", "-lk", "-lcudart", "main.c", "--run", "--run-args=a").stdout == "42 a\n"
    acc_cc("-shared", "out/kernel.o", "out/twice.o", "-o", "libs.so")
    acc_cc("-ccbin", "gcc", "main.c", "libs.so", "-Xlinker", "-rpath,$ORIGIN", "-o", "program")
    assert run(tmp_path / "program").stdout == "42 \n"


@unsanitized
@pytest.mark.skipif(not shutil.which("clang++"), reason="needs clang++")
def test_clang_as_the_host_compiler(tmp_path):
    write(tmp_path, MIGRATED)
    result = run(ACC_CC, "-ccbin=clang++", "-Xcompiler=-Wall,-Werror", *KERNEL_OPTIONS, "--run",
                 "kernel.cu", "twice.cu", "main.c", cwd=tmp_path)
    assert (result.stdout, result.stderr) == ("42 \n", "")


def test_preprocessing_and_dependencies(tmp_path):
    write(tmp_path, {"a.cpp": '#include "b.h"\nTEXT NUMBER\n', "b.h": ""})
    assert '"x,y" 3' in run(ACC_CC, "-E", '-DTEXT="x,y",NUMBER=3', "a.cpp", cwd=tmp_path).stdout
    run(ACC_CC, "-MM", "-MT", "goal", "a.cpp", "-o", "a.d", cwd=tmp_path)
    assert (tmp_path / "a.d").read_text() == "goal: a.cpp b.h\n"


@pytest.mark.parametrize("options, level", [
    ("", "-O3"), ("-g -O2", "-O3"), ("-O0", "-O0"), ("-G -O3", "-O0"), ("-Xcompiler -O1", "-O1")])
def test_kernel_sources_are_optimised_as_device_code_is(tmp_path, options, level):
    [command] = commands(tmp_path, *options.split(), "-c", "a.cu")
    assert last_with("-O", command) == level


def test_kernel_sources_may_do_what_nvcc_lets_pass(tmp_path):
    write(tmp_path, {"a.cu": """template <class T> struct config {};
        template <class T> struct job { using config = config<T>; };
        __global__ void k(int *out, long n) {
          register int unused, list[] = {n};
        #pragma unroll
          for (int x : list) *out += x;
        }"""})
    run(ACC_CC, "-Xcompiler", "-Wall,-Werror", "-c", "a.cu", cwd=tmp_path)


@pytest.mark.parametrize("option", ["-ffast-math", "-Ofast"])
def test_the_host_compiler_does_not_change_what_kernels_compute(tmp_path, option):
    write(tmp_path, {"a.cu": """#include <stdio.h>
        __device__ int lacks_return(int *out, int i) { out[i] = i; }
        __global__ void k(int *out, float nan, float tiny) {
          __shared__ int tile[8][8];
          for (int i = threadIdx.x; i < 64; i += 4) tile[0][i] = i;
          __syncthreads();
          out[threadIdx.x] = tile[7][threadIdx.x + 4];
          out[4] = isnan(nan);
          out[5] = tiny * 0.5f != 0;
          for (int i = 6; i < 8; ++i) lacks_return(out, i);
        }
        int main() {
          int *out;
          accMallocManaged(&out, 8 * sizeof *out);
          accLaunch(k)(1, 4)(out, strtof("nan", NULL), strtof("1e-40", NULL));
          for (int i = 3; i < 8; ++i) printf("%d ", out[i]);
          return accFree(out);
        }"""})
    run(ACC_CC, "-Xcompiler", option, "a.cu", cwd=tmp_path)
    assert run(tmp_path / "a.out").stdout == "63 1 1 6 7 "


def test_only_kernel_sources_get_the_dialect(tmp_path):
    kernel, host, c = commands(tmp_path, "-std=c++14", "-c", "a.cu", "b.cpp", "c.c")
    assert "-DACC_KERNEL_SOURCE=1" in kernel and last_with("-std", kernel) == "-std=gnu++17"
    assert "-DACC_KERNEL_SOURCE=1" not in host and last_with("-std", host) == "-std=c++14"
    assert {"-DACC_BACKEND_CPU", "-DACC_KERNEL_COMPILER=1"} <= set(c) and "-std=c++14" not in c
    [forced] = commands(tmp_path, "-c", "b.cpp", "-x", "cu", env={"NVCC_APPEND_FLAGS": "-DLAST"})
    assert "-DACC_KERNEL_SOURCE=1" in forced and "-DLAST" in forced


def test_cuda_libraries_leave_the_link(tmp_path):
    [link] = commands(tmp_path, "a.o", "-lcudart_static,cufft,cudart_mine", "/x/libcudnn.so.9",
                      "-Xlinker", "-l:libnccl.so", "-forward-unknown-opts", "-Wl,-lcuda,-zdefs")
    theirs = [word for word in link if not word.startswith(str(BUILD))]
    assert [word for word in theirs if re.search("cud|cufft|nccl", word)] == ["-lcudart_mine"]
    assert "-Wl,-zdefs" in link and str(BUILD / "lib" / "libacc_cpu.so") in link
    write(tmp_path, {"libcuda.a": ""})
    assert "-lcuda" in commands(tmp_path, "a.o", "-L.", "-lcuda")[0]


@pytest.mark.parametrize("files, option, env", [
    (["nvvm/x"], "-Ikit/include", {}),
    (["nvvm/x"], "-w", {"CPATH": "kit/include"}),
    (["nvvm/x"], "-w", {"CPLUS_INCLUDE_PATH": "kit/include"}),
    (["nvvm/x", "conda-meta/x"], "-isystem=kit/include", {}),
    ([], "-w", {"CPATH": "kit/include"}),
])
def test_cuda_headers_are_out_of_reach(tmp_path, files, option, env):
    headers = ["include/cuda_runtime.h", "include/driver_types.h", "include/other.h"]
    write(tmp_path / "kit", dict.fromkeys(files + headers, ""))
    write(tmp_path, {"cuda.cpp": "#include <cuda_runtime.h>\n",
                     "other.cpp": "#include <other.h>\n"})
    assert "cuda_runtime.h" in run(
        ACC_CC, option, "-c", "cuda.cpp", cwd=tmp_path, env=env, status=1).stderr
    is_only_toolkit = files == ["nvvm/x"]
    run(ACC_CC, option, "-c", "other.cpp", cwd=tmp_path, env=env, status=int(is_only_toolkit))


def test_code_that_was_not_rewritten_does_not_build(tmp_path):
    write(tmp_path, {
        "a.cu": "__global__ void k() {}\nvoid f() { k<<<1, 1>>>(); cudaFree(0); }\n",
        "b.c": "int cudaFree(void *);\nint main(void) { return cudaFree(0); }\n"})
    assert "cudaFree" in run(ACC_CC, "-c", "a.cu", cwd=tmp_path, status=1).stderr
    assert "cudaFree" in run(ACC_CC, "b.c", "-L/usr/local/cuda/lib64", "-lcudart_static",
                             cwd=tmp_path, status=1).stderr


@pytest.mark.parametrize("arguments, cause", [
    ("--frobnicate a.cu", "unknown option '--frobnicate'"),
    ("-ltoir a.cu", "--ltoir (-ltoir) is about NVIDIA's GPU code"),
    ("-ptx a.c", "a.c is not a kernel source"),
    ("a.cu -o", "-o needs a value"),
    ("-x fortran a.cu", "unknown language 'fortran'"),
    ("-c", "no input file"),
    ("-c a.cu b.cu -o a.o", "-o names one file for 2 inputs"),
    ("-c a.txt", "a.txt is not a source"),
    ("-ccbin no-such-g++ a.cu", "no-such-g++"),
    ("-optf gone.rsp", "gone.rsp"),
    ("--backend=tpu a.cu", "no backend 'tpu'"),
    ("--backend cuda a.cu", "needs nvcc"),
    ("--exec", "needs a command"),
    ("--exec no-such-program", "cannot run no-such-program"),
])
def test_bad_usage_gets_one_line(tmp_path, arguments, cause):
    result = run(ACC_CC, *arguments.split(), cwd=tmp_path, status=2, env={"ACC_CUDA_PATH": "none"})
    assert cause in result.stderr and result.stderr.count("\n") == 1
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(os.path.exists("/usr/include/thrust"), reason="Thrust is installed")
def test_a_missing_thrust_names_its_package(tmp_path):
    write(tmp_path, {"a.cpp": "#include <thrust/sort.h>\n"})
    result = run(ACC_CC, "-c", "a.cpp", cwd=tmp_path, env={"ACC_CUDA_PATH": "none"}, status=1)
    assert "install libthrust-dev" in result.stderr


def test_version_reads_as_nvcc_s_does():
    assert run(ACC_CC, "--version").stdout.endswith("release 13.0, V13.0.0\n")
    assert "--exec" in run(ACC_CC, "--help").stdout


def test_a_very_long_command_goes_through_a_file(tmp_path):
    objects = ("./" * 1500 + "empty.o\n") * 1000
    write(tmp_path, {"a b.c": "int main(void) { return 5; }\n", "empty.c": "", "many": objects})
    run(ACC_CC, "-c", "a b.c", "empty.c", cwd=tmp_path)
    run(ACC_CC, "@many", "a b.o", "--run", cwd=tmp_path, status=5)


def test_the_compile_log_has_a_line_for_each_source(tmp_path):
    write(tmp_path, {"a.c": "int a;\n", "b.c": "int b;\n"})
    run(ACC_CC, "--exec", "sh", "-c", "nvcc -c a.c b.c && cc -c b.c && nvcc -lib a.o", cwd=tmp_path,
        env={"ACC_COMPILE_LOG": str(tmp_path / "log")})
    entries = [json.loads(line) for line in (tmp_path / "log").read_text().splitlines()]
    assert [(entry["compiler"], os.path.basename(entry["file"])) for entry in entries] == [
        ("nvcc", "a.c"), ("nvcc", "b.c"), ("host", "b.c")]
    assert entries[0]["arguments"] == ["nvcc", "-c", "a.c", "b.c"]


def test_the_toolkit_is_found_through_a_wrapper_script_but_never_through_acc_cc(tmp_path):
    real = tmp_path / "kit/bin/nvcc"
    write(tmp_path, {
        "kit/include/cuda_runtime.h": "",
        "kit/bin/nvcc": f'#!/bin/sh\necho "#$ TOP={real.parent}/.." >&2\necho real "$@"\n',
        "scripts/nvcc": f'#!/bin/sh\nexec {real} "$@"\n', "links/keep": ""})
    real.chmod(0o755)
    (tmp_path / "scripts/nvcc").chmod(0o755)
    (tmp_path / "links/nvcc").symlink_to(ACC_CC)
    env = {"PATH": f"{tmp_path}/links:{tmp_path}/scripts:/usr/bin:/bin", "ACC_BACKEND": "cuda",
           "CUDA_HOME": str(BUILD / "libexec/acc-cc/toolkit"), "CUDA_PATH": "", "ACC_CUDA_PATH": ""}
    words = run("nvcc", "-c", "a.cu", env=env).stdout.split()
    assert words[:2] == ["real", "-DACC_BACKEND_CUDA"] and words[-2:] == ["-c", "a.cu"]


@needs_nvcc
@unsanitized
def test_the_cuda_backend_makes_gpu_code(tmp_path):
    write(tmp_path, MIGRATED)
    run(ACC_CC, "--backend=cuda", "-ptx", "-rdc=true", *KERNEL_OPTIONS, "kernel.cu", cwd=tmp_path)
    assert ".entry _Z4fillPi" in (tmp_path / "kernel.ptx").read_text()


@pytest.mark.parametrize("compiler, cmake_name", [("g++", "GNU"), ("clang++", "Clang")])
def test_the_cmake_package_gives_kernels_no_flag_that_acc_cc_lacks(tmp_path, compiler, cmake_name):
    if not shutil.which(compiler):
        pytest.skip(f"needs {compiler}")
    write(tmp_path, {"k.cu": "", "flags.cmake": f"""
        include("{REPO}/cmake/package/accKernelSources.cmake")
        _acc_kernel_flags({cmake_name} flags)
        message("${{flags}}")"""})
    flags = set(run("cmake", "-P", "flags.cmake", cwd=tmp_path).stderr.strip().split(";"))
    planned = run(ACC_CC, "--dryrun", "-ccbin", compiler, "-c", "k.cu", cwd=tmp_path).stderr
    assert flags - set(planned.split()) == {"-xc++", "--include=acc/runtime.h"}
