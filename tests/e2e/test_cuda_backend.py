"""On CUDA a neutral name is its original: the same host code, addresses, overloads and hooks."""
import re

import pytest

from harness import ACC_CC, needs_nvcc, rewrite, run, unsanitized, write
from interface import CPU, INCLUDE, NVCC, TABLES, toolkit_flags

pytestmark = unsanitized

BACKENDS = ["cpu", pytest.param("cuda", marks=needs_nvcc)]


def rewritten_output(folder, backend, files):
    rewrite(write(folder, files), "--fix", ".")
    sources = [name for name in files if not name.endswith(".h")]
    run(ACC_CC, f"--backend={backend}", *sources, "-o", "app", cwd=folder)
    return run(folder / "app").stdout


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_function_has_one_address_in_all_sources(tmp_path, backend):
    assert rewritten_output(tmp_path, backend, {
        "block.h": "#include <cuda_runtime.h>\ncudaError_t (*releaser())(void *);\n",
        "block.cpp": '#include "block.h"\ncudaError_t (*releaser())(void *) { return cudaFree; }\n',
        "main.cpp": '#include "block.h"\n#include <cstdio>\n'
                    'int main() { printf("%d", releaser() == cudaFree); }\n'}) == "1"


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_c_api_has_no_overloads(tmp_path, backend):
    assert rewritten_output(tmp_path, backend, {"main.cpp": """#include <cuda_runtime_api.h>
#include <cstdio>
template <class... Functions> int count(Functions...) { return sizeof...(Functions); }
int main() { printf("%d", count(cudaMalloc, &cudaEventCreate, cudaMemAdvise)); }
"""}) == "3"
    assert re.findall("<acc/.*>", (tmp_path / "main.cpp").read_text()) == ["<acc/runtime_api.h>"]


@pytest.mark.parametrize("backend", BACKENDS)
def test_what_the_cpu_has_of_thrust_and_the_c_library_is_no_finding(tmp_path, backend):
    if backend == "cpu" and run(ACC_CC, "--backend=cpu", "-E", "-x", "cu", "-", status=None,
                                stdin="#include <thrust/pair.h>\n").returncode:
        pytest.skip("needs libthrust-dev or the CUDA toolkit")
    rewrite(write(tmp_path, {"main.cu": """#include <thrust/detail/config.h>
#include <thrust/version.h>
#include <cmath>
namespace mine { using std::fma; }
THRUST_NAMESPACE_BEGIN
struct tag_of_mine {};
THRUST_NAMESPACE_END
#if THRUST_MAJOR_VERSION < 1 || THRUST_DEVICE_SYSTEM == THRUST_DEVICE_SYSTEM_TBB
#error
#endif
__global__ void check(float x, int *r) { *r = __isnanf(x) && mine::fma(2.f, 3.f, 1.f) == 7.f; }
"""}), "main.cu")
    run(ACC_CC, f"--backend={backend}", "-c", "main.cu", cwd=tmp_path)


PROGRAM = """#include <cuda_runtime.h>
#include <nvtx3/nvToolsExt.h>
__constant__ int table[4];
template <int by> __global__ void scale(float *x) { x[threadIdx.x] *= by * table[0]; }
void *start(cudaStream_t stream, const int *values) {
  float *x;
  int grid, block;
  nvtxRangePushA("start");
  if (cudaMallocManaged(&x, 128) != cudaSuccess) return (void *)cudaFree;
  cudaMemcpyToSymbol(table, values, sizeof table);
  cudaOccupancyMaxPotentialBlockSize(&grid, &block, scale<2>);
  scale<2><<<grid, block, 0, stream>>>(x);
  cudaMemsetAsync(x, 0, make_cudaExtent(1, 2, 3).depth);
  return x;
}
"""


@needs_nvcc
@pytest.mark.parametrize("options", [["-O0"], ["-O2", "--default-stream=per-thread"]])
def test_a_rewritten_source_has_the_same_host_instructions(tmp_path, options):
    def instructions():
        run(*NVCC, *options, "-c", "main.cu", cwd=tmp_path)
        return run("objdump", "-dr", "main.o", cwd=tmp_path).stdout

    write(tmp_path, {"main.cu": PROGRAM})
    before = instructions()
    rewrite(tmp_path, "--fix", "main.cu")
    assert "accLaunch" in (tmp_path / "main.cu").read_text() and "cudaMemsetAsync" in before
    assert instructions().splitlines() == before.splitlines()


OLD_FORMS = """
enum Gpu { FIRST };
struct Device { operator int() const { return 0; } };
int hint(void *p, accStream_t stream, accMemLocation where, const accDeviceProp &prop) {
  return accMemAdvise(p, 4, accMemAdviseSetAccessedBy, accCpuDeviceId) +
         accMemAdvise(p, 4, accMemAdviseSetAccessedBy, Device()) +
         accMemAdvise(p, 4, accMemAdviseSetAccessedBy, where) + accMemPrefetchAsync(p, 4, FIRST) +
         accMemPrefetchAsync(p, 4, 0u, stream) + accMemPrefetchAsync(p, 4, where, 0) +
         accMemPrefetchAsync(p, 4, where, 0, stream) + accDevicePropClockRate(prop) +
         accProfilerStart();
}
"""


@needs_nvcc
@pytest.mark.parametrize("before", [
    "#define CUDA_API_PER_THREAD_DEFAULT_STREAM", "#include <acc/cuda_names.h>",
    "#include <cuda_runtime.h>\n"
    "cudaError_t cudaMemAdvise(const void *, size_t, cudaMemoryAdvise, int);"])
@pytest.mark.parametrize("standard", ["c++98", "c++20"])
def test_what_cuda_13_removed_still_compiles(before, standard):
    run("c++", *toolkit_flags()[0], f"-std={standard}", "-Wall", "-Wextra", "-Werror",
        "-fsyntax-only", "-x", "c++", "-", stdin=f"{before}\n#include <acc/runtime.h>{OLD_FORMS}")


HOST_OVERLOADS = """#include <acc/runtime.h>
void kernel(int *);
struct Pair { int first, second; } pair;
volatile int flag;
extern int table[];
void set(void *p, size_t *bytes, accFuncAttributes *attributes, accStream_t stream) {
  accMemcpyToSymbol(pair, p, 8), accMemcpyFromSymbol(p, flag, 4), accMemcpyToSymbol(table, p, 4);
  accMemcpyToSymbolAsync(table, p, 4), accMemcpyFromSymbolAsync(p, pair, 4, 4);
  accMemcpyToSymbolAsync(pair, p, 8, 0, accMemcpyDefault, stream);
  accMemcpyFromSymbolAsync(p, flag, 4, 0, accMemcpyDefault);
  accGetSymbolAddress(&p, pair), accGetSymbolSize(bytes, flag);
  accFuncGetAttributes(attributes, kernel), accFuncSetCacheConfig(&kernel, accFuncCachePreferL1);
  accFuncSetAttribute(kernel, accFuncAttributeMaxDynamicSharedMemorySize, 0);
  accFuncSetSharedMemConfig(kernel, accSharedMemBankSizeDefault);
}
"""


@pytest.mark.parametrize("backend", BACKENDS)
def test_a_host_source_may_pass_a_variable_or_a_kernel(backend):
    flags = CPU if backend == "cpu" else toolkit_flags()[0]
    run("c++", *flags, "-std=c++11", "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-x", "c++",
        "-", stdin=HOST_OVERLOADS)


BY_ADDRESS = """#include <cuda_runtime.h>
#include <cstdio>
int variable, table[2];
int main() {
  int seven = 7, *address = &variable;
  cudaMemcpyToSymbol(address, &seven, sizeof seven);
  cudaMemcpyFromSymbol(table, &variable, sizeof seven);
  cudaMemcpyToSymbolAsync(table, &seven, sizeof seven, sizeof seven, cudaMemcpyDefault);
  printf("%d %d %d", variable, table[0], table[1]);
}
"""


def test_in_a_host_source_a_pointer_is_the_symbols_address(tmp_path):
    assert rewritten_output(tmp_path, "cpu", {"main.cpp": BY_ADDRESS}) == "7 7 7"


@needs_nvcc
def test_the_overloads_for_host_sources_change_no_call_that_cuda_accepts(tmp_path):
    def instructions():
        run("c++", *toolkit_flags()[0], "-c", "main.cpp", cwd=tmp_path)
        return run("objdump", "-dr", "main.o", cwd=tmp_path).stdout.splitlines()

    write(tmp_path, {"main.cpp": BY_ADDRESS})
    before = instructions()
    rewrite(tmp_path, "--fix", "main.cpp")
    assert instructions() == before


@needs_nvcc
def test_a_hook_on_cudas_name_sees_the_neutral_call(tmp_path):
    flags, link = toolkit_flags()
    run("c++", *flags, "-x", "c++", "-", *link, "-o", tmp_path / "app", stdin="""
#include <cuda_runtime.h>
#define cudaGetDeviceCount(count) (++calls, cudaGetDeviceCount(count))
#define cudaMemAdvise(p, bytes, advice, where) (++calls, cudaSuccess)
#include <acc/runtime.h>
int main() {
  int calls = 0, count;
  accGetDeviceCount(&count);
  accMemAdvise(0, 0, accMemAdviseSetAccessedBy, 0);
  return calls;
}""")
    run(tmp_path / "app", status=2)


def expanded(source, *flags):
    command = ["c++", f"-I{INCLUDE}", *flags, "-nostdinc", "-E", "-P", "-x", "c++", "-"]
    return "".join(run(*command, stdin=source).stdout.split())


def test_cuda_names_gives_every_original_and_needs_no_other_header():
    names = [name for part in TABLES.parts for name in part.renamed]
    source = "#include <acc/cuda_names.h>\n" + "".join(f"{name.neutral};" for name in names)
    assert expanded(source) == "".join(f"{name.originals['cuda']};" for name in names)
    assert expanded(source, *CPU) == "".join(f"{name.neutral};" for name in names)


def test_a_projects_own_layer_sees_the_neutral_names():
    assert expanded("""#include <acc/cuda_names.h>
#define cudaMalloc hipMalloc
#define __CUDA_ARCH__ 1300
#include <acc/cuda_names.h>
#if defined(ACC_KERNEL_SOURCE) || defined(ACC_RUNTIME_VERSION) || defined(ACC_HAS_RUNTIME)
#error the layer has none of the originals
#endif
accMalloc(&p, ACC_DEVICE_ARCH); accLaunch(k<1, 2>)(g, b)(p); accDevicePropClockRate(prop);
""") == "hipMalloc(&p,1300);k<1,2><<<g,b>>>(p);((prop).clockRate);"


def test_a_projects_own_layer_may_supply_the_namespaces():
    run("c++", f"-I{INCLUDE}", "-nostdinc", "-fsyntax-only", "-x", "c++", "-", stdin="""
namespace cooperative_groups { struct thread_block; }
namespace hipcub { struct Sum; }
#define cub hipcub
#include <acc/cuda_namespaces.h>
acc::groups::thread_block *block;
acc::Sum *sum;
""")


OPTION_MACROS = {"-G": "__CUDACC_DEBUG__", "-rdc=true": "__CUDACC_RDC__", "-ewp": "__CUDACC_EWP__",
                 "--extended-lambda": "__CUDACC_EXTENDED_LAMBDA__",
                 "--expt-relaxed-constexpr": "__CUDACC_RELAXED_CONSTEXPR__",
                 "--default-stream=per-thread": "CUDA_API_PER_THREAD_DEFAULT_STREAM"}


@pytest.mark.parametrize("backend", BACKENDS)
def test_the_macros_of_nvccs_options_are_true_as_they_were(tmp_path, backend):
    write(tmp_path, {"main.cu": "".join(f"#ifdef {macro}\nint seen_{number};\n#endif\n"
                                        for number, macro in enumerate(OPTION_MACROS.values()))})
    rewrite(tmp_path, "--fix", "main.cu")
    assert "__CUDACC" not in (tmp_path / "main.cu").read_text()
    for number, option in enumerate(OPTION_MACROS):
        text = run(ACC_CC, f"--backend={backend}", "-E", option, "main.cu", cwd=tmp_path).stdout
        assert re.findall(r"int seen_(\d);", text) == [str(number)]
