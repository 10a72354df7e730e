#include "timeline.h"

#include "turn.h"

#include <stdlib.h>
#include <string.h>

enum { MOST_OLD_RUNS = 1 << 18 };

Stamp now;
static Run *runs;
static size_t count, room;

Stamp tick(void) {
  if (++now >> STAMP_BITS) give_up("it has counted 2^37 waits; check a shorter run");
  return now;
}

void work_release(Work *work) {
  if (--work->holders) return;
  free(work->kernel);
  free(work);
}

Stamp timeline_start_run(Work *work, uint64_t block) {
  static Stamp sole_since;
  if (count == room) {
    room = 2 * room + 64;
    runs = must_have(realloc(runs, room * sizeof *runs));
  }
  tick();
  if (!count || runs[count - 1].work != work) sole_since = now;
  work->holders++;
  runs[count++] = (Run){now, work, block};
  return sole_since;
}

static bool holds(size_t index, Stamp stamp) {
  return index < count && runs[index].start <= stamp &&
         (index + 1 == count || stamp < runs[index + 1].start);
}

const Run *timeline_find(Stamp stamp) {
  static size_t last_found;
  if (holds(last_found, stamp)) return &runs[last_found];
  if (!count || stamp < runs[0].start) return NULL;
  size_t low = 0;
  for (size_t high = count; high - low > 1;) {
    size_t middle = (low + high) / 2;
    *(runs[middle].start <= stamp ? &low : &high) = middle;
  }
  return &runs[last_found = low];
}

static void drop_oldest(size_t dropped) {
  if (!dropped) return;
  for (size_t i = 0; i < dropped; i++) work_release(runs[i].work);
  count -= dropped;
  memmove(runs, runs + dropped, count * sizeof *runs);
}

static void merge_blocks(void) {
  size_t kept = 0;
  for (size_t i = 0; i < count; i++)
    if (kept && runs[kept - 1].work == runs[i].work) {
      runs[kept - 1].block = UNKNOWN_BLOCK;
      runs[i].work->holders--;
    } else {
      runs[kept++] = runs[i];
    }
  count = kept;
}

void timeline_forget(Stamp floor) {
  size_t ended = 0;
  while (ended < count && (ended + 1 < count ? runs[ended + 1].start - 1 : now) <= floor) ended++;
  drop_oldest(ended);
  if (count <= MOST_OLD_RUNS) return;
  merge_blocks();
  if (count > MOST_OLD_RUNS / 2) drop_oldest(count - MOST_OLD_RUNS / 2);
}
