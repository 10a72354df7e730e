// What a stream's handle stands for.
#pragma once

#include "registry.h"

#include <acc/runtime.h>

#include <stdatomic.h>

// A command runs when it is submitted, which is one of the orders that streams allow. So a stream
// holds no queue, only what it was told about itself.
struct accStreamObject {
  atomic_ullong id; // 0 until someone asks.
  int priority;
  enum accSynchronizationPolicy policy;
  struct accAccessPolicyWindow window;
};

typedef struct {
  accStream_t object; // A default stream has one too.
  int device;
  unsigned flags;
  bool is_legacy;
} Stream;

// Fails for what is neither a default stream nor a live one.
bool stream_find(accStream_t handle, Stream *found);

// accSuccess if it can be found, and its device works.
accError_t stream_open(accStream_t handle, Stream *found);

// A number that no other stream of the process has had.
unsigned long long stream_id(const Stream *stream);
