"""What becomes of inline PTX in the rewriter and in each engine. tests/contract has its results."""
import re

import pytest
from harness import (ACC_CC, COMPILED, FIBERS, REPO, findings, needs_kernel_compiler, needs_nvcc,
                     rewrite, run, write)

LENIENT = """
    #include <cstdio>
    __global__ void kernel(unsigned *out) {
      unsigned below;
      asm("mov.u32 %0, %lanemask_lt;" : "=r"(below));
      asm volatile("st.u32 [%1], %0;" :: "r"(below) "l"(out + threadIdx.x) : "memory");
    }
    int main() {
      unsigned *out;
      cudaMallocManaged(&out, 16);
      kernel<<<1, 4>>>(out);
      cudaDeviceSynchronize();
      printf("%u\\n", out[3]);
    }
"""


def kernel(body):
    return f"__global__ void kernel(unsigned x) {{ {body} }}\n"


@pytest.mark.parametrize("statement, reason", [
    ('"wgmma.fence.sync.aligned;"', "the instruction wgmma.fence.sync.aligned is not known"),
    ('"fence.acq_rel.cluster;"', "the instruction fence.acq_rel.cluster is not known"),
    ('"mov.u32 %0, %%clusterid.x;" : "=r"(x)', "the special register %clusterid.x is not known"),
    ('"fma.rz.bf16x2 %0, %0, %0, %0;" : "+r"(x)', "the instruction fma.rz.bf16x2 is not known"),
    ('"add.u32 %0, %0;" : "+r"(x)', "add.u32 is not known with such operands"),
    ('"add.u32 %0, %0, %1;" : "+r"(x)', "the operand %1 is not known"),
    ('"vadd.u32.u32.u32 %0, %0.b1, 1;" : "+r"(x)', "the operand %0.b1 is not known"),
    ('"@p trap;"', "the register p is not declared in this statement"),
    ('"{ .reg .pred p;"', "a block is shared with another statement"),
    ('"bra DONE;"', "the label DONE is not in this statement"),
    ('"add.u32 %0, %0, (1 << 2);" : "+r"(x)', "the text at '(1 << 2);' cannot be read"),
    ('"not.b32 %0, %0;" : "+v"(x)', 'the constraint "+v" is not known'),
    ('TEXT', "its text is not made of plain strings")])
def test_a_manual_finding_says_what_is_not_known(tmp_path, statement, reason):
    write(tmp_path, {"a.cu": kernel(f"asm({statement});")})
    [found] = findings(tmp_path, "--no-cuda-toolkit", ".")
    assert (found["rule"], found["fix"]) == ("inline-ptx", "manual")
    assert reason in found["message"]


@needs_kernel_compiler
def test_what_only_nvcc_takes_is_repaired(tmp_path):
    write(tmp_path, {"a.cu": LENIENT})
    rewrite(tmp_path, "--fix", ".")
    run(ACC_CC, COMPILED, "-Xcompiler=-Wall,-Wextra,-Werror", "a.cu", cwd=tmp_path)
    assert run(tmp_path / "a.out").stdout == "7\n"


@needs_kernel_compiler
def test_headers_and_layers_get_the_macro(tmp_path):
    write(tmp_path, {
        "flip.h": '#define FLIP(x) asm("brev.b32 %0, %0;" : "+r"(x))\n',
        "plain.c": '#include "flip.h"\nint main(void) { return 0; }\n',
        "gpu.h": """
            #ifdef USE_HIP
            #include <hip/hip_runtime.h>
            #define cudaMalloc hipMalloc
            #define cudaFree hipFree
            #define cudaDeviceSynchronize hipDeviceSynchronize
            #else
            #include <cuda_runtime.h>
            #endif
        """,
        "late.cuh": """
            namespace late {
            #define HAS_COPIES
            inline __device__ void wait() {
            #ifdef HAS_COPIES
              asm("cp.async.wait_all;");
            #endif
            }
            }
        """,
        "layered.cu": '#include "late.cuh"\n#include "gpu.h"\n' + kernel('asm("trap;");'),
        "macro.cu": """
            #include "flip.h"
            __device__ unsigned flipped(unsigned x) {
            #ifdef __CUDA_ARCH__
              FLIP(x);
            #endif
              return [&] { return x; }();
            }
            template <class F> __global__ void show(F f) { printf("%x\\n", f()); }
            int main() {
              show<<<1, 1>>>([] __device__ { return flipped(1); });
              return cudaDeviceSynchronize();
            }
        """})
    rewrite(tmp_path, "--no-cuda-toolkit", "--fix", ".", status=1)  # The layer is left.
    run("cc", "-fsyntax-only", "plain.c", cwd=tmp_path)
    run(ACC_CC, COMPILED, "--extended-lambda", "layered.cu", "macro.cu", cwd=tmp_path)
    assert run(tmp_path / "a.out").stdout == "80000000\n"


@needs_nvcc
def test_the_rewrite_gives_cuda_the_same_code(tmp_path):
    write(tmp_path, {"a.cu": LENIENT})
    report = rewrite(tmp_path, "--verify", "--stages", "ptx,host-code", "--build-cmd",
                     "nvcc -c a.cu", ".", status=1).stdout
    assert re.search(r"ptx +passed.*\n +host-code +passed", report)


@pytest.mark.parametrize("use", ['ACC_PTX(asm("trap;"));', "out = __cvta_generic_to_shared(&x);"])
def test_fibers_refuse_only_what_they_would_run(tmp_path, use):
    start = "#include <acc/ptx.h>\n__device__ unsigned out;\n"
    write(tmp_path, {"used.cu": start + kernel(use),
                     "unused.cu": start + f"inline __device__ void f(unsigned x) {{ {use} }}\n"})
    run(ACC_CC, FIBERS, "-c", "unused.cu", cwd=tmp_path)
    refusal = run(ACC_CC, FIBERS, "-c", "used.cu", cwd=tmp_path, status=1).stderr
    assert "needs the kernel compiler: acc-cc --engine=compiled" in refusal


@needs_kernel_compiler
def test_the_compiler_refuses_by_name_what_could_run(tmp_path):
    start, use = "#include <acc/ptx.h>\n", 'ACC_PTX(asm("pmevent 1;"));'
    write(tmp_path, {"live.cu": start + kernel(use),
                     "dead.cu": start + kernel(f"if (x > ~0U) {use}")})
    run(ACC_CC, COMPILED, "-c", "dead.cu", cwd=tmp_path)
    refusal = run(ACC_CC, COMPILED, "-c", "live.cu", cwd=tmp_path, status=1).stderr
    assert "kernel has inline assembly: the instruction pmevent is not known" in refusal


@needs_kernel_compiler
def test_a_variable_that_has_no_short_address_is_refused(tmp_path):
    write(tmp_path, {"a.cu": "__shared__ int tile[4];\n__device__ unsigned out;\n"
                             + kernel("out = __cvta_generic_to_shared(tile + x);")})
    run(ACC_CC, COMPILED, "-c", "a.cu", cwd=tmp_path)
    refusal = run(ACC_CC, COMPILED, "-rdc=true", "-c", "a.cu", cwd=tmp_path, status=1).stderr
    assert "make that static" in refusal


@needs_kernel_compiler
@pytest.mark.parametrize("name", ["integers", "reals", "threads", "matrices"])
def test_the_contract_holds_for_a_debugger(tmp_path, name):
    run(ACC_CC, COMPILED, "-G", REPO / f"tests/contract/ptx_{name}.cu", "--run", cwd=tmp_path)


@needs_kernel_compiler
def test_an_unknown_instruction_is_named_when_neither_engine_can_build_it(tmp_path):
    write(tmp_path, {"a.cu": '#include <acc/ptx.h>\n#define TEXT "wgmma.fence.sync.aligned;"\n'
                             "__global__ void k() { ACC_PTX(asm volatile(TEXT)); }"})
    last_line = run(ACC_CC, "-c", "a.cu", cwd=tmp_path, status=1).stderr.splitlines()[-1]
    assert "the kernel compiler cannot build it" in last_line and "wgmma.fence" in last_line


@needs_kernel_compiler
def test_each_form_has_its_function(tmp_path):
    table = (REPO / "tool/ptx/forms.c").read_text().replace("\\\n", "")
    lists = dict(re.findall(r'#define (\w+) +"([^"]*)"$', table, re.M))
    wanted = set()
    for opcodes, function in re.findall(r'^ +\{("[^"]*"|[A-Z_]+), (NULL|"\w+"),', table, re.M):
        names = lists.get(opcodes, opcodes) if function == "NULL" else function
        wanted.update(names.strip('"').split())
    write(tmp_path, {"a.cu": "#include <acc/ptx.h>\n#ifdef ACC_DEVICE_ARCH\n" + "".join(
        f"using has_{name} = decltype(accDetail::ptx::accCpuPtx_{name});\n"
        for name in sorted(wanted - {"bra", "exit"})) + "#endif\n"})
    assert len(wanted) > 100
    run(ACC_CC, COMPILED, "-c", "a.cu", cwd=tmp_path)
