// The strings by which a program loads CUDA while it runs, and so needs none of its headers.
#pragma once

#include "source/lexer.h"

// The functions that open a library, and those that look a name up in one.
#define LIBRARY_OPENERS                                                                            \
  "dlopen dlmopen LoadLibrary LoadLibraryA LoadLibraryW LoadLibraryEx LoadLibraryExA "             \
  "LoadLibraryExW GetModuleHandle GetModuleHandleA GetModuleHandleW g_module_open QLibrary"
#define SYMBOL_FINDERS "dlsym dlvsym GetProcAddress g_module_symbol"

// A regular expression for each library's name, without "lib" and the extension, and then NULL.
// Each starts with four plain letters, which is all that the prefilter reads of it.
const char *const *nvidia_library_patterns(void);

// What is between the quotes of the string at `token`, or NULL for any other token.
char *string_content(const SourceFile *file, const Tokens *tokens, int token);

// Whether `text` is the whole name or path of one of NVIDIA's shared libraries, such as
// "libcudart.so.12" or "nvcuda.dll". With `bare`, it may lack its extension.
bool is_nvidia_library(const char *text, bool bare);
