"""--backends: what the gate reports for HIP, and the stages that verify it."""
import json
import os

import pytest

from harness import findings, needs, rewrite, unsanitized, write

ALL = ["--backends", "cuda,cpu,hip"]
PTX = 'asm("brev.b32 %0, %1;" : "=r"(x) : "r"(x));'


def gaps(folder, *options):
    return [(each["line"], each["name"]) for each in findings(folder, *options, ".")
            if each["rule"] == "hip-gap" and each["fix"] == "manual"]


def test_a_gap_is_reported_before_and_after_the_rewrite_and_only_for_hip(tmp_path):
    write(tmp_path, {"k.cu": f"""__global__ void child() {{}}
        __global__ void kernel(unsigned x) {{
          {PTX}
          child<<<1, 1>>>();
          x = __fma_rd(1, 2, 3);
        }}
        void host(unsigned long long *id) {{ kernel<<<1, 1>>>(cudaStreamGetId(0, id)); }}
        """})
    assert gaps(tmp_path) == []
    assert gaps(tmp_path, *ALL) == [(3, "asm"), (4, "<<<"), (5, "__fma_rd"), (7, "cudaStreamGetId")]
    rewrite(tmp_path, *ALL, "--fix", ".", status=1)
    assert findings(tmp_path, ".") == []
    assert [name for _, name in gaps(tmp_path, *ALL)] == [
        "ACC_PTX", "accLaunch", "__fma_rd", "accStreamGetId"]


@pytest.mark.parametrize("test, is_reported", [
    ("#ifndef ACC_BACKEND_HIP", False), ("#if defined(ACC_BACKEND_CUDA) && FAST", False),
    ("#ifdef ACC_BACKEND_HIP\n#else", False), ("#if ACC_DEVICE_ARCH >= 800", False),
    ("#if !(defined ACC_BACKEND_HIP || SLOW)", False), ("#if ACC_GPU_ARCH > 300", False),
    ("#if ACC_DEVICE_ARCH >= 600", True), ("#if ACC_DEVICE_ARCH < 500", True),
    ("#if defined(ACC_BACKEND_CUDA) || FAST", True), ("#ifdef ACC_BACKEND_CPU\n#else", True)])
def test_a_branch_that_hip_never_takes_is_not_reported(tmp_path, test, is_reported):
    write(tmp_path, {"a.c": f"#include <acc/runtime.h>\n{test}\nvoid *f = accStreamGetId;\n#endif"})
    assert bool(gaps(tmp_path, *ALL)) == is_reported


def test_ptx_with_a_portable_branch_is_kept_to_cuda(tmp_path):
    write(tmp_path, {"k.cu": f"""__host__ __device__ unsigned reversed(unsigned x) {{
        #ifdef __CUDA_ARCH__
          {PTX}
        #else
          x = ~x;
        #endif
          return x;
        }}
        """})
    rewrite(tmp_path, *ALL, "--fix", ".")
    assert "#ifdef ACC_GPU_ARCH" in (tmp_path / "k.cu").read_text()


def test_code_that_would_go_wrong_in_silence_is_reported(tmp_path):
    write(tmp_path, {"k.cu": """#ifdef __HIP_PLATFORM_AMD__
        #define LANES 64
        #endif
        __global__ void kernel(int *x, bool all) {
          if (threadIdx.x % 2) *x = __shfl_sync(~0U, 1, 0); else { __shfl_sync(~0U, 2, 1); }
          if (threadIdx.x < 16) __syncwarp(0xffff); else __syncwarp(0xffff0000);
          if (all) __syncwarp(); else __syncwarp();
          int t = threadIdx.x;
          int warp = t / 32;
          if (warp == 0) __syncthreads(); else __syncthreads();
          x[1] = texCubemap<int>(0, 1, 1, 1);
        }
        """})
    assert gaps(tmp_path, *ALL) == [(1, "__HIP_PLATFORM_AMD__"), (5, "__shfl_sync"),
                                    (10, "__syncthreads"), (11, "texCubemap")]


def test_a_test_for_hipcc_that_follows_one_for_nvcc_is_not_reported(tmp_path):
    write(tmp_path, {"k.cu": '#include "compiler.h"\n', "compiler.h": """#if defined(__NVCC__)
        #define COMPILER 1
        #elif defined(__HIP__)
        #define COMPILER 2
        #endif
        #if defined(__HIPCC__)
        #define LANES 64
        #elif defined(__CUDACC__)
        #define LANES 32
        #endif
        """})
    assert gaps(tmp_path, *ALL) == [(6, "__HIPCC__")]
    rewrite(tmp_path, "--fix", ".")
    assert [name for _, name in gaps(tmp_path, *ALL)] == ["__HIPCC__"]


@pytest.mark.parametrize("test, is_reported", [
    ("defined(__HIP_PLATFORM_AMD__) && !defined(ACC_BACKEND_HIP)", False),
    ("!(defined(__HIP_PLATFORM_AMD__) && !defined(ACC_BACKEND_HIP))", False),
    ("!defined(__HIP_PLATFORM_AMD__) || defined(ACC_BACKEND_HIP)", False),
    ("defined(OTHER) || (defined(__HIPCC__) && !defined(ACC_BACKEND_HIP))", False),
    ("!defined(__HIP_PLATFORM_AMD__) && !defined(ACC_BACKEND_HIP)", True),
    ("!defined(__HIP_PLATFORM_AMD__) && ACC_DEVICE_ARCH >= 700", True)])
def test_one_of_hips_macros_is_reported_if_it_can_choose_the_branch(tmp_path, test, is_reported):
    write(tmp_path, {"k.cu": f"#if {test}\nint one;\n#else\nint other;\n#endif\n"})
    assert len(gaps(tmp_path, *ALL)) == is_reported


def test_a_waived_test_for_nvcc_does_not_hide_the_one_for_hipcc(tmp_path):
    write(tmp_path, {"k.cu": "#if defined(__NVCC__) // ignore-cuda\nint lanes = 32;\n"
                             "#elif defined(__HIPCC__)\nint lanes = 64;\n#endif\n"})
    assert gaps(tmp_path, *ALL) == [(3, "__HIPCC__")]


def test_nor_does_one_whose_rule_is_off(tmp_path):
    write(tmp_path, {".acc-rewrite.yml": "rules: {guard: off}\n",
                     "k.cu": "#if defined(__NVCC__)\nint lanes = 32;\n"
                             "#elif defined(__HIPCC__)\nint lanes = 64;\n#endif\n"})
    assert gaps(tmp_path, *ALL) == [(3, "__HIPCC__")]


def test_a_waiver_elsewhere_changes_nothing(tmp_path):
    write(tmp_path, {"k.cu": "#if defined(__CUDACC__) || defined(__HIPCC__)\nint x;\n#endif\n"
                             "void f() { cudaFree(0); } // ignore-cuda\n"})
    assert gaps(tmp_path, *ALL) == []


def test_the_config_names_the_backends_and_the_option_wins(tmp_path):
    write(tmp_path, {".acc-rewrite.yml": "backends: [cuda, hip]\n", "a.c": "int accdrvInit();"})
    assert gaps(tmp_path) == [(1, "accdrvInit")]
    assert gaps(tmp_path, "--backends=cpu") == []
    assert "no backend 'amd'" in rewrite(tmp_path, "--backends=amd", ".", status=2).stderr
    write(tmp_path, {".acc-rewrite.yml": "backends: cuda, rocm\n"})
    assert ".yml:1: there is no backend 'rocm'" in rewrite(tmp_path, ".", status=2).stderr


def test_the_statistics_show_each_backend(tmp_path):
    write(tmp_path, {"a.cu": "void a() { cudaFree(0); }", "b.cu": "void b() { cuInit(0); }",
                     "c.cu": "void c() { cudnnCreate(0); }"})
    report = json.loads(rewrite(tmp_path, *ALL, "--stats", "--format=json", ".", status=1).stdout)
    rows = [(each["name"], each["ready"], each["blocked"]) for each in report["stats"]["backends"]]
    assert rows == [("cuda", 3, 0), ("cpu", 2, 1), ("hip", 1, 2)]
    assert "1          2       2  hip" in rewrite(tmp_path, *ALL, "--stats", ".", status=1).stdout


PROJECT = {"main.cu": "__global__ void k() {}\nint main() { k<<<1, 1>>>(); cudaFree(0); }\n",
           "Makefile": "app: main.cu\n\tnvcc $< -o $@\ntest: app\n\t./app\n"}


def verify(folder, status, **env):
    result = rewrite(folder, "--backends=hip", "--verify", "--format=json", ".", status=status,
                     env={"ACC_HIP_ARCH": "gfx1030", "ACC_HIP_DRIVER": "/nonexistent", **env})
    report = json.loads(result.stdout)["verify"]
    return report, {stage["name"]: stage for stage in report["stages"]}


@needs("hipcc")
@unsanitized
def test_verification_builds_for_amd_and_tests_only_where_there_is_a_gpu(tmp_path):
    report, stages = verify(write(tmp_path, PROJECT), 1)
    assert list(stages)[-2:] == ["hip-build", "hip-tests"]
    assert stages["hip-build"]["status"] == "passed" and stages["cpu-build"]["status"] == "skipped"
    assert stages["hip-tests"]["reason"] == "no AMD GPU is present" and not report["tested"]
    report, stages = verify(tmp_path, 1, ACC_HIP_DRIVER=os.devnull)
    assert stages["hip-tests"]["status"] == "passed" and report["tested"]

    write(tmp_path, {"main.cu": PROJECT["main.cu"].replace("cudaFree(0)", "cudaStreamGetId(0, 0)")})
    _, stages = verify(tmp_path, 3)
    assert "accStreamGetId" in " ".join(stages["hip-build"]["details"])


def test_without_hipcc_nothing_is_claimed(tmp_path):
    report, stages = verify(write(tmp_path, PROJECT), 3, ACC_HIPCC="none")
    assert report["status"] == "skipped" and "needs hipcc" in stages["hip-build"]["reason"]
