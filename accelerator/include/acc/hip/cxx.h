// The parts of acc::cxx::std whose namesakes in the host's library are not constexpr.
#ifndef ACC_HIP_CXX_H
#define ACC_HIP_CXX_H

#ifdef __HIP__
namespace acc::cxx::std {

template <class Value_, class Next_ = Value_>
__device__ Value_ exchange(Value_ &place, Next_ &&next) {
  Value_ old = static_cast<Value_ &&>(place);
  place = static_cast<Next_ &&>(next);
  return old;
}

template <class Value_> __device__ void swap(Value_ &a, Value_ &b) {
  b = acc::cxx::std::exchange(a, static_cast<Value_ &&>(b));
}

__device__ inline void atomic_thread_fence(memory_order) { __threadfence_system(); }
__device__ inline void atomic_signal_fence(memory_order) {
  __atomic_signal_fence(__ATOMIC_SEQ_CST);
}

} // namespace acc::cxx::std
#endif

#endif
