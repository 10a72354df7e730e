#include "commands.h"

#include "copy.h"
#include "engine/worker.h"
#include "regions.h"
#include "stream_table.h"
#include "turn.h"

#include <search.h>
#include <stdlib.h>

// What carries a clock from one command to the next: a stream, an event or an executable graph.
typedef struct {
  const void *handle;
  Clock clock;
} Carrier;

// The legacy default stream waits for all of a device's blocking streams, and they for it.
typedef struct {
  Clock all, blocking, legacy;
} DeviceClocks;

typedef struct Running {
  Order order;
  struct Running *next;
} Running;

static void *carriers;
static DeviceClocks devices[MAX_DEVICES];
static Running *running; // The commands that have a work.

static int compare(const void *a, const void *b) {
  uintptr_t left = *(const uintptr_t *)a, right = *(const uintptr_t *)b;
  return (left > right) - (left < right);
}

static Clock *clock_of(const void *handle) {
  Carrier **known = tfind((const void *)&handle, &carriers, compare);
  if (known) return &(*known)->clock;
  Carrier *carrier = must_allocate(sizeof *carrier);
  carrier->handle = handle;
  return &(*(Carrier **)must_have(tsearch(carrier, &carriers, compare)))->clock;
}

void commands_forget(const void *handle) {
  Carrier **known = tfind((const void *)&handle, &carriers, compare);
  Carrier *carrier = known ? *known : NULL;
  if (carrier) tdelete(carrier, &carriers, compare);
  free(carrier);
}

// ---- Streams ----

static bool is_blocking(const Stream *stream) { return !(stream->flags & accStreamNonBlocking); }

static void follow_stream(Clock *clock, const Stream *stream) {
  const DeviceClocks *device = &devices[stream->device];
  clock_join(clock, clock_of(stream->object));
  if (is_blocking(stream))
    clock_join(clock, stream->is_legacy ? &device->blocking : &device->legacy);
}

static void extend_stream(const Stream *stream, const Clock *clock) {
  DeviceClocks *device = &devices[stream->device];
  clock_join(clock_of(stream->object), clock);
  clock_join(&device->all, clock);
  if (is_blocking(stream))
    clock_join(stream->is_legacy ? &device->legacy : &device->blocking, clock);
}

// ---- Commands ----

// How the checker learns what a command touches. TELLS_ACCESSES ones report each access. OPAQUE
// ones, such as a library's call, are seen only through faults on closed pages.
typedef enum { ONLY_ORDERS, RUNS_ON_HOST, TELLS_ACCESSES, OPAQUE } Nature;

static Nature nature_of(const accCpuCommand *command) {
  switch (command->kind) {
  case accCpuCommandHostFunction:
  case accCpuCommandCallback: return RUNS_ON_HOST;
  case accCpuCommandCopy:
  case accCpuCommandFill:
  case accCpuCommandLaunch:
  case accCpuCommandAllocate:
  case accCpuCommandFree: return TELLS_ACCESSES;
  case accCpuCommandRecordEvent:
  case accCpuCommandGraph: return ONLY_ORDERS;
  default: return command->run ? OPAQUE : ONLY_ORDERS;
  }
}

void commands_settle(void) {
  if (running) return;
  regions_settle();
  timeline_forget(host_order.floor);
}

void commands_make_opaque(void) {
  this_order->is_opaque = true;
  regions_prepare(true);
}

Order *commands_find_opaque(void) {
  for (Running *each = running; each; each = each->next)
    if (each->order.is_opaque) return &each->order;
  return NULL;
}

bool commands_are_side_by_side(void) { return running && running->next; }

static void start_work(Running *own, const accCpuCommand *command) {
  order_start_work(&own->order, command->kind);
  own->next = running;
  running = own;
  own->order.is_opaque = nature_of(command) == OPAQUE;
  regions_prepare(own->order.is_opaque);
}

static void end_work(Running *own) {
  Running **link = &running;
  while (*link != own) link = &(*link)->next;
  *link = own->next;
  work_release(own->order.work);
}

static void follow_event(Clock *clock, const accCpuCommand *command) {
  if (command->kind == accCpuCommandWaitForEvent) clock_join(clock, clock_of(command->event));
  if (command->kind == accCpuCommandRecordEvent) *clock_of(command->event) = *clock;
}

// A command within another, such as a graph's node, has no stream: it continues `outer`.
static accError_t run_in_order(const accCpuCommand *command, Order *outer, const Stream *stream) {
  Nature nature = nature_of(command);
  Running own = {.order.clock = outer ? outer->clock : host_order.clock};
  Clock *clock = &own.order.clock;
  if (stream) follow_stream(clock, stream);
  follow_event(clock, command);
  // The launches of an executable graph follow one another, in whatever streams.
  bool is_graph = command->kind == accCpuCommandGraph;
  if (is_graph) clock_join(clock, clock_of(command->operands));
  bool is_wait = command->blocking && !outer && !copy_is_only_staged(command);
  if (nature == TELLS_ACCESSES || nature == OPAQUE) start_work(&own, command);
  if (stream) extend_stream(stream, clock);
  // A host function may signal any other host thread, so it counts as a wait by the host.
  if (is_wait || nature == RUNS_ON_HOST) host_wait_for(clock);
  if (nature == RUNS_ON_HOST) commands_settle();

  this_order = nature == RUNS_ON_HOST ? NULL : &own.order;
  turn_end();
  accError_t error = command->run ? command->run(command->operands) : accSuccess;
  turn_take();
  this_order = outer;

  if (own.order.work) end_work(&own);
  if (stream) extend_stream(stream, clock);
  if (outer) clock_join(&outer->clock, clock);
  if (is_graph) *clock_of(command->operands) = *clock;
  if (is_wait) host_wait_for(clock);
  return error;
}

accError_t commands_run(const accCpuCommand *command) {
  // What a kernel's thread does at once is part of the kernel.
  if (in_kernel()) return command->run ? command->run(command->operands) : accSuccess;
  Stream stream;
  bool has_stream = !this_order && stream_find(command->stream, &stream);
  accError_t error = accSuccess;
  turn_take();
  if (command->kind == accCpuCommandSynchronizeDevice)
    host_wait_for(&devices[device_current()].all);
  else if (command->kind == accCpuCommandSynchronizeEvent)
    host_wait_for(clock_of(command->event));
  else
    error = run_in_order(command, this_order, has_stream ? &stream : NULL);
  commands_settle();
  turn_end();
  return error;
}

// ---- Graphs ----

accError_t commands_run_nodes(accGraph_t graph, accError_t (*run_node)(accGraphNode_t node)) {
  Clock *clock = &this_order->clock, start = *clock, end = *clock;
  Clock *after = must_allocate((graph->nodes.count + 1) * sizeof *after);
  accError_t error = accSuccess;
  for (size_t i = 0; i < graph->order.count && error == accSuccess; i++) {
    accGraphNode_t node = graph->order.items[i];
    turn_take();
    *clock = start;
    for (size_t j = 0; j < node->dependencies.count; j++)
      clock_join(clock, &after[node->dependencies.items[j]->index]);
    turn_end();
    error = run_node(node);
    turn_take();
    after[node->index] = *clock;
    clock_join(&end, clock);
    turn_end();
  }
  *clock = end;
  free(after);
  return error;
}
