// Handles, and the settings that change nothing here.
#include "work.h"

accsolverStatus_t accsolverDnCreate(accsolverDnHandle_t *handle) {
  REQUIRE(handle);
  REQUIRE_HANDLE(accGetDeviceCount(&(int){0}) == accSuccess);
  *handle = calloc(1, sizeof **handle);
  return *handle ? ACCSOLVER_STATUS_SUCCESS : ACCSOLVER_STATUS_ALLOC_FAILED;
}

accsolverStatus_t accsolverDnDestroy(accsolverDnHandle_t handle) {
  REQUIRE_HANDLE(handle);
  free(handle);
  return ACCSOLVER_STATUS_SUCCESS;
}

accsolverStatus_t accsolverDnSetStream(accsolverDnHandle_t handle, accStream_t stream) {
  REQUIRE_HANDLE(handle);
  handle->stream = stream;
  return ACCSOLVER_STATUS_SUCCESS;
}

accsolverStatus_t accsolverDnGetStream(accsolverDnHandle_t handle, accStream_t *stream) {
  REQUIRE_HANDLE(handle);
  REQUIRE(stream);
  *stream = handle->stream;
  return ACCSOLVER_STATUS_SUCCESS;
}

static accsolverStatus_t accept(bool is_valid) {
  return is_valid ? ACCSOLVER_STATUS_SUCCESS : ACCSOLVER_STATUS_INVALID_VALUE;
}

// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names and types
#define SETTINGS(name, Type, settings)                                                             \
  accsolverStatus_t accsolverDnCreate##name(Type *settings) {                                      \
    REQUIRE(settings);                                                                             \
    *settings = malloc(1);                                                                         \
    return *settings ? ACCSOLVER_STATUS_SUCCESS : ACCSOLVER_STATUS_ALLOC_FAILED;                   \
  }                                                                                                \
  accsolverStatus_t accsolverDnDestroy##name(Type settings) {                                      \
    REQUIRE(settings);                                                                             \
    free(settings);                                                                                \
    return ACCSOLVER_STATUS_SUCCESS;                                                               \
  }

// LAPACK does not iterate as Jacobi's method does: it gives full accuracy, in order, with no
// sweeps.
#define JACOBI(routine, Type)                                                                      \
  accsolverStatus_t accsolverDnX##routine##SetTolerance(Type settings, double tolerance) {         \
    (void)tolerance;                                                                               \
    return accept(settings);                                                                       \
  }                                                                                                \
  accsolverStatus_t accsolverDnX##routine##SetMaxSweeps(Type settings, int sweeps) {               \
    (void)sweeps;                                                                                  \
    return accept(settings);                                                                       \
  }                                                                                                \
  accsolverStatus_t accsolverDnX##routine##SetSortEig(Type settings, int sorts) {                  \
    (void)sorts;                                                                                   \
    return accept(settings);                                                                       \
  }                                                                                                \
  accsolverStatus_t accsolverDnX##routine##GetResidual(accsolverDnHandle_t handle, Type settings,  \
                                                       double *residual) {                         \
    REQUIRE_HANDLE(handle);                                                                        \
    if (residual) *residual = 0;                                                                   \
    return accept(settings && residual);                                                           \
  }                                                                                                \
  accsolverStatus_t accsolverDnX##routine##GetSweeps(accsolverDnHandle_t handle, Type settings,    \
                                                     int *sweeps) {                                \
    REQUIRE_HANDLE(handle);                                                                        \
    if (sweeps) *sweeps = 0;                                                                       \
    return accept(settings && sweeps);                                                             \
  }
// NOLINTEND(bugprone-macro-parentheses)

SETTINGS(Params, accsolverDnParams_t, params)
SETTINGS(SyevjInfo, accsolverSyevjInfo_t, settings)
SETTINGS(GesvdjInfo, accsolverGesvdjInfo_t, settings)
JACOBI(syevj, accsolverSyevjInfo_t)
JACOBI(gesvdj, accsolverGesvdjInfo_t)
