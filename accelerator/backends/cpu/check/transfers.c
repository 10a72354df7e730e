#include "transfers.h"

#include "complaints.h"
#include "history.h"
#include "turn.h"
#include "variables.h"
#include "written.h"

// One side of a copy.
typedef struct {
  const Box *box;
  bool is_destination;
  Region *region; // NULL for pageable memory.
} Side;

static Actor this_command(void) { return (Actor){.work = this_order->work}; }

static bool is_on_device(const Region *region) {
  return region && (region->kind == REGION_DEVICE || region->is_variable) &&
         !region_is_for_host(region);
}

static void check_direction(const Side *side, enum accMemcpyKind kind) {
  if (kind == accMemcpyDefault || in_kernel()) return;
  bool is_said_of_device =
      kind == accMemcpyDeviceToDevice ||
      kind == (side->is_destination ? accMemcpyHostToDevice : accMemcpyDeviceToHost);
  if (is_said_of_device ? !side->region && !variables_may_be_unknown(side->box->start)
                        : is_on_device(side->region))
    complain_of_direction(this_order->work, side->region, side->is_destination);
}

static bool open_side(Side *side, struct accExtent extent, enum accMemcpyKind kind) {
  const char *start = side->box->start;
  size_t bytes = (size_t)(box_row(side->box, extent.height - 1, extent.depth - 1) - start);
  bytes += extent.width;
  Region *region = side->region = variables_find_region(start);
  check_direction(side, kind);
  if (!region) return true;
  // A copy may go on into pageable memory that is next to what the program has pinned.
  if (region->kind == REGION_PINNED && region->source == BYTES_OF_OTHERS &&
      !region_holds(region, start, bytes)) {
    side->region = NULL;
    return true;
  }
  if (region->is_freed || !region_holds(region, start, bytes)) {
    complain_of_access(region->is_freed ? USE_AFTER_FREE : OUT_OF_BOUNDS, this_command(), region,
                       start, bytes, side->is_destination);
    return false;
  }
  region_use(region, this_order);
  return true;
}

static size_t offset_of(const Side *side, size_t y, size_t z) {
  return side->region ? (size_t)(box_row(side->box, y, z) - side->region->start) : 0;
}

// Records the copy's accesses. A copy from the device to the host is reported as uninitialized only
// if none of its bytes was written, since programs often fetch a buffer that is partly filled.
static void note_rows(const Side *to, const Side *from, struct accExtent extent) {
  bool has_data = !is_on_device(from->region) || is_on_device(to->region);
  for (size_t z = 0; z < extent.depth; z++)
    for (size_t y = 0; y < extent.height; y++) {
      size_t source = offset_of(from, y, z), destination = offset_of(to, y, z);
      has_data = has_data || written_any(from->region, source, extent.width);
      if (from->region) history_note_command(this_order, from->region, source, extent.width, false);
      if (!to->region) continue;
      history_note_command(this_order, to->region, destination, extent.width, true);
      written_copy(to->region, destination, is_on_device(to->region) ? from->region : NULL, source,
                   extent.width);
    }
  if (!has_data)
    complain_of_access(UNINITIALIZED, this_command(), from->region, from->box->start,
                       extent.width * extent.height * extent.depth, false);
}

bool transfers_check(const Box *to, const Box *from, struct accExtent extent,
                     enum accMemcpyKind kind) {
  if (!this_order || !this_order->work) return true;
  Side destination = {.box = to, .is_destination = true}, source = {.box = from};
  turn_take();
  bool can = open_side(&destination, extent, kind);
  can = (!from || open_side(&source, extent, kind)) && can;
  if (can) note_rows(&destination, &source, extent);
  turn_end();
  return can;
}

void transfers_refuse_overrun(const void *start, size_t bytes) {
  turn_take();
  const Region *region = regions_find(start);
  if (region) complain_of_overrun(trace_here(), region, start, bytes);
  turn_end();
}
