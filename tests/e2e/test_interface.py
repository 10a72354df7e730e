"""Programs against <acc/runtime.h>: what both backends share, and the CPU's settings and memory."""
import re
import shutil

import pytest

from harness import needs, needs_nvcc, run, unsanitized, write
from interface import CPU, CPU_LINK, NVCC, includes, replacements, toolkit_flags

# These tests spend their time in compilers, or load libacc_cpu into programs built without ASan.
pytestmark = unsanitized


@pytest.fixture
def toolkit():
    return toolkit_flags()


ERROR_NAMES = """
#include <acc/runtime.h>
#include <stdio.h>
int main(void) {
  %s
  puts(accGetErrorName((accError_t)12345));
}
"""


@needs_nvcc
def test_error_names_are_the_same_on_both_backends(tmp_path, toolkit):
    codes = [new for new in replacements("constants").values()
             if re.match("acc(Success|Error)", new)]
    write(tmp_path, {"names.c": ERROR_NAMES % "".join(f"puts(accGetErrorName({code}));"
                                                      for code in codes)})
    run("cc", *CPU, "names.c", *CPU_LINK, "-o", "cpu", cwd=tmp_path)
    run("cc", *toolkit[0], "names.c", *toolkit[1], "-o", "cuda", cwd=tmp_path)
    assert run(tmp_path / "cpu").stdout == run(tmp_path / "cuda").stdout


@needs_nvcc
@pytest.mark.parametrize("linker", ["ld", pytest.param("ld.lld-22", marks=needs("ld.lld-22"))])
def test_objects_of_different_backends_do_not_link(tmp_path, toolkit, linker):
    (tmp_path / "ld").symlink_to(shutil.which(linker))
    write(tmp_path, {
        "part.c": "#include <acc/runtime.h>\nint part(void) { return accDeviceSynchronize(); }\n",
        "main.c": "#include <acc/runtime.h>\nint part(void);\nint main(void) { return part(); }\n"})
    for backend, flags in (("cpu", CPU), ("cuda", toolkit[0])):
        for name in ("part", "main"):
            run("cc", *flags, "-fPIC", "-c", f"{name}.c", "-o", f"{name}_{backend}.o", cwd=tmp_path)

    def link(*objects, status):
        return run("cc", "-B.", *objects, *CPU_LINK, *toolkit[1], cwd=tmp_path,
                   status=status).stderr

    link("main_cpu.o", "part_cpu.o", status=0)
    link("main_cuda.o", "part_cuda.o", status=0)
    for objects in (("main_cpu.o", "part_cuda.o"), ("main_cuda.o", "part_cpu.o")):
        assert "CpuAndCudaObjectsCannotBeLinkedTogether" in link(*objects, status=1)


DEVICE_CALLS = """
#include <%s>
__global__ void kernel(void **memory, const char **text) {
  cudaStream_t stream;
  cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking);
  cudaMalloc(memory, 8);
  cudaMemsetAsync(*memory, 0, 8, stream);
  *text = cudaGetErrorString(cudaGetLastError());
}
"""


@needs_nvcc
def test_calls_from_device_code_give_the_same_ptx(tmp_path):
    def ptx(source):
        run(*NVCC, "-rdc=true", "-ptx", "calls.cu", cwd=write(tmp_path, {"calls.cu": source}))
        return (tmp_path / "calls.ptx").read_text()

    assert ptx(DEVICE_CALLS.replace("cuda", "acc") % "acc/runtime.h") == ptx(
        DEVICE_CALLS % "cuda_runtime.h")


@pytest.mark.parametrize("flags", [["-x", "c", "-std=c99"], ["-x", "c++", "-std=c++11"]])
def test_host_sources_compile_cleanly_and_see_nothing_of_cuda(flags):
    source = ('#ifdef __cplusplus\nextern "C" {\n#endif\n'
              + includes(["acc/driver.h", "acc/runtime.h", "acc/nvtx.h"])
              + "#ifdef __cplusplus\n}\n#endif\nstruct accDeviceProp p; enum accMemcpyKind kind;\n")
    run("cc", *CPU, *flags, "-Wall", "-Wextra", "-Werror", "-fsyntax-only", "-", stdin=source)
    text = run("cc", *CPU, *flags, "-E", "-dD", "-P", "-", stdin=source).stdout
    # This field of accXtDesc has CUDA's name, and these lines shield it from a user's macro.
    text = re.sub(r'^#(undef |pragma (push|pop)_macro\(")cudaXtState\b.*', "", text, flags=re.M)
    assert re.findall(r"\b(?:cuda[A-Z]|__CUDA)\w*", text) == []


@needs_nvcc
def test_guards_follow_the_toolkits_headers(toolkit):
    source = """
#include <acc/target.h>
#if defined(ACC_HAS_RUNTIME) || defined(ACC_RUNTIME_VERSION) || defined(ACC_KERNEL_SOURCE)
#error nothing of CUDA has been included yet
#endif
#include <cuda_runtime.h>
#include <acc/driver.h>
#if !defined(ACC_HAS_RUNTIME_TYPES) || defined(ACC_HAS_BLAS) || ACC_DRIVER_VERSION != CUDA_VERSION
#error the guards are not mirrored
#endif
"""
    run("cc", *toolkit[0], "-fsyntax-only", "-x", "c", "-", stdin=source)


SETTINGS = """
#include <acc/runtime.h>
#include <stdio.h>
int main(void) {
  int devices = 0, processors = 0;
#pragma omp parallel num_threads(4) reduction(max : devices, processors)
  {
    accGetDeviceCount(&devices);
    accDeviceGetAttribute(&processors, accDevAttrMultiProcessorCount, 0);
  }
  printf("%d %d %d", devices, processors, accDeviceSynchronize());
}
"""


def test_the_environment_sets_device_and_thread_counts(tmp_path):
    program = tmp_path / "settings"
    run("cc", *CPU, "-fopenmp", "-x", "c", "-", *CPU_LINK, "-o", program, stdin=SETTINGS)
    assert run(program, env={"ACC_CPU_DEVICES": "3", "ACC_CPU_THREADS": "5"}).stdout == "3 5 0"
    assert run(program, env={"ACC_CPU_DEVICES": "0"}).stdout == "0 0 100"
    result = run(program, env={"ACC_CPU_DEVICES": "two", "ACC_CPU_THREADS": "1"})
    assert result.stdout == "1 1 0"
    assert result.stderr == (
        "acc: ACC_CPU_DEVICES=two is ignored: set it to a number from 0 to 64 (using 1)\n")


def run_c(folder, source, **options):
    run("cc", *CPU, "-x", "c", "-", *CPU_LINK, "-o", folder / "program",
        stdin="#include <acc/runtime.h>\n#include <string.h>\n" + source)
    return run(folder / "program", **options)


def test_a_large_allocation_from_freed_memory_is_zero(tmp_path):
    run_c(tmp_path, """int main(void) {
      enum { COUNT = 900, SMALL = 100000, LARGE = 65 << 20 };
      void *small[COUNT], *large;
      for (int i = 0; i < COUNT; i++)
        if (accMalloc(&small[i], SMALL) || accMemset(small[i], 7, SMALL)) return 2;
      for (int i = 0; i < COUNT - 1; i++) accFree(small[i]);
      if (accMalloc(&large, LARGE)) return 2;
      return *(char *)large || memcmp(large, (char *)large + 1, LARGE - 1) || accDeviceReset();
    }""")


def test_freed_memory_does_not_stay_resident(tmp_path):
    result = run_c(tmp_path, """#include <stdio.h>
    #include <stdlib.h>
    int main(void) {
      for (int i = 0; i < 40; i++) {
        void *device;
        if (accMalloc(&device, 16 << 20)) return 1;
        void *volatile host = malloc(4 << 20);
        free(host);
        accFree(device);
      }
      FILE *status = fopen("/proc/self/status", "r");
      for (int c; (c = getc(status)) != EOF;) putchar(c);
    }""")
    assert int(re.search(r"VmHWM:\s*(\d+) kB", result.stdout)[1]) < 150_000


@pytest.mark.parametrize("devices, warnings", [("1", 0), ("3", 1)])
def test_variables_that_devices_share_draw_one_warning(tmp_path, devices, warnings):
    result = run_c(tmp_path, """int variable;
    int main(void) {
      for (int i = 0; i < 6; i++) {
        accSetDevice(i / 2);
        if (accMemcpyToSymbol(&variable, &i, sizeof i, 0, accMemcpyHostToDevice)) return 1;
      }
    }""", env={"ACC_CPU_DEVICES": devices})
    assert result.stderr.count("share one copy") == warnings
