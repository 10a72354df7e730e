// The words for each error.
#ifndef ACC_NEUTRAL_ERROR_TEXTS_H
#define ACC_NEUTRAL_ERROR_TEXTS_H

#include <acc/neutral/spellings/runtime_errors.h>
#include <acc/neutral/values/runtime_errors.h>

// Programs print and compare these strings, so they are the ones that the CUDA backend gives.
static inline const char *accErrorName_(accError_t error) {
#define ACC_NAME_CASE_(enumerator, name)                                                           \
  case enumerator: return name;
  switch ((int)error) {
    ACC_ERROR_NAMES_(ACC_NAME_CASE_)
  default: return "unrecognized error code";
  }
#undef ACC_NAME_CASE_
}

// A code that the CPU backend never returns is described by its name.
static inline const char *accErrorText_(accError_t error) {
  switch ((int)error) {
  case accSuccess: return "no error";
  case accErrorInvalidValue: return "invalid argument";
  case accErrorMemoryAllocation: return "out of memory";
  case accErrorInvalidConfiguration: return "invalid configuration argument";
  case accErrorInvalidPitchValue: return "invalid pitch argument";
  case accErrorInvalidSymbol: return "invalid device symbol";
  case accErrorInvalidChannelDescriptor: return "invalid channel descriptor";
  case accErrorInvalidFilterSetting: return "linear filtering not supported for non-float type";
  case accErrorInvalidNormSetting: return "read as normalized float not supported for data type";
  case accErrorInvalidMemcpyDirection: return "invalid copy direction for memcpy";
  case accErrorInvalidDeviceFunction: return "invalid device function";
  case accErrorNoDevice: return "no device is available";
  case accErrorInvalidDevice: return "invalid device ordinal";
  case accErrorUnsupportedLimit: return "limit is not supported on this architecture";
  case accErrorInvalidResourceHandle: return "invalid resource handle";
  case accErrorNotReady: return "device not ready";
  case accErrorIllegalAddress: return "an illegal memory access was encountered";
  case accErrorLaunchOutOfResources: return "too many resources requested for launch";
  case accErrorLaunchTimeout: return "the launch timed out and was terminated";
  case accErrorPeerAccessAlreadyEnabled: return "peer access is already enabled";
  case accErrorPeerAccessNotEnabled: return "peer access has not been enabled";
  case accErrorAssert: return "device-side assert triggered";
  case accErrorHostMemoryAlreadyRegistered: return "host memory is already registered";
  case accErrorHostMemoryNotRegistered: return "host memory is not registered";
  case accErrorIllegalInstruction: return "an illegal instruction was encountered";
  case accErrorLaunchFailure: return "unspecified launch failure";
  case accErrorMisalignedAddress: return "misaligned address";
  case accErrorCooperativeLaunchTooLarge: return "too many blocks in cooperative launch";
  case accErrorIllegalState: return "the operation cannot be performed in the present state";
  case accErrorStreamCaptureUnsupported: return "operation not permitted when stream is capturing";
  case accErrorStreamCaptureInvalidated: return "an earlier error has spoiled the capture";
  case accErrorStreamCaptureMerge: return "this would merge two captures";
  case accErrorStreamCaptureUnmatched: return "the capture was not begun in this stream";
  case accErrorStreamCaptureUnjoined: return "capturing stream has unjoined work";
  case accErrorStreamCaptureIsolation: return "a captured stream would wait for uncaptured work";
  case accErrorStreamCaptureImplicit: return "the legacy stream would wait for a captured stream";
  case accErrorCapturedEvent: return "the event was last recorded in a captured stream";
  case accErrorStreamCaptureWrongThread: return "another thread began the capture";
  case accErrorGraphExecUpdateFailure: return "the graph has changed too much to be updated";
  case accErrorNotPermitted: return "operation not permitted";
  case accErrorNotSupported: return "operation not supported";
  case accErrorUnknown: return "unknown error";
  default: return accErrorName_(error);
  }
}

#endif
