// Classifies the names that are spelled like CUDA's and that the project declares itself. Most are
// its own. The others stand in for CUDA's in some builds, or reach CUDA without its headers.
#pragma once

#include "scan/classify/declarations.h"
#include "scan/classify/name_chain.h"

typedef enum {
  OWNER_CUDA,    // The project declares nothing like it, or only its layers do.
  OWNER_LINKED,  // The project has only a prototype of it, so CUDA's library defines it.
  OWNER_BRANCH,  // The project declares it in some builds, as a hook or for an old toolkit.
  OWNER_PROJECT, // The project declares it in every build that compiles the use.
} Owner;

// Whose global name the word at `token` is.
Owner owner_of_global(const Classifier *classifier, int token);

// Why a use of a name of this owner's cannot be rewritten, or NULL.
const char *doubt_about_name_of(Owner owner);

// Records a use of a whole name, by its entry or else by its prefix.
void classify_as_cuda(const Classifier *classifier, Chain chain);

// For a use that a parse resolved to the project's declaration.
void classify_own_use(const Classifier *classifier, Chain chain);

void classify_declaration(const Classifier *classifier, Chain chain, const Declaration *own);
