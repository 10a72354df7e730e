// Proves a rewrite before it is written: applies it to a scratch copy of the project, then scans,
// builds and tests that copy. docs/verification.md says what each stage shows.
#pragma once

#include "apply/change.h"
#include "locate/backend.h"
#include "scan/scan.h"
#include "verify/stage.h"

// What the user chose. But for `backends`, all zeros is the default.
typedef struct {
  char *build_command, *test_command; // For the shell. NULL to detect them.
  char *architectures; // Such as "80,90", in place of the project's own. May be NULL.
  double timeout;      // Seconds for each command, or 0 for the default.
  bool keep;           // Whether to leave the scratch copy in place.
  bool checks;         // Whether to add the stage cpu-checks.
  BackendSet backends;
  StageSet selected; // Empty for those of the backends.
  StageSet required; // The stages that may not be skipped.
} VerifySettings;

typedef struct {
  const VerifySettings *settings;
  const ScanRequest *scan_request; // The one that gave `scan`.
  const Scan *scan;
  const GPtrArray *changes; // Of Change. May be empty.
  // Gives the findings that --fix would act on or report for a scan of the scratch copy, whose
  // files have the same names as the user's. The caller frees the list.
  GPtrArray *(*find)(const Scan *scan, void *data);
  void *find_data;
  // Called as each step of a stage starts and every second of it, and with a NULL `step` once the
  // stage is over. May be NULL.
  void (*progress)(StageId id, const Stage *stage, const char *step);
} VerifyRequest;

typedef struct {
  // Passed: no stage failed, and the rewritten project was built. Skipped: none failed, but nothing
  // could be built. Only a pass allows --fix to write.
  StageStatus status;
  char *summary; // One line: what was shown, and what was not.
  bool tested;   // Whether tests ran and passed, on the CPU or on a GPU.
  Stage stages[STAGE_COUNT];
  StageSet reported; // The others were not asked for, and are left out of reports.
  char *logs;        // The folder of the logs, which outlives the run.
  char *scratch;     // The copy of the root, if it was kept; else NULL.
  double seconds;
} Verification;

// Fails only where it could not try, as without room for the copy. On SIGINT, SIGTERM or SIGHUP it
// ends its commands, removes the copy, and raises the signal again.
Verification *verify_run(const VerifyRequest *request, GError **error);
void verification_free(Verification *verification);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Verification, verification_free)
