"""A team's own policies."""
import pytest
import yaml
from harness import ACC_CC, REPO, findings, rewrite, run, write

HEAD = "version: 1\nlibrary: team\n"
WRAPPERS = """\
#include <stddef.h>
typedef void *gpuQueue;
struct gpuInfo { int cores, multiProcessorCount; };
#define GPU_OK 0
int gpuSync(void);
int gpuAlloc(size_t bytes, void **where);
int gpuCopy(void *to, const void *from, size_t bytes);
"""
PROGRAM = """\
#include "gpuwrap.h"
struct Own { int gpuSync() { return 0; } int cores; };
int main() {
  gpuQueue queue = 0;
  int seven = 7, *p = 0;
  if (gpuAlloc(/* size */ sizeof(gpuQueue) + gpuSync(), (void **)&p) != GPU_OK) return 1;
  gpuCopy(p, &seven, sizeof seven);
  return Own().gpuSync() + Own().cores + (*p != 7) + (queue != 0);
}
"""


def test_the_manuals_example(tmp_path):
    policy = (REPO / "docs" / "policies.md").read_text().split("```yaml\n")[1].split("```")[0]
    write(tmp_path, {"team.yml": policy, "lib/gpuwrap.h": WRAPPERS, "src/main.cpp": PROGRAM,
                     "src/info.c": WRAPPERS + "int f(struct gpuInfo i) { return i.cores; }",
                     "other/kept.cpp": PROGRAM})
    result = rewrite(tmp_path, "--policy", "team.yml", "--fix", ".", "--", "-Ilib")
    assert "matched nothing" not in result.stderr
    text = (tmp_path / "src" / "main.cpp").read_text()
    assert "accMalloc((void **)&p, /* size */ sizeof(accStream_t) + accDeviceSynchronize())" in text
    assert "accMemcpy(p, &seven, sizeof seven, accMemcpyDefault);" in text
    assert "return i.multiProcessorCount;" in (tmp_path / "src" / "info.c").read_text()
    assert (tmp_path / "other" / "kept.cpp").read_text() == PROGRAM
    assert (tmp_path / "lib" / "gpuwrap.h").read_text() == WRAPPERS
    run(ACC_CC, "src/main.cpp", "-o", "program", cwd=tmp_path)
    run(tmp_path / "program")


def test_later_policies_take_precedence(tmp_path):
    write(tmp_path, {
        "a.c": "void f(void *p) { cudaMalloc(&p, 1); cudaFree(p); }\n",
        "one.yml": HEAD + "header: pool.h\nfunctions: {cudaMalloc: first, cudaFree: pool_free}\n",
        "two.yml": HEAD + "functions: {cudaMalloc: {manual: Ask the memory team.}}\n"})
    options = ["--policy", "one.yml", "--policy", "two.yml", "a.c"]
    malloc, free = findings(tmp_path, *options)
    assert malloc["fix"] == "manual" and "Ask the memory team." in malloc["message"]
    rewrite(tmp_path, "--fix", *options, status=1)
    assert (tmp_path / "a.c").read_text() == (
        "#include <pool.h>\nvoid f(void *p) { cudaMalloc(&p, 1); pool_free(p); }\n")


def test_a_call_that_does_not_fit_the_arguments_is_manual(tmp_path):
    write(tmp_path, {
        "a.c": "int mix(int, int);\nvoid *p = mix;\nint f(int n) { return mix(n + 1, 2); }\n",
        "p.yml": HEAD + "functions: {mix: {to: blend, arguments: [$2, 4 * $1]}}\n"})
    assert [f["fix"] for f in findings(tmp_path, "--policy", "p.yml", "a.c")] == ["manual", "auto"]
    rewrite(tmp_path, "--fix", "--policy", "p.yml", "a.c", status=1)
    assert "return blend(2, 4 * (n + 1));" in (tmp_path / "a.c").read_text()


def test_an_entry_that_matches_nothing_draws_a_warning(tmp_path):
    write(tmp_path, {"a.c": "int x;\n",
                     "p.yml": HEAD + "types:\n  gone: b\n  rare: {to: c, optional: true}\n"})
    messages = rewrite(tmp_path, "--policy", "p.yml", "a.c").stderr
    assert "p.yml:4: entry 'gone' matched nothing" in messages and "rare" not in messages


def test_an_error_names_the_file_line_and_entry(tmp_path):
    write(tmp_path, {"a.c": "int x;\n", "p.yml": HEAD + "types:\n  t: {to: a, manual: b}\n"})
    assert "p.yml:4: entry 't':" in rewrite(tmp_path, "--policy", "p.yml", "a.c", status=2).stderr


def test_the_definition_of_a_mapped_function_keeps_its_name(tmp_path):
    source = "namespace gw { int wait(); }\nint gw::wait() { return 0; }\nusing gw::wait;\n"
    write(tmp_path, {"a.cpp": source + "int f() { return gw::wait(); }\n",
                     "p.yml": HEAD + "functions: {'gw::wait': settle}\n"})
    rewrite(tmp_path, "--fix", "--policy", "p.yml", "a.cpp", status=1)
    assert (tmp_path / "a.cpp").read_text() == source + "int f() { return settle(); }\n"


def promised_includes():
    """Each header of the interface, and those that the rewriter trusts it to include."""
    promises = {}
    for path in (REPO / "rewriters" / "policies").glob("*.yml"):
        policy = yaml.safe_load(path.read_text())
        if "provides" in policy:
            promises.setdefault(policy["header"], set()).update(policy["provides"])
        for space in policy.get("namespaces", {}).values():
            for header in policy["headers"].values() if "to" in space else ():
                if isinstance(header, str):
                    promises.setdefault(header, set()).add(space.get("header", policy["header"]))
    return promises


@pytest.mark.parametrize("backend", ["CPU", "CUDA"])
def test_headers_include_what_the_policies_promise(backend):
    include = REPO / "accelerator" / "include"
    lacking = {}
    for header, promised in promised_includes().items():
        # Only our own headers are read, and their #error lines do not matter here.
        read = run("c++", "-M", "-MG", "-nostdinc", "-std=c++17", f"-DACC_BACKEND_{backend}",
                   "-I", include, "-xc++", include / header, status=None).stdout.split()
        lacking[header] = {name for name in promised if str(include / name) not in read}
    # It has the runtime's names without including that header, which adds only C++ overloads.
    lacking["acc/runtime_api.h"].discard("acc/runtime.h")
    assert len(lacking) > 30 and not {header: names for header, names in lacking.items() if names}


def test_two_types_with_a_field_of_one_name(tmp_path):
    write(tmp_path, {"team.yml": HEAD + "fields:\n  gpuInfo.clockRate: hertz\n",
                     "a.cu": "struct gpuInfo { int clockRate, hertz; };\n"
                             "#if 0\nint f(gpuInfo own) { return own.clockRate; }\n#endif\n"
                             "int g(cudaDeviceProp prop) { return prop.clockRate; }\n"})
    rewrite(tmp_path, "--policy", "team.yml", "--fix", "a.cu")
    text = (tmp_path / "a.cu").read_text()
    assert "return own.hertz;" in text
    assert "return accDevicePropClockRate(prop);" in text
