#include "gate/waiver_rules.h"

const Rule unused_waiver_rule = {
    "unused-waiver", "An ignore-cuda comment that waives nothing",
    "A waiver that outlives its use would hide the next one that is written there.\n\n"
    "Before:\n    accFree(p); // ignore-cuda\n\nAfter:\n    accFree(p);\n"};

const Rule invalid_waiver_rule = {
    "invalid-waiver", "An ignore-cuda comment with an unknown form or rule, or an unpaired region",
    "Such a comment waives nothing, and --fix leaves the code that it covers alone.\n\n"
    "Before:\n    // ignore-cuda-begin\n    cudaFree(p);\n\n"
    "After:\n    // ignore-cuda-begin\n    cudaFree(p);\n    // ignore-cuda-end\n"};

const Rule *const *waiver_rules(void) {
  static const Rule *const rules[] = {&unused_waiver_rule, &invalid_waiver_rule, NULL};
  return rules;
}
