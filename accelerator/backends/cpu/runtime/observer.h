// The events that the checker observes. The runtime and the engine know no more of it than this.
#pragma once

#include "registry.h"

#include <acc/cpu/command.h>
#include <acc/cpu/compiled/records.h>
#include <acc/cpu/launch_record.h>
#include <acc/runtime.h>

struct Box; // See box.h.

typedef struct {
  // ---- Memory ----

  // Gives the zeroed bytes of a resource that is RESOURCE_ALLOCATED, or NULL without memory.
  void *(*allocate)(const Resource *resource);
  // For bytes that came from elsewhere.
  void (*adopt)(const Resource *resource);
  // For a resource of any kind. Returns whether its bytes were from `allocate`.
  bool (*release)(const Resource *resource);
  // Called by the command of a stream-ordered allocation or free, where the memory's life begins or
  // ends.
  void (*set_live)(const Resource *resource, bool is_live);
  // The program has the address of a variable that no module lists.
  void (*meet_unknown_variable)(void);
  // Whether an invalid access was the observer's doing, and may be tried again.
  bool (*explain_fault)(void *address, void *signal_context);

  // ---- Commands ----

  // Stands in for calling the command's `run`.
  accError_t (*run_command)(const accCpuCommand *command);
  // Stands in for calling `run_node` on each of the graph's `order`, up to the first error.
  accError_t (*run_nodes)(accGraph_t graph, accError_t (*run_node)(accGraphNode_t node));
  // Called by a copy, or with `from` NULL by a fill, before it moves any bytes. Returns whether it
  // may.
  bool (*transfer)(const struct Box *to, const struct Box *from, struct accExtent extent,
                   enum accMemcpyKind kind);
  // A copy or a fill is refused, since its bytes run past their allocation or variable.
  void (*refuse_overrun)(const void *start, size_t bytes);

  // ---- Kernels ----

  // Called when a launch starts to run. If it returns NULL, the launch has none of the events
  // below. Otherwise only one worker runs at a time, and others join only when a block waits for
  // another.
  void *(*watch_launch)(const accCpuLaunch *launch, const accCpuKernel *kernel);
  void (*end_launch)(void *watch);
  void (*enter_grid)(void *watch);
  void (*leave_grid)(void);
  // Other workers may run between these two.
  void (*pause)(void);
  void (*resume)(void);
  void (*start_block)(void);
  // A wait has ended: a warp call, a tile's barrier, the block's barrier, or the grid's.
  void (*pass_meeting)(unsigned warp, unsigned lanes, bool has_all_live_lanes);
  void (*pass_range)(unsigned first_rank, unsigned end_rank);
  void (*pass_barrier)(void);
  void (*pass_grid_barrier)(void);
} Observer;

// NULL unless the program was built with the checker.
extern const Observer *observer;
