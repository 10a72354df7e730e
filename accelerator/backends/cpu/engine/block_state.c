// What inline PTX can learn of the running block, and its barriers that have a count.
#include "settings.h"
#include "worker.h"

#include <acc/cpu/compiled/library.h>

#include <string.h>

size_t accCpuSharedRoomBytes(void) { return this_worker ? this_worker->static_shared.bytes : 0; }

size_t accCpuDynamicSharedBytes(void) {
  return this_worker && this_worker->grid ? this_worker->grid->launch->sharedBytes : 0;
}

unsigned accCpuProcessorCount(void) { return (unsigned)settings_thread_count(); }

accCpuNamedBarrier *accCpuNamedBarrierOf(unsigned number) {
  Worker *worker = this_worker;
  if (!worker->has_named_barriers) memset(worker->named_barriers, 0, sizeof worker->named_barriers);
  worker->has_named_barriers = true;
  return &worker->named_barriers[number % NAMED_BARRIERS];
}
