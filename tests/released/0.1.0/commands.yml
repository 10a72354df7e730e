# What scripts and builds can name.
acc-rewrite: [-p, --database, --diff, --fix, --format, --stats, --root, --config, --policy, --exclude,
  --baseline, --no-baseline, --write-baseline, --changed-since, --shard, --accelerator-module,
  --cuda-path, --no-cuda-toolkit, -j, --jobs, --no-cache, --list-rules, --explain, --version, -h,
  --help, --verify, --build-cmd, --test-cmd, --timeout, --stages, --require, --cuda-arch, --keep]
acc-cc: [--backend, --exec, -v, --verbose, --dryrun, -V, --version, -h, --help, ACC_BACKEND,
  ACC_CUDA_PATH, ACC_COMPILE_LOG, ACC_NVCC_LAUNCHER]
formats: [text, json, sarif, github, html]
rules: [api, header, launch, dynamic-shared, shared-alignment, guard, arch, field, pasted-name,
  unmapped, inline-ptx, warp-sync, active-mask, name-clash, torch-cuda, torch-cuda-import,
  tensor-cuda, tensor-is-cuda, cuda-device-string, unused-waiver, invalid-waiver]
# Each is a CMake target acc::NAME, and a pkg-config module acc-NAME with - for _.
libraries:
  cpu: [cpu, blas_cpu, rand_cpu, process_cpu, params_cpu]
  cuda: [cuda, blas_cuda, rand_cuda, process_cuda, params_cuda]
