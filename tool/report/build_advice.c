#include "report/build_advice.h"

#include "locate/files.h"
#include "locate/installation.h"
#include "locate/program.h"
#include "report/printable.h"

#include <string.h>

#define USUAL_FOLDER "third_party"

static char *escape(const char *text, const char *special, char mark) {
  GString *escaped = g_string_new(NULL);
  for (const char *c = text; *c; c++) {
    if (strchr(special, *c)) g_string_append_c(escaped, mark);
    g_string_append_c(escaped, *c);
  }
  return g_string_free(escaped, FALSE);
}

// CPATH reaches nvcc and the host compilers, whatever a Makefile calls its flags, and also those
// of the Makefiles that it runs in other folders.
static void append_include_advice(const char *folder, GString *text) {
  g_autofree char *below = g_strconcat(*folder ? "/" : "", folder, NULL);
  g_autofree char *for_cmake = escape(below, "\\\"$;", '\\');
  g_autofree char *without_comment = escape(below, "#", '\\');
  g_autofree char *for_make = escape(without_comment, "$", '$');
  g_string_append(text, "In the root's CMakeLists.txt, after project():\n");
  printable_append_line(text, "    include_directories(SYSTEM \"${CMAKE_CURRENT_SOURCE_DIR}%s\")",
                        for_cmake);
  g_string_append(text, "Or in the root's Makefile:\n");
  printable_append_line(text, "    export CPATH := $(CURDIR)%s$(if $(CPATH),:$(CPATH))", for_make);
}

static void append_vendor_command(const char *purpose, const char *folder, GString *text) {
  g_autoptr(GString) command = g_string_new("    acc-rewrite --vendor");
  program_append_word(command, *folder ? folder : ".");
  g_string_append_printf(text, "%s, run this in the project's root:\n", purpose);
  printable_append_line(text, "%s", command->str);
}

// Unlike the lines above, this is typed and not committed, so it may hold the installation's path.
static void append_cpu_advice(GString *text) {
  g_autofree char *installed = installation_path("bin/acc-cc");
  g_autofree char *found = g_find_program_in_path("acc-cc");
  g_autofree char *on_path = found ? path_resolve(found) : NULL;
  g_string_append(
      text,
      "To build for the CPU, change no build file, and put this before cmake, ninja or make:\n   ");
  program_append_word(text, g_strcmp0(on_path, installed) == 0 ? "acc-cc" : installed);
  g_string_append(text, " --exec\n");
}

void build_advice_append(const char *folder, bool needs_update, GString *text) {
  g_string_append(text, "\nYour build must now find <acc/runtime.h>.\n");
  if (!folder)
    append_vendor_command("To copy the headers into the project", USUAL_FOLDER, text);
  else if (needs_update)
    append_vendor_command("To update the project's copy of the headers", folder, text);
  append_include_advice(folder ? folder : USUAL_FOLDER, text);
  append_cpu_advice(text);
}
