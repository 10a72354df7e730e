// Decides which identifiers are a vendor's names.
#pragma once

#include "scan/classify/uses.h"
#include "scan/files/vocabulary.h"

// Fills uses->names. The neighbours' declarations must have been collected.
void names_classify(FileUses *uses, const PolicySet *policies, const Vocabulary *vocabulary);
