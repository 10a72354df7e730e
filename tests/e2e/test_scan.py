"""The scan under bad input, and its cache."""
import json
import os
import re
import select
import subprocess

import pytest
from harness import ACC_CC, ACC_REWRITE, findings, needs_nvcc, rewrite, run, snapshot, write

USE = "int f(void) { return cudaFree(0); }\n"


def report(folder, *arguments, status=1, **options):
    return json.loads(
        rewrite(folder, "--format", "json", "--stats", *arguments, status=status, **options).stdout)


def names(result):
    return [(finding["file"], finding["name"]) for finding in result["findings"]]


# Expands to 2**60 terms, none of which is kept.
ENDLESS = "#define A0 1\n" + "".join(
    f"#define A{n + 1} A{n}+A{n}\n" for n in range(60)) + "#if A60\n#endif\n"


@pytest.mark.parametrize("text, reason", [
    ("#pragma clang __debug parser_crash\n", "crashed"), (ENDLESS, "did not finish")],
    ids=["crash", "hang"])
def test_a_file_that_stops_libclang_is_named(text, reason, tmp_path):
    write(tmp_path, {"bad.c": text + USE, "good.c": USE})
    before = snapshot(tmp_path)
    result = rewrite(tmp_path, "--fix", ".", status=2, env={"ACC_PARSE_TIMEOUT": "5"})
    assert "cannot check bad.c" in result.stderr and reason in result.stderr
    assert "good.c:1:" in result.stdout and snapshot(tmp_path) == before


def test_a_file_with_very_many_errors_is_checked(tmp_path):
    write(tmp_path, {"a.c": "void g(void);\nvoid h(void) {" + "g(1);\n" * 50000 + "}\n" + USE})
    assert [f["line"] for f in findings(tmp_path, ".")] == [50003]


def test_a_parse_ends_with_the_run(tmp_path):
    # The parse stops to read the pipe, which tells the test that it has begun.
    write(tmp_path, {"a.c": '#define H "pipe"\n#include H\n' + USE})
    os.mkfifo(tmp_path / "pipe")
    ours, theirs = os.pipe()
    scan = subprocess.Popen([ACC_REWRITE, "a.c"], cwd=tmp_path, pass_fds=[theirs])
    os.close(theirs)
    with open(tmp_path / "pipe", "w"):
        scan.terminate()
        scan.wait()
        assert select.select([ours], [], [], 120)[0], "a process still holds the inherited pipe"
    os.close(ours)


@pytest.mark.parametrize("encoding", ["utf-16", "utf-16-le", "utf-16-be"])
def test_utf16_is_refused_even_as_an_included_header(encoding, tmp_path):
    write(tmp_path, {"a.c": '#include "wide.h"\n', "wide.h": USE.encode(encoding)})
    assert "wide.h: it holds NUL bytes, as UTF-16" in rewrite(tmp_path, "a.c", status=2).stderr


def test_a_file_over_the_limit_is_refused(tmp_path):
    with open(tmp_path / "huge.cu", "wb") as huge:
        huge.truncate((64 << 20) + 1)
    assert "limit of 64 MiB" in rewrite(tmp_path, "huge.cu", status=2).stderr


def test_encoding_mode_and_links_survive(tmp_path):
    write(tmp_path, {"real/a.c": b"\xef\xbb\xbf" + USE.encode() + b"// caf\xe9"})
    (tmp_path / "real" / "a.c").chmod(0o750)
    (tmp_path / "link.c").symlink_to("real/a.c")
    rewrite(tmp_path, "--fix", "link.c")
    assert (tmp_path / "link.c").is_symlink() and (tmp_path / "link.c").stat().st_mode == 0o100750
    assert (tmp_path / "link.c").read_bytes() == (
        b"\xef\xbb\xbf#include <acc/runtime.h>\nint f(void) { return accFree(0); }\n// caf\xe9")


def test_headers_are_followed_through_inactive_and_computed_includes(tmp_path):
    write(tmp_path, {"a.c": '#ifdef X\n#include "off.h"\n#endif\n#define H "named.h"\n#include H\n',
                     "off.h": USE, "named.h": USE, "unrelated.h": USE})
    assert [f["file"] for f in findings(tmp_path, "a.c")] == ["named.h", "off.h"]


def test_a_header_alone_is_seen_inside_its_includer(tmp_path):
    write(tmp_path, {"a.c": 'static int cudaFree(int);\n#include "own.h"\n', "own.h": USE,
                     "compile_commands.json": json.dumps(
                         [{"directory": str(tmp_path), "file": "a.c", "command": "cc -c a.c"}])})
    assert findings(tmp_path, "-p", ".", "own.h") == []
    assert len(findings(tmp_path, "own.h")) == 1


def test_an_unmapped_library_in_a_shared_header_counts_once_it_is_included(tmp_path):
    write(tmp_path, {"check.h": "#ifdef WITH_JPEG\nvoid check(nvjpegStatus_t);\n#endif\n",
                     "a.c": '#include "check.h"\n',
                     "b.c": '#ifdef WITH_JPEG\n#include <nvjpeg.h>\n#endif\n#include "check.h"\n'})
    result = rewrite(tmp_path, "a.c")
    assert "check.h: 1 names in inactive branches are not reported" in result.stdout + result.stderr
    assert [f["name"] for f in findings(tmp_path, "b.c")] == ["nvjpeg.h", "nvjpegStatus_t"]


def test_a_file_with_no_suspect_token_is_not_parsed(tmp_path):
    write(tmp_path, {"a.cpp": '#include <vector>\n// cudaFree\nauto s = "k<<<1, 1>>>";\n',
                     "b.cpp": "std::vector<std::size_t> init(std::atomic<int> &size);\n"})
    stats = report(tmp_path, ".", status=0)["stats"]
    assert stats["parsed_units"] == stats["cached_units"] == 0


@needs_nvcc
def test_a_toolkit_name_that_no_policy_lists_is_found(tmp_path):
    write(tmp_path, {"a.cu": "__device__ int f(void *p) { __pm0(); return !p; }\n"})
    assert [(f["name"], f["fix"]) for f in findings(tmp_path, ".")] == [
        ("__pm0", "manual")]


def test_the_cache_sees_headers_flags_and_damage(tmp_path):
    project, cache = tmp_path / "project", tmp_path / "cache"
    env = {"XDG_CACHE_HOME": str(cache)}
    write(project, {"a.c": '#include "own.h"\n' + USE, "own.h": "static int cudaFree(int);\n"})
    cold = report(project, "a.c", "--", "-DOWN", status=0, env=env)["stats"]
    warm = report(project, "a.c", "--", "-DOWN", status=0, env=env)["stats"]
    assert (cold["parsed_units"], warm["parsed_units"], warm["cached_units"]) == (1, 0, 1)

    stamp = (project / "own.h").stat()
    write(project, {"own.h": "int userFree(int);\n"})
    os.utime(project / "own.h", ns=(stamp.st_atime_ns, stamp.st_mtime_ns))
    expected = [("a.c", "cudaFree")]
    assert names(report(project, "a.c", "--", "-DOWN", env=env)) == expected
    assert report(project, "a.c", env=env)["stats"]["parsed_units"] == 1

    for damage in (lambda data: data[:-9] + bytes([data[-9] ^ 1]) + data[-8:], lambda _: b""):
        for path in filter(os.path.isfile, cache.rglob("*")):
            path.write_bytes(damage(path.read_bytes()))
        result = report(project, "a.c", env=env)
        assert names(result) == expected and result["stats"]["parsed_units"] == 1


@needs_nvcc
def test_runs_can_share_a_cache_with_a_damaged_precompiled_header(tmp_path):
    project = write(tmp_path / "project", {"a.cu": USE, "b.cu": USE})
    env = {**os.environ, "XDG_CACHE_HOME": str(tmp_path / "cache")}
    runs = [subprocess.Popen([ACC_REWRITE, "."], cwd=project, env=env, stdout=subprocess.PIPE)
            for _ in range(2)]
    first, second = (run.communicate()[0] for run in runs)
    assert first == second and first.count(b"warning") == 2
    [pch] = (tmp_path / "cache").rglob("*.pch")
    pch.write_bytes(pch.read_bytes().replace(b"cudaFree", b"cudaFrei"))
    write(project, {"a.cu": USE + "\n"})
    assert rewrite(project, ".", status=1, env=env).stdout.encode() == first


def test_a_toolkit_that_libclang_cannot_read_gives_way_to_the_prelude(tmp_path):
    toolkit = write(tmp_path / "toolkit", {"include/cuda_runtime.h": "#error too new\n"})
    project = write(tmp_path / "project", {"a.cu": USE})
    result = rewrite(project, "--cuda-path", toolkit, "--no-cache", ".", status=1)
    assert "libclang cannot read the toolkit" in result.stdout + result.stderr
    assert "a.cu:1:22: warning" in result.stdout


def test_parses_after_a_crash_are_as_if_alone(tmp_path):
    own = "static int cudaFree(int);\n" + USE
    write(tmp_path, {"a.c": own, "b.c": "#pragma clang __debug parser_crash\n" + USE, "c.c": USE,
                     "d.c": own, "e.c": "#pragma clang __debug llvm_fatal_error\n" + USE,
                     "f.c": USE})
    one, many = (rewrite(tmp_path, "--no-cache", "-j", jobs, ".", status=2) for jobs in (1, 3))
    assert (one.stdout, one.stderr) == (many.stdout, many.stderr)
    assert re.findall(r"cannot check (\S+):", one.stderr) == ["b.c", "e.c"]
    assert re.findall(r"^(\S+):1:22: warning", one.stdout, re.M) == ["c.c", "f.c"]


# Only a parse of the body, with the template instantiated, shows whose field this is.
FIELD = """template <class T> struct Box { T item; };
inline int rate(Box<cudaDeviceProp> a, Box<Own> b) { return a.item.clockRate + b.item.clockRate; }
"""


@pytest.mark.parametrize("start, flag", [
    ("", "-I"), ("", "-isystem"), ("#pragma GCC system_header\n", "-I"),
    ("#include <absent.h>\n", "-I")], ids=["plain", "isystem", "pragma", "missing include"])
def test_the_bodies_of_the_projects_functions_are_always_parsed(start, flag, tmp_path):
    write(tmp_path, {"a.cpp": "#include <cuda_runtime.h>\n#include <rate.h>\n",
                     "inc/rate.h": start + "struct Own { int clockRate; };\n" + FIELD})
    found = findings(tmp_path, "--no-cuda-toolkit", "a.cpp", "--", flag, "inc")
    assert [(f["column"], f["fix"]) for f in found if f["rule"] == "field"] == [(68, "auto")]


@needs_nvcc
def test_what_thrust_and_the_project_put_in_cudas_namespace(tmp_path):
    write(tmp_path, {"a.cpp": """#include <thrust/tuple.h>
int f(thrust::tuple<int> t) { return thrust::get<0>(t); }
using namespace thrust;
int g(tuple<int> t) { return get<0>(t); }
cuda::std::tuple<int> direct;
namespace cuda { int own(); }
using namespace cuda;
"""})
    assert [(f["line"], f["name"], f["fix"]) for f in findings(tmp_path, ".")] == [
        (5, "cuda::std::tuple", "manual"), (6, "cuda", "manual"), (7, "cuda", "manual")]


@pytest.mark.parametrize("top, expected", [
    ("namespace my { namespace cuda { void barrier(); } }", []),
    ("namespace my::cuda { void barrier(); }", []),
    ("#include <cuda/barrier>\nnamespace my::cuda { void barrier(); }", ["auto", "manual"]),
    ('#include "missing.h"', ["manual"]),
    ("#include <cuda/barrier>", ["auto", "auto"])])
def test_a_member_of_cuda_that_no_parse_reaches(tmp_path, top, expected):
    write(tmp_path, {"a.cpp": top + "\nnamespace my {\n#ifdef WITH_GPU\n"
                                    "void f() { cuda::barrier(); }\n#endif\n}\n"})
    assert [found["fix"] for found in findings(tmp_path, "--no-cuda-toolkit")] == expected


def test_dynamic_shared_memory_behind_an_alignment_takes_one_fix(tmp_path):
    write(tmp_path, {"a.cu": "__global__ void k() { __shared__ alignas(128) extern float w[]; }\n"})
    rewrite(tmp_path, "--fix")
    assert findings(tmp_path) == []
    run(ACC_CC, "-c", "a.cu", cwd=tmp_path)


@pytest.mark.parametrize("start, appears", [
    ("#include CONFIG\n", "build/gen.h"),
    ("#include CONFIG\n", "gen.h"),
    ("#include OLD\n", "build/old.h"),
    ('#include "old.h"\n', "build/old.h"),
    ("#include STANDARD\n", "build/errno.h"),
    ("#if __has_include(<gen.h>)\n#include CONFIG\n#endif\n", "build/gen.h"),
    ("#if __has_include(CONFIG)\n#include CONFIG\n#endif\n", "build/gen.h"),
    ("#define HAS(name) __has_include(name)\n#if HAS(CONFIG)\n#include CONFIG\n#endif\n", "gen.h"),
    ("#include <library.h>\n", "build/gen.h"),
], ids=["computed", "beside", "computed shadow", "shadow", "system shadow", "probe",
        "computed probe", "wrapped probe", "a library's probe"])
def test_the_cache_sees_a_header_that_has_since_appeared(start, appears, tmp_path):
    project = write(tmp_path / "project", {"a.c": start + USE, "later/old.h": "", "build/keep": ""})
    write(tmp_path, {"library.h": "#if __has_include(<gen.h>)\n#include <gen.h>\n#endif\n"})
    arguments = ["a.c", "--", "-Ibuild", "-Ilater", '-DCONFIG="gen.h"', '-DOLD="old.h"',
                 "-DSTANDARD=<errno.h>", "-I.."]
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    assert names(report(project, *arguments, env=env)) == [("a.c", "cudaFree")]
    write(project, {appears: "int g(void) { return cudaSetDevice(0); }\n"})
    assert (appears, "cudaSetDevice") in names(report(project, *arguments, env=env))


def test_the_cache_outlasts_a_new_file_that_nothing_looks_for(tmp_path):
    project = write(tmp_path / "project", {
        "a.c": "#if __has_include(<absent.h>)\n#endif\n#include <errno.h>\n" + USE})
    env = {"XDG_CACHE_HOME": str(tmp_path / "cache")}
    report(project, "a.c", "--", "-I.", env=env)
    write(project, {"other.h": USE})
    assert report(project, "a.c", "--", "-I.", env=env)["stats"]["cached_units"] == 1


@pytest.mark.parametrize("last", ['#include "end.h"\n', '#define END "end.h"\n#include END\n'],
                         ids=["named", "computed"])
def test_includes_are_followed_past_clangs_limit_on_nesting(last, tmp_path):
    write(tmp_path, {f"h{n}.h": f'#include "h{n + 1}.h"\n' for n in range(250)})
    write(tmp_path, {"a.c": '#include "h0.h"\n', "h250.h": last, "end.h": USE})
    assert [(f["file"], f["name"]) for f in findings(tmp_path, "a.c")] == [("end.h", "cudaFree")]


PAD = {"pad.cuh": "struct Pad { int slot[4]; };\nextern __shared__ Pad pad;\n"
                  "extern __shared__ int sized[4];\n__device__ int peek(int i);\n",
       "pad.cu": '#include "pad.cuh"\n__shared__ Pad pad;\n__shared__ int sized[4];\n'
                 "__device__ int peek(int i) { return pad.slot[i] + sized[i]; }\n",
       "main.cu": """#include "pad.cuh"
__global__ void go(int *out) {
  pad.slot[threadIdx.x] = sized[threadIdx.x] = threadIdx.x;
  __syncthreads();
  out[threadIdx.x] = peek(3 - threadIdx.x);
}
int main() {
  int *out;
  cudaMallocManaged(&out, 4 * sizeof *out);
  go<<<1, 4>>>(out);
  cudaDeviceSynchronize();
  return out[0] != 6 || out[1] != 4;
}
"""}


def test_a_shared_variable_that_another_source_defines_is_not_dynamic(tmp_path):
    def declarations(*arguments):
        return [f["line"] for f in findings(tmp_path, *arguments) if f["rule"] == "dynamic-shared"]

    write(tmp_path, PAD)
    assert declarations("main.cu") == [2, 3]
    assert declarations(".") == []
    write(tmp_path, {"compile_commands.json": json.dumps(
        [{"directory": str(tmp_path), "file": "main.cu", "command": "nvcc -dc main.cu"}])})
    assert declarations("-p", ".", "main.cu") == []
    rewrite(tmp_path, "--fix", ".", "--", "-rdc=true")
    run(ACC_CC, "-rdc=true", "main.cu", "pad.cu", "-o", "program", cwd=tmp_path)
    run(tmp_path / "program", timeout=60)
