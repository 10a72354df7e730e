#include "report/build_advice.h"

#include "locate/installation.h"
#include "locate/program.h"

#include <string.h>

static char *escape(const char *text, const char *special, char mark) {
  GString *escaped = g_string_new(NULL);
  for (const char *c = text; *c; c++) {
    if (strchr(special, *c)) g_string_append_c(escaped, mark);
    g_string_append_c(escaped, *c);
  }
  return g_string_free(escaped, FALSE);
}

// CPATH reaches nvcc and the host compilers, whatever a Makefile calls its flags.
static void append_include_advice(GString *text, const char *include) {
  g_autofree char *for_cmake = escape(include, "\\\"$;", '\\');
  g_autofree char *without_comment = escape(include, "#", '\\');
  g_autofree char *for_make = escape(without_comment, "$", '$');
  g_string_append_printf(
      text,
      "Your build must now find <acc/runtime.h>. In CMakeLists.txt, after project():\n"
      "    include_directories(SYSTEM \"%s\")\n"
      "Or in a Makefile:\n"
      "    export CPATH := %s$(if $(CPATH),:$(CPATH))\n",
      for_cmake, for_make);
}

void build_advice_append(GString *text) {
  g_autofree char *include = installation_include_folder();
  g_autofree char *acc_cc = installation_path("bin/acc-cc");
  g_string_append_c(text, '\n');
  if (include) append_include_advice(text, include);
  g_string_append(
      text,
      "To build for the CPU, change no build file, and put this before cmake, ninja or make:\n   ");
  program_append_word(text, acc_cc);
  g_string_append(text, " --exec\n");
}
