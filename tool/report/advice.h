// A policy's advice ends the message of each of its manual findings. Where several findings share
// it, a report for people gives it once, apart from them.
#pragma once

#include "report/report.h"

typedef struct {
  const char *library, *text;
  guint index;      // In AdviceList.shared.
  guint findings;   // How many findings have it.
  GPtrArray *names; // Of those findings, each once, in the order that they first appear.
} Advice;

typedef struct {
  GPtrArray *shared;      // Of Advice that ends more than one finding, most findings first.
  GHashTable *by_finding; // Private.
} AdviceList;

AdviceList *advice_list_new(const Report *report);
void advice_list_free(AdviceList *list);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(AdviceList, advice_list_free)

// The advice that `finding` shares with others, or NULL.
const Advice *advice_list_find(const AdviceList *list, const Finding *finding);
// The finding's message, with "See advice N." in place of any advice that it shares.
char *advice_list_shorten(const AdviceList *list, const Finding *finding);

void advice_list_append_text(const AdviceList *list, GString *out);
json_t *advice_list_json(const AdviceList *list);
