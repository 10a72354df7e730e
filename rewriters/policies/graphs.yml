# Graphs and stream capture: no mapping, so each use is a manual finding.
version: 1
library: graphs
advice: >-
  Graphs have no neutral form. Enqueue the same launches and copies on a stream, ordered by
  events. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cudaGraph, cudaStreamBeginCapture, cudaStreamEndCapture, cudaStreamCapture,
  cudaStreamIsCapturing, cudaStreamGetCaptureInfo, cudaStreamUpdateCaptureDependencies,
  cudaStreamAddCaptureDependencies, cudaStreamSetCaptureDependencies,
  cudaThreadExchangeStreamCaptureMode, cudaKernelNode, cudaHostNodeParams, cudaMemsetParams,
  cudaMemcpyNodeParams, cudaMemAllocNodeParams, cudaMemFreeNodeParams, cudaUserObject,
  cudaDeviceGetGraphMemAttribute, cudaDeviceSetGraphMemAttribute, cudaDeviceGraphMemTrim,
  cudaEventRecordExternal, cudaEventWaitExternal]
