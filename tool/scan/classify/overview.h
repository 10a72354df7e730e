// What has to be known of the whole project before the names of any one file can be classified.
#pragma once

#include "scan/classify/uses.h"
#include "scan/files/vocabulary.h"

typedef struct {
  const PolicySet *policies;
  const Vocabulary *vocabulary;
  GHashTable *defined; // The suspect words that some file defines globally, outside layers.
} Overview;

// Works out the declarations, includes and layers of `files`, a list of ProjectFile.
Overview *overview_new(const GPtrArray *files, const PolicySet *policies,
                       const Vocabulary *vocabulary);
void overview_free(Overview *overview);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Overview, overview_free)
