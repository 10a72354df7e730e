// Three ways to switch stacks, and what AddressSanitizer must be told about it.
#include "fiber.h"

__attribute__((weak)) void __sanitizer_finish_switch_fiber(void *state, const void **old_base,
                                                           size_t *old_size);
__attribute__((weak)) void __asan_unpoison_memory_region(const volatile void *start, size_t size);

#if defined(FIBER_X86_64)

#define swap_contexts accCpuJump

#elif defined(FIBER_AARCH64)

// Pushes the registers that a call must preserve, and pops them from the other stack. A new fiber
// "returns" to fiber_first_call, with its entry function in x19.
enum { SAVED_WORDS = 20, SAVED_X19 = 0, SAVED_X30 = 11 };
__attribute__((visibility("hidden"))) void swap_contexts(accCpuContext *from,
                                                         const accCpuContext *to);
__attribute__((visibility("hidden"))) void fiber_first_call(void);
__asm__(".pushsection .text\n"
        ".p2align 4\n"
        ".type swap_contexts, %function\n"
        "swap_contexts:\n"
        "  stp x19, x20, [sp, #-160]!\n"
        "  stp x21, x22, [sp, #16]\n"
        "  stp x23, x24, [sp, #32]\n"
        "  stp x25, x26, [sp, #48]\n"
        "  stp x27, x28, [sp, #64]\n"
        "  stp x29, x30, [sp, #80]\n"
        "  stp d8, d9, [sp, #96]\n"
        "  stp d10, d11, [sp, #112]\n"
        "  stp d12, d13, [sp, #128]\n"
        "  stp d14, d15, [sp, #144]\n"
        "  mov x2, sp\n"
        "  str x2, [x0]\n"
        "  ldr x2, [x1]\n"
        "  mov sp, x2\n"
        "  ldp x21, x22, [sp, #16]\n"
        "  ldp x23, x24, [sp, #32]\n"
        "  ldp x25, x26, [sp, #48]\n"
        "  ldp x27, x28, [sp, #64]\n"
        "  ldp x29, x30, [sp, #80]\n"
        "  ldp d8, d9, [sp, #96]\n"
        "  ldp d10, d11, [sp, #112]\n"
        "  ldp d12, d13, [sp, #128]\n"
        "  ldp d14, d15, [sp, #144]\n"
        "  ldp x19, x20, [sp], #160\n"
        "  ret\n"
        ".size swap_contexts, . - swap_contexts\n"
        ".type fiber_first_call, %function\n"
        "fiber_first_call:\n"
        "  .cfi_startproc\n"
        "  .cfi_undefined x30\n"
        "  mov x29, #0\n"
        "  blr x19\n"
        "  .cfi_endproc\n"
        ".size fiber_first_call, . - fiber_first_call\n"
        ".popsection");

FIBER_FRAME void fiber_prepare(accCpuContext *context, const Stack *stack, FiberEntry *entry) {
  void **saved = (void **)(stack->base + stack->size) - SAVED_WORDS;
  saved[SAVED_X19] = (void *)entry;
  saved[SAVED_X30] = (void *)fiber_first_call;
  context->stack = saved;
}

#else

// Any processor. It costs a system call for each switch, to save the signal mask.
#include <ucontext.h>

FIBER_FRAME static void swap_contexts(accCpuContext *from, const accCpuContext *to) {
  ucontext_t here = {0};
  from->stack = &here;
  swapcontext(&here, to->stack); // NOLINT(clang-analyzer-core.StackAddressEscape): used till then
}

FIBER_FRAME void fiber_prepare(accCpuContext *context, const Stack *stack, FiberEntry *entry) {
  ucontext_t *start = (ucontext_t *)(stack->base + stack->size) - 1;
  context->stack = start;
  getcontext(start);
  start->uc_stack = (stack_t){.ss_sp = stack->base, .ss_size = stack->size - sizeof *start};
  start->uc_link = NULL;
  makecontext(start, (void (*)(void))entry, 0);
}

#endif

// The stack that was last left, if its bounds are not known yet: the sanitizer then tells them.
static __thread Stack *unmeasured ACC_CPU_TLS;

FIBER_FRAME void fiber_arrived(Stack *stack) {
  if (!__sanitizer_start_switch_fiber) return;
  __sanitizer_finish_switch_fiber(stack->sanitizer_state,
                                  unmeasured ? (const void **)&unmeasured->base : NULL,
                                  unmeasured ? &unmeasured->size : NULL);
}

FIBER_FRAME void fiber_switch(accCpuContext *from, Stack *from_stack, accCpuContext *to,
                              Stack *to_stack) {
  if (__sanitizer_start_switch_fiber) {
    unmeasured = from_stack->base ? NULL : from_stack;
    __sanitizer_start_switch_fiber(&from_stack->sanitizer_state, to_stack->base, to_stack->size);
  }
  swap_contexts(from, to);
  fiber_arrived(from_stack);
}

void fiber_abandon_all(Stacks *stacks) {
  if (!__asan_unpoison_memory_region) return;
  for (unsigned set = 0; set < stacks->mapped; set++)
    for (unsigned lane = 0; lane < STACKS_PER_SET; lane++)
      __asan_unpoison_memory_region(stacks->stacks[set][lane].base, stacks->stacks[set][lane].size);
}
