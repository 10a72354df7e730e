# cuFile (GPUDirect Storage): no mapping, so each use is a manual finding.
version: 1
library: cufile
advice: >-
  cuFile has no neutral form. Read into memory from accMallocHost, and copy with accMemcpyAsync.
  Otherwise keep this code under #ifdef ACC_BACKEND_CUDA.
prefixes: [cuFile, CUfile, CUFILE_, CU_FILE_]
headers:
  cufile.h: {manual: ""}
constants:
  IS_CUFILE_ERR: {manual: ""}
