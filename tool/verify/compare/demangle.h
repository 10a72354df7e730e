// Gives C++ names as the user wrote them.
#pragma once

// `text` with each mangled name in it demangled, if c++filt is installed. The caller frees it.
char *demangle(const char *text);
