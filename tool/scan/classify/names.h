// Decides which identifiers are a vendor's names.
#pragma once

#include "scan/classify/overview.h"

// Fills uses->names. The file's neighbours must be known.
void names_classify(FileUses *uses, const Overview *overview);
