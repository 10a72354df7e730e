// Each launcher describes a process in variables of its own, and launchers nest: srun starts one
// torchrun a machine, and mpirun starts its daemons through srun. So every launcher that left
// variables makes a claim, the innermost wins, and the rest are checked against it, because a
// forgotten `export RANK=0` would otherwise make every process the main one.
#include "launcher.h"

#include <ctype.h>
#include <errno.h>
#include <limits.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>

typedef struct {
  const char *index, *count, *local_index, *local_count;
} Variables;

typedef enum { TORCHRUN, OPEN_MPI, MPICH, SRUN, LAUNCHER_COUNT } Launcher;

// In order of precedence.
static const Variables launchers[LAUNCHER_COUNT] = {
    [TORCHRUN] = {"RANK", "WORLD_SIZE", "LOCAL_RANK", "LOCAL_WORLD_SIZE"},
    [OPEN_MPI] = {"OMPI_COMM_WORLD_RANK", "OMPI_COMM_WORLD_SIZE", "OMPI_COMM_WORLD_LOCAL_RANK",
                  "OMPI_COMM_WORLD_LOCAL_SIZE"},
    [MPICH] = {"PMI_RANK", "PMI_SIZE", "MPI_LOCALRANKID", "MPI_LOCALNRANKS"},
    [SRUN] = {"SLURM_PROCID", "SLURM_STEP_NUM_TASKS", "SLURM_LOCALID", NULL},
};

enum { UNSET = -1 };

typedef struct {
  Launcher launcher;
  Variables names;
  int index, count, local_index, local_count;
} Claim;

__attribute__((format(printf, 2, 3))) static bool fail(ProcessPlace *place, const char *format,
                                                       ...) {
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(place->error, sizeof place->error, format, arguments);
  va_end(arguments);
  for (char *c = place->error; *c; c++)
    if (iscntrl((unsigned char)*c)) *c = '?';
  return false;
}

// Whether srun started this process. Slurm gives its other steps, such as the batch script and
// salloc's shell, the highest 32-bit numbers.
static bool in_srun_step(void) {
  const unsigned long long last_normal_step = 0xfffffff0;
  const char *step = getenv("SLURM_STEP_ID");
  if (step) return strtoull(step, NULL, 10) <= last_normal_step;
  return getenv(launchers[SRUN].count) != NULL;
}

static bool is_present(Launcher launcher) {
  const Variables *names = &launchers[launcher];
  if (launcher == SRUN) return in_srun_step();
  // `srun --mpi=pmi2` sets PMI_RANK and PMI_SIZE too, but not the local index.
  if (launcher == MPICH && in_srun_step() && !getenv(names->local_index)) return false;
  return getenv(names->index) || getenv(names->count) || getenv(names->local_index);
}

static bool read_number(const char *name, int *number, ProcessPlace *place) {
  const char *text = name ? getenv(name) : NULL;
  *number = UNSET;
  if (!text) return true;
  char *end;
  errno = 0;
  long value = strtol(text, &end, 10);
  if (!isdigit((unsigned char)text[0]) || *end || errno || value > INT_MAX)
    return fail(place, "%s is '%.40s', which is not a number from 0 up: correct it or unset it",
                name, text);
  *number = (int)value;
  return true;
}

static bool impossible(ProcessPlace *place, const char *name, int value, const char *other_name,
                       int other_value) {
  return fail(place, "%s=%d contradicts %s=%d: correct them or unset them", name, value, other_name,
              other_value);
}

static bool check_claim(const Claim *claim, ProcessPlace *place) {
  const Variables *names = &claim->names;
  if (claim->index == UNSET || claim->count == UNSET)
    return fail(place, "%s is not set: set both %s and %s, or unset them and %s",
                claim->index == UNSET ? names->index : names->count, names->index, names->count,
                names->local_index);
  if (claim->index >= claim->count)
    return impossible(place, names->index, claim->index, names->count, claim->count);
  // Open MPI may number a machine's processes in another order than the run's.
  if (claim->local_index > claim->index &&
      (claim->launcher != OPEN_MPI || claim->local_index >= claim->count))
    return impossible(place, names->local_index, claim->local_index, names->index, claim->index);
  if (claim->local_count == UNSET) return true;
  if (claim->local_count > claim->count || claim->local_count == 0)
    return impossible(place, names->local_count, claim->local_count, names->count, claim->count);
  if (claim->local_index >= claim->local_count)
    return impossible(place, names->local_index, claim->local_index, names->local_count,
                      claim->local_count);
  return true;
}

static bool read_claim(Launcher launcher, Claim *claim, ProcessPlace *place) {
  *claim = (Claim){.launcher = launcher, .names = launchers[launcher]};
  if (launcher == SRUN && !getenv(claim->names.count)) claim->names.count = "SLURM_NTASKS";
  return read_number(claim->names.index, &claim->index, place) &&
         read_number(claim->names.count, &claim->count, place) &&
         read_number(claim->names.local_index, &claim->local_index, place) &&
         read_number(claim->names.local_count, &claim->local_count, place) &&
         check_claim(claim, place);
}

static bool same_process(const Claim *a, const Claim *b) {
  return a->index == b->index && a->count == b->count;
}

// Whether the processes of `outer` can have started those of `inner` as one run.
static bool can_nest(const Claim *inner, const Claim *outer) {
  if (outer->count == 1) return true;
  // `srun --pty bash` gives its first task the terminal. The others' shells end at once.
  if (outer->launcher == SRUN && outer->index == 0 && getenv("SLURM_PTY_PORT")) return true;
  // Under mpirun, Slurm's variables describe mpirun's daemons.
  if (inner->launcher != TORCHRUN) return outer->launcher == SRUN || same_process(inner, outer);
  if (inner->count < outer->count) return false;
  // torchrun numbers its machines as they arrive, but several of them must have met.
  if (getenv("TORCHELASTIC_RUN_ID")) return inner->local_count != inner->count;
  if (inner->count == outer->count) return same_process(inner, outer);
  return inner->index != 0 || outer->index == 0;
}

static bool check_nesting(const Claim *inner, const Claim *outer, ProcessPlace *place) {
  return can_nest(inner, outer) ||
         fail(place,
              "%s=%d and %s=%d contradict %s=%d and %s=%d: unset the variables of the launcher "
              "that did not start this process",
              inner->names.index, inner->index, inner->names.count, inner->count,
              outer->names.index, outer->index, outer->names.count, outer->count);
}

ProcessPlace launcher_read_place(void) {
  ProcessPlace place = {.index = UNSET, .count = UNSET, .local_index = UNSET};
  Claim claims[LAUNCHER_COUNT];
  int found = 0;
  for (Launcher launcher = 0; launcher < LAUNCHER_COUNT; launcher++)
    if (is_present(launcher) && !read_claim(launcher, &claims[found++], &place)) return place;
  if (found == 0) return (ProcessPlace){.count = 1};
  if (found > 1 && !check_nesting(&claims[0], &claims[1], &place)) return place;
  if (found > 2 && !check_nesting(&claims[1], &claims[2], &place)) return place;

  place.index = claims[0].index;
  place.count = claims[0].count;
  for (int i = 0; i < found; i++) {
    if (place.local_index == UNSET && same_process(&claims[0], &claims[i]))
      place.local_index = claims[i].local_index;
    // All processes must agree on this, though torchrun may have changed the numbers of some.
    place.speaks_mpi |= claims[i].launcher != TORCHRUN && claims[i].count == place.count;
  }
  if (place.index == 0 && place.local_index == UNSET) place.local_index = 0;
  if (place.local_index == UNSET)
    fail(&place, "%s is not set, so this process's number on its machine is unknown: set it",
         claims[0].names.local_index);
  return place;
}
