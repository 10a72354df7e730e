"""What the tests of --verify share: a tiny project, and a run that checks for litter."""
import json
import tempfile
from pathlib import Path

from harness import rewrite, snapshot

STAGES = ["rescan", "cuda-build", "ptx", "cpu-build", "cpu-tests", "gpu-tests", "host-code"]
NO_TOOLKIT = {"ACC_CUDA_PATH": "none"}

# Plain C builds in a tenth of the time that a kernel takes.
PROGRAM = """\
#include <cuda_runtime.h>
int main(void) {
  char *device, host = 0;
  cudaMalloc((void **)&device, 1);
  cudaMemset(device, 7, 1);
  cudaMemcpy(&host, device, 1, cudaMemcpyDeviceToHost);
  cudaFree(device);
  return host != 7;
}
"""
MAKEFILE = "app: main.c\n\tnvcc main.c -o app\n"
MAKE_PROJECT = {"main.c": PROGRAM, "Makefile": MAKEFILE + "check: app\n\t./app\n"}


def policy(section, old, new):
    """A policy with one mapping, to plant a wrong rewrite."""
    return f"version: 1\nlibrary: planted\n{section}:\n  {old}: {new}\n"


def verify(project, *arguments, status=0, env=None, fix=True):
    """The report's `verify` object, with each stage added under its name.

    Checks that the scratch copy is gone, and that nothing but a fix that passed changed a file.
    """
    before = snapshot(project)
    with tempfile.TemporaryDirectory() as temporary:
        result = rewrite(project, "--format", "json", "--verify", *(["--fix"] if fix else []),
                         *arguments, status=status, env={"TMPDIR": temporary, **(env or {})})
        assert list(Path(temporary).iterdir()) == []
    assert "acc-verify-" not in result.stdout
    report = json.loads(result.stdout)["verify"]
    after = snapshot(project)
    assert after.keys() == before.keys()
    if status == 3 or not fix:
        assert after == before
    assert [stage["name"] for stage in report["stages"]] == STAGES
    assert all(stage["status"] == "passed" or stage["reason"] for stage in report["stages"])
    assert (report["status"] == "passed") == (status != 3)
    return {**report, **{stage["name"]: stage for stage in report["stages"]}}


def with_status(report, status):
    return [stage["name"] for stage in report["stages"] if stage["status"] == status]


def details(stage):
    return "\n".join(stage["details"])
