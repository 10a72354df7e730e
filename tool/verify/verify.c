#include "verify/verify.h"

Verification *verify_run(const VerifyRequest *request, GError **error) {
  (void)request;
  g_set_error(error, VERIFY_ERROR, 0, "--verify is not available in this build");
  return NULL;
}

void verification_free(Verification *verification) { g_free(verification); }
