# Sharing memory and events between processes: no mapping, so each use is a manual finding.
version: 1
library: ipc
advice: >-
  Device memory and events cannot be shared between processes on every backend. Pass the data
  through shared host memory. Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cudaIpc, CUDA_IPC_HANDLE_SIZE, cudaMemPoolExport, cudaMemPoolImport,
  cudaMemPoolPtrExportData]
