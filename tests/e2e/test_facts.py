"""What the parser tells the rules: that the tokens agree with it, and that no shortcut changes it.

In a fixture, `// differs: QUESTION` on a line or alone on the line before says that only the parse
can answer that question there. See tests/facts/scan_facts.c for the questions.
"""
import json
import re

import pytest
from harness import BUILD, REPO, copy_project, needs_nvcc, run, write

SCAN_FACTS = BUILD / "tests" / "scan-facts"
TOOLKITS = pytest.mark.parametrize(
    "env", [pytest.param({}, marks=needs_nvcc), {"ACC_CUDA_PATH": "none"}],
    ids=["toolkit", "prelude"])


def sources(folder):
    return sorted(str(path.relative_to(folder)) for path in folder.rglob("*")
                  if path.suffix in (".c", ".cc", ".cpp", ".cu", ".cuh", ".h", ".hpp"))


def marked_differences(folder):
    marked = set()
    for name in sources(folder):
        for number, line in enumerate((folder / name).read_text("latin-1").splitlines(), 1):
            for question in re.findall(r"// differs: ([\w-]+)", line):
                marked.add((name, number + line.lstrip().startswith("//"), question))
    return marked


def compare(folder, env):
    """Checks the answers in `folder`, and returns the questions that were asked."""
    lines = run(SCAN_FACTS, "compare", *sources(folder), cwd=folder, env=env).stdout.splitlines()
    answers = [re.fullmatch(r"(.*):(\d+):\d+ (\S+) (\S+) (\S+)", line).groups() for line in lines]
    assert {(name, int(line), question) for name, line, question, parsed, read in answers
            if parsed != read} == marked_differences(folder)
    return {question for _, _, question, _, _ in answers}


@TOOLKITS
def test_the_tokens_agree_with_the_parse_on_the_rules_fixtures(env, tmp_path):
    write(tmp_path, {f"{path.parent.name}/{path.name.replace('.before.', '.')}": path.read_bytes()
                     for path in (REPO / "tests" / "rules").glob("*/*.before.*")})
    assert compare(tmp_path, env) == {
        "extent", "name", "space", "kernel", "object", "field-access", "element", "element-access",
        "launched", "indirect", "closer"}


@needs_nvcc
def test_the_tokens_agree_with_the_parse_on_the_programs(tmp_path):
    folder = copy_project(REPO / "tests" / "cases" / "programs", tmp_path / "programs")
    assert compare(folder, {}) >= {"extent", "space", "element", "launched"}


@needs_nvcc
def test_the_tokens_agree_with_the_parse_on_the_projects(tmp_path):
    folders = [copy_project(project, tmp_path / project.name)
               for project in sorted((REPO / "tests" / "cases" / "projects").iterdir())]
    asked = [compare(folder, {}) for folder in folders if sources(folder)]
    assert set().union(*asked) >= {"extent", "space", "launched"}


BASE = """#include <cuda_runtime.h>
struct Own { int clockRate; };
template <class T> struct Box { T item; };
#define CHECK(call) if ((call) != cudaSuccess) return 1
__device__ inline void meet() { __syncwarp(); }
__global__ void fill(int *out, const float *from);
constexpr int size() { return 4; }
template <class T> auto unbox(Box<T> box) { return box.item; }
inline int release(void *memory) { CHECK(cudaFree(memory)); return 0; }
"""
SOURCE = """#include "own{n}.h"
__global__ void fill(int *out, double) {{}}
__device__ int sum{n}(volatile int *s) {{ s[0] = 1; meet(); return s[size()]; }}
int run{n}(Box<cudaDeviceProp> a, Box<Own> b, int *out) {{
  fill<<<1, 1>>>(out, (float *)0);
  CHECK(cudaMemset(out, 0, unbox(a).clockRate + unbox(b).clockRate));
  return release(out);
}}
"""


def grouped_units(folder, files, env, own='#include "base.h"\n'):
    """Scans four sources both ways, and checks that the facts are the same."""
    for n in range(4):
        write(folder, {f"own{n}.h": own.replace("@", str(n)), f"a{n}.cu": SOURCE.format(n=n)})
    write(folder, files)
    grouped, whole = (run(SCAN_FACTS, mode, *(f"a{n}.cu" for n in range(4)), cwd=folder, env=env)
                      for mode in ("grouped", "whole"))
    assert grouped.stdout == whole.stdout and whole.stderr.startswith("0 of")
    assert re.search(r"^base\.h .* cudaFree$", whole.stdout, re.M)
    return int(grouped.stderr.split()[0])


@TOOLKITS
def test_precompiling_the_headers_that_sources_start_with_gives_the_same_facts(env, tmp_path):
    own = '#ifndef OWN@_H\n#define OWN@_H\n#include "base.h"\nint run@();\n#endif\n'
    assert grouped_units(tmp_path, {"base.h": "#pragma once\n" + BASE}, env, own) == 4


@pytest.mark.parametrize("base, own", [
    (BASE, '#include "base.h"\n'),
    ("#pragma once\n" + BASE, '#define size size@\n#include "base.h"\n'),
    ("#pragma once\n#if defined OWN0_H || defined OWN1_H || defined OWN2_H || defined OWN3_H\n"
     + BASE + "#endif\n", '#ifndef OWN@_H\n#define OWN@_H\n#include "base.h"\n#endif\n'),
    ("#pragma once\n" + "".join(f'#include "own{n}.h"\n' for n in range(4)) + BASE,
     '#pragma once\n#include "base.h"\n'),
    ("#pragma once\n" + BASE + "namespace open {\n", '#include "base.h"\n}\n'),
], ids=["no guard", "macro first", "guard tested", "cycle", "open brace"])
def test_a_header_that_depends_on_its_includer_is_not_precompiled(base, own, tmp_path):
    assert grouped_units(tmp_path, {"base.h": base}, {"ACC_CUDA_PATH": "none"}, own) == 0


def test_sources_with_other_flags_share_no_header(tmp_path):
    database = [{"directory": str(tmp_path), "file": f"a{n}.cu",
                 "command": f"nvcc -Dsize=size{n} -c a{n}.cu"} for n in range(4)]
    files = {"base.h": "#pragma once\n" + BASE, "compile_commands.json": json.dumps(database)}
    assert grouped_units(tmp_path, files, {"ACC_CUDA_PATH": "none"}) == 0
