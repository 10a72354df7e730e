/* Streams, events, and launches by a kernel's address. */
#ifndef ACC_HIP_RUNTIME_STREAMS_H
#define ACC_HIP_RUNTIME_STREAMS_H

#include <stdlib.h>

/* A stream's attributes are hints. */
ACC_HIP_API_ accError_t accStreamSetAttribute(accStream_t stream, accStreamAttrID attribute,
                                              const accStreamAttrValue *value) {
  return (void)stream, (void)attribute, value ? accHipNeedDevice_() : accHipInvalid_accError_t();
}
ACC_HIP_API_ accError_t accStreamCopyAttributes(accStream_t to, accStream_t from) {
  return (void)to, (void)from, accHipNeedDevice_();
}

ACC_HIP_API_ accError_t accEventRecordWithFlags(accEvent_t event, accStream_t stream,
                                                unsigned flags) {
  return flags ? accHipUnsupported_accError_t() : accEventRecord(event, stream);
}

#if ACC_HIP_SINCE_(5, 4)
ACC_HIP_API_ accError_t accLaunchHostFunc(accStream_t stream, accHostFn_t function, void *data) {
  return ACC_HIP_TRY_(hipLaunchHostFunc(accHipStream_(stream), function, data));
}
#else
/* The header declares that function, but the library has only the older kind of callback. */
ACC_HIP_API_ void accHipCallBack_(accStream_t stream, accError_t status, void *data) {
  struct accHostNodeParams *call = (struct accHostNodeParams *)data;
  if ((void)stream, status == accSuccess) call->fn(call->userData);
  free(call);
}

ACC_HIP_API_ accError_t accLaunchHostFunc(accStream_t stream, accHostFn_t function, void *data) {
  struct accHostNodeParams *call =
      function ? (struct accHostNodeParams *)malloc(sizeof *call) : NULL;
  accError_t error;
  if (!call) return function ? accHipFail_(accErrorMemoryAllocation) : accHipInvalid_accError_t();
  call->fn = function;
  call->userData = data;
  error = accStreamAddCallback(stream, accHipCallBack_, call, 0);
  if (error) free(call);
  return error;
}
#endif

ACC_HIP_API_ accError_t accLaunchKernel(const void *kernel, dim3 grid, dim3 block, void **arguments,
                                        size_t sharedBytes, accStream_t stream) {
  return ACC_HIP_TRY_(hipLaunchKernel(kernel, accHipShape_(grid), accHipShape_(block), arguments,
                                      sharedBytes, accHipStream_(stream)));
}

ACC_HIP_API_ accError_t accLaunchCooperativeKernel(const void *kernel, dim3 grid, dim3 block,
                                                   void **arguments, size_t sharedBytes,
                                                   accStream_t stream) {
  if (sharedBytes > UINT_MAX) return accHipInvalid_accError_t();
  return ACC_HIP_TRY_(hipLaunchCooperativeKernel(kernel, accHipShape_(grid), accHipShape_(block),
                                                 arguments, (unsigned)sharedBytes,
                                                 accHipStream_(stream)));
}

/* Of the attributes, one changes the launch, two would record an event, and the rest are hints. */
ACC_HIP_API_ accError_t accLaunchKernelExC(const accLaunchConfig_t *config, const void *kernel,
                                           void **arguments) {
  int isCooperative = 0;
  unsigned i;
  if (!config || (config->numAttrs && !config->attrs)) return accHipInvalid_accError_t();
  for (i = 0; i < config->numAttrs; ++i) {
    const accLaunchAttributeID id = config->attrs[i].id;
    if (id == accLaunchAttributeProgrammaticEvent || id == accLaunchAttributeLaunchCompletionEvent)
      return accHipUnsupported_accError_t();
    if (id == accLaunchAttributeCooperative) isCooperative = config->attrs[i].val.cooperative;
  }
  if (isCooperative)
    return accLaunchCooperativeKernel(kernel, config->gridDim, config->blockDim, arguments,
                                      config->dynamicSmemBytes, config->stream);
  return accLaunchKernel(kernel, config->gridDim, config->blockDim, arguments,
                         config->dynamicSmemBytes, config->stream);
}

#endif
