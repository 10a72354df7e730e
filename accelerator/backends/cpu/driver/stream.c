// Streams and events are the runtime's, and their flags have its values.
#include "context.h"

ACCDRVresult accdrvStreamCreate(ACCDRVstream *stream, unsigned flags) {
  return IN_CONTEXT(accStreamCreateWithFlags(stream, flags));
}

ACCDRVresult accdrvStreamCreateWithPriority(ACCDRVstream *stream, unsigned flags, int priority) {
  return IN_CONTEXT(accStreamCreateWithPriority(stream, flags, priority));
}

ACCDRVresult accdrvStreamDestroy(ACCDRVstream stream) {
  return WHEN_STARTED(accStreamDestroy(stream));
}

ACCDRVresult accdrvStreamGetFlags(ACCDRVstream stream, unsigned *flags) {
  return IN_STREAM(stream, accStreamGetFlags(stream, flags));
}

ACCDRVresult accdrvStreamGetPriority(ACCDRVstream stream, int *priority) {
  return IN_STREAM(stream, accStreamGetPriority(stream, priority));
}

ACCDRVresult accdrvStreamGetId(ACCDRVstream stream, unsigned long long *id) {
  return IN_STREAM(stream, accStreamGetId(stream, id));
}

ACCDRVresult accdrvStreamQuery(ACCDRVstream stream) {
  return IN_STREAM(stream, accStreamQuery(stream));
}

ACCDRVresult accdrvStreamSynchronize(ACCDRVstream stream) {
  return IN_STREAM(stream, accStreamSynchronize(stream));
}

ACCDRVresult accdrvStreamWaitEvent(ACCDRVstream stream, ACCDRVevent event, unsigned flags) {
  return IN_STREAM(stream, accStreamWaitEvent(stream, event, flags));
}

ACCDRVresult accdrvStreamAttachMemAsync(ACCDRVstream stream, ACCDRVdeviceptr address, size_t bytes,
                                        unsigned flags) {
  return IN_STREAM(stream, accStreamAttachMemAsync(stream, pointer_to(address), bytes, flags));
}

ACCDRVresult accdrvLaunchHostFunc(ACCDRVstream stream, ACCDRVhostFn function, void *data) {
  return IN_STREAM(stream, accLaunchHostFunc(stream, function, data));
}

typedef struct {
  ACCDRVstreamCallback function;
  void *data;
} Callback;

static void call_back(accStream_t stream, accError_t status, void *data) {
  Callback callback = *(Callback *)data;
  free(data);
  callback.function(stream, result_of(status), callback.data);
}

ACCDRVresult accdrvStreamAddCallback(ACCDRVstream stream, ACCDRVstreamCallback callback, void *data,
                                     unsigned flags) {
  TRY(context_check_for(stream));
  REQUIRE(callback, ACCDRV_ERROR_INVALID_VALUE);
  Callback *kept = malloc(sizeof *kept);
  REQUIRE(kept, ACCDRV_ERROR_OUT_OF_MEMORY);
  *kept = (Callback){callback, data};
  ACCDRVresult result = RUNTIME(accStreamAddCallback(stream, call_back, kept, flags));
  if (result != ACCDRV_SUCCESS) free(kept);
  return result;
}

// ---- Events ----

ACCDRVresult accdrvEventCreate(ACCDRVevent *event, unsigned flags) {
  return IN_CONTEXT(accEventCreateWithFlags(event, flags));
}

ACCDRVresult accdrvEventDestroy(ACCDRVevent event) { return WHEN_STARTED(accEventDestroy(event)); }

ACCDRVresult accdrvEventRecord(ACCDRVevent event, ACCDRVstream stream) {
  return IN_STREAM(stream, accEventRecord(event, stream));
}

ACCDRVresult accdrvEventRecordWithFlags(ACCDRVevent event, ACCDRVstream stream, unsigned flags) {
  return IN_STREAM(stream, accEventRecordWithFlags(event, stream, flags));
}

ACCDRVresult accdrvEventQuery(ACCDRVevent event) { return WHEN_STARTED(accEventQuery(event)); }

ACCDRVresult accdrvEventSynchronize(ACCDRVevent event) {
  return WHEN_STARTED(accEventSynchronize(event));
}

ACCDRVresult accdrvEventElapsedTime(float *milliseconds, ACCDRVevent start, ACCDRVevent end) {
  return WHEN_STARTED(accEventElapsedTime(milliseconds, start, end));
}
