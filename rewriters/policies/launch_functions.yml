# Launches through a function call: no mapping, so each use is a manual finding.
version: 1
library: launch_functions
advice: >-
  A launch that takes untyped arguments or attributes has no neutral form. Write
  accLaunch(kernel)(grid, block, bytes, stream)(arguments), or accLaunchIndirect for a kernel that
  is computed.
prefixes: [cudaLaunch, cudaConfigureCall, cudaSetupArgument, cudaGetParameterBuffer]
