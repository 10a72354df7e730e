// Expressions that are false or zero on a machine with no GPU, such as torch.cuda.is_available().
// There the accelerator is the CPU, which says that it is available and that it holds every tensor,
// but has no streams or events. The code behind such a test must stay shut, so its rewrite also
// asks whether the accelerator is the CPU.
#pragma once

#include "rewriters/python/module.h"

typedef enum { GPU_TEST_TRUTH, GPU_TEST_COUNT } GpuTest;

// Whether the expression is the condition of an `assert`. With no GPU that program failed anyway,
// so the rewrite need not keep the expression false on the CPU.
bool gpu_test_is_asserted(const Module *module, int first, int last);

// As module_rewrite, for the whole expression from `first` to `last`. `neutral` is the
// accelerator's answer to the same question.
void gpu_test_rewrite(const Module *module, const Rule *rule, int first, int last, const char *name,
                      GpuTest test, const char *neutral);
