// Reads compile_commands.json, and turns each command, whichever compiler it names, into what
// libclang needs to see the file as that compiler did.
#pragma once

#include <glib.h>
#include <stdbool.h>

typedef enum { LANGUAGE_OTHER, LANGUAGE_C, LANGUAGE_CXX, LANGUAGE_CUDA } Language;

typedef struct {
  char *file;      // Absolute, with symbolic links resolved where the file exists.
  char *directory; // Absolute.
  GStrv arguments; // The command, compiler first: launchers dropped, options files expanded.
  Language language;
  bool uses_nvcc; // nvcc adds the toolkit's headers to the search path, for host sources too.
  // For clang, one word a flag and with absolute paths: -DNAME=VALUE, -UNAME, -std=..., and others
  // that change what the source means. No -x, no CUDA flag, and none of the three lists below.
  GStrv parse_flags;
  GStrv include_dirs;    // Absolute, in search order: -iquote, -I.
  GStrv system_dirs;     // Absolute, in search order: -isystem, -idirafter.
  GStrv forced_includes; // -include: absolute if it is in `directory`, else as written.
} CompileEntry;

typedef struct {
  char *path;         // Of compile_commands.json.
  GPtrArray *entries; // Of CompileEntry, in the database's order.
} Database;

enum { DATABASE_SIZE_LIMIT = 512 << 20 };

// `path` is the database or its folder. A relative "directory" starts from the database's folder.
Database *database_load(const char *path, GError **error);
// The same for `text`, which was read from the file `path`.
Database *database_parse(const char *text, const char *path, GError **error);
void database_free(Database *database);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Database, database_free)

// Reads one command. `arguments` starts with the compiler, and `file` may be relative.
CompileEntry *compile_entry_new(const char *directory, const char *file,
                                const char *const *arguments, GError **error);
void compile_entry_free(CompileEntry *entry);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(CompileEntry, compile_entry_free)

// The language of a source by its extension. Headers give LANGUAGE_OTHER.
Language language_of_source(const char *path);
// Whether the extension is that of a C, C++ or CUDA header or included fragment (.inl, .inc).
bool path_is_header(const char *path);
