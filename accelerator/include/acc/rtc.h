/* <acc/rtc.h>: compiles kernels while the program runs, for C and C++, in place of <nvrtc.h>.
 * Link to acc::rtc_cpu or acc::rtc_cuda.
 *
 * The source is CUDA on every backend, and is not rewritten beforehand. On the CPU this needs an
 * installation with acc-rewrite, acc-cc and the kernel compiler.
 *
 * A null program gives ACCRTC_ERROR_INVALID_PROGRAM, and another null argument
 * ACCRTC_ERROR_INVALID_INPUT. One thread at a time may use a program. */
#ifndef ACC_RTC_H
#define ACC_RTC_H

#include <acc/detail/begin.h>

#include ACC_BACKEND_PART_(rtc)

#ifdef ACC_BACKEND_DECLARES_
#ifdef __cplusplus
extern "C" {
#endif

/* The code's name, as CUDA spells it on every backend. It is static. */
const char *accrtcGetErrorString(accrtcResult error);
accrtcResult accrtcVersion(int *major, int *minor);
/* The compute capabilities that --gpu-architecture takes, in ascending order, as in 80. */
accrtcResult accrtcGetNumSupportedArchs(int *count);
accrtcResult accrtcGetSupportedArchs(int *archs);

/* Copies a source, and the texts of the headers that it may include by `headerNames`. `name` is
 * for messages, and may be NULL. The caller destroys the program, which sets it to NULL. */
accrtcResult accrtcCreateProgram(accrtcProgram *program, const char *source, const char *name,
                                 int headerCount, const char *const *headers,
                                 const char *const *headerNames);
accrtcResult accrtcDestroyProgram(accrtcProgram *program);

/* Takes NVRTC's options. Fails with ACCRTC_ERROR_INVALID_OPTION or ACCRTC_ERROR_COMPILATION, and
 * the log says why. */
accrtcResult accrtcCompileProgram(accrtcProgram program, int optionCount,
                                  const char *const *options);

/* The results of the last compilation. A text's size includes its terminator. On the CPU, the PTX
 * and the CUBIN are the same image, for accdrvModuleLoadData. */
accrtcResult accrtcGetProgramLogSize(accrtcProgram program, size_t *bytes);
accrtcResult accrtcGetProgramLog(accrtcProgram program, char *text);
accrtcResult accrtcGetPTXSize(accrtcProgram program, size_t *bytes);
accrtcResult accrtcGetPTX(accrtcProgram program, char *image);
accrtcResult accrtcGetCUBINSize(accrtcProgram program, size_t *bytes);
accrtcResult accrtcGetCUBIN(accrtcProgram program, char *image);

/* Before compiling: names a kernel, as in "scale<float>", or a variable, as in "&table". A
 * template is instantiated. Later it gives ACCRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION. */
accrtcResult accrtcAddNameExpression(accrtcProgram program, const char *expression);
/* After compiling: its name in the module, which belongs to the program. An expression that was
 * not added in the same spelling gives ACCRTC_ERROR_NAME_EXPRESSION_NOT_VALID. */
accrtcResult accrtcGetLoweredName(accrtcProgram program, const char *expression, const char **name);

#ifdef __cplusplus
}
#endif
#endif

#include <acc/detail/end.h>

#endif
