#include "stream_table.h"

#include "command.h"
#include "device.h"

static struct accStreamObject legacy_streams[MAX_DEVICES];
static _Thread_local struct accStreamObject per_thread_stream;
static atomic_bool null_is_per_thread;

void accCpuUsePerThreadStreams(void) { null_is_per_thread = true; }

bool stream_find(accStream_t handle, Stream *found) {
  int device = device_current();
  bool is_of_kernel = handle == accStreamTailLaunch || handle == accStreamFireAndForget;
  if (!handle) handle = null_is_per_thread ? accStreamPerThread : accStreamLegacy;
  Resource resource;
  if (handle == accStreamPerThread)
    *found = (Stream){.object = &per_thread_stream, .device = device};
  else if (handle == accStreamLegacy || (is_of_kernel && command_is_diverted()))
    *found = (Stream){.object = &legacy_streams[device], .device = device, .is_legacy = true};
  else if (registry_find_start(handle, RESOURCE_STREAM, &resource))
    *found = (Stream){.object = handle, .device = resource.device, .flags = resource.flags};
  else
    return false;
  return true;
}

unsigned long long stream_id(const Stream *stream) {
  static atomic_ullong last_id;
  unsigned long long none = 0;
  if (!stream->object->id) atomic_compare_exchange_strong(&stream->object->id, &none, ++last_id);
  return stream->object->id;
}

accError_t stream_open(accStream_t handle, Stream *found) {
  TRY(device_check(device_current()));
  if (!stream_find(handle, found)) return accErrorInvalidResourceHandle;
  return found->device == device_current() ? device_check_current()
                                           : device_check_usable(found->device);
}
