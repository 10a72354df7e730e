// Decides which includes name a vendor's header, and so which libraries a file can be using.
#pragma once

#include "scan/classify/uses.h"
#include "scan/files/codebase.h"

// Fills file->uses->includes.
void includes_classify(const ProjectFile *file, const PolicySet *policies);

// Whether the file or a neighbour includes a header that `policy` lists, or its replacement.
bool includes_library(const FileUses *uses, const Policy *policy);

// A shared header often has a part for each library, compiled only where that library's header was
// included first. If no neighbour includes it, the part is dead code that nobody needs to port.
// Removes the unmapped names of such parts, and returns a note that says so, or NULL.
char *includes_drop_dormant_names(FileUses *uses, const PolicySet *policies);
