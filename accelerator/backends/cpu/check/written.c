#include "written.h"

#include "turn.h"

#include <stdlib.h>
#include <sys/mman.h>

static bool bit_at(const Region *region, size_t offset) {
  return region->written[offset / 8] >> offset % 8 & 1;
}

static void put_bit(Region *region, size_t offset, bool bit) {
  unsigned char *byte = &region->written[offset / 8];
  *byte = (unsigned char)((*byte & ~(1U << offset % 8)) | (unsigned)bit << offset % 8);
}

void written_clear(Region *region) {
  size_t bytes = region->bytes / 8 + sizeof(uint64_t);
  if (region->written)
    memset(region->written, 0, bytes);
  else
    region->written = must_allocate(bytes);
}

void written_set(Region *region, size_t offset, size_t bytes) {
  if (!region->written) return;
  size_t end = offset + bytes;
  while (offset < end && offset % 8) put_bit(region, offset++, true);
  while (offset < end && end % 8) put_bit(region, --end, true);
  memset(region->written + offset / 8, 0xff, (end - offset) / 8);
}

// Whether the host may have written the page, whose stores the checker does not see. A page that
// was never touched is not resident. A swapped-out page is not either, so its contents are checked
// for zeros too.
static bool may_be_from_host(Region *region, const char *address) {
  static const char zeros[PAGE_BYTES];
  char *page = page_of(address);
  unsigned char residence = 1;
  mincore(page, PAGE_BYTES, &residence);
  if (!(residence & 1) && memcmp(page, zeros, PAGE_BYTES) == 0) return false;
  size_t offset = (size_t)(page - region->start), rest = region->bytes - offset;
  written_set(region, offset, rest < PAGE_BYTES ? rest : PAGE_BYTES);
  return true;
}

bool written_any(Region *region, size_t offset, size_t bytes) {
  if (!region->written) return true;
  for (size_t at = offset, end = offset + bytes; at < end; at++)
    if (at % 8 == 0 && !region->written[at / 8])
      at += 7;
    else if (bit_at(region, at))
      return true;
  for (size_t at = offset; region->users && at < offset + bytes; at += PAGE_BYTES - at % PAGE_BYTES)
    if (may_be_from_host(region, region->start + at)) return true;
  return false;
}

void written_copy(Region *to, size_t to_offset, const Region *from, size_t from_offset,
                  size_t bytes) {
  // A copy within a region may overlap itself.
  if (!to->written || !from || !from->written || from->users || from == to) {
    written_set(to, to_offset, bytes);
    return;
  }
  size_t done = to_offset % 8 || from_offset % 8 ? 0 : bytes / 8 * 8;
  memcpy(to->written + to_offset / 8, from->written + from_offset / 8, done / 8);
  for (; done < bytes; done++) put_bit(to, to_offset + done, bit_at(from, from_offset + done));
}
