// Stand-ins for the toolkit's headers, for where there is no toolkit that libclang can read. They
// declare the policies' names loosely: enough for a parse to tell them from the project's own.
#pragma once

#include "policy/policy.h"

// What a kernel source gets without asking, relative to the folder.
#define PRELUDE_HEADER "acc-prelude.h"

// Writes the headers into `folder`, where they are missing or differ.
bool prelude_write(const PolicySet *policies, const char *folder, GError **error);
