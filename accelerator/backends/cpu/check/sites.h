// An access of a kernel's is remembered in 64 bits, which have room only for a number of its site.
#pragma once

#include "trace.h"

#include <acc/cpu/compiled/checks.h>

enum { SITE_BITS = 16 };

// What all the inlined copies of a site have in common. It outlives the code.
typedef struct {
  const Place *place;
  unsigned flags, number;
} Site;

extern const Site *numbered_sites[1 << SITE_BITS];

// Gives a site its number, which is never 0.
void site_number(accCpuSite *site);

static inline const Place *site_place(accCpuSite *site) {
  if (!site->number) site_number(site);
  return numbered_sites[site->number]->place;
}
