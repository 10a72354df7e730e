// What a checked kernel calls before each access to memory.
#include "complaints.h"
#include "flags.h"
#include "history.h"
#include "shadow.h"
#include "symbol.h"
#include "turn.h"
#include "variables.h"
#include "written.h"

#include <dlfcn.h>
#include <stdlib.h>

enum { FEW_BYTES = 56, LOWEST_ADDRESS = 1 << 16, ADDRESS_BITS = 47, MOST_STRAY_BYTES = 1 << 30 };

// Scratch memory, to which an invalid access is redirected so that the kernel can go on. A read of
// it gives zeros.
static void *stray_memory(size_t bytes, bool writes) {
  static Room rooms[2];
  Room *room = &rooms[writes];
  if (bytes > MOST_STRAY_BYTES || !room_reserve(room, bytes > FEW_BYTES ? bytes : FEW_BYTES))
    accCpuTrap();
  return memset(room->start, 0, bytes);
}

static void complain(BugKind kind, accCpuSite *site, const Region *region, const void *address,
                     size_t bytes) {
  complain_of_access(kind, (Actor){.site = site}, region, address, bytes,
                     site->flags & accCpuSiteWrites);
}

static void *refuse(BugKind kind, accCpuSite *site, const Region *region, const void *address,
                    size_t bytes) {
  complain(kind, site, region, address, bytes);
  return stray_memory(bytes, site->flags & accCpuSiteWrites);
}

// ---- Races ----

// Whether an atomic operation is sure to change nothing: a compare-and-swap that will fail, or an
// addition of 0. Kernels use those to read a flag.
static bool only_reads(const accCpuSite *site, const Use *use, const void *operand) {
  if (site->flags & accCpuSiteComparesOperand)
    return memcmp(use->address, operand, use->bytes) != 0;
  return site->flags & accCpuSiteAddsOperand && *(const unsigned long long *)operand == 0;
}

// Checks an atomic or volatile access, which may also acquire from a flag or release to it.
// `region` is NULL for the engine's own memory, where the dialect keeps flags too.
static __attribute__((noinline)) void note_strong(Block *block, Region *region, Use use,
                                                  const void *operand) {
  unsigned rank = access_rank(use.access), flags = use.site->flags;
  unsigned declared = block->threads[rank].declared;
  bool writes = flags & accCpuSiteWrites && !only_reads(use.site, &use, operand);
  bool is_of_block = declared & accCpuDeclaredOfBlock;
  if (flags & accCpuSiteReads) flags_acquire(block, rank, use.address);
  use.kind = writes || declared & accCpuDeclaredWrites ? STRONG_WRITE : STRONG_READ;
  use.access |= (Access)is_of_block << OF_BLOCK_BIT;
  if (region)
    history_note_thread(block, region, (size_t)((const char *)use.address - region->start),
                        use.bytes, &use);
  // A thread that spins on an exchange stores the value that is there, and so releases nothing.
  bool exchanges_same_value =
      flags & accCpuSiteReads && use.value && memcmp(use.address, use.value, use.bytes) == 0;
  if (!writes || exchanges_same_value) return;
  bool has_release_order =
      declared ? declared & accCpuDeclaredReleases : flags & accCpuSiteReleases;
  if (has_release_order) flags_fence(block, rank, is_of_block ? SCOPE_BLOCK : SCOPE_DEVICE);
  flags_release(block, rank, use.address);
}

static inline bool is_strong(const Block *block, const accCpuSite *site, unsigned rank) {
  unsigned flags = site->flags;
  return flags & (accCpuSiteAtomic | accCpuSitePolls) || block->threads[rank].declared ||
         (flags & accCpuSiteVolatile && flags & accCpuSiteWrites);
}

static inline Access access_at(const accCpuSite *site, unsigned rank) {
  return now << STAMP_SHIFT | (Access)site->number << RANK_BITS | rank;
}

static inline Use describe(accCpuSite *site, const void *address, size_t bytes,
                           const void *operand) {
  return (Use){.site = site,
               .kind = site->flags & accCpuSiteWrites ? PLAIN_WRITE : PLAIN_READ,
               .access = access_at(site, running_rank()),
               .address = address,
               .value = site->flags & accCpuSiteStoresOperand ? operand : NULL,
               .bytes = bytes};
}

// ---- Accesses within a region ----

static inline void check_written(accCpuSite *site, Region *region, size_t offset, size_t bytes) {
  bool needs_value = (site->flags & (accCpuSiteReads | accCpuSiteMayBeUnset)) == accCpuSiteReads;
  if (needs_value && !(bytes <= FEW_BYTES && written_any_of_few(region, offset, bytes)) &&
      !written_any(region, offset, bytes))
    complain_of_access(UNINITIALIZED, (Actor){.site = site}, region, region->start + offset, bytes,
                       false);
  if (!(site->flags & accCpuSiteWrites)) return;
  if (bytes <= FEW_BYTES)
    written_set_few(region, offset, bytes);
  else
    written_set(region, offset, bytes);
}

static void *check_within(Block *block, accCpuSite *site, Region *region, void *address,
                          size_t bytes, const void *operand) {
  // It is redirected, since this processor might fault on it too.
  if ((uintptr_t)address & (site->alignment - 1))
    return refuse(MISALIGNED, site, region, address, bytes);
  size_t offset = (size_t)((char *)address - region->start);
  if (region->written) check_written(site, region, offset, bytes);
  if (region->kind == REGION_CONSTANT && !region->is_variable) return address;
  Use use = describe(site, address, bytes, operand);
  if (is_strong(block, site, access_rank(use.access)))
    note_strong(block, region, use, operand);
  else
    history_note_thread(block, region, offset, bytes, &use);
  return address;
}

// ---- Finding the region ----

static bool is_on_a_stack(const Worker *worker, const void *address) {
  for (unsigned set = 0; set < worker->stacks.mapped; set++) {
    const Stack *first = worker->stacks.stacks[set], *last = first + STACKS_PER_SET - 1;
    if (range_holds((Range){first->base, last->base + last->size}, address)) return true;
  }
  return false;
}

static bool is_private(const void *address) {
  Worker *worker = this_worker;
  const accCpuLaunch *launch = worker->grid->launch;
  char *arguments = (char *)launch->body;
  return is_on_a_stack(worker, address) ||
         range_holds((Range){arguments, arguments + launch->bodyBytes}, address) ||
         range_holds((Range){(char *)worker, (char *)(worker + 1)}, address);
}

// Whether the address is in the constants of another binary than the kernel's. Kernels may read
// those, such as the C library's tables.
static bool is_of_library(const accCpuSite *site, const void *address) {
  Dl_info own, other;
  return dladdr(address, &other) && dladdr(site, &own) && own.dli_fbase != other.dli_fbase &&
         !symbol_is_static(address, 1, true);
}

static void *check_unknown(accCpuSite *site, void *address, size_t bytes) {
  static struct {
    const accCpuSite *site;
    const char *page;
    bool is_allowed;
  } last;
  if ((uintptr_t)address < LOWEST_ADDRESS || (uintptr_t)address >> ADDRESS_BITS)
    return refuse(OUT_OF_BOUNDS, site, NULL, address, bytes);
  if (last.site != site || last.page != page_of(address)) {
    last.site = site;
    last.page = page_of(address);
    last.is_allowed = variables_may_be_unknown(address) || is_of_library(site, address);
  }
  if (!last.is_allowed) complain(DEVICE_ACCESS, site, NULL, address, bytes);
  return address;
}

// The region that the access was meant for, which need not be the one that it lands in.
//
// `base` may point just past its array. An access from one allocation that lands in another is
// allowed, since programs use the distance between two as an offset. From a variable or from shared
// memory it is not.
static Region *find_meant(const void *address, const void *base) {
  Region *region = variables_find_region(address);
  if (region && region_holds(region, base, 0)) return region;
  Region *of_base = regions_find(base);
  if (!of_base) of_base = regions_find((const char *)base - 1);
  bool is_fixed = of_base && (of_base->kind == REGION_SHARED || of_base->is_variable) &&
                  region_holds(of_base, base, 0);
  return !region || is_fixed ? of_base : region;
}

static __attribute__((noinline)) void *check_slowly(Block *block, accCpuSite *site, void *address,
                                                    const void *base, size_t bytes,
                                                    const void *operand) {
  if (!site->number) site_number(site);
  if (is_private(address)) {
    if (site->flags & accCpuSiteAtomic)
      note_strong(block, NULL, describe(site, address, bytes, operand), operand);
    return address;
  }
  Region *region = find_meant(address, base);
  if (!region) {
    const Room *room = &this_worker->static_shared;
    bool is_between = range_holds((Range){room->start, room->start + room->bytes}, address);
    return is_between ? refuse(OUT_OF_BOUNDS, site, NULL, address, bytes)
                      : check_unknown(site, address, bytes);
  }
  if (region->is_freed) return refuse(USE_AFTER_FREE, site, region, address, bytes);
  if (!region_holds(region, address, bytes))
    return refuse(OUT_OF_BOUNDS, site, region, address, bytes);
  region_use(region, block->order);
  site->lastRegion = region;
  return check_within(block, site, region, address, bytes, operand);
}

static inline bool is_usable(const Region *region, const void *address, const void *base,
                             size_t bytes) {
  size_t offset = (uintptr_t)address - (uintptr_t)region->start, usable = region->usable;
  return offset < usable && bytes <= usable - offset &&
         (uintptr_t)base - (uintptr_t)region->start <= usable;
}

static __attribute__((noinline)) void *check(Block *block, accCpuSite *site, void *address,
                                             const void *base, size_t bytes, const void *operand) {
  Region *region = site->lastRegion;
  return region && is_usable(region, address, base, bytes)
             ? check_within(block, site, region, address, bytes, operand)
             : check_slowly(block, site, address, base, bytes, operand);
}

// Nearly all accesses are plain, aligned, in the same region as the last at their site, and
// correct. Returns false for any other, having changed nothing.
static inline __attribute__((always_inline)) bool pass_usual(const Block *block,
                                                             const accCpuSite *site,
                                                             const void *address, const void *base,
                                                             size_t bytes, bool writes) {
  Region *region = site->lastRegion;
  if (!region || site->flags & (accCpuSiteAtomic | accCpuSiteVolatile) ||
      !is_usable(region, address, base, bytes) || bytes > WIDEST_CELL)
    return false;
  size_t offset = (size_t)((const char *)address - region->start);
  unsigned rank = running_rank();
  if ((offset | (uintptr_t)address) & (bytes - 1) || block->threads[rank].declared ||
      (!writes && region->written && !written_any_of_few(region, offset, bytes)) ||
      !shadow_note_usual(block, region, offset, bytes, writes, access_at(site, rank)))
    return false;
  if (writes && region->written) written_set_few(region, offset, bytes);
  return true;
}

static inline __attribute__((always_inline)) bool is_usual(const Block *block,
                                                           const accCpuSite *site,
                                                           const void *address, const void *base,
                                                           size_t bytes) {
  return site->flags & accCpuSiteWrites ? pass_usual(block, site, address, base, bytes, true)
                                        : pass_usual(block, site, address, base, bytes, false);
}

// A function of its own, so that the fast path need not store its operand to take its address.
static __attribute__((noinline)) void *
check_with_operand(accCpuSite *site, void *address, const void *base, unsigned long long operand) {
  return check(this_block, site, address, base, site->bytes, &operand);
}

// ---- The calls ----

void *accCpuCheckAccess(accCpuSite *site, void *address, const void *base,
                        unsigned long long operand) {
  const Block *block = this_block;
  if (!block || is_usual(block, site, address, base, site->bytes)) return address;
  return check_with_operand(site, address, base, operand);
}

void *accCpuCheckRange(accCpuSite *site, void *address, const void *base, size_t bytes,
                       const void *source) {
  Block *block = this_block;
  if (!block || !bytes || is_usual(block, site, address, base, bytes)) return address;
  return check(block, site, address, base, bytes, source);
}

void *accCpuCheckLocal(accCpuSite *site, size_t offset, size_t bytes, size_t variableBytes,
                       const char *name) {
  turn_take();
  Region local = {.bytes = variableBytes, .kind = REGION_LOCAL, .name = name};
  if (bytes)
    complain_of_access(OUT_OF_BOUNDS,
                       this_block ? (Actor){.site = site}
                                  : (Actor){.trace = trace_at(site_place(site))},
                       &local, (void *)offset, bytes, site->flags & accCpuSiteWrites);
  void *stray = stray_memory(bytes, site->flags & accCpuSiteWrites);
  turn_end();
  return stray;
}

void accCpuCheckFence(int isOfBlock) {
  Block *block = this_block;
  if (!block) return;
  unsigned rank = running_rank(), declared = block->threads[rank].declared;
  if (declared && !(declared & accCpuDeclaredReleases)) return;
  flags_fence(block, rank,
              isOfBlock || declared & accCpuDeclaredOfBlock ? SCOPE_BLOCK : SCOPE_DEVICE);
}

unsigned accCpuCheckDeclare(unsigned traits) {
  if (!this_block) return 0;
  ThreadState *thread = &this_block->threads[running_rank()];
  unsigned before = thread->declared;
  thread->declared = traits;
  return before;
}
