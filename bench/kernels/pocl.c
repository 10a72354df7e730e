// Runs kernels.cl, from the current folder, on PoCL or under Oclgrind.
#include "cases.h"

#define CL_TARGET_OPENCL_VERSION 200
#include <CL/cl.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

static cl_context context;
static cl_command_queue queue;
static cl_program program;
static cl_kernel kernel;
static cl_mem in, out;

static void require(int condition, const char *what) {
  if (condition) return;
  fprintf(stderr, "PoCL: cannot %s\n", what);
  exit(2);
}

static cl_device_id find_device(void) {
  cl_platform_id platforms[8];
  cl_uint count = 0;
  clGetPlatformIDs(8, platforms, &count);
  cl_device_id device = NULL;
  for (cl_uint i = 0; i < count && i < 8 && !device; i++) {
    char name[128] = "";
    clGetPlatformInfo(platforms[i], CL_PLATFORM_NAME, sizeof name, name, NULL);
    if (strstr(name, "Portable") || strstr(name, "Oclgrind"))
      clGetDeviceIDs(platforms[i], CL_DEVICE_TYPE_CPU, 1, &device, NULL);
  }
  require(device != NULL, "find its CPU device: install pocl-opencl-icd");
  return device;
}

static void build_program(void) {
  cl_device_id device = find_device();
  context = clCreateContext(NULL, 1, &device, NULL, NULL, NULL);
  queue = clCreateCommandQueueWithProperties(context, device, NULL, NULL);
  const char *source = "#include \"kernels.cl\"\n";
  program = clCreateProgramWithSource(context, 1, &source, NULL, NULL);
  char options[128];
  snprintf(options, sizeof options, "-I. -DBLOCK=%d -DTILE=%d -DCOMPUTE_STEPS=%d", BLOCK, TILE,
           COMPUTE_STEPS);
  require(clBuildProgram(program, 1, &device, options, NULL, NULL) == CL_SUCCESS,
          "build kernels.cl");
}

void open_pocl(const Case *job) {
  if (!program) build_program();
  kernel = clCreateKernel(program, job->name, NULL);
  in = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, (size_t)job->inputs * 4, job->in, NULL);
  out = clCreateBuffer(context, CL_MEM_USE_HOST_PTR, (size_t)job->outputs * 4, job->out, NULL);
  require(kernel && in && out, "prepare a kernel");
  clSetKernelArg(kernel, 0, sizeof job->n, &job->n);
  clSetKernelArg(kernel, 1, sizeof(cl_mem), (void *)&in);
  clSetKernelArg(kernel, 2, sizeof(cl_mem), (void *)&out);
}

void run_pocl(const Case *job) {
  size_t global[] = {(size_t)job->n, (size_t)job->n}, local[] = {job->square ? TILE : BLOCK, TILE};
  cl_int error = clEnqueueNDRangeKernel(queue, kernel, job->square ? 2 : 1, NULL, global, local, 0,
                                        NULL, NULL);
  require(error == CL_SUCCESS && clFinish(queue) == CL_SUCCESS, "run a kernel");
}

void close_pocl(void) {
  clReleaseMemObject(in);
  clReleaseMemObject(out);
  clReleaseKernel(kernel);
}
