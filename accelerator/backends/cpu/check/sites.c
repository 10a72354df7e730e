#include "sites.h"

#include "turn.h"

#include <search.h>
#include <stdlib.h>

const Site *numbered_sites[1 << SITE_BITS];

static int compare_sites(const void *left, const void *right) {
  const Site *a = left, *b = right;
  if (a->place != b->place) return (size_t)a->place < (size_t)b->place ? -1 : 1;
  return (a->flags > b->flags) - (a->flags < b->flags);
}

void site_number(accCpuSite *site) {
  static void *sites;
  static unsigned last_number;
  Site *added = must_allocate(sizeof *added);
  *added = (Site){place_at(site->file, site->line, site->column), site->flags, last_number + 1};
  const Site *found = *(Site **)must_have(tsearch(added, &sites, compare_sites));
  if (found != added)
    free(added);
  else if (++last_number < 1 << SITE_BITS)
    numbered_sites[last_number] = found;
  else
    give_up("kernels have used memory at over 65,535 places; run fewer tests in one process");
  site->number = found->number;
}
