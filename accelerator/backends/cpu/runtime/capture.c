// A capture starts with one stream. Another joins it by waiting for an event that a captured stream
// has recorded. Each such stream or event has "ends": the nodes that its next node would follow.
//
// The static functions are called with the lock held.
#include "capture.h"

#include "device.h"
#include "graph.h"

#include <pthread.h>
#include <stdlib.h>

// A stream or an event that belongs to a capture.
typedef struct Strand {
  struct Strand *next;
  unsigned long long stream; // Its id, or 0 for an event.
  int device;
  bool is_blocking;      // The legacy stream would wait for it.
  accCpuCommand *record; // For an event. It keeps the event's address from being used again.
  Nodes ends;
} Strand;

typedef struct Capture {
  struct Capture *next;
  unsigned long long id;
  accGraph_t graph;
  bool owns_graph, is_spoiled;
  enum accStreamCaptureMode mode;
  pthread_t thread;
  Strand *origin, *strands;
} Capture;

// A strand with its capture. Both are NULL if there is none.
typedef struct {
  Capture *capture;
  Strand *strand;
} Place;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Capture *_Atomic captures;
static _Thread_local enum accStreamCaptureMode thread_mode;

bool capture_is_under_way(void) { return captures; }

static Place find(unsigned long long stream, accEvent_t event) {
  for (Capture *capture = captures; capture; capture = capture->next)
    for (Strand *strand = capture->strands; strand; strand = strand->next)
      if (event ? strand->record && strand->record->event == event : strand->stream == stream)
        return (Place){capture, strand};
  return (Place){0};
}

static Place find_stream(const Stream *stream) { return find(stream_id(stream), NULL); }
static Place find_event(accEvent_t event) { return find(0, event); }

// For an event, `stream` is NULL.
static Strand *add_strand(Capture *capture, const Stream *stream) {
  Strand *strand = calloc(1, sizeof *strand);
  if (!strand) return NULL;
  strand->next = capture->strands;
  capture->strands = strand;
  if (!stream) return strand;
  strand->stream = stream_id(stream);
  strand->device = stream->device;
  strand->is_blocking = !(stream->flags & accStreamNonBlocking);
  return strand;
}

static void remove_strand(Place place) {
  Strand **link = &place.capture->strands;
  while (*link != place.strand) link = &(*link)->next;
  *link = place.strand->next;
  if (place.strand->record) accCpuDiscard(place.strand->record);
  nodes_free(&place.strand->ends);
  free(place.strand);
}

// Frees the graph too, unless it is the program's.
static void remove_capture(Capture *capture) {
  Capture *before = NULL;
  for (Capture *each = captures; each != capture; each = each->next) before = each;
  if (before)
    before->next = capture->next;
  else
    captures = capture->next;
  while (capture->strands) remove_strand((Place){capture, capture->strands});
  capture->graph->is_captured = false;
  if (capture->owns_graph) graph_free(capture->graph);
  free(capture);
}

// Invalidates the capture, so that ending it gives no graph. Returns `error`.
static accError_t spoil(Capture *capture, accError_t error) {
  capture->is_spoiled = true;
  return error;
}

// ---- Commands ----

static accError_t add_node(Place place, const accCpuCommand *command) {
  Nodes *ends = &place.strand->ends;
  accCpuCommand *kept;
  accError_t error = accCpuKeep(command, &kept);
  if (error != accSuccess) return error;
  accGraphNode_t node =
      graph_add_node(place.capture->graph, node_type_for(command->kind), ends->items, ends->count);
  if (!node) {
    accCpuDiscard(kept);
    return accErrorMemoryAllocation;
  }
  node->command = kept;
  ends->count = 0;
  return nodes_add(ends, node) ? accSuccess : accErrorMemoryAllocation;
}

static accError_t record_event(Place place, const accCpuCommand *command) {
  Strand *event = add_strand(place.capture, NULL);
  const Nodes *ends = &place.strand->ends;
  if (!event || !nodes_add_all(&event->ends, ends->items, ends->count))
    return accErrorMemoryAllocation;
  return accCpuKeep(command, &event->record);
}

// `waiter` has no capture yet if its stream is about to join the event's.
static accError_t wait_for_event(Place waiter, const Stream *stream, Place event) {
  if (event.capture->is_spoiled) return accErrorStreamCaptureInvalidated;
  if (stream->is_legacy) return spoil(event.capture, accErrorStreamCaptureImplicit);
  if (waiter.capture && waiter.capture != event.capture)
    return spoil(event.capture, accErrorStreamCaptureMerge);
  Strand *strand = waiter.strand ? waiter.strand : add_strand(event.capture, stream);
  const Nodes *ends = &event.strand->ends;
  return strand && nodes_add_all(&strand->ends, ends->items, ends->count)
             ? accSuccess
             : accErrorMemoryAllocation;
}

static accError_t record(Place place, const accCpuCommand *command, const Stream *stream) {
  const EventOperands *event = command->event ? command->operands : NULL;
  if (event && event->is_external) return add_node(place, command);
  switch (command->kind) {
  case accCpuCommandRecordEvent: return record_event(place, command);
  case accCpuCommandWaitForEvent: {
    Place recorded = find_event(command->event);
    if (recorded.capture) return wait_for_event(place, stream, recorded);
    return event && event->was_recorded ? accErrorStreamCaptureIsolation : accSuccess;
  }
  case accCpuCommandCallback:
  case accCpuCommandPrefetch:
  case accCpuCommandAttach:
  case accCpuCommandGraph: return accErrorStreamCaptureUnsupported;
  // A graph reads and writes pageable memory when it is launched.
  case accCpuCommandCopy: return add_node(place, command);
  default: return command->blocking ? accErrorStreamCaptureUnsupported : add_node(place, command);
  }
}

// Whether a capture has a stream of the device, or with `only_blocking` one that the legacy stream
// waits for.
static bool has_stream_on(const Capture *capture, int device, bool only_blocking) {
  for (const Strand *strand = capture->strands; strand; strand = strand->next)
    if (strand->stream && strand->device == device && (strand->is_blocking || !only_blocking))
      return true;
  return false;
}

// For a call that waits for the device's streams. It cannot wait for captured work, so this spoils
// each capture that has such a stream, and returns `error`. With none it returns accSuccess.
static accError_t refuse_to_wait(int device, bool only_blocking, accError_t error) {
  accError_t result = accSuccess;
  for (Capture *capture = captures; capture; capture = capture->next)
    if (has_stream_on(capture, device, only_blocking)) result = spoil(capture, error);
  return result;
}

static bool take(const accCpuCommand *command, const Stream *stream, accError_t *error) {
  Place event = command->event ? find_event(command->event) : (Place){0};
  *error = accSuccess;
  if (command->kind == accCpuCommandSynchronizeEvent) {
    if (event.capture) *error = spoil(event.capture, accErrorCapturedEvent);
    return event.capture;
  }
  if (command->kind == accCpuCommandSynchronizeDevice) {
    *error = refuse_to_wait(command->device, false, accErrorStreamCaptureUnsupported);
    return *error != accSuccess;
  }
  if (command->kind == accCpuCommandRecordEvent && event.capture) remove_strand(event);
  Place place = find_stream(stream);
  if (place.capture) {
    *error = place.capture->is_spoiled ? accErrorStreamCaptureInvalidated
                                       : record(place, command, stream);
    if (*error != accSuccess) spoil(place.capture, *error);
    return true;
  }
  if (command->kind == accCpuCommandWaitForEvent && event.capture) {
    *error = wait_for_event(place, stream, event);
    return true;
  }
  if (stream->is_legacy)
    *error = refuse_to_wait(stream->device, true, accErrorStreamCaptureImplicit);
  return *error != accSuccess;
}

bool capture_take(const accCpuCommand *command, const Stream *stream, accError_t *error) {
  if (!capture_is_under_way()) return false;
  pthread_mutex_lock(&lock);
  bool is_taken = take(command, stream, error);
  pthread_mutex_unlock(&lock);
  return is_taken;
}

bool capture_has_stream(accStream_t handle) {
  Stream stream;
  if (!capture_is_under_way() || command_is_diverted() || !stream_find(handle, &stream))
    return false;
  pthread_mutex_lock(&lock);
  bool is_captured = find_stream(&stream).capture;
  pthread_mutex_unlock(&lock);
  return is_captured;
}

static bool forbids_unsafe_calls(const Capture *capture) {
  if (pthread_equal(capture->thread, pthread_self()))
    return capture->mode != accStreamCaptureModeRelaxed;
  return capture->mode == accStreamCaptureModeGlobal && thread_mode == accStreamCaptureModeGlobal;
}

accError_t capture_check_unsafe_call(void) {
  if (!capture_is_under_way() || command_is_diverted() ||
      thread_mode == accStreamCaptureModeRelaxed)
    return accSuccess;
  accError_t error = accSuccess;
  pthread_mutex_lock(&lock);
  for (Capture *capture = captures; capture; capture = capture->next)
    if (forbids_unsafe_calls(capture)) error = spoil(capture, accErrorStreamCaptureUnsupported);
  pthread_mutex_unlock(&lock);
  return error;
}

// Only the stream that began a capture can end it, so the capture is dropped with that stream.
void capture_forget_stream(const Stream *stream) {
  pthread_mutex_lock(&lock);
  Place place = find_stream(stream);
  if (place.capture && place.strand == place.capture->origin) remove_capture(place.capture);
  pthread_mutex_unlock(&lock);
}

void capture_restore(int device) {
  pthread_mutex_lock(&lock);
  for (Capture *capture = captures, *next; capture; capture = next) {
    next = capture->next;
    if (capture->origin->device == device) remove_capture(capture);
  }
  pthread_mutex_unlock(&lock);
}

// ---- Beginning and ending ----

// Without a graph, the capture makes its own.
static accError_t begin(const Stream *stream, accGraph_t graph, const accGraphNode_t *dependencies,
                        size_t count, enum accStreamCaptureMode mode) {
  static unsigned long long last_id;
  if ((unsigned)mode > accStreamCaptureModeRelaxed) return accErrorInvalidValue;
  if (stream->is_legacy) return accErrorStreamCaptureUnsupported;
  if (find_stream(stream).capture || (graph && graph->is_captured)) return accErrorIllegalState;
  Capture *capture = malloc(sizeof *capture);
  accGraph_t target = capture && !graph ? graph_new(true) : graph;
  if (!capture || !target) {
    free(capture);
    return accErrorMemoryAllocation;
  }
  *capture = (Capture){.next = captures,
                       .id = ++last_id,
                       .graph = target,
                       .owns_graph = !graph,
                       .mode = mode,
                       .thread = pthread_self()};
  captures = capture;
  target->is_captured = true;
  capture->origin = add_strand(capture, stream);
  if (capture->origin && nodes_add_all(&capture->origin->ends, dependencies, count))
    return accSuccess;
  remove_capture(capture);
  return accErrorMemoryAllocation;
}

static accError_t begin_with_lock(accStream_t handle, accGraph_t graph,
                                  const accGraphNode_t *dependencies, size_t count,
                                  enum accStreamCaptureMode mode) {
  Stream stream;
  TRY(stream_open(handle, &stream));
  pthread_mutex_lock(&lock);
  accError_t error = begin(&stream, graph, dependencies, count, mode);
  pthread_mutex_unlock(&lock);
  return error_record(error);
}

accError_t accStreamBeginCapture(accStream_t stream, enum accStreamCaptureMode mode) {
  return begin_with_lock(stream, NULL, NULL, 0, mode);
}

accError_t accStreamBeginCaptureToGraph(accStream_t stream, accGraph_t graph,
                                        const accGraphNode_t *dependencies,
                                        const accGraphEdgeData *edges, size_t count,
                                        enum accStreamCaptureMode mode) {
  (void)edges;
  REQUIRE(registry_has(graph, RESOURCE_GRAPH) && graph_has_all(graph, dependencies, count),
          accErrorInvalidValue);
  return begin_with_lock(stream, graph, dependencies, count, mode);
}

// Each stream that joined the capture must have been joined back: its last nodes must be, or come
// before, the last nodes of the stream that began it.
static accError_t check_joined(const Capture *capture) {
  accGraph_t graph = capture->graph;
  accError_t error = graph_sort(graph);
  if (error != accSuccess) return error;
  bool *leads_there = calloc(graph->nodes.count + 1, sizeof *leads_there);
  if (!leads_there) return accErrorMemoryAllocation;
  for (size_t i = 0; i < capture->origin->ends.count; i++)
    leads_there[capture->origin->ends.items[i]->index] = true;
  for (size_t i = graph->order.count; i-- > 0;) {
    accGraphNode_t node = graph->order.items[i];
    for (size_t j = 0; leads_there[node->index] && j < node->dependencies.count; j++)
      leads_there[node->dependencies.items[j]->index] = true;
  }
  for (const Strand *strand = capture->strands; strand; strand = strand->next)
    for (size_t i = 0; strand->stream && i < strand->ends.count; i++)
      if (!leads_there[strand->ends.items[i]->index]) error = accErrorStreamCaptureUnjoined;
  free(leads_there);
  return error;
}

static accError_t end(Place place, accGraph_t *graph) {
  Capture *capture = place.capture;
  if (!capture) return accErrorIllegalState;
  if (place.strand != capture->origin) return spoil(capture, accErrorStreamCaptureUnmatched);
  if (!graph && capture->owns_graph) return accErrorInvalidValue;
  accError_t error = capture->is_spoiled ? accErrorStreamCaptureInvalidated : check_joined(capture);
  if (capture->mode != accStreamCaptureModeRelaxed &&
      !pthread_equal(capture->thread, pthread_self()))
    error = accErrorStreamCaptureWrongThread;
  if (error == accSuccess) capture->owns_graph = false;
  if (error == accSuccess && graph) *graph = capture->graph;
  remove_capture(capture);
  return error;
}

accError_t accStreamEndCapture(accStream_t handle, accGraph_t *graph) {
  Stream stream;
  if (graph) *graph = NULL;
  TRY(stream_open(handle, &stream));
  pthread_mutex_lock(&lock);
  accError_t error = end(find_stream(&stream), graph);
  pthread_mutex_unlock(&lock);
  return error_record(error);
}

// ---- During a capture ----

// Whether this is the legacy stream, and it would have to wait for a stream that is being captured.
static bool is_held_up(const Stream *stream) {
  for (const Capture *capture = captures; stream->is_legacy && capture; capture = capture->next)
    if (has_stream_on(capture, stream->device, true)) return true;
  return false;
}

accError_t accStreamGetCaptureInfo(accStream_t handle, enum accStreamCaptureStatus *status,
                                   unsigned long long *id, accGraph_t *graph,
                                   const accGraphNode_t **dependencies,
                                   const accGraphEdgeData **edges, size_t *count) {
  Stream stream;
  TRY(stream_open(handle, &stream));
  REQUIRE(status, accErrorInvalidValue);
  pthread_mutex_lock(&lock);
  Place place = find_stream(&stream);
  accError_t error = is_held_up(&stream) ? accErrorStreamCaptureImplicit : accSuccess;
  *status = !place.capture              ? accStreamCaptureStatusNone
            : place.capture->is_spoiled ? accStreamCaptureStatusInvalidated
                                        : accStreamCaptureStatusActive;
  if (*status == accStreamCaptureStatusActive) {
    if (id) *id = place.capture->id;
    if (graph) *graph = place.capture->graph;
    if (dependencies) *dependencies = place.strand->ends.items;
    if (edges) *edges = NULL;
    if (count) *count = place.strand->ends.count;
  }
  pthread_mutex_unlock(&lock);
  return error_record(error);
}

accError_t accStreamIsCapturing(accStream_t stream, enum accStreamCaptureStatus *status) {
  return accStreamGetCaptureInfo(stream, status, NULL, NULL, NULL, NULL, NULL);
}

// `dependencies` may be the strand's own list, as accStreamGetCaptureInfo gave it.
static accError_t update_ends(Place place, const accGraphNode_t *dependencies, size_t count,
                              bool keeps_old) {
  if (!place.capture) return accErrorIllegalState;
  if (!graph_has_all(place.capture->graph, dependencies, count)) return accErrorInvalidValue;
  Nodes *old = &place.strand->ends, ends = {0};
  if (!nodes_add_all(&ends, old->items, keeps_old ? old->count : 0) ||
      !nodes_add_all(&ends, dependencies, count)) {
    nodes_free(&ends);
    return accErrorMemoryAllocation;
  }
  nodes_free(old);
  *old = ends;
  return accSuccess;
}

accError_t accStreamUpdateCaptureDependencies(accStream_t handle, accGraphNode_t *dependencies,
                                              const accGraphEdgeData *edges, size_t count,
                                              unsigned flags) {
  (void)edges;
  Stream stream;
  TRY(stream_open(handle, &stream));
  REQUIRE(flags <= accStreamSetCaptureDependencies, accErrorInvalidValue);
  pthread_mutex_lock(&lock);
  accError_t error = update_ends(find_stream(&stream), dependencies, count,
                                 flags == accStreamAddCaptureDependencies);
  pthread_mutex_unlock(&lock);
  return error_record(error);
}

accError_t accThreadExchangeStreamCaptureMode(enum accStreamCaptureMode *mode) {
  REQUIRE(mode && (unsigned)*mode <= accStreamCaptureModeRelaxed, accErrorInvalidValue);
  enum accStreamCaptureMode before = thread_mode;
  thread_mode = *mode;
  *mode = before;
  return accSuccess;
}
