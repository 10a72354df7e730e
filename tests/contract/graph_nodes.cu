// Graphs that a program builds node by node, and launches by an untyped address.
// Engine: compiled
#include "check.h"

__device__ int symbol[4];

// Each call appends a digit, so the result shows their order.
__global__ void append(int *number, int digit) { *number = *number * 10 + digit; }

#ifndef ACC_BACKEND_HIP
__global__ void count_down(int *left, accGraphConditionalHandle handle) {
  accGraphSetConditional(handle, --*left > 0);
}
#endif

static int *number;

struct Append : accKernelNodeParams {
  int digit;
  void *arguments[2] = {static_cast<void *>(&number), &digit};

  explicit Append(int value) : accKernelNodeParams{}, digit(value) {
    func = reinterpret_cast<void *>(append);
    kernelParams = arguments;
  }
};

static accGraph_t new_graph() {
  accGraph_t graph = nullptr;
  CHECK_OK(accGraphCreate(&graph, 0));
  return graph;
}

static accGraphNode_t add_append(accGraph_t graph, int digit, accGraphNode_t after = nullptr) {
  accGraphNode_t node = nullptr;
  const Append kernel(digit);
  CHECK_OK(accGraphAddKernelNode(&node, graph, &after, after != nullptr, &kernel));
  return node;
}

static accGraphExec_t instantiate(accGraph_t graph, unsigned flags = 0) {
  accGraphExec_t exec = nullptr;
  CHECK_OK(accGraphInstantiateWithFlags(&exec, graph, flags));
  return exec;
}

static int result_of(accGraphExec_t exec) {
  *number = 0;
  CHECK_OK(accGraphLaunch(exec, nullptr));
  CHECK_OK(accDeviceSynchronize());
  return *number;
}

static int result_of(accGraph_t graph) {
  accGraphExec_t exec = instantiate(graph);
  const int result = result_of(exec);
  CHECK_OK(accGraphExecDestroy(exec));
  return result;
}

static void by_address() {
  Append seven(7);
  *number = 0;
  CHECK_OK(
      accLaunchKernel(static_cast<const void *>(seven.func), 1, 1, seven.arguments, 0, nullptr));
  const accLaunchConfig_t config = {1, 1, 0, nullptr, nullptr, 0};
  CHECK_OK(accLaunchKernelExC(&config, seven.func, seven.arguments));
  CHECK_OK(accDeviceSynchronize());
  CHECK_EQ(*number, 77);
#ifndef ACC_BACKEND_HIP
  size_t offset = 0, bytes = 0;
  CHECK_OK(accFuncGetParamInfo(seven.func, 1, &offset, &bytes));
  CHECK(offset == sizeof number && bytes == sizeof(int));
  CHECK_FAILS(accFuncGetParamInfo(seven.func, 2, &offset, &bytes), accErrorInvalidValue);
#endif
  CHECK_FAILS(accLaunchKernelExC(&config, nullptr, seven.arguments), accErrorInvalidDeviceFunction);
}

static void edges_and_clones() {
  accGraph_t graph = new_graph(), clone = nullptr;
  accGraphNode_t one = add_append(graph, 1), two = add_append(graph, 2), twin = nullptr;
  accGraphNode_t three = add_append(graph, 3, one);
  CHECK_OK(accGraphAddDependencies(graph, &two, &one, nullptr, 1));
  CHECK_FAILS(accGraphAddDependencies(graph, &two, &one, nullptr, 1), accErrorInvalidValue);
  CHECK_FAILS(accGraphAddDependencies(graph, &two, &two, nullptr, 1), accErrorInvalidValue);
  CHECK_EQ(result_of(graph), 213);

  accGraphNode_t found[3] = {one, one, one};
  size_t count = 3;
  CHECK_OK(accGraphNodeGetDependentNodes(one, found, nullptr, &count));
  CHECK(count == 1 && found[0] == three && !found[1]);

  CHECK_OK(accGraphClone(&clone, graph));
  CHECK_OK(accGraphNodeFindInClone(&twin, three, clone));
  accKernelNodeParams kernel = {};
  CHECK_OK(accGraphKernelNodeGetParams(twin, &kernel));
  CHECK(kernel.func == Append(0).func && *static_cast<int *>(kernel.kernelParams[1]) == 3);
  int nine = 9;
  void *arguments[] = {kernel.kernelParams[0], &nine};
  kernel.kernelParams = arguments;
  CHECK_OK(accGraphKernelNodeSetParams(twin, &kernel));
  CHECK_EQ(result_of(clone), 219);
  CHECK_EQ(result_of(graph), 213);
  CHECK_FAILS(accGraphAddEmptyNode(found, graph, &twin, 1), accErrorInvalidValue);
  CHECK_OK(accGraphDestroyNode(twin));
  CHECK_EQ(result_of(clone), 21);

  accGraphExec_t exec = nullptr;
  CHECK_OK(accGraphAddDependencies(graph, &three, &two, nullptr, 1));
  CHECK_FAILS(accGraphInstantiate(&exec, graph, 0), accErrorInvalidValue);
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accGraphDestroy(clone));
}

static void clone_after_a_removal() {
  accGraph_t graph = new_graph(), clone = nullptr;
  accGraphNode_t second = add_append(graph, 2, add_append(graph, 1));
  accGraphNode_t third = add_append(graph, 3, second);
  CHECK_EQ(result_of(graph), 123);
  CHECK_OK(accGraphDestroyNode(third));
  CHECK_OK(accGraphDestroyNode(second));
  CHECK_OK(accGraphClone(&clone, graph));
  CHECK_EQ(result_of(clone), 1);
  CHECK_OK(accGraphDestroy(graph));
  CHECK_OK(accGraphDestroy(clone));
}

static void children_and_updates() {
  accGraph_t child = new_graph(), graph = new_graph();
  accGraphNode_t inner = add_append(child, 2), first = add_append(graph, 1), middle = nullptr;
  CHECK_OK(accGraphAddChildGraphNode(&middle, graph, &first, 1, child));
  accGraphNode_t last = add_append(graph, 3, middle);
  accGraphExec_t exec = instantiate(graph);
  const Append five(5), six(6);
  CHECK_OK(accGraphKernelNodeSetParams(inner, &five));
  CHECK_EQ(result_of(exec), 123);
  CHECK_OK(accGraphExecChildGraphNodeSetParams(exec, middle, child));
  CHECK_OK(accGraphExecKernelNodeSetParams(exec, last, &six));
  CHECK_OK(accGraphNodeSetEnabled(exec, first, 0));
  CHECK_EQ(result_of(exec), 56);
  CHECK_EQ(result_of(graph), 123);
  CHECK_FAILS(accGraphExecKernelNodeSetParams(exec, middle, &six), accErrorInvalidValue);
  CHECK_OK(accGraphExecDestroy(exec));
  CHECK_OK(accGraphDestroy(child));
  CHECK_OK(accGraphDestroy(graph));
}

static void double_it(void *value) { *static_cast<int *>(value) *= 2; }

static void copies_fills_and_events() {
  accGraph_t graph = new_graph();
  accGraphNode_t nodes[6] = {};
  accEvent_t event = nullptr;
  CHECK_OK(accEventCreate(&event));
  int *memory = nullptr, *back = nullptr;
  CHECK_OK(accMalloc(&memory, 2 * sizeof *memory));
  CHECK_OK(accMallocHost(&back, sizeof *back));
  accMemsetParams fill = {memory, 0, 0x0102, 2, 4, 1};
  const accHostNodeParams call = {double_it, back};
  CHECK_OK(accGraphAddMemsetNode(&nodes[0], graph, nullptr, 0, &fill));
  CHECK_OK(accGraphAddMemcpyNodeToSymbol(&nodes[1], graph, &nodes[0], 1, symbol, memory, 8, 8,
                                         accMemcpyDeviceToDevice));
  CHECK_OK(accGraphAddMemcpyNodeFromSymbol(&nodes[2], graph, &nodes[1], 1, back, symbol, 4, 12,
                                           accMemcpyDeviceToHost));
  CHECK_OK(accGraphAddHostNode(&nodes[3], graph, &nodes[2], 1, &call));
  CHECK_OK(accGraphAddEventRecordNode(&nodes[4], graph, &nodes[3], 1, event));
  accGraphExec_t exec = instantiate(graph);
  CHECK_OK(accGraphLaunch(exec, nullptr));
  CHECK_OK(accEventSynchronize(event));
  CHECK_EQ(*back, 0x02040204);

  accGraphNodeType type = accGraphNodeTypeKernel;
  CHECK_OK(accGraphNodeGetType(nodes[4], &type));
  CHECK_EQ(type, accGraphNodeTypeEventRecord);
  CHECK_OK(accGraphMemsetNodeGetParams(nodes[0], &fill));
  CHECK(fill.dst == memory && fill.value == 0x0102 && fill.elementSize == 2 && fill.width == 4);
  CHECK_FAILS(accGraphMemsetNodeGetParams(nodes[1], &fill), accErrorInvalidValue);
  fill.elementSize = 3;
  CHECK_FAILS(accGraphAddMemsetNode(&nodes[5], graph, nullptr, 0, &fill), accErrorInvalidValue);
  CHECK_FAILS(
      accGraphAddMemcpyNode1D(&nodes[5], graph, nullptr, 0, memory, back, 0, accMemcpyDefault),
      accErrorInvalidValue);
  CHECK_OK(accGraphExecDestroy(exec));
  CHECK_OK(accGraphDestroy(graph));
}

static void memory_nodes() {
  accGraph_t graph = new_graph(), clone = nullptr;
  accGraphNode_t allocation = nullptr, node = nullptr;
  accMemAllocNodeParams wanted = {};
  wanted.poolProps.allocType = accMemAllocationTypePinned;
  wanted.poolProps.location.type = accMemLocationTypeDevice;
  wanted.bytesize = sizeof(int);
  CHECK_OK(accGraphAddMemAllocNode(&allocation, graph, nullptr, 0, &wanted));
  const accMemsetParams fill = {wanted.dptr, 0, 42, 4, 1, 1};
  CHECK_OK(accGraphAddMemsetNode(&node, graph, &allocation, 1, &fill));
  CHECK_FAILS(accGraphClone(&clone, graph), accErrorNotSupported);

  accGraphExec_t exec = instantiate(graph);
  result_of(exec);
  CHECK_OK(accMemcpy(number, wanted.dptr, sizeof(int), accMemcpyDefault));
  CHECK_EQ(*number, 42);
  unsigned long long used = 0;
  CHECK_OK(accDeviceGetGraphMemAttribute(0, accGraphMemAttrUsedMemCurrent, &used));
  CHECK(used >= sizeof(int));
  CHECK_FAILS(accGraphLaunch(exec, nullptr), accErrorInvalidValue);
  CHECK_OK(accFree(wanted.dptr));
  result_of(exec);
  CHECK_OK(accFreeAsync(wanted.dptr, nullptr));
  CHECK_OK(accGraphExecDestroy(exec));

  exec = instantiate(graph, accGraphInstantiateFlagAutoFreeOnLaunch);
  result_of(exec);
  result_of(exec);
  CHECK_OK(accFree(wanted.dptr));
  CHECK_OK(accGraphExecDestroy(exec));
  CHECK_OK(accGraphDestroy(graph));
}

// The condition starts as `initial`, and the bodies append 1, 2 and so on.
#ifndef ACC_BACKEND_HIP
static int result_of_conditional(accGraphConditionalNodeType type, unsigned bodies,
                                 unsigned initial) {
  accGraph_t graph = new_graph();
  accGraphNodeParams choice = {accGraphNodeTypeConditional, {}, {}, 0};
  CHECK_OK(accGraphConditionalHandleCreate(&choice.conditional.handle, graph, initial,
                                           accGraphCondAssignDefault));
  choice.conditional.type = type;
  choice.conditional.size = bodies;
  accGraphNode_t node = nullptr;
  CHECK_OK(accGraphAddNode(&node, graph, nullptr, nullptr, 0, &choice));
  for (unsigned i = 0; i < bodies; i++)
    add_append(choice.conditional.phGraph_out[i], static_cast<int>(i) + 1);
  if (type == accGraphCondTypeWhile) {
    int *left = number + 1;
    *left = 3;
    accStream_t stream = accStreamPerThread;
    CHECK_OK(accStreamBeginCaptureToGraph(stream, choice.conditional.phGraph_out[0], nullptr,
                                          nullptr, 0, accStreamCaptureModeRelaxed));
    accLaunch(count_down)(1, 1, 0, stream)(left, choice.conditional.handle);
    accGraph_t body = nullptr;
    CHECK_OK(accStreamEndCapture(stream, &body));
  }
  const int result = result_of(graph);
  CHECK_OK(accGraphDestroy(graph));
  return result;
}
#endif

int main() {
  require_device();
  CHECK_OK(accMallocManaged(&number, 2 * sizeof *number));
  by_address();
  edges_and_clones();
  clone_after_a_removal();
  children_and_updates();
  copies_fills_and_events();
  memory_nodes();
#ifndef ACC_BACKEND_HIP
  CHECK_EQ(result_of_conditional(accGraphCondTypeIf, 1, 0), 0);
  CHECK_EQ(result_of_conditional(accGraphCondTypeIf, 2, 0), 2);
  CHECK_EQ(result_of_conditional(accGraphCondTypeSwitch, 3, 2), 3);
  CHECK_EQ(result_of_conditional(accGraphCondTypeSwitch, 3, 3), 0);
  CHECK_EQ(result_of_conditional(accGraphCondTypeWhile, 1, 1), 111);
#endif
  return check_status();
}
