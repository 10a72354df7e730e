"""The host-code stage: planted changes fail it by name, and right rewrites pass it."""
import json
import re
import shutil
from pathlib import Path

import pytest

from harness import BUILD, REPO, needs, needs_nvcc, run, unsanitized, write
from verifying import details, policy, verify, with_status

# The names in capitals get their values on the command line.
SUBJECT = """\
#include <stdio.h>
#include <stdexcept>
int first(int), second(int);
static int low, high;
static const int table[] = {1, 2, ENTRY, 4};
static __attribute__((noinline)) int own_first(int x) { return first(x) + 1; }
static __attribute__((noinline)) int own_second(int x) { return second(x) + 1; }
static int (*const handlers[])(int) = {own_first, HANDLER};
int calls(int x) { return CALLEE(x) * 2; }
int calls_own(int x) { return OWN(x) * own_first(x + 1) * own_second(x + 2); }
int adds(int x) { return x + CONSTANT; }
double scales(double x) { return x * FACTOR; }
void prints() { puts(TEXT); }
int looks_up(int i) { return table[i]; }
int dispatches(int i) { return handlers[i](i); }
int sums() { return low++ + 2 * high++; }
void counts() { COUNTER++; }
int catches(int x) { try { return first(x); } catch (const CAUGHT &) { return 0; } }
int switches(int x) {
  switch (x) {
  case 0: return first(9); case 1: return first(x) * 3; case CASE: return second(1);
  case 7: return second(x) - 1; case 8: return first(first(2)); case 9: return second(8) + 4;
  }
  return 0;
}
static void __attribute__((constructor)) starts() { first(START); }
void stays() { puts("stays"); }
"""
USUAL = {"ENTRY": "3", "HANDLER": "own_second", "CALLEE": "first", "OWN": "own_first",
         "CONSTANT": "5", "FACTOR": "1.5", "TEXT": '"cudaFree(p) failed"', "COUNTER": "low",
         "CAUGHT": "std::range_error", "CASE": "3", "START": "1"}
COMPILERS = [("g++", "-O0"), ("g++", "-O2"), pytest.param("clang++", "-O2", marks=needs("clang++"))]


def compile_subject(folder, compiler, level, preamble="", **changed):
    write(folder, {"a.cpp": preamble + SUBJECT})
    run(compiler, level, "-ffunction-sections", "-fdata-sections", "-c", "a.cpp", "-o", "host.o",
        *(f"-D{name}={value}" for name, value in {**USUAL, **changed}.items()), cwd=folder)
    return folder


def compare(before, after, status=0):
    renames = write(before, {"renames.json": '[["cudaFree", "accFree"], [">>>", ")"]]'})
    result = run(BUILD / "libexec/acc-rewrite/compare-objects", before, after,
                 renames / "renames.json", status=status)
    return json.loads(result.stdout) if status == 0 else result.stderr


def plain_name(mangled):
    length, rest = re.match(r"_ZL?(\d+)(.*)", mangled).groups()
    return rest[:int(length)]


@pytest.mark.parametrize("compiler, level", COMPILERS)
def test_each_change_in_an_object_is_laid_at_its_function(tmp_path, compiler, level):
    before = compile_subject(tmp_path / "before", compiler, level)
    after = compile_subject(
        tmp_path / "after", compiler, level, ENTRY="7", HANDLER="own_first", CALLEE="second",
        OWN="own_second", CONSTANT="6", FACTOR="1.25", TEXT='"accFree(q) failed"', COUNTER="high",
        CAUGHT="std::length_error", CASE="4", START="2")
    found = compare(before, after)["differences"]
    symbols = [each.get("user", each["symbol"]) for each in found if each["change"] == "differs"]
    assert {plain_name(symbol) for symbol in symbols} == {
        "looks_up", "dispatches", "calls", "calls_own", "adds", "scales", "prints", "counts",
        "catches", "switches", "starts"}


@pytest.mark.parametrize("compiler, level", COMPILERS)
def test_a_renamed_string_and_unreached_code_disturb_nothing(tmp_path, compiler, level):
    before = compile_subject(tmp_path / "before", compiler, level)
    after = compile_subject(tmp_path / "after", compiler, level, TEXT='"accFree(p) failed"',
                            preamble='static const char *unused() { return "a longer text"; }\n')
    result = compare(before, after)
    assert result["differences"] == [] and result["functions"] >= 14
    assert result["strings"] == [['"cudaFree(p) failed"', '"accFree(p) failed"']]


def test_a_file_that_is_no_object_is_refused(tmp_path):
    write(tmp_path, {"host.o": "text"})
    assert "cannot read the object" in compare(tmp_path, tmp_path, status=2)


HOST = """\
#include <cuda_runtime.h>
#include <stdio.h>
#include "sizes.h"
#define GREETING "hello"
#define FAREWELL "bye"
enum { SMALL = 1, LARGE = 2 };
static const int sizes[] = {7, SMALL, 9};
void release(void *p) { cudaFree(p); }
void greet(void) { puts(GREETING); }
int size_of(int i) { return sizes[i]; }
void untouched(void) { puts("untouched"); }
"""
HOST_PROJECT = {
    "host.c": HOST,
    "sizes.h": "enum { NARROW = 8, WIDE = 16 };\n#define WIDTH NARROW\n",
    "client.cpp": '#include "sizes.h"\nnamespace app { int width() { return WIDTH; } }\n',
    "apart.c": "int apart;\n",
    "Makefile": "all:\n\tnvcc -c host.c -o host.o\n\tc++ -O2 -c client.cpp\n\tcc -c apart.c\n"}


@needs_nvcc
@pytest.mark.parametrize("planted, shown", [
    (policy("functions", "cudaFree", "accFreeHost"),
     "host.c: function release differs\n  before: refers to cudaFree\n"
     "  after:  refers to cudaFreeHost"),
    (policy("constants", "GREETING", "FAREWELL"),
     'host.c: function greet differs\n  before: "hello"\n  after:  "bye"'),
    (policy("constants", "SMALL", "LARGE"),
     "host.c: variable sizes differs; it is used by function size_of\n"),
    (policy("constants", "NARROW", "WIDE"), "client.cpp: function app::width() differs\n"),
], ids=["call", "string", "table entry", "constant in a header"])
def test_a_planted_change_fails_by_name(tmp_path, planted, shown):
    write(tmp_path, {**HOST_PROJECT, "wrong.yml": planted})
    report = verify(tmp_path, "--policy", "wrong.yml", status=3)
    assert with_status(report, "failed") == ["host-code"]
    assert shown in details(report["host-code"])
    assert "untouched" not in details(report["host-code"])
    assert (Path(report["logs"]) / "1.after.o").exists()


@needs_nvcc
def test_only_sources_that_read_a_rewritten_file_are_compared(tmp_path):
    stage = verify(write(tmp_path, HOST_PROJECT), "--stages", "host-code")["host-code"]
    assert stage["shown"] == "the same for 1 of 1 source (4 functions)"


@needs_nvcc
def test_a_change_of_the_default_stream_fails(tmp_path):
    write(tmp_path / "library", {"streams.h": "#define CUDA_API_PER_THREAD_DEFAULT_STREAM 1\n"})
    project = write(tmp_path / "app", {
        "fill.c": "#include <streams.h>\n#include <cuda_runtime.h>\n"
                  "void fill(void *p) { cudaMemset(p, 0, 1); }\n",
        "wrong.yml": policy("headers", "streams.h", "stddef.h"),
        "Makefile": f"all:\n\tnvcc -I{tmp_path}/library -c fill.c\n"})
    stage = verify(project, "--policy", "wrong.yml", status=3)["host-code"]
    assert stage["details"] == ["fill.c: function fill differs",
                                "  before: refers to cudaMemset_ptds",
                                "  after:  refers to cudaMemset"]


@needs_nvcc
def test_a_changed_launch_fails_where_the_device_code_is_the_same(tmp_path):
    write(tmp_path, {
        "k.cu": "enum { FEW = 1, MANY = 2 };\nnamespace { __global__ void k() {} }\n"
                "static void start() { k<<<FEW, 1>>>(); }\nstatic int started = (start(), 1);\n",
        "wrong.yml": policy("constants", "FEW", "MANY")})
    report = verify(tmp_path, "--policy", "wrong.yml", "--stages", "cuda", status=3)
    assert report["ptx"]["status"] == "passed"
    assert [line for line in report["host-code"]["details"] if "differs" in line] == [
        "k.cu: function start() differs"]


CHECKED = """\
#include <cuda_runtime.h>
#include <string.h>
#define CHECK(call) (call ? memcpy(last, #call, sizeof #call), __LINE__ : 0)
char last[64];
const char *built = __TIME__;
int release(void *p) { return CHECK(cudaFree(p)) + SPARE; }
"""


@needs_nvcc
@pytest.mark.parametrize("name, flags", [
    ("a.c", "-O0"), ("a.cpp", "-O2 -Xcompiler -flto,-fsanitize=undefined"), ("a.cu", "-O2")])
def test_strings_made_from_a_name_may_differ_and_are_listed(tmp_path, name, flags):
    write(tmp_path, {name: CHECKED, "once.h": "enum { SPARE };\n",
                     "Makefile": f"all:\n\tnvcc {flags} -include once.h -c {name} -o a.o\n"})
    stage = verify(tmp_path, "--stages", "host-code")["host-code"]
    assert stage["shown"].endswith("but for 1 string made from a rewritten name")
    assert stage["details"] == [f'string: {name}: "cudaFree(p)" becomes "accFree(p)"']


@needs_nvcc
def test_a_string_made_from_an_alias_may_come_to_hold_the_main_name(tmp_path):
    write(tmp_path, {"a.cu": "#include <cuda_bf16.h>\n#define QUOTE(text) #text\n"
                             "#define SPELL(text) QUOTE(text)\n"
                             "const char *name() { return SPELL(sizeof(nv_bfloat16)); }\n"})
    stage = verify(tmp_path, "--stages", "host-code")["host-code"]
    assert stage["details"] == [
        'string: a.cu: "sizeof(nv_bfloat16)" becomes "sizeof(__nv_bfloat16)"']


@needs_nvcc
def test_such_a_string_hides_no_change_beside_it(tmp_path):
    write(tmp_path, {"a.c": "enum { SPARE, OTHER };\n" + CHECKED,
                     "wrong.yml": policy("constants", "SPARE", "OTHER")})
    stage = verify(tmp_path, "--policy", "wrong.yml", status=3)["host-code"]
    assert stage["details"][0] == "a.c: function release differs"


@needs_nvcc
def test_a_nop_for_a_position_is_no_difference_and_hides_none(tmp_path):
    write(tmp_path, {
        "a.cu": "enum { ONE = 1, TWO };\nvoid stop(int);\nvoid check(cudaError_t status) {\n"
                "  if (status == cudaSuccess) return;\n  stop(ONE + __builtin_LINE());\n}\n",
        "wrong.yml": policy("constants", "ONE", "TWO")})
    stage = verify(tmp_path, "--policy", "wrong.yml", status=3)["host-code"]
    assert stage["details"][0] == "a.cu: function check(cudaError) differs"
    assert "nop" not in details(stage)
    assert verify(tmp_path, "--stages", "host-code")["host-code"]["status"] == "passed"


REMOVED = """\
#include <cuda_runtime.h>
enum { ONE = 1, TWO };
int rate(struct cudaDeviceProp *p) {
  cudaThreadSynchronize();
  return p->clockRate * ONE;
}
"""


@needs_nvcc
def test_what_cuda_removed_is_listed_and_hides_no_change_beside_it(tmp_path):
    write(tmp_path, {"a.cpp": REMOVED, "wrong.yml": policy("constants", "ONE", "TWO")})
    stage = verify(tmp_path, "--policy", "wrong.yml", status=3)["host-code"]
    assert stage["details"][0] == "a.cpp: function rate(cudaDeviceProp*) differs"
    stage = verify(tmp_path, "--stages", "host-code")["host-code"]
    assert stage["details"] == [
        "removed from CUDA: a.cpp:4: cudaThreadSynchronize becomes accDeviceSynchronize",
        "removed from CUDA: a.cpp:5: cudaDeviceProp.clockRate becomes accDevicePropClockRate"]


@needs_nvcc
def test_a_kernel_source_that_calls_a_removed_overload_is_compared(tmp_path):
    write(tmp_path, {
        "a.cu": "enum { ONE = 1, TWO };\nvoid hint(void *p) { cudaMemPrefetchAsync(p, ONE, 0); }\n",
        "wrong.yml": policy("constants", "ONE", "TWO")})
    stage = verify(tmp_path, "--policy", "wrong.yml", status=3)["host-code"]
    assert stage["details"][0] == "a.cu: function hint(void*) differs"
    stage = verify(tmp_path, "--stages", "host-code")["host-code"]
    assert stage["details"] == ["removed from CUDA: a.cu: a device number for cudaMemAdvise or "
                                "cudaMemPrefetchAsync becomes a location"]


@needs_nvcc
def test_a_precompiled_header_and_an_exported_include_path_hide_nothing(tmp_path):
    write(tmp_path, {
        "include/all.h": "enum { ONE = 1, TWO };\n#define SIZE ONE\n",
        "a.c": "#include <all.h>\nint size(void) { return SIZE; }\n",
        "wrong.yml": policy("constants", "ONE", "TWO"),
        "Makefile": "export CPATH := include\nall:\n\tcc include/all.h\n\tcc -c a.c -o a.o\n"})
    stage = verify(tmp_path, "--policy", "wrong.yml", status=3)["host-code"]
    assert stage["details"][0] == "a.c: function size differs"


@needs_nvcc
@unsanitized
def test_the_case_programs_keep_their_host_and_device_code(tmp_path):
    programs = shutil.copytree(REPO / "tests/cases/programs", tmp_path / "programs")
    count = len(list(programs.glob("*.cu")))
    report = verify(programs, "--stages", "ptx,host-code", "--require", "ptx,host-code")
    assert report["ptx"]["shown"].startswith(f"the same for {count} of {count} CUDA sources")
    assert report["host-code"]["shown"].startswith(f"the same for {count} of {count} sources")
