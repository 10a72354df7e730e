// The stages of a verification, and what each one showed.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define VERIFY_ERROR (verify_error_quark())
GQuark verify_error_quark(void);

// In the order of the JSON report, where a new stage goes last.
typedef enum {
  STAGE_RESCAN,
  STAGE_CUDA_BUILD,
  STAGE_PTX,
  STAGE_CPU_BUILD,
  STAGE_CPU_TESTS,
  STAGE_GPU_TESTS,
  STAGE_HOST_CODE,
  STAGE_HIP_BUILD,
  STAGE_HIP_TESTS,
  STAGE_CPU_CHECKS,
  STAGE_COUNT
} StageId;

// A bit for each StageId.
typedef unsigned StageSet;
enum {
  CUDA_STAGES =
      1U << STAGE_CUDA_BUILD | 1U << STAGE_PTX | 1U << STAGE_HOST_CODE | 1U << STAGE_GPU_TESTS,
  CPU_STAGES = 1U << STAGE_CPU_BUILD | 1U << STAGE_CPU_TESTS,
  HIP_STAGES = 1U << STAGE_HIP_BUILD | 1U << STAGE_HIP_TESTS,
  // Reports have these even when they are not asked for.
  USUAL_STAGES = 1U << STAGE_RESCAN | CUDA_STAGES | CPU_STAGES,
};

typedef enum { STATUS_SKIPPED, STATUS_PASSED, STATUS_FAILED } StageStatus;

// A source that was seen to be built for one of the CPU's engines, or a kernel to start on it.
typedef struct {
  char *name;
  bool is_compiled; // By the kernel compiler; else for the fiber engine.
  char *reason;     // Why a source was built for fibers, or NULL.
} EngineUse;

// A line of one of the checker's reports.
typedef struct {
  char *file; // NULL if it has no place, and absolute outside the root.
  guint line, column;
  char *text;
  char *who; // The kernel, block and thread, or NULL.
} Remark;

// One of the checker's reports.
typedef struct {
  char *kind;
  guint64 count;
  GArray *remarks; // Of Remark. The first is the error, and has a place.
} Bug;

// Paths in `reason` and `details` are those of the user's tree.
typedef struct {
  StageStatus status;
  char *reason;  // Why it failed or was skipped. If it passed, what it showed.
  char *command; // The command that failed, quoted for a shell, or NULL.
  char *log;     // The path of the stage's log, or NULL.
  // Lines, or NULL: the first errors, the files left out, the findings behind a failure.
  GPtrArray *details;
  // Of EngineUse, by name. NULL unless this is a CPU stage, and it ran.
  GPtrArray *sources, *kernels;
  // Of Bug, and of lines that say what was not checked. NULL unless the checker ran.
  GPtrArray *bugs, *unchecked;
  double seconds;
} Stage;

// As options and reports spell them.
const char *stage_name(StageId id);
const char *stage_status_name(StageStatus status);

// The stages in the order in which they run, from position 0.
StageId stage_at(int position);
int stage_position(StageId id);

// Adds the stages in `list`, such as "ptx,cpu-tests", to `set`. A backend's name stands for its
// stages.
bool stage_set_parse(const char *list, StageSet *set, GError **error);
bool stage_set_has(StageSet set, StageId id);

void stage_conclude(Stage *stage, StageStatus status, const char *format, ...) G_GNUC_PRINTF(3, 4);
void stage_add_detail(Stage *stage, const char *format, ...) G_GNUC_PRINTF(2, 3);
void stage_clear(Stage *stage);

// How many of `uses`, which may be NULL, are of the fiber engine.
guint engine_uses_count_fibers(const GPtrArray *uses);

// The ending of an English plural, for reasons and reports.
static inline const char *plural(guint count) { return count == 1 ? "" : "s"; }
