// For calling the device-wide collectives, and checking their results.
#pragma once

#include <algorithm>
#include <vector>

#include "check.h"

template <class Value> class Array {
public:
  Array(const std::vector<Value> &values) {
    CHECK_OK(accMallocManaged(&data, values.size() * sizeof(Value)));
    std::copy(values.begin(), values.end(), data);
  }
  Array(const Array &) = delete;
  ~Array() { CHECK_OK(accFree(data)); }
  bool starts_with(const std::vector<Value> &values) const {
    return std::equal(values.begin(), values.end(), data);
  }
  Value *data = nullptr;
};

#if !defined(ACC_BACKEND_HIP) || __has_include(<hipcub/hipcub.hpp>)
#define HAS_DEVICE_WIDE
#endif

#define CALL_TWICE(function, ...)                                                                  \
  do {                                                                                             \
    size_t bytes = 0;                                                                              \
    void *storage = nullptr;                                                                       \
    CHECK_OK(function(storage, bytes, __VA_ARGS__));                                               \
    CHECK_OK(accMalloc(&storage, bytes));                                                          \
    CHECK_OK(function(storage, bytes, __VA_ARGS__));                                               \
    CHECK_OK(accDeviceSynchronize());                                                              \
    CHECK_OK(accFree(storage));                                                                    \
  } while (0)
