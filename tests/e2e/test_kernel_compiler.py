"""How acc-cc chooses the engine, and how what the kernel compiler builds links and loads."""
import re
import shutil

import pytest
from harness import (ACC_CC, COMPILED, FIBERS, REPO, needs, needs_kernel_compiler, needs_thrust,
                     run, unsanitized, write)

pytestmark = needs_kernel_compiler

HELLO = """
    __global__ void hello(int n) { printf("%d\\n", n); }
    int main() { accLaunch(hello)(1, 1)(1); accLaunch(hello)(1, 1)(2); return accDeviceReset(); }
"""


def acc_cc(folder, *arguments, **options):
    return run(ACC_CC, *arguments, cwd=folder, **options)


def profile(program):
    result = run(program, env={"ACC_CPU_PROFILE": "1"})
    return re.findall(r"^acc: profile: +(\d+) +\d+\.\d+  (.*) \[(.*)\]$", result.stderr, re.M)


# ---- Choosing the engine ----

@pytest.mark.parametrize("options, variable, engine", [
    ([], "", "compiled"), ([FIBERS], "", "fibers"), ([], "fibers", "fibers"),
    (["--engine", "auto"], "fibers", "compiled")])
def test_the_profile_names_the_engine_that_was_chosen(tmp_path, options, variable, engine):
    write(tmp_path, {"a.cu": HELLO})
    assert acc_cc(tmp_path, *options, "a.cu", env={"ACC_CPU_ENGINE": variable}).stderr == ""
    assert profile(tmp_path / "a.out") == [("2", "hello", engine)]
    assert run(tmp_path / "a.out").stderr == ""


def test_the_choice_reaches_a_build(tmp_path):
    write(tmp_path, {"a.cu": HELLO})
    acc_cc(tmp_path, FIBERS, "--exec", "sh", "-c", "nvcc a.cu")
    assert profile(tmp_path / "a.out") == [("2", "hello", "fibers")]


@pytest.mark.parametrize("source, options, environment, cause", [
    ("template <class T> struct box { using box_t = int; };\n"
     "template <class T> struct job { int f() { return missing(1); } };", [], {},
     "a.cu:2:[0-9]+: use of undeclared identifier 'missing'"),
    ("__global__ void child() {}\n__global__ void parent() { accLaunch(child)(1, 1)(); }",
     ["-rdc=true"], {}, "a.cu:2:[0-9]+: kernel launch from"),
    ("void f(int *x) {\n#pragma omp task\n*x = 1; }", ["-Xcompiler=-fopenmp"], {}, "OpenMP.*task"),
    ("#include <stdarg.h>\n__device__ int f(int n, ...) { va_list l; va_start(l, n); return n; }",
     [], {}, "(to f|variable arguments)"),
    ("""void f() {
        #ifndef ACC_DEVICE_ARCH
        [] {}();
        #endif
        [] __device__ {}();
        [] __device__ {}(); }""", [], {}, "only one pass has a lambda"),
    ('__global__ void wait() { asm volatile("nop"); }', [], {}, "of wait has inline assembly"),
    ("", [], {"ACC_CLANG": "/nowhere/clang++"}, "/nowhere/clang\\+\\+ is missing; install clang-")],
    ids=["refused", "nested launch", "openmp", "variadic", "lambdas", "assembly", "no clang"])
def test_auto_falls_back_with_one_line_and_compiled_does_not(tmp_path, source, options,
                                                             environment, cause):
    write(tmp_path, {"a.cu": source + HELLO})
    arguments = [*options, "-w", "a.cu"]
    refusal = acc_cc(tmp_path, COMPILED, *arguments, env=environment, status=1).stderr
    assert re.search(f"cannot build a.cu: .*{cause}", refusal)
    assert not (tmp_path / "a.out").exists()
    [note] = acc_cc(tmp_path, *arguments, env=environment).stderr.splitlines()
    assert re.match(f"acc-cc: note: a.cu is built for fibers.*{cause}", note)
    assert profile(tmp_path / "a.out") == [("2", "hello", "fibers")]


@pytest.mark.parametrize("option, message", [
    ("--engine=jit", "no engine 'jit'"), ("--cpu-arch=sm_80", "'sm_80' is not a compute")])
def test_a_bad_choice_is_refused(tmp_path, option, message):
    assert message in acc_cc(tmp_path, option, "a.cu", status=2).stderr


def test_the_device_reports_the_chosen_arch(tmp_path, engine):
    write(tmp_path, {"a.cu": """
        __global__ void show() {
        #ifdef ACC_DEVICE_ARCH
          printf("%d ", ACC_DEVICE_ARCH);
        #endif
        }
        int main() {
          accLaunch(show)(1, 1)();
          accDeviceProp properties;
          accGetDeviceProperties(&properties, 0);
          printf("%d.%d", properties.major, properties.minor);
        }"""})
    assert acc_cc(tmp_path, engine, "--cpu-arch=75", "a.cu", "--run").stdout == "750 7.5"


def test_a_launch_that_was_not_rewritten_does_not_build(tmp_path):
    write(tmp_path, {"a.cu": "__global__ void k() {}\nint main() { k<<<1, 1>>>(); }"})
    assert "a.cu:2" in acc_cc(tmp_path, "-c", "a.cu", status=1).stderr


def test_a_header_of_either_pass_is_a_dependency(tmp_path):
    write(tmp_path, {"device.h": "", "host.h": "", "a.cu": """
        #ifdef ACC_DEVICE_ARCH
        #include "device.h"
        #else
        #include "host.h"
        #endif"""})
    acc_cc(tmp_path, COMPILED, "-MMD", "-c", "a.cu")
    assert set((tmp_path / "a.d").read_text().split()) == {"a.o:", "a.cu", "host.h", "device.h"}


def test_a_dependency_is_kept_although_another_ends_with_its_name(tmp_path):
    write(tmp_path, {"math.cuh": "", "host_math.cuh": "", "a.cu": """
        #ifdef ACC_DEVICE_ARCH
        #include "math.cuh"
        #else
        #include "host_math.cuh"
        #endif"""})
    acc_cc(tmp_path, COMPILED, "-MMD", "-c", "a.cu")
    assert "math.cuh" in (tmp_path / "a.d").read_text().split()


@pytest.mark.parametrize("body, cause", [
    ("while (atomicAdd(p, 0) == 1) {}", "it may spin"),
    ('_Pragma("unroll") for (int i = 0; i < 300; i++) *p += __shfl_sync(1, *p, 0) & 1;',
     "it has hundreds of barriers or warp calls"),
    ("p[0] = tree(p[1]);", "it calls a recursive function")])
def test_the_profile_says_why_a_kernel_runs_on_fibers(tmp_path, body, cause):
    write(tmp_path, {"a.cu": f"""
        __device__ int tree(int n) {{ __syncthreads(); return n ? tree(n - 1) + tree(n / 2) : 1; }}
        __global__ void k(int *p) {{ {body} }}
        int main() {{ int p[] = {{0, 2}}; accLaunch(k)(1, 1)(p); return accDeviceReset(); }}"""})
    acc_cc(tmp_path, COMPILED, "a.cu")
    [(_, _, engine)] = profile(tmp_path / "a.out")
    assert engine.startswith(f"compiled, on fibers: {cause}")


def test_a_thread_keeps_what_it_read_though_all_race_for_one_place(tmp_path):
    write(tmp_path, {"a.cu": """
        __global__ void claim(int *flag, int *winners) {
          const bool saw_it_free = *flag == 0;
          *flag = 1;
          __syncthreads();
          if (saw_it_free) atomicAdd(winners, 1);
        }
        int main() {
          int flag = 0, winners = 0;
          accLaunch(claim)(1, 100)(&flag, &winners);
          return winners == 0;
        }"""})
    acc_cc(tmp_path, COMPILED, "a.cu", "--run")


def test_a_product_wraps_in_the_hosts_check_as_in_the_kernel(tmp_path):
    write(tmp_path, {"a.cu": """
        int values[70000];
        __global__ void square(int *x) { x[blockIdx.x] = blockIdx.x * blockIdx.x; }
        int main() {
          accLaunch(square)(70000, 1)(values);
          for (int i = 0; i < 70000; i++) if (values[i] != i * i) return 1;
        }"""})
    acc_cc(tmp_path, COMPILED, "a.cu", "--run")


# ---- Linking ----

PARTS = {
    "parts.h": """
        struct Pair { float a; int b; };
        extern __constant__ int scale;
        __device__ int scaled(int x);
        __global__ void sum(Pair pair, int *out);""",
    "scale.cu": """#include "parts.h"
        __constant__ int scale = 1;
        __device__ int scaled(int x) {
        #ifdef ACC_DEVICE_ARCH
          __syncthreads();
          return x * scale + threadIdx.x;
        #else
          return -1;
        #endif
        }""",
    "sum.cu": """#include "parts.h"
        __global__ void sum(Pair pair, int *out) { atomicAdd(out, scaled(pair.a + pair.b)); }""",
    "main.cu": """#include "parts.h"
        int main() {
          int total = 0, ten = 10;
          accMemcpyToSymbol(scale, &ten, sizeof ten);
          accLaunch(sum)(2, 3)(Pair{1, 2}, &total);
          printf("%d %d", accDeviceSynchronize(), total);
        }"""}


@unsanitized
def test_objects_of_both_engines_link_in_any_mixture(tmp_path):
    write(tmp_path, PARTS)
    names = "main", "sum", "scale"
    for name in names:
        acc_cc(tmp_path, COMPILED, "-dc", f"{name}.cu", "-o", f"{name}0.o")
        acc_cc(tmp_path, FIBERS, "-dc", f"{name}.cu", "-o", f"{name}1.o")
    for mixture in range(8):
        objects = [f"{name}{mixture >> i & 1}.o" for i, name in enumerate(names)]
        assert acc_cc(tmp_path, *objects, "--run").stdout == "0 186", objects


@unsanitized
def test_the_hosts_layout_and_code_model_hold(tmp_path):
    write(tmp_path, {"a.cu": """
        struct Wide { long double x; int n; };
        char first[3UL << 29], second[3UL << 29];
        int last;
        __global__ void k(Wide *wide, int *out) { *out = wide[1].n; }
        int main(int argc, char **) {
          Wide wide[2] = {{1, 2}, {3, 7}};
          first[argc] = second[argc];
          accLaunch(k)(1, 1)(wide, &last);
          printf("%d", last);
        }"""})
    result = acc_cc(tmp_path, COMPILED, "-Xcompiler=-mcmodel=medium", "a.cu", "--run")
    assert result.stdout == "7"


@unsanitized
@pytest.mark.parametrize("linker", ["bfd", pytest.param("lld", marks=needs("ld.lld-22"))])
def test_a_hardened_build_links_with_gccs_objects_and_runs_constructors(tmp_path, linker):
    declaration = """#include <type_traits>
        template <class T, std::enable_if_t<std::is_integral_v<T>, int> = 0> int twice(T x)"""
    write(tmp_path, {"b.cpp": declaration + "{ return 2 * x; }\ntemplate int twice(int);",
                     "a.cu": declaration + """;
        #include <complex>
        __global__ void k(std::complex<float> *z) { *z = *z * *z / 2.0f; }
        void missing();
        void unused() { missing(); }
        std::complex<float> z(twice(1), 0);
        static struct Both {
          Both() { accLaunch(k)(1, 1)(&z); }
          ~Both() { printf("%g", z.real()); }
        } both;
        int main() {}"""})
    (tmp_path / "ld").symlink_to(shutil.which("ld.lld-22" if linker == "lld" else "ld"))
    result = acc_cc(tmp_path, COMPILED, "-Xcompiler=-B.,-fcf-protection,-ffunction-sections",
                    "-Xlinker=--gc-sections", "a.cu", "b.cpp", "--run")
    assert result.stdout == "2"


def test_relocatable_code_links_from_an_archive(tmp_path):
    write(tmp_path, PARTS)
    acc_cc(tmp_path, COMPILED, "-rdc=true", "-lib", "sum.cu", "scale.cu", "-o", "libparts.a")
    result = acc_cc(tmp_path, COMPILED, "-rdc=true", "main.cu", "libparts.a", "--run")
    assert result.stdout == "0 186"


def test_a_variable_is_defined_once_only_in_relocatable_code(tmp_path):
    write(tmp_path, {"a.cu": "__device__ int x;\nint main() {}", "b.cu": "__device__ int x;"})
    acc_cc(tmp_path, COMPILED, "a.cu", "b.cu")
    result = acc_cc(tmp_path, COMPILED, "-rdc=true", "a.cu", "b.cu", status=1)
    assert "multiple definition" in result.stderr


def test_openmp_shares_its_team_with_the_host_compilers_sources(tmp_path):
    sources = REPO / "tests/e2e/cpu_kernels"
    result = acc_cc(tmp_path, COMPILED, "-Xcompiler=-fopenmp", sources / "openmp.cu",
                    sources / "openmp_of_host.c", "--run", timeout=120)
    assert (result.stdout, result.stderr) == ("", "")


def test_a_source_with_no_directive_needs_no_openmp_library(tmp_path):
    write(tmp_path, {"a.cu": HELLO})
    acc_cc(tmp_path, COMPILED, "-G", "-Xcompiler=-fopenmp", "-c", "a.cu")
    assert acc_cc(tmp_path, "a.o", "--run").stdout == "1\n2\n"


LIBRARY = """
    __constant__ int setting = NUMBER;
    template <int N> __global__ void fetch(int *out) {
      __shared__ int tile[64];
      tile[threadIdx.x] = setting + NUMBER;
      __syncthreads();
      out[threadIdx.x] = tile[63 - threadIdx.x];
    }
    extern "C" int exchange(int next) {
      int out[64];
      accLaunch(fetch<0>)(1, 64)(out);
      accMemcpyToSymbol(setting, &next, sizeof next);
      return out[0];
    }"""
LOADER = """#include <dlfcn.h>
    #include <stdio.h>
    static int exchange(void *library, int next) {
      return ((int (*)(int))dlsym(library, "exchange"))(next);
    }
    int main(void) {
      void *one = dlopen("./lib1.so", RTLD_NOW | RTLD_GLOBAL), *two = dlopen("./lib2.so", RTLD_NOW);
      printf("%d ", exchange(one, 10));
      printf("%d ", exchange(two, 20));
      printf("%d ", exchange(one, 30));
      dlclose(one);
      printf("%d ", exchange(two, 40));
      printf("%d", exchange(dlopen("./lib1.so", RTLD_NOW), 0));
    }"""


def test_libraries_keep_their_own_kernels_and_variables_and_may_be_unloaded(tmp_path):
    write(tmp_path, {"library.cu": LIBRARY, "main.c": LOADER})
    for number in 1, 2:
        acc_cc(tmp_path, COMPILED, "-shared", "-Xcompiler=-fPIC", f"-DNUMBER={number}",
               "library.cu", "-o", f"lib{number}.so")
    assert acc_cc(tmp_path, "main.c", "-ldl", "--run").stdout == "2 4 11 22 2"


@unsanitized
def test_barriers_math_and_halves_are_vectorised_in_a_shared_library(tmp_path):
    write(tmp_path, {"a.cu": """#include <acc/half.h>
        __global__ void k(__half *x) {
          __shared__ float tile[256];
          tile[threadIdx.x] = logf(x[threadIdx.x]);
          __syncthreads();
          x[threadIdx.x] = expf(tile[threadIdx.x + 1]);
        }"""})
    acc_cc(tmp_path, COMPILED, "-shared", "-Xcompiler=-fPIC", "a.cu", "-o", "liba.so")
    code = run("objdump", "-d", "liba.so", cwd=tmp_path).stdout
    assert re.search("vcvtph2ps.*ymm", code) and re.search("vcvtps2ph.*ymm", code)
    assert "logf" not in code and "expf" not in code and "zmm" not in code


@unsanitized
@needs_thrust
def test_thrust_calls_the_device_form_of_a_functor(tmp_path):
    write(tmp_path, {"a.cu": """#include <thrust/device_vector.h>
        #include <thrust/transform_reduce.h>
        struct Where {
          __host__ __device__ int operator()(float x) const {
        #ifdef ACC_DEVICE_ARCH
            return (unsigned)x + 1;
        #else
            return 100;
        #endif
          }
        };
        int main() {
          thrust::device_vector<float> values(3, -5.0f);
          int sum = thrust::transform_reduce(values.begin(), values.end(), Where(), 0,
                                             [] __device__(int a, int b) { return a + b; });
          printf("%d %d", sum, Where()(0));
        }"""})
    assert acc_cc(tmp_path, COMPILED, "a.cu", "--run").stdout == "3 100"


@unsanitized
@pytest.mark.parametrize("access", ["out[i] = 0", "volatile int own[4]; own[i] = 0"])
def test_address_sanitizer_checks_compiled_kernels(tmp_path, access):
    write(tmp_path, {"a.cu": f"""__global__ void k(int *out, int i) {{ __syncthreads();
          {access}; }}
        int main() {{ int *out; accMalloc(&out, 16); accLaunch(k)(1, 2)(out, 4); }}"""})
    acc_cc(tmp_path, COMPILED, "-g", "-Xcompiler=-fsanitize=address", "a.cu")
    report = run(tmp_path / "a.out", status=1).stderr
    assert "AddressSanitizer" in report and "a.cu:2" in report


# ---- Faults of LLVM's ----

def test_one_thread_takes_the_largest_of_its_blocks_values(tmp_path):
    write(tmp_path, {"a.cu": """
        __global__ void largest(const float *in, float *out) {
          ACC_EXTERN_SHARED float ACC_SHARED_ARRAY(values);
          const int count = blockDim.x / 2;
          values[threadIdx.x] = in[threadIdx.x];
          __syncthreads();
          if (threadIdx.x == 0) {
            float most = values[threadIdx.x];
            #pragma unroll
            for (int i = 1; i < count; i++) most = fmaxf(most, values[i]);
            values[0] = most;
          }
          __syncthreads();
          out[threadIdx.x] = values[0];
        }
        int main() {
          float in[128] = {-1, NAN, 3}, out[128];
          in[40] = 7, in[41] = NAN, in[100] = 9;
          accLaunch(largest)(1, 128, sizeof in)(in, out);
          printf("%g", out[5]);
        }"""})
    acc_cc(tmp_path, COMPILED, "-O3", "a.cu")
    assert run(tmp_path / "a.out").stdout == "7"


@pytest.mark.parametrize("option", ["-g", "--check"])
def test_a_math_call_that_is_moved_out_of_its_loop_loses_its_line(tmp_path, option):
    write(tmp_path, {"a.cu": """
        __global__ void last(float *values, int count) {
          #pragma unroll 1
          for (int i = 0;; i++) {
            float power = expf(values[i] - 1);
            values[i] = 0;
            if (i + 1 == count) { values[count] = power; break; }
            if (values[i + 1] < 0) { values[0] = power; break; }
          }
        }
        int main() {
          float *values;
          accMallocManaged(&values, 4 * sizeof *values);
          values[0] = values[1] = 5, values[2] = 2;
          accLaunch(last)(1, 1)(values, 3);
          accDeviceSynchronize();
          printf("%.3f", values[3]);
        }"""})
    acc_cc(tmp_path, COMPILED, option, "-O3", "a.cu")
    assert run(tmp_path / "a.out").stdout == "2.718"
