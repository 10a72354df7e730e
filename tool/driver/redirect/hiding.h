// Which files a build must not find, because acc-cc would keep them from the compiler and the
// linker. The build then configures itself as on a machine without those libraries.
#pragma once

#include <stdbool.h>

__attribute__((visibility("hidden"))) bool is_hidden(const char *path);
