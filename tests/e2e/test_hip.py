"""The HIP backend: what acc-cc builds with hipcc, and how a program behaves with no device."""
import os
import re
import shutil
from pathlib import Path

import pytest

from harness import ACC_CC, BUILD, REPO, needs, rewrite, run, unsanitized, write
from interface import INCLUDE, TABLES, code_of, includes

pytestmark = [needs("hipcc"), unsanitized]

HIP = [ACC_CC, "--backend=hip"]
ONE_GPU = {"ACC_HIP_ARCH": "gfx90a"}
NO_DEVICE = {"HIP_VISIBLE_DEVICES": "-1"}
PROGRAMS = REPO / "tests" / "cases" / "programs"

MAIN = r"""#include <acc/runtime.h>
#include <stdio.h>
void start(float *data);
int main(void) {
  float *data = NULL;
  printf("%s\n", accGetErrorName(accMalloc((void **)&data, 4)));
  start(data);
  return accGetLastError() == accErrorNoDevice ? 0 : 1;
}
"""
KERNEL = """__device__ float twice(float x);
__global__ void kernel(float *data) { data[threadIdx.x] = twice(*data); }
extern "C" void start(float *data) { accLaunch(kernel)(1, 32)(data); }
"""
TWICE = "__device__ float twice(float x) { return 2 * x; }\n"


def targets_of(program):
    return set(re.findall(rb"amdgcn-amd-amdhsa--(gfx\w+?)(?=hip|\W)", program.read_bytes()))


def check_program(program, *targets):
    assert targets_of(program) == set(targets)
    assert run(program, env=NO_DEVICE).stdout == "cudaErrorNoDevice\n"


@pytest.fixture(scope="module")
def rewritten(tmp_path_factory):
    folder = tmp_path_factory.mktemp("programs") / "programs"
    shutil.copytree(PROGRAMS, folder)
    rewrite(folder, "--fix", "--backends", "cuda,cpu,hip", ".")
    return folder


@pytest.mark.parametrize("name", sorted(path.stem for path in PROGRAMS.glob("*.cu")))
def test_a_shared_program_builds_and_links(rewritten, name):
    run(*HIP, "--hip-arch=gfx90a,gfx1030", f"{name}.cu", "-o", name, cwd=rewritten)
    has_kernels = "__global__" in (rewritten / f"{name}.cu").read_text()
    assert targets_of(rewritten / name) == ({b"gfx90a", b"gfx1030"} if has_kernels else set())


def test_make_builds_unchanged_with_the_usual_targets(tmp_path):
    write(tmp_path, {"main.c": MAIN, "k.cu": TWICE + KERNEL, "Makefile": """
app: main.o k.o
\tg++ $^ -o '$$(false) app' -L/usr/local/cuda/lib64 -lcudart
%.o: %.cu
\t/usr/local/cuda/bin/nvcc -arch=sm_80 -O2 -MMD -Xcompiler -Wall -c $< -o '$@'
"""})
    run(*HIP, "--exec", "make", cwd=tmp_path, env={"ACC_HIP_DRIVER": "/nonexistent"})
    check_program(tmp_path / "$(false) app", b"gfx90a", b"gfx1030")
    assert (tmp_path / "k.d").read_text().startswith("k.o")


@needs("cmake")
def test_cmake_links_device_code_across_a_static_library(tmp_path):
    write(tmp_path, {"main.c": MAIN, "k.cu": KERNEL, "twice.cu": TWICE, "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.18)
        project(p LANGUAGES C CXX CUDA)
        set(CMAKE_CUDA_SEPARABLE_COMPILATION ON)
        add_library(kernels STATIC k.cu twice.cu)
        add_executable(app main.c)
        target_link_libraries(app kernels)
        """})
    run(*HIP, "--exec", "sh", "-c", "cmake -B b && cmake --build b", cwd=tmp_path, env=ONE_GPU)
    check_program(tmp_path / "b" / "app", b"gfx90a")


@needs("meson", "ninja")
def test_meson_builds_unchanged(tmp_path):
    write(tmp_path, {"main.c": MAIN, "k.cu": TWICE + KERNEL, "meson.build": """
        project('p', 'c', 'cuda')
        executable('app', 'main.c', 'k.cu', dependencies: dependency('cuda'))
        """})
    run(*HIP, "--exec", "sh", "-c", "meson setup b && ninja -C b", cwd=tmp_path, env=ONE_GPU)
    check_program(tmp_path / "b" / "app", b"gfx90a")


@needs("cmake", "pkg-config")
def test_a_build_may_name_the_backend(tmp_path):
    run("cmake", "--install", BUILD, "--prefix", tmp_path / "acc")
    write(tmp_path, {"main.c": MAIN, "k.cu": TWICE + KERNEL, "CMakeLists.txt": """
        cmake_minimum_required(VERSION 3.18)
        project(p LANGUAGES C CXX)
        find_package(acc REQUIRED COMPONENTS hip)
        add_executable(app main.c)
        acc_hip_kernel_sources(app k.cu)
        target_link_libraries(app PRIVATE acc::hip)
        """})
    run("cmake", "-B", "b", f"-DCMAKE_PREFIX_PATH={tmp_path}/acc", "-DCMAKE_CXX_COMPILER=hipcc",
        "-DCMAKE_CXX_FLAGS=--offload-arch=gfx90a", "-DCMAKE_CXX_COMPILER_WORKS=1", cwd=tmp_path)
    run("cmake", "--build", "b", cwd=tmp_path)
    check_program(tmp_path / "b" / "app", b"gfx90a")

    run("sh", "-ec", """flags=$(pkg-config --cflags acc-hip)
        hipcc --offload-arch=gfx1030 $flags $(pkg-config --variable=kernel_flags acc-hip) -c k.cu
        cc $flags -c main.c
        c++ main.o k.o -o app $(pkg-config --libs acc-hip)""", cwd=tmp_path,
        env={"PKG_CONFIG_PATH": f"{tmp_path}/acc/lib/pkgconfig"})
    check_program(tmp_path / "app", b"gfx1030")


def test_device_code_sees_the_interfaces_values_and_may_define_what_cuda_lacks(tmp_path):
    write(tmp_path, {"k.cu": """#include <acc/half.h>
        static_assert(warpSize == 32 && sizeof(__ballot_sync(0, 0)) == 4 && ACC_ARCH_LIST == 600);
        static_assert(accErrorInvalidTexture == 18 && accDevAttrWarpSize == 10);
        #if defined(ACC_GPU_ARCH) || defined(ACC_DEVICE_ARCH) != defined(__HIP_DEVICE_COMPILE__)
        #error the wrong pass
        #endif
        __host__ __device__ void operator+=(float3 &a, float3 b) { a.x += b.x; }
        __device__ float atomicMax(float *place, float value) { return *place = value; }
        __global__ void __launch_bounds__(64, 32) kernel(float3 *a, half *h) {
          dim3 shape = blockDim;
          uint3 index = threadIdx;
          index.x = umin(index.y, 1) + umax(index.z, 2) + llmin(3, 4) + ullmax(5, 6);
          *a += float3{atomicMax(&a->y, min(shape.x, -1)), float(index.x), rsqrt(float(*h * *h))};
        }
        """})
    assert run(*HIP, "-c", "-G", "-Xcompiler=-Wall,-Wextra", "k.cu", cwd=tmp_path).stderr == ""


def test_min_and_max_take_any_two_integers_on_either_side(tmp_path):
    write(tmp_path, {"k.cu": """#include <type_traits>
        template <class A, class B> __host__ __device__ void pair() {
          using Sum = decltype(A() + B());
          auto least = min(A(), B());
          auto most = max(A(), B());
          static_assert(sizeof least == sizeof(Sum) && sizeof most == sizeof(Sum));
          static_assert(std::is_integral_v<decltype(least)> &&
                        std::is_signed_v<decltype(least)> == std::is_signed_v<Sum>);
        }
        template <class A, class... B> __host__ __device__ void row() { (pair<A, B>(), ...); }
        template <class... A> __host__ __device__ void table() { (row<A, A...>(), ...); }
        __host__ __device__ void all() {
          table<bool, char, signed char, unsigned char, short, unsigned short, int, unsigned, long,
                unsigned long, long long, unsigned long long>();
        }
        """})
    run(*HIP, "-c", "k.cu", cwd=tmp_path, env=ONE_GPU)


def test_min_and_max_of_narrow_integers_give_way_to_stds_in_host_code(tmp_path):
    write(tmp_path, {"k.cu": """#include <algorithm>
        using namespace std;
        void letters() { static_assert(sizeof min('a', 'b') == 1); }
        short clamped(short x, short low, short high) { return std::max(min(x, high), low); }
        """})
    run(*HIP, "-c", "k.cu", cwd=tmp_path, env=ONE_GPU)


def test_every_function_links_and_with_no_device_says_so(tmp_path):
    """Each is called with zeros, which is also its worst input."""
    from generator.gaps import refusals
    from generator.prototypes import read_prototypes
    refused = refusals(TABLES, next(each for each in TABLES.backends if each.name == "hip"))
    calls = []
    for name, prototype in read_prototypes(REPO, TABLES).items():
        if prototype.result == "accError_t" and name not in refused and "Version" not in name:
            zeros = ", ".join(f"({each.type}){{0}}" for each in prototype.parameters)
            calls.append(f'if ({name}({zeros}) != accErrorNoDevice) puts("{name}");')
    assert len(calls) > 200
    write(tmp_path, {"all.c": includes(["acc/runtime.h", "stdio.h"])
                     + "int main(void) {\n" + "\n".join(calls) + "}"})
    run(*HIP, "all.c", "-o", "all", cwd=tmp_path)
    if not os.path.exists("/dev/kfd"):
        assert run(tmp_path / "all").stdout == ""


def test_the_backend_has_every_name_that_is_not_listed_as_missing(tmp_path):
    from generator.gaps import gaps_of
    hip = next(each for each in TABLES.backends if each.name == "hip")
    parts = [part for part in TABLES.parts
             if part.table.stem not in ("blas", "thrust") and part.table.stem not in LIBRARIES]
    missing = {gap.neutral for part in parts for gap in gaps_of(part, hip) if gap.is_missing}
    words = [word for part in parts for word in part.words
             if word not in missing and "::Device" not in word]
    headers = [word for word in words if "/" in word]
    write(tmp_path, {"all.cu": includes(headers) + "".join(
        f"#ifndef {word.split(':')[0]}\nnamespace probe{number} {{ using ::{word}; }}\n#endif\n"
        for number, word in enumerate(words)
        if "/" not in word and word not in ("__builtin_assume", "__noinline__"))})
    run(*HIP, "-c", "all.cu", cwd=tmp_path, env=ONE_GPU)


# Those that forward to a library of ROCm's that is not installed.
LIBRARIES = [link.name for link in TABLES.links for name in link.vendor_libraries.get("hip", [])
             if not Path("/usr/include", name).exists()]


@pytest.mark.parametrize("source, folder, message", [
    ("#include <acc/blas.h>", "hipblas", "hipBLAS"),
    ("#include <thrust/sort.h>", "thrust/system/hip", "rocThrust"),
    ("#include <acc/collectives.h>\nacc::DeviceScan scan;", "hipcub", "hipCUB"),
    ("int f() { return accStreamGetId(0, 0); }", "none", "accStreamGetId is missing on HIP"),
    ('#include <acc/ptx.h>\n__global__ void k() { ACC_PTX(asm("exit;")); }', "none", "inline PTX")])
def test_what_is_missing_gives_one_error_that_names_it(tmp_path, source, folder, message):
    if Path("/usr/include", folder).exists():
        pytest.skip(f"{message} is installed")
    write(tmp_path, {"k.cu": source})
    errors = re.findall(r"error: .*", run(*HIP, "-c", "k.cu", cwd=tmp_path, status=1).stderr)
    assert len(errors) == 1 and message in errors[0]


@pytest.mark.parametrize("options, env, message", [
    (["--hip-arch=sm_80"], {}, "'sm_80' is not a list of AMD GPUs"),
    ([], {"ACC_HIPCC": "none"}, "the HIP backend needs hipcc"),
    (["-ptx"], {}, "makes no module")])
def test_a_job_that_cannot_be_done_is_refused(tmp_path, options, env, message):
    write(tmp_path, {"k.cu": TWICE})
    assert message in run(*HIP, *options, "k.cu", cwd=tmp_path, env=env, status=2).stderr


def test_objects_for_the_cpu_do_not_link(tmp_path):
    write(tmp_path, {"main.c": MAIN, "k.cu": TWICE + KERNEL})
    run(ACC_CC, "-c", "k.cu", cwd=tmp_path)
    errors = run(*HIP, "main.c", "k.o", cwd=tmp_path, status=1).stderr
    assert "CannotBeLinkedTogether" in errors


def test_the_systems_headers_come_before_the_functions_for_the_device():
    def system_headers(*paths):
        return {name for path in paths
                for name in re.findall(r"#include <(?!acc/)(.*)>", code_of(path))}

    neutral = INCLUDE / "acc" / "neutral"
    for_device = set(neutral.rglob("*.h")) - {neutral / "collectives.h"}
    assert system_headers(*for_device) <= system_headers(INCLUDE / "acc/hip/for_device_begin.h")
