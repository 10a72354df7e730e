# Clusters, and launches that span devices: no mapping, so each use is a manual finding.
version: 1
library: cooperative_launch
advice: >-
  Clusters, and launches that span devices, have no neutral form. Use a cooperative launch on one
  device, or split the kernel at each such barrier. Otherwise keep this code under #ifdef
  ACC_BACKEND_CUDA.
prefixes: [cudaLaunchCooperativeKernelMultiDevice, cudaLaunchParams, cudaCooperativeLaunch,
  cudaCluster, cudaLaunchAttributeCluster, cudaLaunchAttributePreferredCluster,
  cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialClusterSize]
