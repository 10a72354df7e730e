// Replaces the name in an include of a vendor's header.
#include "rewriters/core/rule.h"
#include "scan/classify/include_graph.h"

const Rule header_rule = {"header", "Includes of CUDA headers",
                          "Each header that the interface covers has a neutral one, which on CUDA "
                          "includes the original.\n\n"
                          "  before: #include <cuda_runtime.h>\n"
                          "  after:  #include <acc/runtime.h>\n\n"
                          "A project's own header of the same name is left alone."};

const RuleWords header_words = {0}; // The policies have the headers.

void header_check(RuleCheck *check) {
  for (guint i = 0; i < check->file->includes->len; i++) {
    const IncludeUse *use = &g_array_index(check->file->includes, IncludeUse, i);
    const Entry *entry = use->entry;
    if (!use->vendor) continue;
    const char *library = entry ? entry->policy->library : "runtime";
    if (!entry || !entry->to) {
      check_report(check, &header_rule, use->token, use->token, use->name, library,
                   "direct use of <%s>. %s", use->name,
                   entry ? entry->manual
                         : "Include <acc/runtime.h> instead if that is enough, or keep it under "
                           "#ifdef ACC_BACKEND_CUDA.");
    } else if (check->tokens->items[use->token].kind != TOKEN_HEADER_NAME) {
      check_report(check, &header_rule, use->token, use->token, use->name, library,
                   "a macro names the header <%s>; make it name <%s>", use->name, entry->to);
    } else if (entry->policy->built_in && !include_is_directive(check->file, use)) {
      check_report(check, &header_rule, use->token, use->token, use->name, library,
                   "asks whether <%s> exists, and <%s> exists where CUDA does not; test a macro "
                   "that the build defines instead",
                   use->name, entry->to);
    } else {
      Finding *finding =
          check_report(check, &header_rule, use->token, use->token, use->name, library,
                       "direct use of <%s>; include <%s>", use->name, entry->to);
      g_autofree char *name = g_strdup_printf("<%s>", entry->to);
      check_replace(check, finding, use->token, use->token, name);
      if (header_below_toolkit(use->name))
        finding->note = g_strdup_printf("<%s> was included by its path, so the build must now have "
                                        "that folder among its include folders",
                                        use->name);
    }
  }
}
