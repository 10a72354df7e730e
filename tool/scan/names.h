// Decides which identifiers are a vendor's names.
#pragma once

#include "scan/uses.h"
#include "scan/vocabulary.h"

// Fills uses->names. The neighbours' declarations must have been collected.
void names_classify(FileUses *uses, const PolicySet *policies, const Vocabulary *vocabulary);
