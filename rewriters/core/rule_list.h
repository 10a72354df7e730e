// The one place where a rule is registered. RULE(NAME) stands for rules/NAME.c, which defines
// NAME_rule, NAME_words and NAME_check: see rule.h. The rules run in this order.
#pragma once

// arch comes last, as it looks at what the others could not rewrite.
#define EACH_RULE(RULE)                                                                            \
  RULE(api)                                                                                        \
  RULE(header)                                                                                     \
  RULE(launch)                                                                                     \
  RULE(dynamic_shared)                                                                             \
  RULE(shared_alignment)                                                                           \
  RULE(texture_reference)                                                                          \
  RULE(template_syntax)                                                                            \
  RULE(guard)                                                                                      \
  RULE(field)                                                                                      \
  RULE(pasted_name)                                                                                \
  RULE(unmapped)                                                                                   \
  RULE(torch_extension)                                                                            \
  RULE(dlopen)                                                                                     \
  RULE(inline_ptx)                                                                                 \
  RULE(warp_sync)                                                                                  \
  RULE(active_mask)                                                                                \
  RULE(hip_gap)                                                                                    \
  RULE(arch)
