"""--verify with nvcc: each stage catches a wrong rewrite, and the PTX stage passes right ones."""
import json
import os
import re
import shutil

import pytest

from harness import BUILD, needs_nvcc, rewrite, run, unsanitized, write
from verifying import MAKE_PROJECT, PROGRAM, STAGES, details, policy, verify, with_status

pytestmark = needs_nvcc

HAS_GPU = bool(shutil.which("nvidia-smi")) and "GPU 0:" in run(
    "nvidia-smi", "-L", status=None).stdout

KERNEL = """\
enum { GAIN = 3, OTHER_GAIN = 4 };
__global__ void untouched(int *x) { *x = 0; }
__global__ void amplify(int *x) {
  *x *= GAIN;
}
void start(int *x) { amplify<<<1, 1>>>(x); }
"""
SPARES = """\
#ifndef ACC_BACKEND_CPU
#define freeOnlyOnGpu(pointer) (void)0
#endif
#define fillNothing(pointer, value, size) (void)0
"""


@pytest.mark.parametrize("stage, planted, shown", [
    ("rescan", policy("functions", "cudaFree", "cudaFreeHost"), "main.c:11: .*cudaFreeHost"),
    ("cuda-build", policy("functions", "cudaFree", "freeNowhere"), "freeNowhere"),
    ("cpu-build", policy("functions", "cudaFree", "freeOnlyOnGpu"), "freeOnlyOnGpu"),
    ("cpu-tests", policy("functions", "cudaMemset", "fillNothing"), "check"),
], ids=lambda value: value if value in STAGES else "")
def test_each_stage_catches_a_wrong_rewrite(tmp_path, stage, planted, shown):
    write(tmp_path, {**MAKE_PROJECT, "main.c": SPARES + PROGRAM, "wrong.yml": planted})
    # host-code would catch the last two first.
    report = verify(tmp_path, "--policy", "wrong.yml", "--stages", "ptx,cpu", status=3)
    assert with_status(report, "failed") == [stage]
    assert re.search(shown, details(report[stage]))


def test_the_ptx_stage_catches_a_wrong_rewrite_for_one_architecture_in_a_staged_header(tmp_path):
    only_on_90 = KERNEL.replace("*x *= GAIN;", "#if __CUDA_ARCH__ >= 900\n*x *= GAIN;\n#endif")
    write(tmp_path, {
        "k.cuh": only_on_90, "k.cu": "#include <k.cuh>\n",
        "wrong.yml": policy("constants", "GAIN", "OTHER_GAIN"),
        "Makefile": "k.o:\n\tmkdir staged; cp k.cuh staged\n"
                    "\tnvcc -Istaged -c k.cu -gencode arch=compute_80,code=sm_80"
                    " -gencode arch=compute_90,code=sm_90\n"})
    report = verify(tmp_path, "--policy", "wrong.yml", status=3)
    assert with_status(report, "failed") == ["ptx"]
    assert "k.cu: kernel amplify(int*) differs for sm_90" in details(report["ptx"])
    assert "untouched" not in details(report["ptx"])


def test_moved_lines_and_hashes_are_allowed_and_a_broken_original_is_skipped(tmp_path):
    write(tmp_path, {
        "lines.cu": "#include <assert.h>\nnamespace {\n__global__ void k(int *x) {\n"
                    "  assert(x); *x = __LINE__; }\n}\nstatic void start() { k<<<1, 1>>>(0); }\n"
                    "static int started = (start(), 1);\n",
        "old.cu": "#include <cuda_runtime.h>\nvoid wait() { vendorWait(); }\n",
        "old.yml": policy("functions", "vendorWait", "accDeviceSynchronize"),
        "Makefile": "all:\n\tnvcc -lineinfo -dc lines.cu old.cu\n"})
    report = verify(tmp_path, "--policy", "old.yml", "--stages", "ptx", "--cuda-arch", "80")
    assert report["ptx"]["shown"].startswith("the same for 1 of 2 CUDA sources (1 kernel")
    assert re.match("not compared: old.cu: the original does not compile: .*vendorWait",
                    details(report["ptx"]))
    assert "1 source was not compared" in report["summary"]


@unsanitized
def test_a_database_that_names_the_stand_in_toolkit(tmp_path):
    entry = {"directory": str(tmp_path), "file": "k.cu", "arguments": [
        "nvcc", f"-I{BUILD}/libexec/acc-cc/toolkit/include", "-c", "k.cu"]}
    write(tmp_path, {"k.cu": "#include <cuda_runtime.h>\n" + KERNEL,
                     "compile_commands.json": json.dumps([entry])})
    report = verify(tmp_path, "-p", ".", "--require", "ptx")
    assert {"cuda-build", "ptx", "cpu-build"} <= set(with_status(report, "passed"))


def test_a_project_that_never_built_is_not_the_rewrites_failure(tmp_path):
    write(tmp_path, {**MAKE_PROJECT, "main.c": PROGRAM + "int broken = ;\n"})
    report = verify(tmp_path, status=3)
    assert "not the rewrite's failure" in report["cuda-build"]["reason"]
    assert report["cuda-build"]["details"][0].startswith(f"{tmp_path}/main.c:10:")
    assert "before the rewrite either" in report["cpu-build"]["reason"]


def test_a_partly_migrated_project_passes_on_the_cuda_stages(tmp_path):
    write(tmp_path, {"now/main.c": PROGRAM, "later/rest.c": PROGRAM.replace("main", "rest"),
                     "Makefile": "app:\n\tnvcc now/main.c later/rest.c -o app\n"})
    assert "--stages cuda" in details(verify(tmp_path, "now", status=3)["cpu-build"])
    assert "cuda-build" in with_status(verify(tmp_path, "now", "--stages", "cuda"), "passed")
    assert "cudaMalloc" in (tmp_path / "later/rest.c").read_text()


def test_the_gpu_stage_runs_where_a_gpu_is_present(tmp_path):
    stage = verify(write(tmp_path, MAKE_PROJECT))["gpu-tests"]
    if HAS_GPU:
        assert stage["status"] == "passed"
    else:
        assert (stage["status"], stage["reason"]) == ("skipped", "no GPU is present")


def test_the_gpu_stage_tests_both_sides(tmp_path):
    write(tmp_path, {"bin/nvidia-smi": "#!/bin/sh\necho 'GPU 0: Pretended'\n"})
    (tmp_path / "bin/nvidia-smi").chmod(0o755)
    env = {"PATH": f"{tmp_path}/bin:{os.environ['PATH']}", "CUDA_VISIBLE_DEVICES": "0"}
    report = verify(write(tmp_path / "app", MAKE_PROJECT), "--stages", "gpu-tests", "--test-cmd",
                    "test -x app && grep cudaMalloc main.c", status=3, env=env)
    assert report["gpu-tests"]["reason"].startswith(
        "after the rewrite, --test-cmd exited with status 1; before it, --test-cmd passed")


@unsanitized
def test_the_lines_given_after_a_fix_make_the_users_own_build_work(tmp_path):
    write(tmp_path, {"main.c": PROGRAM, "k.cu": KERNEL})
    advice = rewrite(tmp_path, "--fix", "--vendor", "third_party").stdout
    for_cmake, for_make, for_cpu = re.findall("^    (.*)", advice.split("Your build")[1], re.M)
    write(tmp_path, {
        "Makefile": f"{for_make}\napp:\n\tnvcc main.c k.cu -o app\n",
        "CMakeLists.txt": f"cmake_minimum_required(VERSION 3.20)\nproject(app C)\n{for_cmake}\n"
                          "find_package(CUDAToolkit REQUIRED)\nadd_executable(app main.c)\n"
                          "target_link_libraries(app CUDA::cudart)\n"})
    run("sh", "-c", "make && cmake -B out && cmake --build out", cwd=tmp_path)
    run("sh", "-c", f"{for_cpu} make -B && ./app", cwd=tmp_path)
