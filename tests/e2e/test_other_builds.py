"""Every configuration of a project that built before --fix builds after it, and does the same."""
import re

import pytest
from harness import (ACC_CC, BUILD, findings, needs_nvcc, rewrite, run, snapshot, unsanitized,
                     write)

INTERFACE = f"-I{BUILD / 'include'}"


def fix(folder, files, *arguments):
    """Rewrites `files`, checks that a second run has nothing to do, and gives what is left."""
    write(folder, files)
    assert rewrite(folder, "--fix", *arguments, ".", status=None).returncode in (0, 1)
    once = snapshot(folder)
    left = findings(folder, *arguments, ".")
    assert [f for f in left if f["fix"] != "manual"] == []
    rewrite(folder, "--fix", *arguments, ".", status=1 if left else 0)
    assert snapshot(folder) == once
    return left


def places(found):
    return sorted({(f["file"], f["line"]) for f in found})


def output_of(folder, *command):
    run(*command, "-o", "program", cwd=folder)
    return run(folder / "program", timeout=60).stdout


def tokens_of(folder, *arguments):
    text = run("g++", "-E", "-P", "-x", "c++", "-nostdinc", *arguments, cwd=folder).stdout
    return re.findall(r"\w+|\S", text)


# The shape of a project that builds one set of sources for two vendors.
TWO_VENDORS = {
    "sdk/hip/hip_runtime.h": "",
    "sdk/cuda/atomic": "",
    "vendors/hip.h": """\
#pragma once
#include <hip/hip_runtime.h>
#define cudaMalloc hipMalloc
#define cudaMallocHost(p, n) hipHostMalloc(p, n, 0)
#define cudaStream_t hipStream_t
#define cuMemMapArrayAsync hipMemMapArrayAsync
#define __CUDA_ARCH__ 1300
typedef __hip_bfloat16 nv_bfloat16;
""",
    "vendors/cuda.h": "#pragma once\n#include <cuda_runtime.h>\n#include <cuda_bf16.h>\n",
    "common.cuh": """\
#pragma once
#if defined(USE_HIP)
#include "vendors/hip.h"
#else
#include "vendors/cuda.h"
#endif
#if !defined(USE_HIP) && CUDART_VERSION >= 11070
#define USE_CUB
#endif
""",
    "scale.cuh": '#include "common.cuh"\n',
    "scale.cu": """\
#include "scale.cuh"
#include <cuda/atomic>
#ifdef USE_CUB
#include <cub/block/block_reduce.cuh>
using Reduce = cub::BlockReduce<float, 32>;
#endif
__global__ void scale(nv_bfloat16 *) {
#if __CUDA_ARCH__ >= 700
  cuda::atomic<int> count;
#endif
}
#define INSTANTIATE(T) void run(T, cudaStream_t);
INSTANTIATE(float)
void start(void **p, cudaStream_t stream) {
  cudaMalloc(p, 4);
#ifdef PINNED
  cudaMallocHost(p, 4);
  cuMemMapArrayAsync(0, 0, 0, 0, 0);
#endif
  scale<<<1, 1, 0, stream>>>(nullptr);
}
"""}
HIP = ["-DUSE_HIP", "-DPINNED", "-Isdk", "scale.cu"]


@pytest.mark.parametrize("excluded", [[], ["vendors/hip.h"], ["vendors/hip.h", "common.cuh"]],
                         ids=["all", "layer_excluded", "switch_excluded"])
def test_another_vendors_build_gets_the_same_code(excluded, tmp_path):
    files = dict(TWO_VENDORS)
    if "common.cuh" in excluded:  # Only the file with the conditional could lead to this synonym.
        files["scale.cu"] = files["scale.cu"].replace("nv_bfloat16", "float")
    before = tokens_of(write(tmp_path, files), *HIP)
    options = [word for name in ["sdk/", *excluded] for word in ("--exclude", name)]
    left = fix(tmp_path, {}, "--no-cuda-toolkit", *options)
    assert tokens_of(tmp_path, INTERFACE, *HIP) == before and "hipHostMalloc" in before
    assert [f["name"] for f in left if f["file"] == "scale.cu"] == [
        "cuda/atomic", "cuda", "cuMemMapArrayAsync"]
    assert "acc::BlockReduce" in (tmp_path / "scale.cu").read_text()


def test_a_layer_is_reported_and_gets_one_include(tmp_path):
    left = fix(tmp_path, TWO_VENDORS, "--no-cuda-toolkit", "--exclude", "sdk/")
    assert [line for file, line in places(left) if file == "vendors/hip.h"] == [3, 4, 5, 6, 7, 8]
    assert "common.cuh:2" in next(f for f in left if f["file"] == "scale.cu")["message"]
    assert '"vendors/hip.h"\n#include <acc/cuda_names.h>\n' in (tmp_path / "common.cuh").read_text()
    assert re.findall("<acc/.*>", (tmp_path / "scale.cu").read_text()) == [
        "<acc/collectives/block_reduce.h>"]


def test_a_scan_with_the_other_vendors_flags_rewrites_the_same(tmp_path):
    options = ["--no-cuda-toolkit", "--exclude", "sdk/"]
    fix(tmp_path / "cuda", TWO_VENDORS, *options)
    write(tmp_path / "hip", TWO_VENDORS)
    rewrite(tmp_path / "hip", "--fix", *options, ".", "--", "-DUSE_HIP", status=1)
    assert snapshot(tmp_path / "hip") == snapshot(tmp_path / "cuda")


def test_a_layer_may_include_cuda_under_a_condition_of_its_own(tmp_path):
    on_nvidia = "#ifdef __HIP_PLATFORM_NVIDIA__\n#include <cuda_runtime.h>\n#endif\n"
    files = {**TWO_VENDORS, "vendors/hip.h": TWO_VENDORS["vendors/hip.h"] + on_nvidia}
    before = tokens_of(write(tmp_path, files), *HIP)
    fix(tmp_path, {}, "--no-cuda-toolkit", "--exclude", "sdk/")
    assert tokens_of(tmp_path, INTERFACE, *HIP) == before


def test_a_layer_with_names_of_its_own_keeps_its_launches(tmp_path):
    before = tokens_of(write(tmp_path, {
        "sdk/hip/hip_runtime.h": "",
        "main.cu": "#ifdef USE_HIP\r\n#include <hip/hip_runtime.h>\r\n#define gpuFree hipFree\r\n"
                   "#else\r\n#define gpuFree cudaFree\r\n#endif\r\n__global__ void k() {}\r\n"
                   "int main() { k<<<1, 1>>>(); return gpuFree(0); }"}),
        "-DUSE_HIP", "-Isdk", "main.cu")
    assert fix(tmp_path, {}, "--exclude", "sdk/") == []
    assert tokens_of(tmp_path, INTERFACE, "-DUSE_HIP", "-Isdk", "main.cu") == before
    text = (tmp_path / "main.cu").read_bytes()
    assert text.count(b"\n") == text.count(b"\r\n")
    output_of(tmp_path, ACC_CC, "main.cu")


GROUPS = {
    "sdk/musa_runtime.h": "#define __global__\n",
    "sdk/hip/hip_runtime.h": "#define __global__\n",
    "sdk/cooperative_groups.h": "namespace cooperative_groups { int this_thread_block(); }\n",
    "sdk/cooperative_groups/reduce.h": "",
    "sdk/hip/groups.h": "namespace cooperative_groups { int this_thread_block(); }\n",
    "common.cuh": """\
#pragma once
#if defined(USE_HIP)
#include <hip/hip_runtime.h>
#elif defined(USE_MUSA)
#include <musa_runtime.h>
#else
#include <cuda_runtime.h>
#endif
""",
    "main.cu": """\
#include "common.cuh"
#ifdef USE_HIP
#include <hip/groups.h>
#else
#include <cooperative_groups.h>
#include <cooperative_groups/reduce.h>
#endif
__global__ void meet() {
  namespace cg = cooperative_groups;
  cg::this_thread_block();
}
"""}


def test_groups_that_other_vendors_share_are_rewritten(tmp_path):
    assert fix(tmp_path, GROUPS, "--no-cuda-toolkit", "--exclude", "sdk/") == []
    assert "cooperative_groups" not in (tmp_path / "main.cu").read_text()
    for vendor in ("-DUSE_HIP", "-DUSE_MUSA"):
        run("g++", "-fsyntax-only", "-x", "c++", INTERFACE, "-Isdk", vendor, "main.cu",
            cwd=tmp_path)
    run(ACC_CC, "-c", "main.cu", cwd=tmp_path)


@pytest.mark.parametrize("source, reason", [
    ("#include <cooperative_groups.h>\n" + GROUPS["main.cu"], "does not include that one first"),
    (GROUPS["main.cu"] + "#ifdef USE_HIP\nnamespace nvcuda = rocwmma;\n#endif\n", "an alias")],
    ids=["before_the_layer", "aliased"])
def test_groups_are_left_where_another_vendors_build_would_break(source, reason, tmp_path):
    left = fix(tmp_path, {**GROUPS, "main.cu": source}, "--no-cuda-toolkit", "--exclude", "sdk/")
    assert left[0]["name"] == "cooperative_groups.h" and reason in left[0]["message"]


def test_texture_references_are_left_where_another_vendor_compiles_them(tmp_path):
    before = tokens_of(write(tmp_path, {
        "sdk/hip/hip_runtime.h": "",
        "main.cu": "#ifdef USE_HIP\n#include <hip/hip_runtime.h>\n"
                   "#define cudaUnbindTexture hipUnbindTexture\n"
                   "#else\n#include <cuda_runtime.h>\n#endif\n"
                   "texture<float, 2> image;\nvoid end() { cudaUnbindTexture(image); }\n"}),
        "-DUSE_HIP", "-Isdk", "main.cu")
    assert {("main.cu", 7), ("main.cu", 8)} <= set(places(fix(tmp_path, {}, "--exclude", "sdk/")))
    assert tokens_of(tmp_path, INTERFACE, "-DUSE_HIP", "-Isdk", "main.cu") == before


STUBS = {
    "port.h": """\
#pragma once
#ifdef USE_CUDA
#include <cuda_runtime.h>
#else
#include <stdlib.h>
typedef void *cudaStream_t;
enum { cudaSuccess };
static inline int cudaMalloc(void **p, size_t n) { return !(*p = malloc(n)); }
#endif
""",
    "main.c": """\
#include "port.h"
#include <stdio.h>
int main(void) {
  cudaStream_t stream = 0;
  void *p;
  if (cudaMalloc(&p, 8) == cudaSuccess && !stream) puts("ok");
}
"""}


def test_a_build_with_stubs_needs_no_header_of_the_interface(tmp_path):
    assert places(fix(tmp_path, STUBS)) == [("port.h", 6), ("port.h", 7), ("port.h", 8)]
    assert "cuda" not in (tmp_path / "main.c").read_text()
    assert output_of(tmp_path, "gcc", "main.c") == "ok\n"
    run(ACC_CC, "-DUSE_CUDA", "-c", "main.c", cwd=tmp_path)


def test_a_version_that_stubs_define_keeps_its_value(tmp_path):
    fix(tmp_path, {"main.c": "#ifndef USE_CUDA\ntypedef int cudaError_t;\n"
                             "#define CUDART_VERSION 7\n#endif\n"
                             "int main(void) { return CUDART_VERSION != 7; }\n"})
    output_of(tmp_path, "gcc", "main.c")


def test_uses_of_stubs_that_cannot_be_edited_stay(tmp_path):
    assert places(fix(tmp_path, STUBS, "--exclude", "port.h")) == [("main.c", 4), ("main.c", 6)]
    assert (tmp_path / "main.c").read_text() == STUBS["main.c"]


def test_stubs_are_bridged_although_their_findings_are_waived(tmp_path):
    waived = STUBS["port.h"].replace("<stdlib.h>\n", "<stdlib.h>\n// ignore-cuda-begin\n").replace(
        "#endif", "// ignore-cuda-end\n#endif")
    assert fix(tmp_path, {**STUBS, "port.h": waived}) == []
    assert output_of(tmp_path, "gcc", "main.c") == "ok\n"


PUBLIC_HEADER = {
    "api.h": """\
#pragma once
#ifdef __CUDACC__
#define BOTH __host__ __device__
#else
#define BOTH
#endif
#define CHECK(call) ((call) == cudaSuccess)
static inline BOTH int twice(int x) {
#if __CUDA_ARCH__ >= 300
  return x << 1;
#else
  return 2 * x;
#endif
}
""",
    "client.c": '#include "api.h"\nint main(void) { return twice(2) != 4; }\n'}
KERNEL = ('#include "api.h"\n__global__ void k(int *p) { *p = twice(*p); }\n'
          "int main() { return !CHECK(0); }\n")


def test_a_plain_c_client_needs_no_header_of_the_interface(tmp_path):
    assert fix(tmp_path, PUBLIC_HEADER) == []
    output_of(tmp_path, "gcc", "-Wall", "-Werror", "client.c")
    run(ACC_CC, "-c", "kernel.cu", cwd=write(tmp_path, {"kernel.cu": KERNEL}))


@needs_nvcc
@unsanitized
def test_a_public_header_gives_a_kernel_the_same_code(tmp_path):
    def ptx():
        run("nvcc", INTERFACE, "-ptx", "-G", "kernel.cu", "-o", "k.ptx", cwd=tmp_path / "project")
        return re.findall(r"^\s+[a-z].*;$", (tmp_path / "project/k.ptx").read_text(), re.M)

    write(tmp_path / "project", {**PUBLIC_HEADER, "kernel.cu": KERNEL})
    before = ptx()
    fix(tmp_path / "project", {})
    assert ptx() == before and any("shl" in line for line in before)


@needs_nvcc
@unsanitized
def test_a_headers_macro_works_where_its_conditional_include_is_off(tmp_path):
    fix(tmp_path, {
        "api.h": "#define WAIT() cudaDeviceSynchronize()\n"
                 "#ifdef USE_GPU\n#include <cuda_runtime.h>\n#endif\n",
        "kernel.cu": '#include "api.h"\nint wait() { return WAIT(); }\n',
        "client.c": '#include "api.h"\nint main(void) { return 0; }\n'})
    run("nvcc", INTERFACE, "-ptx", "kernel.cu", cwd=tmp_path)
    run("gcc", "-fsyntax-only", "client.c", cwd=tmp_path)


def test_an_opaque_type_that_a_public_header_declares_stays(tmp_path):
    header = "typedef struct CUstream_st *cudaStream_t;\nvoid wait_for(cudaStream_t);\n"
    for name, includes in (("late", '"api.h"\n#include <cuda_runtime.h>'),
                           ("early", '<cuda_runtime.h>\n#include "api.h"')):
        left = fix(tmp_path / name, {"api.h": header, "wait.c": f"#include {includes}\n"})
        assert ("api.h", 1) in places(left) and (tmp_path / name / "api.h").read_text() == header


@needs_nvcc
@unsanitized
def test_a_hook_still_sees_the_calls(tmp_path):
    fix(tmp_path, {
        "third_party/track.h": "static int tracked;\n#ifdef TRACK\n"
                               "#define cudaMalloc(p, n) (tracked++, cudaMalloc(p, n))\n#endif\n",
        "main.cpp": '#include <cuda_runtime.h>\n#include "third_party/track.h"\n'
                    "int main() { void *p; cudaMalloc(&p, 16); return tracked != 1; }\n"},
        "--exclude", "third_party/")
    assert "accMalloc" in (tmp_path / "main.cpp").read_text()
    output_of(tmp_path, ACC_CC, "--backend=cuda", "-DTRACK", "main.cpp")


def test_a_hook_is_reported_as_the_cpu_passes_it_by(tmp_path):
    [left] = fix(tmp_path, {"main.cpp": "#include <cuda_runtime.h>\n#ifdef TRACK\n"
                                        "#define cudaFree trackedFree\n#endif\n"
                                        "int main() { return cudaFree(0); }\n"})
    assert left["line"] == 3 and "on the CPU" in left["message"]


def test_a_hook_in_an_excluded_file_gets_a_note(tmp_path):
    write(tmp_path, {"track.h": "#ifdef TRACK\n#define cudaFree trackedFree\n#endif\n",
                     "main.c": '#include "track.h"\nint main(void) { return cudaFree(0); }\n'})
    result = rewrite(tmp_path, "--fix", "--exclude", "track.h", ".")
    assert "track.h defines cudaFree for some builds" in result.stdout + result.stderr


@needs_nvcc
@unsanitized
@pytest.mark.parametrize("first", [
    "#define CHECK(x) ((x) == cudaSuccess)\n",
    "#include <driver_types.h>\ninline bool CHECK(cudaError_t e) { return e == cudaSuccess; }\n",
], ids=["macro", "narrow_header"])
def test_the_default_stream_is_configured_in_time(first, tmp_path):
    fix(tmp_path, {"util.h": first,
                   "main.cpp": '#include "util.h"\n#define CUDA_API_PER_THREAD_DEFAULT_STREAM\n'
                               "#include <cuda_runtime.h>\n"
                               "int main() { return CHECK(cudaMemset(0, 0, 0)); }\n"})
    assert "accSuccess" in (tmp_path / "util.h").read_text()
    run(ACC_CC, "--backend=cuda", "-c", "main.cpp", "-o", "main.o", cwd=tmp_path)
    assert "cudaMemset_ptds" in run("nm", "-u", "main.o", cwd=tmp_path).stdout


@needs_nvcc
@unsanitized
def test_versions_and_the_backend_get_their_answers_from_plain_nvcc(tmp_path):
    left = fix(tmp_path, {
        "third_party/lib.h": "#include <cuda_runtime.h>\n",
        "config.h": "#define HAS_POOLS (CUDART_VERSION >= 11020)\n",
        "pools.cpp": '#include "config.h"\n#include "third_party/lib.h"\n'
                     "#if !HAS_POOLS || CUDART_VERSION < 11020\n#error\n#endif\n",
        "backend.cu": "#ifndef ACC_BACKEND_CUDA\n#error\n#endif\n#include <acc/runtime.h>\n"},
        "--exclude", "third_party/")
    assert places(left) == [("config.h", 1)]
    run("nvcc", INTERFACE, "-E", "pools.cpp", "backend.cu", cwd=tmp_path)


def test_includes_of_the_c_api_and_the_runtime_both_stay(tmp_path):
    fix(tmp_path, {"a.cpp": "#include <cuda_runtime_api.h>\n#include <cuda_runtime.h>\n"})
    assert (tmp_path / "a.cpp").read_text() == (
        "#include <acc/runtime_api.h>\n#include <acc/runtime.h>\n")


def test_a_repeated_include_stays_if_the_first_is_waived(tmp_path):
    first = "#include <cuda_runtime.h> // ignore-cuda\n"
    fix(tmp_path, {"a.cpp": first + "#include <vector_types.h>"})
    assert (tmp_path / "a.cpp").read_text() == first + "#include <acc/runtime.h>"


def test_a_layer_is_led_to_the_name_that_the_macro_has(tmp_path):
    """The rewriter takes the first name with some replacement to be the one that its macro has."""
    macros = dict(re.findall(r"#define (\w+) (\w+)$", run(
        "gcc", "-E", "-dM", INTERFACE, "-x", "c", "-", stdin="#include <acc/cuda_names.h>").stdout,
        re.M))
    first = {}
    for policy in sorted((BUILD / "share/acc-rewrite/policies").glob("*.yml")):
        for old, new in re.findall(r"^  (\w+):\s+(?:to: )?(\w*(?:acc|ACC_)\w+)$",
                                   policy.read_text(), re.M):
            # These are defined only where their originals are, or are no macros.
            if (policy.stem not in ("target", "version_macros", "texture_references")
                    and not re.search("^ACC_HAS_|^ACC_.*_VERSION$", new)):
                first.setdefault(new, old)
    assert len(first) > 1000
    assert {new: old for new, old in first.items() if macros.get(new) != old} == {}


def test_an_added_include_does_not_test_a_macro_before_it_is_defined(tmp_path):
    fix(tmp_path, {"a.cu": """#include <cstdio>
namespace app {
#define WIDE 1
int size() {
#if WIDE
  return sizeof(cuDoubleComplex);
#else
  return 0;
#endif
}
}
int main() { printf("%d\\n", app::size()); }
"""})
    assert (tmp_path / "a.cu").read_text().startswith(
        "#include <cstdio>\n#include <acc/complex.h>\nnamespace app {")
    assert output_of(tmp_path, ACC_CC, "a.cu") == "16\n"


def test_a_header_with_such_a_macro_still_builds_without_cuda(tmp_path):
    fix(tmp_path, {"main.c": '#include "a.h"\nint main(void) { return drop(0); }\n',
                   "a.h": """static int drop(void *data) {
#ifdef USE_GPU
#define FREES_ON_DEVICE
#endif
#ifdef FREES_ON_DEVICE
  cudaFree(data);
#endif
  return 0;
}
"""})
    for flags in (), (INTERFACE,):
        assert output_of(tmp_path, "gcc", *flags, "main.c") == ""
    assert "cudaFree" in tokens_of(tmp_path, INTERFACE, "-DUSE_GPU", "main.c")
