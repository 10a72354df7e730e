#include "report/build_advice.h"

#include "locate/installation.h"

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
void build_advice_append(GString *text) {
  g_autofree char *include = installation_path("include");
  g_autofree char *for_cmake = escape(include, "\\\"$;", '\\');
  g_autofree char *without_comment = escape(include, "#", '\\');
  g_autofree char *for_make = escape(without_comment, "$", '$');
  g_autofree char *acc_cc = installation_path("bin/acc-cc");
  g_autofree char *quoted = g_shell_quote(acc_cc);
  g_string_append_printf(
      text,
      "\nYour build must now find <acc/runtime.h>. In CMakeLists.txt, after project():\n"
      "    include_directories(SYSTEM \"%s\")\n"
      "Or in a Makefile:\n"
      "    export CPATH := %s$(if $(CPATH),:$(CPATH))\n"
      "To build for the CPU, change no build file, and put this before cmake, ninja or make:\n"
      "    %s --exec\n",
      for_cmake, for_make, quoted);
}
