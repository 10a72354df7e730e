"""Each case in cases/kernels needs the kernel compiler to give a GPU's result, and prints ok."""
import shutil

import pytest
from harness import ACC_CC, COMPILED, REPO, needs_kernel_compiler, rewrite, run

pytestmark = needs_kernel_compiler

CASES = REPO / "tests" / "cases" / "kernels"
WITH_OWN_TESTS = {"arch_flag_selects_branch", "kernel_expression_evaluated_once"}


@pytest.fixture(scope="module")
def rewritten(tmp_path_factory):
    folder = tmp_path_factory.mktemp("kernels") / "kernels"
    shutil.copytree(CASES, folder)
    # The fiber engine has no lockstep, so that case keeps a finding.
    assert rewrite(folder, "--fix", ".", status=None).returncode in (0, 1)
    return folder


def output(folder, *arguments):
    run(ACC_CC, COMPILED, *arguments, "-o", "program", cwd=folder)
    # Some cases need two devices, two host threads, or no more than the usual stack.
    return run("bash", "-c", "ulimit -S -s 8192 && ./program", cwd=folder, timeout=60,
               env={"ACC_CPU_DEVICES": "2", "ACC_CPU_THREADS": "2"}).stdout.splitlines()


@pytest.mark.parametrize("name", sorted({path.name for path in CASES.iterdir()} - WITH_OWN_TESTS))
def test_case(rewritten, name):
    assert output(rewritten / name, *sorted((rewritten / name).glob("*.cu")))[-1] == "ok"


@pytest.mark.parametrize("name", ["template_kernels_with_one_name", "lockstep_warp_reduction"])
def test_case_with_no_optimisation(rewritten, name):
    assert output(rewritten / name, "-G", *sorted((rewritten / name).glob("*.cu"))) == ["ok"]


@pytest.mark.parametrize("arch, branch", [(80, "fast"), (75, "plain")])
def test_the_arch_selects_the_branch(rewritten, arch, branch):
    assert output(rewritten / "arch_flag_selects_branch", f"--cpu-arch={arch}",
                  "main.cu") == [branch]


@pytest.mark.parametrize("name", ["call", "index", "default_argument", "thread_local"])
def test_a_launch_evaluates_its_parts_once(rewritten, name):
    assert output(rewritten / "kernel_expression_evaluated_once", f"{name}.cu") == ["ok"]
