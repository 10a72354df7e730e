// Barriers that count arrivals, and the copies bound to them. A copy is done at once, which is one
// of the schedules that a GPU may choose.
#ifndef ACC_NEUTRAL_CXX_BARRIER_H
#define ACC_NEUTRAL_CXX_BARRIER_H

#include <acc/neutral/cxx/atomic.h>
#include <acc/neutral/groups/share.h>

#include <cstdint>
#include <new>

namespace accDetail {
struct NoCompletion {
  void operator()() const {}
};
} // namespace accDetail

namespace acc::cxx {

template <thread_scope Scope_, class Completion_ = accDetail::NoCompletion> class barrier {
  // The state is one word, since programs set 8 bytes of shared memory aside for a block's barrier:
  //   bit 63      the parity of the phase
  //   bits 32-62  how many arrivals each phase expects
  //   bits 0-31   how many of them are still to come
  using Word_ = ::std::uint64_t;
  static constexpr Word_ parity_ = Word_{1} << 63, member_ = Word_{1} << 32;

public:
  using arrival_token = Word_;

  // Trivial, as a __shared__ variable's must be.
  barrier() = default;
  constexpr barrier(::std::ptrdiff_t count, Completion_ completion = Completion_())
      : state_(static_cast<Word_>(count) * (member_ + 1)), completion_(completion) {}
  barrier(const barrier &) = delete;
  barrier &operator=(const barrier &) = delete;

  friend void init(barrier *place, ::std::ptrdiff_t count) { new (place) barrier(count); }
  friend void init(barrier *place, ::std::ptrdiff_t count, Completion_ completion) {
    new (place) barrier(count, completion);
  }

  static constexpr ::std::ptrdiff_t(max)() { return INT32_MAX; }

  arrival_token arrive(::std::ptrdiff_t count = 1) { return take_(static_cast<Word_>(count)); }
  void arrive_and_drop() { take_(member_ + 1); }
  void arrive_and_wait() { wait(arrive()); }
  void wait(arrival_token &&token) const { wait_parity(token & parity_); }

  // Waits until the current phase is not of this parity. The first phase is even.
  void wait_parity(bool odd) const {
    accDetail::waitUntil([&] { return (__atomic_load_n(&state_, __ATOMIC_ACQUIRE) >> 63) != odd; });
  }

private:
  Word_ take_(Word_ amount) {
    const Word_ state = __atomic_sub_fetch(&state_, amount, __ATOMIC_ACQ_REL);
    if (state % member_ == 0) {
      accDetail::engine::noteProgress();
      completion_();
      __atomic_fetch_add(&state_, parity_ + state % parity_ / member_, __ATOMIC_ACQ_REL);
    }
    return state;
  }

  Word_ state_;
  [[no_unique_address]] Completion_ completion_;
};

template <size_t Alignment_> struct aligned_size_t {
  static constexpr size_t align = Alignment_;
  size_t value;

  explicit constexpr aligned_size_t(size_t bytes) : value(bytes) {}
  constexpr operator size_t() const { return value; }
};

enum class async_contract_fulfillment { none, async };

// `Tracker_` is a barrier or a pipeline. Neither has anything left to wait for.
template <class Tracker_>
async_contract_fulfillment memcpy_async(void *to, const void *from, size_t bytes, Tracker_ &) {
  __builtin_memcpy(to, from, bytes);
  return async_contract_fulfillment::none;
}

template <class Group_, class Tracker_>
async_contract_fulfillment memcpy_async(const Group_ &group, void *to, const void *from,
                                        size_t bytes, Tracker_ &) {
  accDetail::copyShare(group, to, from, bytes);
  return async_contract_fulfillment::none;
}

} // namespace acc::cxx

#endif
