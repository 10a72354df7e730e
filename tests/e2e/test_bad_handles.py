"""On the CPU, a stale or made-up handle gives an error code. A GPU's driver may crash on one."""
import pytest
from harness import ACC_CC, COMPILED, FIBERS, needs_kernel_compiler, run, write

PROGRAM = r"""
#define FAILS(call, error) if ((call) != (error)) printf("%s\n", #call)
__global__ void sample(accTextureObject_t texture, float *out) { *out = tex1D<float>(texture, 0); }
int main() {
  static char bytes[256];
  accGraph_t graph, other;
  accGraphNode_t node, added;
  accGraphExec_t exec;
  accGraphExecUpdateResultInfo outcome;
  size_t count;
  accGraphCreate(&graph, 0);
  accGraphCreate(&other, 0);
  accGraphAddEmptyNode(&node, graph, nullptr, 0);
  accGraphInstantiate(&exec, graph);
  accGraphDestroy(graph);
  FAILS(accGraphDestroy(graph), accErrorInvalidValue);
  FAILS(accGraphGetNodes(graph, nullptr, &count), accErrorInvalidValue);
  FAILS(accGraphDestroyNode(node), accErrorInvalidValue);
  FAILS(accGraphAddEmptyNode(&added, other, &node, 1), accErrorInvalidValue);
  FAILS(accGraphAddEmptyNode(&added, other, nullptr, 1), accErrorInvalidValue);
  FAILS(accGraphAddChildGraphNode(&added, other, nullptr, 0, other), accErrorInvalidValue);
  FAILS(accGraphAddMemFreeNode(&added, other, nullptr, 0, bytes), accErrorInvalidValue);
  FAILS(accGraphAddHostNode(&added, other, nullptr, 0, nullptr), accErrorInvalidValue);
  FAILS(accGraphAddEventWaitNode(&added, other, nullptr, 0, (accEvent_t)bytes),
        accErrorInvalidResourceHandle);
  FAILS(accGraphExecUpdate(exec, graph, &outcome), accErrorInvalidValue);
  FAILS(accGraphNodeSetEnabled(exec, node, 0), accErrorInvalidValue);
  FAILS(accGraphLaunch(exec, (accStream_t)bytes), accErrorInvalidResourceHandle);
  FAILS(accGraphLaunch(exec, nullptr), accSuccess);
  accGraphExecDestroy(exec);
  FAILS(accGraphLaunch(exec, nullptr), accErrorInvalidValue);
  FAILS(accGraphLaunch((accGraphExec_t)other, nullptr), accErrorInvalidValue);
  accGraphNodeParams strange = {(accGraphNodeType)12};
  FAILS(accGraphAddNode(&added, other, nullptr, 0, &strange), accErrorInvalidValue);
  FAILS(accGraphGetNodes(other, nullptr, &count) || count, 0);

  accArray_t array;
  const accChannelFormatDesc format = accCreateChannelDesc<float>();
  accResourceDesc resource = {};
  const accTextureDesc settings = {};
  accTextureObject_t texture;
  FAILS(accMallocArray(&array, nullptr, 4), accErrorInvalidValue);
  accMallocArray(&resource.res.array.array, &format, 4);
  accCreateTextureObject(&texture, &resource, &settings, nullptr);
  accDestroyTextureObject(texture);
  accFreeArray(array = resource.res.array.array);
  FAILS(accFreeArray(array), accErrorInvalidResourceHandle);
  FAILS(accMemcpy2DToArray(array, 0, 0, bytes, 4, 4, 1, accMemcpyDefault),
        accErrorInvalidResourceHandle);
  FAILS(accCreateSurfaceObject(&texture, &resource), accErrorInvalidResourceHandle);
  FAILS(accFreeMipmappedArray((accMipmappedArray_t)bytes), accErrorInvalidResourceHandle);
  FAILS(accDestroyTextureObject(~0ULL), accErrorInvalidValue);
  FAILS(accGetTextureObjectResourceDesc(&resource, texture), accErrorInvalidValue);
  FAILS(accLaunchKernel(sample, 1, 1, nullptr), accErrorInvalidValue);
  accLaunch(sample)(1, 1)(texture, (float *)bytes);
  FAILS(accDeviceSynchronize(), accErrorIllegalAddress);
  puts("done");
}
"""


def test_each_gives_its_error(tmp_path):
    write(tmp_path, {"main.cu": PROGRAM})
    run(ACC_CC, "main.cu", "-o", "program", cwd=tmp_path)
    result = run(tmp_path / "program", timeout=60)
    assert result.stdout == "done\n"
    assert "there is no such object" in result.stderr


STALE = r"""
#include <acc/texture_references.h>
#define FAILS(call, error) if ((call) != (error)) printf("%s\n", #call)
__device__ accTextureReference<float> reference;
__global__ void sample(accTextureObject_t texture, float *out) { *out = tex1D<float>(texture, 0); }
__global__ void mark(float *out) { *out = 1; }
accError_t fill_in_graph(void *memory, bool frees) {
  accGraph_t graph;
  accGraphNode_t node;
  accGraphExec_t exec;
  accMemsetParams fill = {memory, 0, 1, 1, 4, 1};
  accGraphCreate(&graph, 0);
  accGraphAddMemsetNode(&node, graph, nullptr, 0, &fill);
  accGraphInstantiate(&exec, graph);
  if (frees) accFree(memory);
  const accError_t error = accGraphLaunch(exec, nullptr);
  accGraphExecDestroy(exec);
  accGraphDestroy(graph);
  return error;
}
int main() {
  static float out;
  float *memory;
  accMalloc(&memory, 1 << 24);
  FAILS(accBindTexture(nullptr, reference, memory, (accChannelFormatDesc *)nullptr, 4) != 0, true);
  FAILS(accBindTexture(nullptr, reference, memory, 4), accSuccess);
  FAILS(fill_in_graph(memory, true), accErrorInvalidValue);
  FAILS(fill_in_graph((void *)4096, false), accErrorInvalidValue);
  accLaunchAttribute completion = {accLaunchAttributeLaunchCompletionEvent};
  const accLaunchConfig_t config = {1, 1, 0, nullptr, &completion, 1};
  FAILS(accLaunchKernelEx(&config, mark, &out), accErrorInvalidResourceHandle);
  FAILS(out, 0);

  // The reference may keep its handle through the reset, which must not name the next object.
  accDeviceReset();
  accGetLastError();
  const accChannelFormatDesc format = accCreateChannelDesc<float>();
  accResourceDesc resource = {};
  const accTextureDesc settings = {};
  accTextureObject_t texture;
  accMallocArray(&resource.res.array.array, &format, 4);
  accCreateTextureObject(&texture, &resource, &settings, nullptr);
  FAILS(accBindTextureToArray(reference, resource.res.array.array), accSuccess);
  FAILS(accGetLastError(), accSuccess);
  FAILS(accGetTextureObjectResourceDesc(&resource, texture), accSuccess);

  accFreeArray(resource.res.array.array);
  accLaunch(sample)(1, 1)(texture, &out);
  FAILS(accDeviceSynchronize(), accErrorIllegalAddress);
  puts("done");
}
"""


@pytest.mark.parametrize("engine", [FIBERS, pytest.param(COMPILED, marks=needs_kernel_compiler)])
def test_what_outlasts_its_resource_gives_an_error(tmp_path, engine):
    write(tmp_path, {"main.cu": STALE})
    run(ACC_CC, engine, "main.cu", "-o", "program", cwd=tmp_path)
    result = run(tmp_path / "program", timeout=60)
    assert result.stdout == "done\n"
    assert "its array has been freed" in result.stderr
