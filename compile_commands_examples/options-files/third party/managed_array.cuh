#pragma once

#include <new>

// Memory that both the host and the device can use.
template <typename T> class ManagedArray {
public:
  explicit ManagedArray(int size) {
    if (cudaMallocManaged(&data_, size * sizeof(T)) != cudaSuccess) throw std::bad_alloc();
  }
  ManagedArray(const ManagedArray &) = delete;
  ~ManagedArray() { cudaFree(data_); }

  T *get() const { return data_; }

private:
  T *data_;
};
