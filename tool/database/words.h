// Turns text into the words of a command: a database's "command" string, and options files.
#pragma once

#include <glib.h>
#include <stdbool.h>

#define DATABASE_ERROR (database_error_quark())
GQuark database_error_quark(void);

enum { OPTIONS_FILE_DEPTH_LIMIT = 16, OPTIONS_FILES_SIZE_LIMIT = 16 << 20 };

// Splits at white space, with a shell's quotes and backslashes but none of its expansions. A
// backslash before a letter, a digit, '.' or '_' stays: it is a Windows separator.
GStrv words_split(const char *text, GError **error);

// Splits a value of one of nvcc's list options at the commas that are neither in double quotes nor
// after a backslash. The quotes stay, as they do in nvcc. Empty items are left out. nvcc drops
// every backslash, but if the list `holds_paths`, Windows separators stay.
GStrv words_split_list(const char *text, bool holds_paths);

// `path` made absolute against `directory`, with Windows separators turned round.
char *words_resolve_path(const char *directory, const char *path);

// Replaces each @FILE by the words in it, and for nvcc each --options-file too. Files are relative
// to `directory`. One command's files are limited in their nesting and in their total size.
GStrv words_expand_files(const char *const *words, const char *directory, bool for_nvcc,
                         GError **error);

// Reads a text file as UTF-8 with no byte order mark. `what` says what it is, for errors.
char *words_read_text(const char *path, const char *what, gsize size_limit, GError **error);
