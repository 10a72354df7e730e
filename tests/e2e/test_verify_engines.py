"""--verify says which of the CPU's engines built each source, and which ran each kernel."""
import pytest
from harness import ACC_CC, needs_kernel_compiler, rewrite, run, write
from verifying import MAKE_PROJECT, NO_TOOLKIT, verify

pytestmark = needs_kernel_compiler

WARNING = "The fiber engine was used"
CHOSEN = "--engine or ACC_CPU_ENGINE chose it"
MAIN = """\
__global__ void first() {}
void other();
int main() { first<<<1, 1>>>(); first<<<1, 1>>>(); other(); return cudaDeviceSynchronize(); }
"""
OTHER = "__global__ void second() {}\nvoid other() { second<<<1, 1>>>(); }\n"
# GCC only warns of this.
CLANG_REFUSES = "int narrow(char *p) { return p == 1; }\n"


def write_project(folder, other_recipe, other=OTHER):
    write(folder, {"main.cu": MAIN, "lib/other.cu": other, "Makefile": (
        f"app:\n\tcd lib && {other_recipe}\n\tnvcc main.cu lib/other.o -o app\n"
        "check:\n\t./app && ./app\n")})


def engines(uses):
    return [(use.get("file") or use["name"], use["engine"]) for use in uses]


def test_the_kernel_compiler_is_the_default(tmp_path):
    write_project(tmp_path, "nvcc -M other.cu && nvcc -c other.cu")
    report = verify(tmp_path, env=NO_TOOLKIT)
    assert report["cpu-build"]["sources"] == [{"file": "lib/other.cu", "engine": "compiled"},
                                              {"file": "main.cu", "engine": "compiled"}]
    assert engines(report["cpu-tests"]["kernels"]) == [("first", "compiled"),
                                                       ("second", "compiled")]
    assert report["cpu-build"]["kernels"] == report["cpu-tests"]["sources"] == []
    assert "sources" not in report["rescan"] and WARNING not in report["summary"]


def test_a_hidden_fallback_is_named_and_is_no_failure(tmp_path):
    write_project(tmp_path, "nvcc -Xcompiler -fpermissive -c other.cu 2>/dev/null",
                  OTHER + CLANG_REFUSES)
    text = rewrite(tmp_path, "--verify", "--fix", env=NO_TOOLKIT).stdout
    assert "engine: 1 source built by the kernel compiler, 1 for the fiber engine\n" in text
    assert f"built for fibers: lib/other.cu ({tmp_path}/lib/other.cu:3:" in text
    assert "engine: 1 kernel ran as the kernel compiler's code, 1 on the fiber engine\n" in text
    assert "ran on the fiber engine: second\n" in text and WARNING in text


def test_the_builds_own_choice_overrides_the_users(tmp_path):
    write_project(tmp_path, "ACC_CPU_ENGINE=auto nvcc -c other.cu")
    report = verify(tmp_path, env={**NO_TOOLKIT, "ACC_CPU_ENGINE": "fibers"})
    assert report["cpu-build"]["sources"] == [
        {"file": "lib/other.cu", "engine": "compiled"},
        {"file": "main.cu", "engine": "fibers", "reason": CHOSEN}]
    assert engines(report["cpu-tests"]["kernels"]) == [("first", "fibers"), ("second", "compiled")]


def test_a_source_that_was_not_seen_still_shows_by_its_kernels(tmp_path):
    write_project(tmp_path, "ACC_CPU_ENGINE_LOG= ACC_CPU_ENGINE=fibers nvcc -c other.cu")
    report = verify(tmp_path, env=NO_TOOLKIT)
    assert engines(report["cpu-build"]["sources"]) == [("main.cu", "compiled")]
    assert ("second", "fibers") in engines(report["cpu-tests"]["kernels"])
    assert WARNING in report["summary"]


def test_a_forbidden_fallback_fails_the_build(tmp_path):
    write_project(tmp_path, "nvcc -Xcompiler --coverage -c other.cu")
    report = verify(tmp_path, env={**NO_TOOLKIT, "ACC_CPU_ENGINE": "compiled"}, status=3)
    assert "the kernel compiler cannot build other.cu" in report["cpu-build"]["details"][0]
    assert report["cpu-build"]["sources"] == [] and "kernels" not in report["cpu-tests"]


def test_no_engine_is_claimed_where_none_was_seen(tmp_path):
    write(tmp_path, MAKE_PROJECT)
    text = rewrite(tmp_path, "--verify", "--fix", env=NO_TOOLKIT).stdout
    assert "engine: no kernel source was seen to be built\n" in text
    assert "engine: no kernel was seen to run\n" in text


@pytest.fixture
def sources(tmp_path):
    write(tmp_path, {"a.cu": "__global__ void k() {}\n"
                             "int main() { accLaunch(k)(1, 1)(); accLaunch(k)(1, 1)(); }\n",
                     "b\tc.cu": "", "host.cpp": ""})
    return tmp_path


def test_the_log_has_each_kernel_source_of_a_command_and_each_kernel_once(sources):
    env = {"ACC_CPU_ENGINE_LOG": str(sources / "log")}
    run(ACC_CC, "--exec", "g++", "a.cu", "b\tc.cu", "host.cpp", cwd=sources, env=env)
    run(sources / "a.out", env=env)
    reason = "it makes only objects; compile with -c"
    assert [line.split("\t") for line in (sources / "log").read_text().splitlines()] == [
        ["1", "source", "fibers", "a.cu", str(sources), reason],
        ["1", "source", "fibers", "b c.cu", str(sources), reason],
        ["1", "kernel", "fibers", "k"]]


def test_a_log_that_cannot_be_written_is_an_error(sources):
    result = run(ACC_CC, "-c", "a.cu", cwd=sources, status=2,
                 env={"ACC_CPU_ENGINE_LOG": str(sources / "missing" / "log")})
    assert "correct ACC_CPU_ENGINE_LOG" in result.stderr


def test_the_summary_says_that_lockstep_was_on(tmp_path):
    write_project(tmp_path, "nvcc -c other.cu")
    report = verify(tmp_path, env={**NO_TOOLKIT, "ACC_CPU_LOCKSTEP": "1"})
    assert "built with --lockstep" in report["summary"]
