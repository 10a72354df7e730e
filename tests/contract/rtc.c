// Libraries: driver rtc
// Compiles CUDA source while it runs, and uses the module in every way.
// HIP: missing
#include "check.h"

#include <acc/driver.h>
#include <acc/rtc.h>

#include <string.h>

static const char source[] =
    "#include \"sub/step.h\"\n"
    "__device__ int base = 100;\n"
    "namespace tables { __constant__ int factors[2] = {2, 3}; }\n"
    "template <class T> __global__ void reverse(char tag, T *out, T add) {\n"
    "  extern __shared__ int tile[];\n"
    "  tile[threadIdx.x] = threadIdx.x * tables::factors[1] + STEP;\n"
    "  __syncthreads();\n"
    "  out[threadIdx.x] = tile[blockDim.x - 1 - threadIdx.x] + base + add + tag;\n"
    "}\n"
    "extern \"C\" __global__ void fetch(float *out, cudaTextureObject_t texture) {\n"
    "  *out = tex1Dfetch<float>(texture, 1);\n"
    "}\n";

static char *take_image(accrtcProgram program) {
  size_t bytes = 0;
  CHECK_OK(accrtcGetPTXSize(program, &bytes));
  char *image = malloc(bytes);
  CHECK_OK(accrtcGetPTX(program, image));
  CHECK_EQ(strlen(image) + 1, bytes);
  return image;
}

static int first_of(ACCDRVdeviceptr memory) {
  int value = 0;
  CHECK_OK(accdrvMemcpyDtoH(&value, memory, sizeof value));
  return value;
}

static void test_launches(ACCDRVfunction kernel, ACCDRVdeviceptr out) {
  struct {
    char tag;
    ACCDRVdeviceptr out;
    int add;
  } packed = {1, out, 1000};
  size_t bytes = offsetof(__typeof__(packed), add) + sizeof(int);
  void *arguments[] = {&packed.tag, &packed.out, &packed.add};
  void *extra[] = {ACCDRV_LAUNCH_PARAM_BUFFER_POINTER, &packed, ACCDRV_LAUNCH_PARAM_BUFFER_SIZE,
                   &bytes, ACCDRV_LAUNCH_PARAM_END};
  CHECK_OK(accdrvLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 16, NULL, arguments, NULL));
  CHECK_EQ(first_of(out), 1115);
  packed.add = 2000;
  CHECK_OK(accdrvLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 16, NULL, NULL, extra));
  CHECK_EQ(first_of(out), 2115);
  packed.add = 3000;
  CHECK_OK(accdrvLaunchCooperativeKernel(kernel, 1, 1, 1, 4, 1, 1, 16, NULL, arguments));
  CHECK_EQ(first_of(out), 3115);

  CHECK_EQ(accdrvLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 16, NULL, arguments, extra),
           ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvLaunchKernel(kernel, 1, 1, 1, 4, 1, 1, 16, NULL, NULL, NULL),
           ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvLaunchKernel(kernel, 0, 1, 1, 4, 1, 1, 16, NULL, arguments, NULL),
           ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvLaunchKernel(kernel, 1, 1, 1, 2048, 1, 1, 16, NULL, arguments, NULL),
           ACCDRV_ERROR_INVALID_VALUE);
  CHECK_EQ(accdrvLaunchKernel(NULL, 1, 1, 1, 4, 1, 1, 16, NULL, arguments, NULL),
           ACCDRV_ERROR_INVALID_HANDLE);
  CHECK_OK(accGetLastError());

  int threads = 0, grid = 0;
  CHECK_OK(accdrvFuncGetAttribute(&threads, ACCDRV_FUNC_ATTRIBUTE_MAX_THREADS_PER_BLOCK, kernel));
  CHECK_EQ(threads, 1024);
  CHECK_OK(accdrvOccupancyMaxPotentialBlockSize(&grid, &threads, kernel, NULL, 0, 256));
  CHECK(grid > 0 && threads == 256);
}

static void test_texture(ACCDRVmodule module, ACCDRVdeviceptr out) {
  ACCDRVfunction kernel;
  ACCDRVtexObject texture;
  ACCDRVdeviceptr texels;
  float got = 0;
  CHECK_OK(accdrvModuleGetFunction(&kernel, module, "fetch"));
  CHECK_OK(accdrvMemAlloc(&texels, 4));
  CHECK_OK(accdrvMemsetD8(texels, 51, 4));
  ACCDRV_RESOURCE_DESC resource = {.resType = ACCDRV_RESOURCE_TYPE_LINEAR,
                                   .res.linear = {texels, ACCDRV_AD_FORMAT_UNSIGNED_INT8, 1, 4}};
  CHECK_OK(accdrvTexObjectCreate(&texture, &resource, &(ACCDRV_TEXTURE_DESC){0}, NULL));
  CHECK_OK(accdrvLaunchKernel(kernel, 1, 1, 1, 1, 1, 1, 0, NULL, (void *[]){&out, &texture}, NULL));
  CHECK_OK(accdrvMemcpyDtoH(&got, out, sizeof got));
  CHECK_NEAR(got, 0.2, 1e-6);
  CHECK_OK(accdrvTexObjectDestroy(texture));
}

// A second load, here through a link, has variables of its own.
static void test_variables(ACCDRVmodule module, char *image, const char *factors) {
  ACCDRVdeviceptr address;
  ACCDRVlinkState link;
  ACCDRVmodule second;
  void *linked;
  size_t bytes = 0;
  CHECK_OK(accdrvModuleGetGlobal(&address, &bytes, module, factors));
  CHECK(bytes == 8 && first_of(address) == 2);
  CHECK_OK(accdrvModuleGetGlobal(&address, NULL, module, "base"));
  CHECK_OK(accdrvMemsetD32(address, 5, 1));
  CHECK_OK(accdrvLinkCreate(0, NULL, NULL, &link));
  CHECK_OK(
      accdrvLinkAddData(link, ACCDRV_JIT_INPUT_PTX, image, strlen(image) + 1, "p", 0, NULL, NULL));
  CHECK_OK(accdrvLinkComplete(link, &linked, &bytes));
  CHECK_OK(accdrvModuleLoadData(&second, linked));
  CHECK_OK(accdrvLinkDestroy(link));
  CHECK_OK(accdrvModuleGetGlobal(&address, NULL, second, "base"));
  CHECK_EQ(first_of(address), 100);
  CHECK_OK(accdrvModuleUnload(second));

  CHECK_EQ(accdrvModuleGetGlobal(&address, NULL, module, "absent"), ACCDRV_ERROR_NOT_FOUND);
#ifdef ACC_BACKEND_CPU
  CHECK_EQ(accdrvModuleGetGlobal(&address, NULL, module, "fetch"), ACCDRV_ERROR_NOT_FOUND);
#else
  CHECK_EQ(accdrvModuleGetGlobal(&address, NULL, module, "fetch"), ACCDRV_ERROR_INVALID_VALUE);
#endif
  CHECK_EQ(accdrvModuleGetFunction(&(ACCDRVfunction){0}, module, "base"), ACCDRV_ERROR_NOT_FOUND);
  CHECK_EQ(accdrvModuleGetFunction(&(ACCDRVfunction){0}, module, "malloc"), ACCDRV_ERROR_NOT_FOUND);
}

static void test_failures(void) {
  accrtcProgram program;
  ACCDRVmodule module;
  char log[8192] = "";
  size_t bytes = 0;
  CHECK_OK(
      accrtcCreateProgram(&program, "__global__ void f() { missing(); }", "bad.cu", 0, NULL, NULL));
  CHECK_EQ(accrtcCompileProgram(program, 1, (const char *[]){"--unheard-of"}),
           ACCRTC_ERROR_INVALID_OPTION);
  CHECK_OK(accrtcDestroyProgram(&program));
  CHECK_OK(
      accrtcCreateProgram(&program, "__global__ void f() { missing(); }", "bad.cu", 0, NULL, NULL));
  CHECK_EQ(accrtcCompileProgram(program, 0, NULL), ACCRTC_ERROR_COMPILATION);
  CHECK_OK(accrtcGetProgramLogSize(program, &bytes));
  if (bytes <= sizeof log) CHECK_OK(accrtcGetProgramLog(program, log));
  CHECK(strstr(log, "bad.cu") && strstr(log, "missing"));
  CHECK_OK(accrtcDestroyProgram(&program));
  CHECK_EQ(accrtcCompileProgram(NULL, 0, NULL), ACCRTC_ERROR_INVALID_PROGRAM);
  CHECK(strcmp(accrtcGetErrorString(ACCRTC_ERROR_COMPILATION), "NVRTC_ERROR_COMPILATION") == 0);
  CHECK_EQ(accdrvModuleLoad(&module, "no such file"), ACCDRV_ERROR_FILE_NOT_FOUND);
  CHECK_EQ(accdrvModuleLoadData(&module, "this is no kind of image"), ACCDRV_ERROR_INVALID_IMAGE);
}

int main(void) {
  require_device();
  ACCDRVcontext context;
  CHECK_OK(accdrvInit(0));
  CHECK_OK(accdrvCtxCreate(&context, NULL, 0, 0));

  accrtcProgram program;
  const char *kernel_name = "", *factors = "";
  CHECK_OK(accrtcCreateProgram(&program, source, "p.cu", 1,
                               (const char *[]){"#define STEP (ONE + 4)"},
                               (const char *[]){"sub/step.h"}));
  CHECK_OK(accrtcAddNameExpression(program, "reverse<int>"));
  CHECK_OK(accrtcAddNameExpression(program, "&tables::factors"));
  CHECK_EQ(accrtcGetLoweredName(program, "reverse<int>", &kernel_name),
           ACCRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION);
  CHECK_OK(accrtcCompileProgram(
      program, 3, (const char *[]){"-DONE=1", "--gpu-architecture=compute_80", "--std=c++17"}));
  CHECK_OK(accrtcGetLoweredName(program, "reverse<int>", &kernel_name));
  CHECK_OK(accrtcGetLoweredName(program, "&tables::factors", &factors));
  CHECK(strcmp(kernel_name, "_Z7reverseIiEvcPT_S0_") == 0);
  CHECK_EQ(accrtcGetLoweredName(program, "other", &factors),
           ACCRTC_ERROR_NAME_EXPRESSION_NOT_VALID);
  CHECK_EQ(accrtcAddNameExpression(program, "fetch"),
           ACCRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION);
  CHECK_OK(accrtcGetLoweredName(program, "&tables::factors", &factors));

  char *image = take_image(program);
  ACCDRVmodule module = NULL;
  ACCDRVfunction kernel = NULL;
  ACCDRVdeviceptr out;
  CHECK_OK(accdrvModuleLoadData(&module, image));
  CHECK_OK(accdrvModuleGetFunction(&kernel, module, kernel_name));
  CHECK_OK(accdrvMemAlloc(&out, 16));
  test_launches(kernel, out);
  test_texture(module, out);
  test_variables(module, image, factors);
  test_failures();
  CHECK_OK(accdrvModuleUnload(module));
#ifdef ACC_BACKEND_CPU
  CHECK_EQ(accdrvModuleUnload(module), ACCDRV_ERROR_INVALID_HANDLE);
  CHECK_EQ(accdrvFuncSetCacheConfig(kernel, ACCDRV_FUNC_CACHE_PREFER_L1),
           ACCDRV_ERROR_INVALID_HANDLE);
#endif
  free(image);
  CHECK_OK(accrtcDestroyProgram(&program));
  CHECK_OK(accdrvCtxDestroy(context));
  return check_status();
}
