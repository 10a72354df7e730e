// What rules return: a place that uses CUDA, with the edits that migrate it or advice on how to.
#pragma once

#include "source/source_file.h"

// Replaces `length` bytes at `offset`. Several findings may carry the same edit, such as the added
// include; it is applied once. Different insertions at one offset are applied by rising `order`.
typedef struct {
  gsize offset, length;
  char *text;
  int order;
} Edit;

// An empty array of Edit that owns their texts.
GArray *edits_new(void);
// The order in which edits are applied, for sorting such an array. At one offset, insertions come
// before the replacement that starts there. The text settles a tie.
int edit_compare(const void *left, const void *right);

typedef struct {
  const char *name;        // As reports, waivers and the configuration spell it.
  const char *summary;     // One line, for --list-rules.
  const char *explanation; // For --explain: the reason, with a before and after.
} Rule;

typedef struct {
  const SourceFile *file; // Not owned.
  gsize offset, length;
  Position position;
  const Rule *rule;
  // The rule under which an earlier release reported this use, or NULL. Users' waivers and
  // configurations may still name that one.
  const Rule *former_rule;
  char *name;    // What was used: "cudaMalloc", "cuda_runtime.h", a launched kernel.
  char *library; // "runtime", "cublas": the policy that knows the name.
  char *message; // For a manual finding it ends with the next step.
  GArray *edits; // Of Edit, all in `file`. Empty for a manual finding.
  char *header;  // The header that the edits rely on, or NULL.
  char *note;    // What the user should know about an automatic rewrite, or NULL.
  // A layer's own definition of CUDA's name: it is manual, but stops no build.
  bool is_stand_in;
} Finding;

Finding *finding_new(const Rule *rule, const SourceFile *file, gsize offset, gsize length,
                     const char *name, const char *library, const char *format, ...)
    G_GNUC_PRINTF(7, 8);
void finding_free(Finding *finding);
// Copies `text`.
void finding_add_edit(Finding *finding, gsize offset, gsize length, const char *text, int order);
bool finding_is_automatic(const Finding *finding);
// Whether its rule, or its former one, is among `rules`.
bool finding_is_of_any(const Finding *finding, GPtrArray *rules);
// Drops the edits, and gives the finding another rule and message. The arguments may include the
// old message.
void finding_make_manual(Finding *finding, const Rule *rule, const char *format, ...)
    G_GNUC_PRINTF(3, 4);

// An empty list that owns its findings.
GPtrArray *findings_new(void);
// Sorts by file, place, rule and name.
void findings_sort(GPtrArray *findings);
