"""Holds the policies, the public headers and both backends against each other, and against CUDA."""
import re
import shutil

import pytest
import yaml

from harness import BUILD, REPO, needs, needs_nvcc, run, toolkit_root, unsanitized, write

# These tests spend their time in compilers, or load libacc_cpu into programs built without ASan.
pytestmark = unsanitized

INCLUDE = REPO / "accelerator" / "include"
POLICIES = [yaml.load(path.read_text(), yaml.BaseLoader)
            for path in sorted((REPO / "rewriters" / "policies").glob("*.yml"))]
NAME_SECTIONS = ("functions", "types", "constants", "fields", "guards", "namespaces")

CPU = ["-DACC_BACKEND_CPU", f"-I{INCLUDE}"]
CPU_KERNEL = [*CPU, "-DACC_KERNEL_SOURCE=1", "-include", "acc/runtime.h", "-x", "c++", "-std=c++17"]
CPU_LINK = [f"-L{BUILD}/lib", f"-Wl,-rpath,{BUILD}/lib", "-lacc_cpu"]
NVCC = ["nvcc", "-arch=compute_80", f"-I{INCLUDE}"]

# What the structural rules write, and what has no counterpart in CUDA.
OWN_NAMES = re.compile(
    r"accLaunch(Indirect)?|ACC_(EXTERN_SHARED|SHARED_ARRAY|DEVICE_ARCH|GPU_ARCH|BACKEND_\w+"
    r"|LAUNCHED(_INDIRECT)?|LAUNCH_CONFIG)")
# Defined only under an option of the compiler's: see test_option_macros_are_true_as_with_nvcc.
OPTION_MACROS = {"ACC_KERNEL_DEBUG": "-G", "ACC_RELOCATABLE_DEVICE_CODE": "-rdc=true",
                 "ACC_EXTENSIBLE_WHOLE_PROGRAM": "-ewp", "ACC_EXTENDED_LAMBDA": "--extended-lambda",
                 "ACC_RELAXED_CONSTEXPR": "--expt-relaxed-constexpr"}
# Parts of the implementation, and include guards.
PRIVATE_NAMES = re.compile(r"\w+_|acc[a-z]*(Cpu|Detail)(?!DeviceId)\w*|ACC_CPU_\w+|ACC_\w+_H")


def entries(*sections):
    """(old name, entry, header) for each entry of the given sections, in every policy."""
    for policy in POLICIES:
        for section in sections:
            for name, value in (policy.get(section) or {}).items():
                entry = {"to": value} if isinstance(value, str) else value
                yield name, entry, entry.get("header", policy.get("header"))


def replacements(*sections):
    return {name: entry["to"] for name, entry, _ in entries(*sections) if "to" in entry}


def promised_names():
    """Every name that the rewriter may write."""
    names = set(replacements("functions", "types", "constants", "guards").values())
    for _, entry, _ in entries("fields", "namespaces"):
        names |= {entry["call"]} if "call" in entry else set()
        names |= {f"{entry['to']}::{member}" for member in entry.get("members", [])}
    return names


def includes(headers):
    return "".join(f"#include <{header}>\n" for header in headers)


# The headers that stand in for CUDA's. Thrust is an optional package, with tests of its own.
MIRRORS = sorted({header for header in replacements("headers").values()
                  if header.startswith("acc/") and "thrust" not in header})


def declares(names):
    """Source that compiles only if each name is a macro or is declared."""
    lines = [f"namespace probe{number} {{ using ::{name}; }}" if "::" in name else
             f"#ifndef {name}\nnamespace probe{number} {{ using ::{name}; }}\n#endif"
             for number, name in enumerate(sorted(names - OPTION_MACROS.keys()))
             if "thrust" not in name.lower()]
    return includes(MIRRORS) + "\n".join(lines) + "\n"


def code_of(path):
    return re.sub(r'/\*.*?\*/|//[^\n]*|"[^"\n]*"', " ", path.read_text(), flags=re.S)


@pytest.fixture(name="toolkit", scope="module")
def toolkit_flags():
    """What a host compiler needs to use the CUDA backend: (to compile, to link)."""
    root = toolkit_root()
    return ([f"-I{INCLUDE}", "-isystem", root / "include", "-isystem", root / "include" / "cccl"],
            [f"-L{root}/lib64", f"-L{root}/lib", "-lcudart_static", "-ldl", "-lpthread", "-lrt"])


def test_every_header_that_a_policy_names_exists():
    named = {header for _, _, header in entries(*NAME_SECTIONS) if header}
    named |= set(replacements("headers").values())
    assert {h for h in named if h.startswith("acc/") and not (INCLUDE / h).is_file()} == set()


def test_no_name_has_two_entries():
    names = [name for name, _, _ in entries("headers", *NAME_SECTIONS)]
    names += [name for policy in POLICIES for name in policy.get("portable", [])]
    seen = set()
    assert [name for name in names if name in seen or seen.add(name)] == []


def test_the_cpu_backend_has_every_promised_and_portable_name():
    portable = {name for policy in POLICIES for name in policy.get("portable", [])}
    run("c++", *CPU_KERNEL, "-fsyntax-only", "-", stdin=declares(promised_names() | portable))


@needs_nvcc
def test_the_cuda_backend_has_every_promised_name(tmp_path):
    write(tmp_path, {"all.cu": declares(promised_names())})
    run(*NVCC, "-ptx", "all.cu", cwd=tmp_path)


def test_every_public_name_has_an_entry():
    text = run("c++", *CPU_KERNEL, "-E", "-dD", "-P", "-", stdin=includes(MIRRORS)).stdout
    text += "".join(code_of(path) for path in (INCLUDE / "acc" / "cuda").rglob("*.h"))
    text = re.sub(r'"[^"\n]*"|\w+ *##', "", text)
    shipped = set(re.findall(r"\b(?:(?:make_)?acc(?:blas|rand|tx)?[A-Z_]|ACC[A-Z]*_)\w*", text))
    unlisted = {name for name in shipped - promised_names()
                if not OWN_NAMES.fullmatch(name) and not PRIVATE_NAMES.fullmatch(name)}
    assert unlisted == set()


def test_the_cpu_library_defines_what_the_runtime_header_declares():
    declared = set(re.findall(r"API_\s[^;(]*?(\w+)\(", code_of(INCLUDE / "acc" / "runtime_api.h")))
    symbols = run("nm", "-D", "--defined-only", BUILD / "lib" / "libacc_cpu.so").stdout
    exported = {line.split()[-1] for line in symbols.splitlines()}
    assert "accMalloc" in declared
    assert {name for name in exported if not PRIVATE_NAMES.fullmatch(name)} == declared


def cpu_fields():
    """(struct, field) for the runtime's structs."""
    text = code_of(INCLUDE / "acc" / "cpu" / "types.h")
    structs = re.findall(r"(?:struct|union) (\w+) {(.*?)}", text, re.S)
    return [(struct, name) for struct, body in structs
            for name in re.findall(r"(\w+)(?:\[\d+\])?[,;]", body)]


# Prints one static_assert for each fact about the CPU backend, in CUDA's words.
DESCRIBE = r"""
#include <cstddef>
#include <cstdio>
#include <type_traits>
void same(const char *theirs, long long ours) {
  printf("static_assert((long long)(%s) == %lld, \"%s\");\n", theirs, ours, theirs);
}
template <class T> void value(const char *theirs, T ours) {
  if constexpr (std::is_integral_v<T> || std::is_enum_v<T>) same(theirs, (long long)ours);
}
template <class T> auto layout(const char *size, const char *align) -> decltype(void(sizeof(T))) {
  same(size, sizeof(T));
  same(align, alignof(T));
}
template <class T, class... Incomplete> void layout(Incomplete...) {}
"""


@needs_nvcc
def test_constants_and_layouts_are_cudas(tmp_path, toolkit):
    def mirrored(section):
        return [(old, entry["to"]) for old, entry, header in entries(section)
                if "to" in entry and header in ("acc/runtime.h", "acc/nvtx.h")]

    # The callback convention is no value, and CUDA 13 lacks the old name of one attribute.
    facts = [f'value("{old}", {new});' for old, new in mirrored("constants")
             if old not in ("CUDART_CB", "cudaDevAttrMaxTimelineSemaphoreInteropSupported")]
    facts += [f'layout<{new}>("sizeof({old})", "alignof({old})");'
              for old, new in mirrored("types")]
    original = {new: old for old, new in mirrored("types")}
    facts += [f'same("offsetof({original[struct]}, {name})", offsetof({struct}, {name}));'
              for struct, name in cpu_fields()]
    source = includes(["acc/nvtx.h"]) + DESCRIBE + "int main() {\n" + "\n".join(facts) + "}"
    run("c++", *CPU, "-std=c++17", "-x", "c++", "-", "-o", tmp_path / "describe", stdin=source)
    asserts = run(tmp_path / "describe").stdout
    assert asserts.count("\n") > 500
    run("c++", *toolkit[0], "-fsyntax-only", "-x", "c++", "-",
        stdin=includes(["acc/nvtx.h"]) + asserts)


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
