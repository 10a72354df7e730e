// Loads, stores, atomics and copies. Only shared memory has addresses that are not plain pointers.
#ifndef ACC_CPU_COMPILED_PTX_MEMORY_H
#define ACC_CPU_COMPILED_PTX_MEMORY_H

#include <acc/cpu/compiled/ptx/formats.h>

namespace accDetail::ptx {

inline char *pointer_to(Bits address, bool is_shared) {
  return static_cast<char *>(is_shared ? __cvta_shared_to_generic(address)
                                       : reinterpret_cast<void *>(address));
}

// The first input is the address.
inline char *place_of(const Step &step) { return pointer_to(step.in[0], step.has(accPtx_shared)); }

// Calls `access` with a pointer to the `index`th element, as an unsigned integer of its width.
template <class Access_>
inline Bits with_element(const Step &step, unsigned index, Access_ access) {
  char *const place = place_of(step) + index * step.width() / 8;
  if (step.width() == 8) return access(reinterpret_cast<unsigned char *>(place));
  if (step.width() == 16) return access(reinterpret_cast<unsigned short *>(place));
  if (step.width() == 32) return access(reinterpret_cast<unsigned *>(place));
  return access(reinterpret_cast<Bits *>(place));
}

// A volatile access that may be to shared memory stays one, which keeps a warp in lockstep.
inline bool is_ordered(const Step &step) {
  return step.has(accPtx_relaxed) || step.has(accPtx_acquire) || step.has(accPtx_release) ||
         step.has(accPtx_cv) || (step.has(accPtx_volatile) && step.has(accPtx_global));
}

template <class Word_> inline volatile Word_ &as_volatile(Word_ *place) { return *place; }

ACC_INSTRUCTION_(ld) {
  if (is_ordered(step)) accDetail::engine::pollIf(true);
  if (step.has(accPtx_cg)) __atomic_signal_fence(__ATOMIC_SEQ_CST);
  for (unsigned i = 0; i < step.outputs; i++) {
    const Bits bits = with_element(step, i, [&](auto *place) -> Bits {
      if (is_ordered(step)) return __atomic_load_n(place, __ATOMIC_ACQUIRE);
      if (step.has(accPtx_volatile)) return as_volatile(place);
      return *place;
    });
    step.out[i] = extended(bits, step.type());
  }
}

// An instruction that names no order is relaxed.
inline int order_of(const Step &step) {
  return step.has(accPtx_release) || step.has(accPtx_acq_rel) ? __ATOMIC_RELEASE : __ATOMIC_RELAXED;
}

template <class Word_> inline void store_in_order(const Step &step, Word_ *place, Bits value) {
  ACC_DECLARED_(order_of(step), step.has(accPtx_cta), false);
  __atomic_store_n(place, value, __ATOMIC_RELEASE);
}

ACC_INSTRUCTION_(st) {
  for (unsigned i = 1; i < step.inputs; i++)
    with_element(step, i - 1, [&](auto *place) {
      if (is_ordered(step))
        store_in_order(step, place, step.in[i]);
      else if (step.has(accPtx_volatile))
        as_volatile(place) = step.in[i];
      else
        *place = step.in[i];
      return 0;
    });
}

inline Bits real_sum(Bits a, Bits b, accPtxType type) {
  if (type == accPtx_f64) return bits_of(same_bits<double>(a) + same_bits<double>(b));
  const float sum = single_of(a, type) + single_of(b, type);
  return type == accPtx_f32   ? bits_of(sum)
         : type == accPtx_f16 ? Half::nearest(sum)
                              : Bfloat::nearest(sum);
}

// For the atomic operations that the processor has no instruction for.
inline Bits updated(const Step &step, Bits old) {
  const accPtxType type = step.type(), element = element_of(type);
  const Bits value = step.bits(1);
  if (step.has(accPtx_inc)) return old >= value ? 0 : old + 1;
  if (step.has(accPtx_dec)) return old == 0 || old > value ? value : old - 1;
  if (!is_real(type))
    return (integer_of(old, type) < step.integer(1)) == step.has(accPtx_min) ? old : value;
  const Bits low = real_sum(old, value, element);
  return lanes_of(type) == 1 ? low : low | real_sum(old >> 16, value >> 16, element) << 16;
}

// As in the dialect, an operation that changes nothing may be part of a loop that waits.
template <class Word_> inline Bits update_atomically(const Step &step, Word_ *place) {
  ACC_DECLARED_(order_of(step), step.has(accPtx_cta), false);
  constexpr int order = __ATOMIC_ACQ_REL;
  const auto value = static_cast<Word_>(step.in[1]);
  Word_ old = value;
  bool is_idle = false;
  if (step.has(accPtx_cas)) {
    const auto next = static_cast<Word_>(step.in[2]);
    is_idle = !__atomic_compare_exchange_n(place, &old, next, false, order, __ATOMIC_ACQUIRE) ||
              old == next;
  } else if (step.has(accPtx_exch)) {
    old = __atomic_exchange_n(place, value, order);
    is_idle = old == value;
  } else if (step.has(accPtx_and)) {
    old = __atomic_fetch_and(place, value, order);
    is_idle = (old & value) == old;
  } else if (step.has(accPtx_or)) {
    old = __atomic_fetch_or(place, value, order);
    is_idle = (old | value) == old;
  } else if (step.has(accPtx_xor)) {
    old = __atomic_fetch_xor(place, value, order);
    is_idle = value == 0;
  } else if (step.has(accPtx_add) && !is_real(step.type())) {
    old = __atomic_fetch_add(place, value, order);
    is_idle = value == 0;
  } else {
    old = __atomic_load_n(place, __ATOMIC_ACQUIRE);
    while (!__atomic_compare_exchange_n(place, &old, updated(step, old), true, order,
                                        __ATOMIC_ACQUIRE)) {
    }
  }
  accDetail::engine::pollIf(is_idle);
  return old;
}

ACC_INSTRUCTION_(atom) {
  step.out[0] = with_element(step, 0, [&](auto *place) { return update_atomically(step, place); });
}

ACC_INSTRUCTION_(fence) { step.has(accPtx_cta) ? __threadfence_block() : __threadfence(); }

ACC_INSTRUCTION_(cvta) {
  const Bits address = step.in[0];
  if (!step.has(accPtx_shared))
    step.out[0] = address;
  else if (step.has(accPtx_to))
    step.out[0] = __cvta_generic_to_shared(pointer_to(address, false));
  else
    step.out[0] = reinterpret_cast<Bits>(pointer_to(address, true));
}

ACC_INSTRUCTION_(isspacep) { step.out[0] = __isShared(pointer_to(step.in[0], false)); }

// An asynchronous copy is made at once, so there is never one to wait for. Zeros fill what is
// beyond `source_bytes`.
inline void copy_to_shared(const Step &step, unsigned source_bytes) {
  char *const place = place_of(step);
  const char *const source = pointer_to(step.in[1], false);
  if (source_bytes >= step.word(2)) {
    __builtin_memcpy(place, source, step.word(2));
    return;
  }
  __builtin_memset(place, 0, step.word(2));
  if (source_bytes) __builtin_memcpy(place, source, source_bytes);
}

ACC_INSTRUCTION_(copy) { copy_to_shared(step, step.word(step.inputs - 1)); }
ACC_INSTRUCTION_(copy_unless) { copy_to_shared(step, step.in[3] & 1 ? 0 : step.word(2)); }

// For hints to the caches, and for those waits.
ACC_INSTRUCTION_(nothing) {}

} // namespace accDetail::ptx

#endif
