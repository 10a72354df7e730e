"""NVIDIA's libraries that have no neutral form are found whether or not they are installed."""
import pytest

from gate_samples import places
from harness import findings, needs_nvcc, toolkit_root, write

USES = {
    "cufile": ("cufile.h", "cuFileDriverOpen"),
    "cudss": ("cudss.h", "cudssCreate"),
    "amgx": ("amgx_c.h", "AMGX_initialize"),
    "cudla": ("cudla.h", "cudlaCreateDevice"),
    "tensorrt": ("NvInfer.h", "nvinfer1::createInferRuntime"),
    "optix": ("optix_stubs.h", "optixInit"),
    "nvcomp": ("nvcomp/lz4.h", "nvcompBatchedLZ4CompressAsync"),
    "video": ("nvcuvid.h", "cuvidCreateDecoder"),
    "imaging": ("nvtiff.h", "nvtiffStreamCreate"),
    "cuquantum": ("custatevec.h", "custatevecCreate"),
    "mathdx": ("cufftdx.hpp", "cufftdx::Block"),
    "cublasmp": ("cublasmp.h", "cublasMpCreate"),
    "rapids": ("rmm/device_buffer.hpp", "rmm::device_buffer"),
    "nvidia-system": ("dcgm_agent.h", "dcgmInit"),
    "torch": ("c10/cuda/CUDAException.h", "C10_CUDA_KERNEL_LAUNCH_CHECK"),
}


@pytest.mark.parametrize("toolkit", [[], ["--no-cuda-toolkit"]], ids=["default", "no toolkit"])
def test_a_header_or_a_name_alone_is_found(tmp_path, toolkit):
    for library, (header, name) in USES.items():
        write(tmp_path, {f"{library}.h": f"#include <{header}>\n",
                         f"{library}.cpp": f"void f() {{ {name}(); }}\n"})
    write(tmp_path, {"nvblas.c": "#include <nvblas.h>\n"})
    found = {(f["file"], f["library"], f["fix"]) for f in findings(tmp_path, *toolkit, ".")}
    assert found == {("nvblas.c", "nvblas", "manual")} | {
        (library + suffix, library, "manual") for library in USES for suffix in (".h", ".cpp")}


def test_names_that_only_look_like_theirs_are_left(tmp_path):
    write(tmp_path, {"a.cpp": "namespace optix { int lens; }\nint cudssCount, optixel;\n"
                              "int f() { return optix::lens + cudssCount + optixel; }\n"})
    assert places(tmp_path) == []


@needs_nvcc
def test_every_header_of_the_toolkit_is_known_without_it(tmp_path):
    headers = [path.name for path in (toolkit_root() / "include").glob("*.h*")]
    write(tmp_path, {"all.h": "".join(f"#include <{name}>\n" for name in headers)})
    assert headers and set(headers) <= {name for name, in places(tmp_path, keys=("name",))}


def test_a_library_that_is_opened_by_name_alone_is_found(tmp_path):
    names = ["nvToolsExt64_1.dll", "nvvm64_40_0.dll", "nvfatbin.dll", "nppc64_12.dll",
             "libnvidia-ml.so.1", "/opt/lib/libcufftMp.so", "nvonnxparser.dll", "libnvtiff.so.0"]
    write(tmp_path, {f"a{n}.c": f'const char *path = "{name}";\n' for n, name in enumerate(names)})
    assert places(tmp_path, keys=("rule", "name")) == [("dlopen", name) for name in names]
