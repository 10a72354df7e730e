"""acc-cc --check. In tests/checker, a comment gives the kind of report that its line must draw.

The two places of one report have the same word after the kind.
"""
import re
import shutil
from collections import defaultdict
from pathlib import Path

import pytest

from harness import (ACC_CC, BUILD, REPO, needs_kernel_compiler, needs_thrust, rewrite, run,
                     unsanitized, write)

pytestmark = [needs_kernel_compiler, unsanitized]

CHECK = [ACC_CC, "--check", "--engine=compiled"]
PLANTED = REPO / "tests" / "checker"
CONTRACT = REPO / "tests" / "contract"
PROGRAMS = REPO / "tests" / "cases" / "programs"
KINDS = ("out-of-bounds|misaligned|use-after-free|uninitialized|race|same-value|host-access|"
         "device-access|unsynchronized|divergent-barrier")
REPORTED = 66


def planted_in(source):
    reports = defaultdict(set)
    for number, line in enumerate(source.read_text().splitlines(), 1):
        for kind, word in re.findall(rf"(?://|,) ({KINDS})( \w+)?(?=,|$)", line):
            reports[kind, word or number].add(number)
    return sorted((kind, sorted(lines)) for (kind, _), lines in reports.items())


def reports_in(errors):
    found = []
    for report in re.split(r"\n(?=\S+ error: )", "\n" + errors)[1:]:
        kind = "same-value" if "same value" in report else re.search(r"\[(.*)\]\n", report)[1]
        lines = re.findall(r":(\d+):\d+: (?:error|note: (?:the other|another))", report)
        found.append((kind, sorted(set(map(int, lines)))))
    return sorted(found)


def build(folder, source, *options):
    write(folder, {"k.cu": source})
    run(*CHECK, *options, "k.cu", "-o", "k", cwd=folder)
    return folder / "k"


@pytest.mark.parametrize("level", ["-O3", "-G"])
@pytest.mark.parametrize("source", sorted(PLANTED.glob("*.cu")), ids=lambda path: path.stem)
def test_each_planted_bug_is_reported_and_nothing_else(source, level, tmp_path):
    run(*CHECK, level, source, "-o", "program", cwd=tmp_path)
    planted = planted_in(source)
    for arguments in [], ["the other order"]:
        result = run(tmp_path / "program", *arguments, status=REPORTED if planted else 0,
                     env={"ACC_CPU_THREADS": "2"})
        assert reports_in(result.stderr) == planted
        assert result.stdout == "done\n"


def test_a_report_names_the_launch_that_was_not_waited_for(tmp_path):
    program = build(tmp_path, """__global__ void kernel(int *x) { *x = 1; }
        int main() {
          int *x;
          accMallocHost(&x, 4);
          accLaunch(kernel)(1, 1)(x);
          return *x;
        }
        """)
    assert re.search(r"k.cu:5:\d+: note: that kernel was launched", run(program, status=1).stderr)


# These test that a copy past the end fails.
OVERRUNS = {"memory.c": 3, "overloads.cu": 1, "records.cu": 1, "symbol_copy_offsets.cu": 1}


@pytest.mark.parametrize("source", [*sorted(CONTRACT.glob("*.c")), *sorted(CONTRACT.glob("*.cu")),
                                    *sorted(PROGRAMS.glob("*.cu"))], ids=lambda path: path.name)
def test_a_correct_program_draws_no_report(source, tmp_path):
    text = source.read_text()
    if re.search("// Libraries:.*blas", text) and not (BUILD / "lib/libacc_blas_cpu.so").exists():
        pytest.skip("needs a CBLAS")
    if source.parent == PROGRAMS:
        source = shutil.copy(source, tmp_path)
        rewrite(tmp_path, "--fix", "--no-cuda-toolkit", source)
    run(*CHECK, source, "-o", "program", cwd=tmp_path)
    env = dict(re.findall(r"// Environment: (\w+)=(\S+)", text), ACC_CHECK_IGNORE="same-value")
    overruns = OVERRUNS.get(Path(source).name, 0)
    result = run(tmp_path / "program", env=env, status=REPORTED if overruns else 0)
    assert [kind for kind, _ in reports_in(result.stderr)] == ["out-of-bounds"] * overruns


RACE = """#include <cstdio>
#include <unistd.h>
__global__ void shift(int *out) {
  __shared__ int tile[64];
  tile[threadIdx.x] = 1;
  if (threadIdx.x >= 32) out[threadIdx.x] = tile[threadIdx.x - 32];
  out[0] = 2;
}
int main(int count, char **) {
  int *out;
  accMalloc(&out, 256);
  accLaunch(shift)(1, 64)(out);
  accLaunch(shift)(1, 64)(out);
  if (count == 2) _exit(0);
  return count == 3 ? 5 : 0;
}
"""


@pytest.fixture(scope="module")
def racy(tmp_path_factory):
    return build(tmp_path_factory.mktemp("it's racy"), RACE)


def test_a_report_has_both_places_the_memory_the_cure_and_a_count(racy):
    assert run(racy, cwd=racy.parent, status=REPORTED).stderr == """\
k.cu:7:10: error: a write races with a write of the same value by another lane of the warp [race]
  in kernel shift, block (0,0,0), thread (1,0,0)
k.cu:7:10: note: the other access is a write
  in kernel shift, block (0,0,0), thread (0,0,0)
k.cu:11:3: note: the address is at byte 0 of 256 bytes of device memory, allocated here
  The usual cure: have one thread write it. If this is meant, set ACC_CHECK_IGNORE=same-value.
k.cu:6:45: error: a read races with a write by another warp of the block [race]
  in kernel shift, block (0,0,0), thread (32,0,0)
k.cu:5:21: note: the other access is a write
  in kernel shift, block (0,0,0), thread (0,0,0)
  The address is at byte 0 of the shared variable 'tile', which has 256 bytes.
  The usual cure: put __syncthreads() between them, or use atomics for both.
acc: the checker made 2 reports:
  race at k.cu:7:10, 126 times
  race at k.cu:6:45, 64 times
"""


def test_the_exit_status_is_never_0_after_a_report(racy):
    assert run(racy, "by _exit", status=None).returncode == REPORTED
    assert run(racy, "its", "own", status=None).returncode == 5


@pytest.mark.parametrize("ignored, lines, left", [
    ("same-value", "", [[5, 6]]), ("race", "", []), ("", "race k.cu:5", [[7]]),
    ("", "# why\r\n\r\n* */k.cu \r\n", []), ("", "same-value k.cu\nrace other/k.cu", [[5, 6]]),
    ("", "uninitialized k.cu:6\nrace k.cu:60", [[5, 6], [7]])])
def test_known_reports_can_be_suppressed(racy, tmp_path, ignored, lines, left):
    write(tmp_path, {"known": "\ufeffversion 1\r\n" + lines})
    env = {"ACC_CHECK_IGNORE": ignored, "ACC_CHECK_SUPPRESSIONS": str(tmp_path / "known")}
    result = run(racy, cwd=racy.parent, env=env, status=REPORTED if left else 0)
    assert [places for _, places in reports_in(result.stderr)] == left


@pytest.mark.parametrize("text, message", [
    (None, "known: No such file"), ("race k.cu", "known:1: a file of suppressions starts with"),
    ("version 1\nraces k.cu", "known:2: there is no kind 'races'"),
    ("version 1\nrace", "known:2: a line has a kind and a place")])
def test_bad_suppressions_stop_the_program(racy, tmp_path, text, message):
    write(tmp_path, {"known": text} if text else {})
    result = run(racy, cwd=tmp_path, env={"ACC_CHECK_SUPPRESSIONS": "known"}, status=2)
    assert message in result.stderr


@pytest.mark.parametrize("option, message", [
    ("--backend=hip", "only on the CPU backend"), ("--engine=fibers", "needs the kernel compiler")])
def test_a_build_that_could_not_be_checked_is_refused(tmp_path, option, message):
    assert message in run(ACC_CC, option, "k.cu", env={"ACC_CHECK": "1"}, status=2).stderr


def test_host_code_is_checked_in_any_source_of_an_unchanged_build(tmp_path):
    write(tmp_path, {"Makefile": "app: main.c\n\tcc -O2 main.c -o app", "main.c": """
        #include <acc/runtime.h>
        int main(void) {
          int *device;
          accMalloc((void **)&device, 4);
          return *device;
        }
        """.lstrip()})
    run(ACC_CC, "--check", "--exec", "make", cwd=tmp_path)
    assert reports_in(run(tmp_path / "app", status=REPORTED).stderr) == [("host-access", [5])]


def test_a_source_for_fibers_is_named_and_still_runs(tmp_path):
    write(tmp_path, {"k.cu": """__device__ int total;
        __global__ void child(int *x) { *x = total = 2; }
        __global__ void parent(int *x) { accLaunch(child)(1, 1)(x); }
        int main() {
          int *x, seen[2];
          accMalloc(&x, 4);
          accLaunch(parent)(1, 1)(x);
          accMemcpy(seen, x, 4, accMemcpyDeviceToHost);
          accMemcpyFromSymbol(seen + 1, total, 4);
          return seen[0] + seen[1] - 4;
        }
        """})
    assert "and so is not checked" in run(ACC_CC, "--check", "k.cu", "-o", "k", cwd=tmp_path).stderr
    assert "not checked: kernel parent, which was built for the fiber" in run(tmp_path / "k").stderr


@needs_thrust
def test_thrust_may_use_device_memory_and_its_vectors_are_checked(tmp_path):
    program = build(tmp_path, """#include <thrust/device_vector.h>
        #include <thrust/sort.h>
        __global__ void fill(int *x) { x[threadIdx.x] = 9 - threadIdx.x; }
        int main() {
          thrust::device_vector<int> vector(8);
          int *raw = thrust::raw_pointer_cast(vector.data());
          accLaunch(fill)(1, 9)(raw);
          int wrong = raw[0];
          thrust::sort(vector.begin(), vector.end());
          return vector[0] + wrong == 11 ? 0 : 1;
        }
        """)
    assert reports_in(run(program, status=REPORTED).stderr) == [
        ("host-access", [8]), ("out-of-bounds", [3])]


@needs_thrust
def test_a_kernel_may_use_all_of_thrusts_device_memory(tmp_path):
    assert run(build(tmp_path, """#include <thrust/device_free.h>
        #include <thrust/device_malloc.h>
        #include <thrust/sort.h>
        #include <thrust/universal_vector.h>
        __global__ void fill(int *x) { x[threadIdx.x] = 8 - threadIdx.x; }
        int main() {
          thrust::universal_vector<int> both(8);
          auto plain = thrust::device_malloc<int>(8);
          accLaunch(fill)(1, 8)(thrust::raw_pointer_cast(both.data()));
          accLaunch(fill)(1, 8)(plain.get());
          thrust::stable_sort(plain, plain + 8);
          printf("%d\\n", both[0] + plain[0]);
          thrust::device_free(plain);
        }
        """)).stdout == "9\n"


def test_a_crash_is_still_a_crash_and_the_programs_own_handler_is_no_obstacle(tmp_path):
    program = build(tmp_path, """#include <csignal>
        #include <unistd.h>
        __global__ void kernel(int *x) { *x = 1; }
        int main() {
          int *x;
          accMallocManaged(&x, 8);
          accLaunch(kernel)(1, 1)(x);
          signal(SIGSEGV, [](int) { _exit(7); });
          accDeviceSynchronize();
          accLaunch(kernel)(1, 1)(x);
          x[1] = write(1, "on", 2);
          *(volatile int *)8 = x[1];
        }
        """)
    assert run(program, status=7).stdout == "on"


def test_more_allocations_than_mappings_are_still_checked_in_kernels(tmp_path):
    program = build(tmp_path, """__global__ void kernel(int *x) { x[1] = 1; }
        int main() {
          int *x;
          for (int i = 0; i < 70000; i++)
            if (accMalloc(&x, 4) != accSuccess || (i % 3 == 0 && accFree(x))) return 1;
          accMalloc(&x, 4);
          accLaunch(kernel)(1, 1)(x);
        }
        """)
    errors = run(program, status=REPORTED).stderr
    assert reports_in(errors) == [("out-of-bounds", [1])] and "not checked: host code" in errors


def test_the_manual_finds_and_fixes_its_example(tmp_path):
    page = (REPO / "docs/checker.md").read_text()
    source = (REPO / "docs/examples/racy_sum.cu").read_text()
    write(tmp_path, {"racy_sum.cu": source})
    run(*CHECK, "racy_sum.cu", "-o", "sum", cwd=tmp_path)
    assert run(tmp_path / "sum", cwd=tmp_path, status=REPORTED).stderr in page
    patch = re.search(r"```diff\n(.*?)```", page, re.S)[1].splitlines(keepends=True)
    before, after = ("".join(line[1:] for line in patch if line[0] != other) for other in "+-")
    assert run(build(tmp_path, source.replace(before, after))).stdout == "1024\n"
