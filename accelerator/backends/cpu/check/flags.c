// A vector clock for each thread would grow with the grid, and each acquire would copy one.
// Instead, what a thread has acquired is a node in a graph whose nodes never change. A release is a
// node with two parents: the flag's previous release, and what the releasing thread had acquired.
// The graph is searched only for an access that would otherwise be a race.
#include "flags.h"

#include "report.h"
#include "turn.h"

#include <search.h>
#include <stdlib.h>

enum { MOST_NODES = 1 << 22 };

// With `block` ALL_BLOCKS, the releases of a flag; otherwise those that one block has made there.
typedef struct {
  const void *address;
  uint64_t block;
  struct Knowledge *last;
  bool is_acquired;
} Releases;
#define ALL_BLOCKS UINT64_MAX

typedef struct Knowledge {
  struct Knowledge *parents[2], *next_made, *next_to_visit;
  Stamp made;
  unsigned long visit, flag_visit; // The last search that got here, and to a later release.
  // For a release. Other nodes only join their parents.
  Releases *flag;
  struct Knowledge *earlier_of_block;
  unsigned rank;
  Cover covers[SCOPES];
} Knowledge;

typedef struct Flags {
  void *tree; // Of Releases.
  Knowledge *nodes;
  size_t count;
} Flags;

static int compare(const void *left, const void *right) {
  const Releases *a = left, *b = right;
  if (a->address != b->address) return (size_t)a->address < (size_t)b->address ? -1 : 1;
  return (a->block > b->block) - (a->block < b->block);
}

static Releases *find_releases(const Flags *flags, const void *address, uint64_t block) {
  Releases **found = tfind(&(Releases){.address = address, .block = block}, &flags->tree, compare);
  return found ? *found : NULL;
}

static Releases *need_releases(Flags *flags, const void *address, uint64_t block) {
  Releases *releases = find_releases(flags, address, block);
  if (releases) return releases;
  releases = must_allocate(sizeof *releases);
  *releases = (Releases){.address = address, .block = block};
  return *(Releases **)must_have(tsearch(releases, &flags->tree, compare));
}

static bool is_full(const Flags *flags) { return flags && flags->count >= MOST_NODES; }

static Knowledge *add_node(Flags *flags, Knowledge *one, Knowledge *other) {
  Knowledge *node = must_allocate(sizeof *node);
  *node = (Knowledge){.parents = {one, other}, .next_made = flags->nodes, .made = now};
  if (++flags->count == MOST_NODES)
    report_unchecked("races in the rest of kernel %s, which has used flags over 4 million times",
                     this_order->work->kernel);
  return flags->nodes = node;
}

static Knowledge *join(Flags *flags, Knowledge *one, Knowledge *other) {
  if (!one || !other || one == other || is_full(flags)) return one ? one : other;
  if (one->flag && one->flag == other->flag && one->made != other->made)
    return one->made > other->made ? one : other;
  return add_node(flags, one, other);
}

void flags_free(Flags *flags) {
  if (!flags) return;
  tdestroy(flags->tree, free);
  for (Knowledge *node = flags->nodes, *next; node; node = next) {
    next = node->next_made;
    free(node);
  }
  free(flags);
}

// ---- Events ----

void flags_fence(Block *block, unsigned rank, Scope widest) {
  WarpState *warp = &block->warps[rank / DEVICE_WARP_SIZE];
  Cover cover = {tick(), later(warp->met, warp->met_partly), block->synced};
  for (Scope scope = 0; scope <= widest; scope++) {
    block->threads[rank].fenced[scope] = cover;
    block->fenced[scope] = warp->fenced[scope] = now;
  }
  block->order->work->has_fenced |= widest == SCOPE_DEVICE;
}

void flags_acquire(Block *block, unsigned rank, const void *address) {
  Flags *flags = block->watch->flags;
  Releases *flag = flags ? find_releases(flags, address, ALL_BLOCKS) : NULL;
  ThreadState *thread = &block->threads[rank];
  if (!flag || flag->last == thread->last_acquired) return;
  flag->is_acquired = true;
  thread->last_acquired = flag->last;
  thread->knowledge = join(flags, thread->knowledge, flag->last);
  block->has_knowledge = true;
}

bool flags_have(const Block *block, const void *address) {
  const Flags *flags = block->watch->flags;
  const Releases *flag = flags ? find_releases(flags, address, ALL_BLOCKS) : NULL;
  return flag && flag->is_acquired;
}

static Cover cover_of(const Block *block, unsigned rank, Scope scope) {
  Cover cover = block->threads[rank].fenced[scope];
  cover.warp = later(cover.warp, block->warps[rank / DEVICE_WARP_SIZE].published[scope]);
  cover.block = later(cover.block, block->published[scope]);
  return cover;
}

static Stamp end_of(Cover cover) { return later(cover.own, later(cover.warp, cover.block)); }

void flags_release(Block *block, unsigned rank, const void *address) {
  bool follows_fence = block->fenced[SCOPE_BLOCK] >= block->started &&
                       end_of(cover_of(block, rank, SCOPE_BLOCK)) >= block->started;
  if (!follows_fence || is_full(block->watch->flags)) return;
  if (!block->watch->flags) block->watch->flags = must_allocate(sizeof(Flags));
  Flags *flags = block->watch->flags;
  Releases *flag = need_releases(flags, address, ALL_BLOCKS);
  Releases *of_block = need_releases(flags, address, block->index);
  tick();
  Knowledge *node = add_node(flags, flag->last, block->threads[rank].knowledge);
  node->flag = flag;
  node->earlier_of_block = of_block->last;
  node->rank = rank;
  for (Scope scope = 0; scope < SCOPES; scope++) node->covers[scope] = cover_of(block, rank, scope);
  flag->last = of_block->last = node;
}

// Gives each of these threads all that any of them has acquired. Neighbours mostly hold the same
// node, which needs no new one.
static void share(Block *block, unsigned first, unsigned end, unsigned lanes) {
  Knowledge *all = NULL, *last = NULL;
  for (unsigned rank = first; rank < end; rank++) {
    Knowledge *own = block->threads[rank].knowledge;
    if (!(lanes >> rank % DEVICE_WARP_SIZE & 1) || own == last) continue;
    all = join(block->watch->flags, all, own);
    last = own;
  }
  for (unsigned rank = first; rank < end; rank++)
    if (lanes >> rank % DEVICE_WARP_SIZE & 1) block->threads[rank].knowledge = all;
}

void flags_share_among_lanes(Block *block, unsigned warp, unsigned lanes) {
  share(block, warp * DEVICE_WARP_SIZE, (warp + 1) * DEVICE_WARP_SIZE, lanes);
}

void flags_share_among_ranks(Block *block, unsigned first, unsigned end) {
  share(block, first, end, ~0U);
}

// ---- The search ----

typedef struct {
  const Flags *flags;
  Access access;
  uint64_t block; // The access's.
  // A release with the block's scope counts if the searcher is of that block, or if that block has
  // made a wider one since.
  Stamp narrow_until;
  Stamp narrow_found; // The earliest such release that covers the access.
} Search;

static bool covers(const Knowledge *release, Scope scope, Access access) {
  Cover cover = release->covers[scope];
  Stamp stamp = access_stamp(access);
  unsigned apart = release->rank ^ access_rank(access);
  return stamp < cover.block || (apart < DEVICE_WARP_SIZE && stamp < cover.warp) ||
         (apart == 0 && stamp < cover.own);
}

// Looks at all releases of a flag up to `node` that the access's block has made.
static bool search_flag(Search *search, const Knowledge *node) {
  const Releases *own = find_releases(search->flags, node->flag->address, search->block);
  for (const Knowledge *release = own ? own->last : NULL;
       release && release->made > access_stamp(search->access);
       release = release->earlier_of_block) {
    if (release->made > node->made) continue;
    if (covers(release, SCOPE_DEVICE, search->access)) return true;
    search->narrow_until = later(search->narrow_until, end_of(release->covers[SCOPE_DEVICE]));
    if (covers(release, SCOPE_BLOCK, search->access) && release->made < search->narrow_found)
      search->narrow_found = release->made;
    if (search->narrow_found <= search->narrow_until) return true;
  }
  return false;
}

bool flags_order(const Block *block, unsigned rank, Access earlier, const void *written) {
  static unsigned long visit;
  if (is_full(block->watch->flags)) return true;
  Knowledge *pending = block->threads[rank].knowledge;
  const Run *run = pending ? timeline_find(access_stamp(earlier)) : NULL;
  if (!run) return false;
  Search search = {block->watch->flags, earlier, run->block, run->block == block->index ? now : 0,
                   UINT64_MAX};
  pending->next_to_visit = NULL;
  pending->visit = ++visit;
  for (Knowledge *node; (node = pending);) {
    pending = node->next_to_visit;
    // A thread that has seen a flag's value comes after the writes that led to it.
    if (node->flag && node->flag->address == written && node->made > access_stamp(earlier))
      return true;
    // A flag's earlier releases need no search of their own, only what their threads knew.
    if (node->flag && node->flag_visit != visit && search_flag(&search, node)) return true;
    if (node->flag && node->parents[0]) node->parents[0]->flag_visit = visit;
    for (int i = 0; i < 2; i++) {
      Knowledge *parent = node->parents[i];
      if (!parent || parent->visit == visit || parent->made < access_stamp(earlier)) continue;
      parent->visit = visit;
      parent->next_to_visit = pending;
      pending = parent;
    }
  }
  return false;
}
