"""What the contract suite cannot show of the CPU backend's kernels: faults, tools and ports."""
import platform
import re
import shutil
import signal

import pytest

from harness import ACC_CC, FIBERS, REPO, needs, run, unsanitized, write

SOURCES = REPO / "tests/e2e/cpu_kernels"
FAULTS = SOURCES / "faults.cu"
CONTRACT = REPO / "tests/contract"
HEALTHY = 2 * 64 * 32
ASSERT, LAUNCH_FAILURE = 710, 719
CLANG = next(filter(shutil.which, ["clang++-22", "clang++"]), "clang++")


def build(folder, source, *options):
    run(ACC_CC, source, "-o", "program", *options, cwd=folder)
    return folder / "program"


def line_of(text):
    lines = FAULTS.read_text().splitlines()
    return next(number for number, line in enumerate(lines, 1) if text in line)


@pytest.fixture(scope="module")
def faults(tmp_path_factory, engine):
    return build(tmp_path_factory.mktemp("faults"), FAULTS, engine)


@pytest.fixture(scope="module")
def sanitized_faults(tmp_path_factory):
    return build(tmp_path_factory.mktemp("sanitized"), FAULTS, "-g", "-Xcompiler",
                 "-fsanitize=address,-fsanitize=undefined,-fno-sanitize-recover=all")


STOPPED = {
    "warp_deadlock": (LAUNCH_FAILURE, "acc: kernel warp_deadlock, block (2,0,0), thread (32,0,0): "
                      "deadlock: a warp call with mask 0xffffffff needs thread (40,0,0), which "
                      "waits at the block's barrier"),
    "tile_deadlock": (LAUNCH_FAILURE,
                      "acc: kernel tile_deadlock, block (2,0,0), thread (0,0,0): deadlock: a tile"),
    "trap": (LAUNCH_FAILURE, "acc: kernel trap, block (2,0,0), thread (7,0,0): the kernel trapped"),
    "failed_assertion": (ASSERT, f"faults.cu:{line_of('!= 5')}: void failed_assertion(int*): "
                         "block: [1,0,0], thread: [5,0,0] "
                         "Assertion `blockIdx.x != 1 || threadIdx.x != 5` failed."),
}


def check_stops(program, kernel, **environment):
    error, message = STOPPED[kernel]
    result = run(program, kernel, env=environment, timeout=60)
    # GCC and clang differ in how they spell a function's type.
    assert message in result.stderr.replace("int *", "int*") and result.stderr.count("\n") == 1
    assert result.stdout == f"{error} {error} {HEALTHY}\n"


@pytest.mark.parametrize("threads", ["1", "3"])
@pytest.mark.parametrize("kernel", STOPPED)
def test_a_fault_stops_the_kernel_and_disables_the_device_until_reset(faults, kernel, threads):
    check_stops(faults, kernel, ACC_CPU_THREADS=threads)


def logged(program, kernel, folder):
    log = folder / "faults.log"
    run(program, kernel, env={"ACC_CPU_FAULT_LOG": str(log)}, status=None)
    return log.read_text().splitlines() if log.exists() else []


def test_faults_are_appended_to_the_log_and_warnings_are_not(faults, tmp_path):
    assert logged(faults, "none", tmp_path) == logged(faults, "divide", tmp_path) == []
    for count, kernel in enumerate([*STOPPED, "deep", "wild"], 1):
        lines = logged(faults, kernel, tmp_path)
        assert len(lines) == count and lines[-1].startswith(f"1\tacc: kernel {kernel}, block (")


def test_a_crash_is_logged_though_another_handler_reports_it(sanitized_faults, tmp_path):
    assert logged(sanitized_faults, "wild", tmp_path) == [
        "1\tacc: kernel wild, block (1,0,0): invalid memory access at 0x40"]


def test_an_assertion_on_the_host_still_aborts(faults):
    assert "argc == 2" in run(faults, status=-signal.SIGABRT).stderr


def test_stack_overflow_is_reported_and_the_size_can_be_set(faults):
    result = run(faults, "deep", status=None)
    assert result.returncode != 0 and result.stdout == ""
    assert "kernel deep, block (0,0,0), thread (9,0,0): stack overflow" in result.stderr
    assert "640 KiB; set ACC_CPU_STACK_KIB higher" in result.stderr
    assert run(faults, "deep", env={"ACC_CPU_STACK_KIB": "4096"}).stdout == f"0 0 {HEALTHY}\n"
    result = run(faults, "none", env={"ACC_CPU_STACK_KIB": "lots"})
    assert result.stderr.startswith("acc: ignoring ACC_CPU_STACK_KIB=lots")


@unsanitized
def test_a_crash_names_the_kernel(faults):
    result = run(faults, "wild", status=-signal.SIGSEGV)
    assert "acc: kernel wild, block (1,0,0): invalid memory access at 0x40" in result.stderr


@unsanitized
def test_division_by_zero_goes_on_and_only_fibers_warn(faults, engine):
    result = run(faults, "divide")
    assert result.stdout == f"0 0 {HEALTHY}\n"
    if platform.machine() == "x86_64":
        warnings = result.stderr.count("thread (60,0,0): an integer division by zero")
        assert warnings == (engine == FIBERS)


@pytest.mark.parametrize("kernel, report", [
    ("past_global", "heap-buffer-overflow|use-after-poison"), ("past_shared", "use-after-poison"),
    ("past_local", "stack-buffer-overflow"), ("overflow", "signed integer overflow")])
def test_sanitizers_show_the_line(sanitized_faults, kernel, report):
    result = run(sanitized_faults, kernel, status=1)
    assert re.search(report, result.stderr)
    line = line_of(f"{kernel}'s fault")
    assert f"faults.cu:{line}" in result.stderr


@pytest.mark.parametrize("fake_stacks", [0, 1])
def test_sanitizers_see_nothing_in_abandoned_fibers(sanitized_faults, fake_stacks):
    for kernel in STOPPED:
        check_stops(sanitized_faults, kernel,
                    ASAN_OPTIONS=f"detect_stack_use_after_return={fake_stacks}")


@unsanitized
@needs("gdb")
def test_gdb_stops_in_a_thread_after_a_barrier(tmp_path, engine):
    program = build(tmp_path, FAULTS, engine, "-g", "-G")
    commands = [f"break faults.cu:{line_of('after the barrier')} if threadIdx.x == 37", "run",
                "print mine[7]", "print count", "print blockDim.x", "backtrace"]
    result = run("gdb", "-nx", "-batch", *(f"-ex={command}" for command in commands), "--args",
                 program, "none", status=None)
    if "ptrace" in result.stderr:
        pytest.skip("gdb may not trace processes here")
    assert "$1 = 37\n$2 = 32\n$3 = 64\n" in result.stdout, result.stderr
    frames = [line for line in result.stdout.splitlines() if line.startswith("#")]
    assert "healthy" in frames[0] and "thread_main" in frames[-1]


@unsanitized
@needs("gcov")
def test_gcov_counts_every_thread(tmp_path):
    run(ACC_CC, "-c", FAULTS, "-Xcompiler", "--coverage", cwd=tmp_path)
    run(build(tmp_path, "faults.o", "-Xcompiler", "--coverage"), "none")
    counts = run("gcov", "--stdout", "faults.o", cwd=tmp_path).stdout
    assert re.search(r"^ *129: *\d+:.*after the barrier", counts, re.M)
    assert re.search(r"^ *#####: *\d+:.*past_global's fault", counts, re.M)


def test_launches_from_anywhere(tmp_path, engine):
    program = build(tmp_path, SOURCES / "hosts.cu", engine, "-Xcompiler", "-fopenmp")
    for threads in "1", "5":
        result = run(program, threads, env={"ACC_CPU_THREADS": threads}, timeout=120)
        assert (result.stdout, result.stderr) == ("done\n", "")


FILL = "__global__ void fill(int *p) { p[blockIdx.x * blockDim.x + threadIdx.x] = where(); }\n"
SEPARATE = {
    "where.cu": "__device__ int where() { return blockIdx.x * 100 + threadIdx.x + gridDim.x; }\n",
    "fill.cu": "__device__ int where();\n" + FILL,
    "main.cu": """
        __global__ void fill(int *p);
        int main() {
          int cells[8 * 100];
          accLaunch(fill)(8, 100)(cells);
          if (accDeviceSynchronize() != accSuccess) return 3;
          for (int i = 0; i < 800; ++i) if (cells[i] != i + 8) return 1;
        }""",
    "hide.map": "{ local: *; };",
}


@unsanitized
def test_all_sources_and_libraries_share_the_indices(tmp_path, engine):
    write(tmp_path, SEPARATE)
    run(ACC_CC, engine, "-dc", "where.cu", "fill.cu", "main.cu", cwd=tmp_path)
    run(build(tmp_path, "main.o", "fill.o", "where.o"))
    run(ACC_CC, engine, "-shared", "-Xcompiler", "-fPIC", "where.cu", "-o", "libwhere.so",
        cwd=tmp_path)
    run(build(tmp_path, "main.o", "fill.o", tmp_path / "libwhere.so"))
    # Where the linker keeps them apart, the launch says so rather than compute with zeros.
    program = build(tmp_path, "main.o", "fill.o", "where.o", "-Xlinker=--version-script=hide.map")
    result = run(program, status=None)
    assert result.returncode == 0 or (result.returncode == 3 and "version script" in result.stderr)


@unsanitized
@pytest.mark.skipif(platform.machine() != "x86_64", reason="the indices are private on x86-64 only")
def test_a_kernel_without_barriers_is_vectorised(tmp_path, engine):
    write(tmp_path, {"add.cu": """
        #include <acc/groups.h>
        __global__ void add(int n, const int *x, int *y) {
          int i = blockIdx.x * blockDim.x + threadIdx.x;
          if (i < n) y[i] += x[i];
        }
        void call(int n, int *x, int *y) { accLaunch(add)(n / 256 + 1, 256)(n, x, y); }"""})
    run(ACC_CC, engine, "-c", "add.cu", cwd=tmp_path)
    assert re.search(r"vpaddd.*ymm", run("objdump", "-d", "add.o", cwd=tmp_path).stdout)


@unsanitized
@pytest.mark.parametrize("compiler", ["g++", pytest.param(CLANG, marks=needs(CLANG))])
@pytest.mark.parametrize("name", ["cooperation", "cxx", "groups", "launches"])
def test_the_contract_holds_when_optimised(tmp_path, compiler, name):
    run(build(tmp_path, CONTRACT / f"{name}.cu", FIBERS, "-ccbin", compiler), timeout=120)


@unsanitized
@pytest.mark.parametrize("prefix, option, emulator", [
    pytest.param("", "-DACC_CPU_PORTABLE_FIBERS", [], id="portable"),
    pytest.param("aarch64-linux-gnu-", "-mbranch-protection=standard",
                 ["qemu-aarch64", "-L", "/usr/aarch64-linux-gnu"], id="aarch64",
                 marks=needs("aarch64-linux-gnu-g++", "qemu-aarch64"))])
def test_other_fiber_switches(tmp_path, prefix, option, emulator):
    backend = REPO / "accelerator/backends/cpu"
    sources = [path for part in ("runtime", "graph", "texture", "engine")
               for path in backend.glob(f"{part}/*.c")]
    common = ["-O1", "-pthread", "-DACC_BACKEND_CPU", f"-I{REPO}/accelerator/include"]
    run(f"{prefix}gcc", *common, option, "-D_GNU_SOURCE", f"-I{backend}", f"-I{backend}/runtime",
        "-shared", "-fPIC", *sources, "-lm", "-o", tmp_path / "libacc_cpu.so")
    for source in CONTRACT / "cooperation.cu", FAULTS:
        run(f"{prefix}g++", *common, "-DACC_KERNEL_SOURCE=1", "-include", "acc/runtime.h",
            "-x", "c++", source, "-x", "none", tmp_path / "libacc_cpu.so",
            "-o", tmp_path / source.stem)
    run(*emulator, tmp_path / "cooperation", timeout=120)
    result = run(*emulator, tmp_path / "faults", "warp_deadlock")
    assert result.stdout == f"{LAUNCH_FAILURE} {LAUNCH_FAILURE} {HEALTHY}\n"
