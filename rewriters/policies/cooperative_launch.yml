# Cooperative launches and clusters: no mapping, so each use is a manual finding.
version: 1
library: cooperative_launch
advice: >-
  Blocks that wait for each other cannot run on every backend. Split the kernel at each grid-wide
  or cluster-wide barrier, and start the parts with accLaunch. Otherwise keep this code under
  #ifdef ACC_BACKEND_CUDA.
prefixes: [cudaLaunchCooperativeKernel, cudaLaunchParams, cudaCooperativeLaunch, cudaCluster,
  cudaOccupancyMaxActiveClusters, cudaOccupancyMaxPotentialClusterSize]
