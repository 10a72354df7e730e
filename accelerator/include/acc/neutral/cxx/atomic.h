// Atomics with a scope. Each operation has the widest scope and the strongest order, and only the
// checker learns of weaker ones.
//
// Host sources use these too, and must get the same definitions as kernel sources, so nothing here
// needs the kernel dialect.
#ifndef ACC_NEUTRAL_CXX_ATOMIC_H
#define ACC_NEUTRAL_CXX_ATOMIC_H

#include <acc/neutral/engine.h>

#include <atomic>
#include <cstddef>
#include <type_traits>

namespace accDetail {

// The awaited thread may be a fiber of this block, or a host thread that has no processor.
template <class Condition_> void waitUntil(Condition_ holds) {
  for (unsigned round = 1; !holds(); ++round) {
    engine::yield();
    if (round % 256 == 0) engine::yieldToHost();
  }
}

// What atomic and atomic_ref share. `Owner_::address_()` says where the value is. The members are
// const volatile so that one definition serves objects of every qualification.
template <class Owner_, class Value_> class AtomicOperations {
  using Order_ = std::memory_order;
  using Step_ = std::conditional_t<std::is_pointer_v<Value_>, std::ptrdiff_t, Value_>;
  static constexpr Order_ strongest_ = std::memory_order_seq_cst;
  static_assert(sizeof(Value_) <= 8 && (sizeof(Value_) & (sizeof(Value_) - 1)) == 0,
                "an atomic of this backend has 1, 2, 4 or 8 bytes");

public:
  using value_type = Value_;
  using difference_type = Step_;
  static constexpr bool is_always_lock_free = true;
  bool is_lock_free() const volatile { return true; }

  Value_ load(Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    engine::pollIf(true);
    return read_();
  }

  void store(Value_ value, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    __atomic_store(place_(), &value, __ATOMIC_SEQ_CST);
  }

  Value_ exchange(Value_ value, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_) { return value; });
  }

  bool compare_exchange_strong(Value_ &expected, Value_ value, Order_ order = strongest_,
                               Order_ = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    const bool stored = replace_(expected, value);
    engine::pollIf(!stored || same_(expected, value));
    return stored;
  }

  bool compare_exchange_weak(Value_ &expected, Value_ value, Order_ order = strongest_,
                             Order_ = strongest_) const volatile {
    return compare_exchange_strong(expected, value, order);
  }

  Value_ fetch_add(Step_ step, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return sum_(old, step); });
  }

  Value_ fetch_sub(Step_ step, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return difference_(old, step); });
  }

  Value_ fetch_and(Value_ bits, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return old & bits; });
  }

  Value_ fetch_or(Value_ bits, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return old | bits; });
  }

  Value_ fetch_xor(Value_ bits, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return old ^ bits; });
  }

  Value_ fetch_min(Value_ value, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return value < old ? value : old; });
  }

  Value_ fetch_max(Value_ value, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    return update_([&](Value_ old) { return value > old ? value : old; });
  }

  void wait(Value_ old, Order_ order = strongest_) const volatile {
    ACC_DECLARED_(order, Owner_::isOfBlock_, false);
    waitUntil([&] { return !same_(read_(), old); });
  }

  // `wait` polls, so there is no one to wake.
  void notify_one() const volatile {}
  void notify_all() const volatile {}

  operator Value_() const volatile { return load(); }
  Value_ operator+=(Step_ step) const volatile { return sum_(fetch_add(step), step); }
  Value_ operator-=(Step_ step) const volatile { return difference_(fetch_sub(step), step); }
  Value_ operator&=(Value_ bits) const volatile { return fetch_and(bits) & bits; }
  Value_ operator|=(Value_ bits) const volatile { return fetch_or(bits) | bits; }
  Value_ operator^=(Value_ bits) const volatile { return fetch_xor(bits) ^ bits; }
  Value_ operator++() const volatile { return *this += 1; }
  Value_ operator--() const volatile { return *this -= 1; }
  Value_ operator++(int) const volatile { return fetch_add(1); }
  Value_ operator--(int) const volatile { return fetch_sub(1); }

private:
  friend Owner_;
  AtomicOperations() = default;
  AtomicOperations(const AtomicOperations &) = default;

  Value_ *place_() const volatile {
    return const_cast<Value_ *>(static_cast<const volatile Owner_ *>(this)->address_());
  }

  static bool same_(const Value_ &a, const Value_ &b) {
    unsigned long long left = 0, right = 0;
    __builtin_memcpy(&left, &a, sizeof a);
    __builtin_memcpy(&right, &b, sizeof b);
    return left == right;
  }

  // Atomic integers wrap, signed ones too.
  static Value_ sum_(Value_ value, Step_ step) {
    if constexpr (std::is_integral_v<Value_>)
      (void)__builtin_add_overflow(value, step, &value);
    else
      value = value + step;
    return value;
  }

  static Value_ difference_(Value_ value, Step_ step) {
    if constexpr (std::is_integral_v<Value_>)
      (void)__builtin_sub_overflow(value, step, &value);
    else
      value = value - step;
    return value;
  }

  // Value_ need not have a default constructor.
  Value_ read_() const volatile {
    alignas(sizeof(Value_)) unsigned char bytes[sizeof(Value_)];
    auto *value = reinterpret_cast<Value_ *>(bytes);
    __atomic_load(place_(), value, __ATOMIC_SEQ_CST);
    return *value;
  }

  bool replace_(Value_ &expected, Value_ value) const volatile {
    return __atomic_compare_exchange(place_(), &expected, &value, false, __ATOMIC_SEQ_CST,
                                     __ATOMIC_SEQ_CST);
  }

  template <class Change_> Value_ update_(Change_ change) const volatile {
    for (Value_ old = read_();;) {
      const auto value = static_cast<Value_>(change(old));
      if (!replace_(old, value)) continue;
      engine::pollIf(same_(old, value));
      return old;
    }
  }
};

} // namespace accDetail

namespace acc::cxx {

enum thread_scope {
  thread_scope_system = 0,
  thread_scope_device = 1,
  thread_scope_block = 2,
  thread_scope_thread = 10
};

using ::std::memory_order;
using ::std::memory_order_acq_rel;
using ::std::memory_order_acquire;
using ::std::memory_order_consume;
using ::std::memory_order_relaxed;
using ::std::memory_order_release;
using ::std::memory_order_seq_cst;

inline void atomic_thread_fence(memory_order order, thread_scope scope = thread_scope_system) {
  ACC_DECLARED_(order, scope >= thread_scope_block, false);
  __atomic_thread_fence(__ATOMIC_SEQ_CST);
}

template <class Value_, thread_scope Scope_ = thread_scope_system>
class atomic : public accDetail::AtomicOperations<atomic<Value_, Scope_>, Value_> {
public:
  atomic() = default;
  constexpr atomic(Value_ value) : value_(value) {}
  atomic(const atomic &) = delete;
  atomic &operator=(const atomic &) = delete;
  atomic &operator=(const atomic &) volatile = delete;

  // NOLINTBEGIN(misc-unconventional-assign-operator): an atomic's assignment gives the value
  Value_ operator=(Value_ value) { return this->store(value), value; }
  Value_ operator=(Value_ value) volatile { return this->store(value), value; }
  // NOLINTEND(misc-unconventional-assign-operator)

  static constexpr bool isOfBlock_ = Scope_ >= thread_scope_block;
  const volatile Value_ *address_() const volatile { return &value_; }

private:
  alignas(sizeof(Value_)) Value_ value_;
};

template <class Value_, thread_scope Scope_ = thread_scope_system>
class atomic_ref
    : public accDetail::AtomicOperations<atomic_ref<Value_, Scope_>, ::std::remove_cv_t<Value_>> {
  using Plain_ = ::std::remove_cv_t<Value_>;

public:
  static constexpr size_t required_alignment = sizeof(Value_);

  explicit constexpr atomic_ref(Value_ &value) : value_(&value) {}
  atomic_ref(const atomic_ref &) = default;
  atomic_ref &operator=(const atomic_ref &) const = delete;
  // NOLINTNEXTLINE(misc-unconventional-assign-operator): an atomic's assignment gives the value
  Plain_ operator=(Plain_ value) const { return this->store(value), value; }

  static constexpr bool isOfBlock_ = Scope_ >= thread_scope_block;
  const volatile Value_ *address_() const volatile { return value_; }

private:
  Value_ *value_;
};

} // namespace acc::cxx

#endif
