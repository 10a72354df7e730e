"""Each folder of tests/rules holds sources as NAME.before.EXT and, rewritten, as NAME.after.EXT.

A line that must get a manual finding ends in `// manual: RULE`. A source with a main function is
also built for the CPU and run.
"""
import re

import pytest
from harness import (ACC_CC, REPO, findings, needs_nvcc, rewrite, run, snapshot, unsanitized, write)

FIXTURES = REPO / "tests" / "rules"
RULES = sorted(path.name for path in FIXTURES.iterdir())


def files_of(rule, stage):
    """A file with no `after` form must stay as it is."""
    files = {}
    for tag in (".before.", f".{stage}."):
        files.update({path.name.replace(tag, "."): path.read_bytes()
                      for path in (FIXTURES / rule).glob(f"*{tag}*")})
    return files


def programs_of(rule):
    return [name for name, text in files_of(rule, "after").items() if b"int main(" in text]


def test_every_rewriter_is_registered_and_has_a_fixture(tmp_path):
    listed = rewrite(tmp_path, "--list-rules").stdout
    sources = {path.stem.replace("_", "-") for path in (REPO / "rewriters/rules").glob("*.c")}
    assert sources and sources <= {line.split()[0] for line in listed.splitlines() if line}
    assert sources <= set(RULES)


@pytest.mark.parametrize("rule, text", [
    ("arch", "#ifdef __CUDA_ARCH__\n#endif\n"),
    ("launch", "void f() { k<<<1, 1>>>(); }\n"),
    ("dynamic-shared", "extern __shared__ float tile[];\n"),
    ("shared-alignment", "__shared__ alignas(16) float tile[4];\n"),
    ("inline-ptx", '#define LANE(x) __asm__("mov.u32 %0, %%laneid;" : "=r"(x))\n'),
    ("active-mask", "int m() { return __activemask(); }\nint f() { return m() + m(); }\n"),
])
def test_a_rule_is_reached_by_its_own_words_alone(rule, text, tmp_path):
    write(tmp_path, {"lone.h": text})
    assert rule in [f["rule"] for f in findings(tmp_path, "--no-cuda-toolkit", ".")]


@pytest.mark.parametrize("toolkit", [pytest.param([], marks=needs_nvcc), ["--no-cuda-toolkit"]],
                         ids=["toolkit", "prelude"])
@pytest.mark.parametrize("rule", RULES)
def test_rewrite(rule, toolkit, tmp_path):
    before = files_of(rule, "before")
    write(tmp_path, before)
    expected = {(name, number, marked)
                for name, text in before.items()
                for number, line in enumerate(text.decode().splitlines(), 1)
                for marked in re.findall(r"// manual: ([\w-]+)$", line)}
    found = findings(tmp_path, *toolkit, ".")
    assert {(f["file"], f["line"], f["rule"]) for f in found if f["fix"] == "manual"} == expected
    for _ in range(2):
        rewrite(tmp_path, "--fix", *toolkit, ".", status=1 if expected else 0)
        assert snapshot(tmp_path) == files_of(rule, "after")


@unsanitized
@pytest.mark.parametrize("rule", [rule for rule in RULES if programs_of(rule)])
def test_result_runs(rule, tmp_path):
    write(tmp_path, files_of(rule, "after"))
    for name in programs_of(rule):
        run(ACC_CC, name, "-o", "program", cwd=tmp_path)
        run(tmp_path / "program", timeout=60)


@needs_nvcc
@unsanitized
@pytest.mark.parametrize("rule, source", [
    ("arch", "main"), ("dynamic-shared", "main"), ("launch", "main"), ("launch", "configuration"),
    ("template-syntax", "main")])
def test_device_code_is_unchanged(rule, source, tmp_path):
    def ptx(stage):
        write(tmp_path, files_of(rule, stage))
        run(ACC_CC, "--backend=cuda", "-ptx", f"{source}.cu", cwd=tmp_path)
        return (tmp_path / f"{source}.ptx").read_text()

    assert ptx("after") == ptx("before")
