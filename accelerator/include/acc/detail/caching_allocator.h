// CachingDeviceAllocator of <acc/collectives/allocator.h>, for a backend that lacks it.
#ifndef ACC_DETAIL_CACHING_ALLOCATOR_H
#define ACC_DETAIL_CACHING_ALLOCATOR_H

#include <map>
#include <mutex>

#include <acc/runtime.h>

namespace acc {

class CachingDeviceAllocator {
public:
  static constexpr unsigned int INVALID_BIN = ~0U;
  static constexpr size_t INVALID_SIZE = ~size_t(0);
  static constexpr int INVALID_DEVICE_ORDINAL = -1;

  struct TotalBytes {
    size_t free = 0, live = 0;
  };
  std::map<int, TotalBytes> cached_bytes; // By device.
  size_t max_cached_bytes;
  const bool skip_cleanup;
  bool debug = false;

  CachingDeviceAllocator(unsigned int growth, unsigned int first_bin = 1,
                         unsigned int last_bin = INVALID_BIN, size_t limit = INVALID_SIZE,
                         bool skips_cleanup = false)
      : max_cached_bytes(limit), skip_cleanup(skips_cleanup), growth_(growth),
        first_bin_(first_bin), last_bin_(last_bin) {}
  // Bins of 512 bytes to 2 MiB, and a byte less than 6 MiB in all.
  CachingDeviceAllocator(bool skips_cleanup = false, bool = false)
      : CachingDeviceAllocator(8, 3, 7, (size_t(6) << 20) - 1, skips_cleanup) {}
  virtual ~CachingDeviceAllocator() {
    if (!skip_cleanup) FreeAllCached();
  }

  accError_t SetMaxCachedBytes(size_t limit) {
    const Lock lock(mutex_);
    max_cached_bytes = limit;
    return accSuccess;
  }

  accError_t DeviceAllocate(int device, void **start, size_t bytes, accStream_t stream = nullptr) {
    *start = nullptr;
    return on_device(device, [&](int chosen) { return allocate(chosen, start, bytes, stream); });
  }
  accError_t DeviceAllocate(void **start, size_t bytes, accStream_t stream = nullptr) {
    return DeviceAllocate(INVALID_DEVICE_ORDINAL, start, bytes, stream);
  }

  accError_t DeviceFree(int device, void *start) {
    return on_device(device, [&](int) { return take_back(start); });
  }
  accError_t DeviceFree(void *start) { return DeviceFree(INVALID_DEVICE_ORDINAL, start); }

  accError_t FreeAllCached() {
    const Lock lock(mutex_);
    return empty_cache();
  }

private:
  using Lock = std::lock_guard<std::mutex>;

  struct Block {
    void *start;
    size_t bytes;
    bool has_bin;
    int device;
    accStream_t stream;
    accEvent_t idle; // Recorded in the stream when the block is freed.
  };

  template <class Work_> accError_t on_device(int device, Work_ work) {
    const Lock lock(mutex_);
    int current = 0;
    accError_t error = accGetDevice(&current);
    if (error != accSuccess) return error;
    if (device == INVALID_DEVICE_ORDINAL || device == current) return work(current);
    error = accSetDevice(device);
    if (error != accSuccess) return error;
    error = work(device);
    const accError_t restored = accSetDevice(current);
    return error != accSuccess ? error : restored;
  }

  // The size of the smallest bin that has room, or 0 if none has.
  size_t bin_size(size_t bytes) const {
    size_t size = 1;
    for (unsigned int bin = 0; bin < first_bin_ || size < bytes; ++bin, size *= growth_)
      if (bin == last_bin_ || growth_ < 2 || size > INVALID_SIZE / growth_) return 0;
    return size;
  }

  accError_t allocate(int device, void **start, size_t bytes, accStream_t stream) {
    const size_t size = bin_size(bytes);
    Block block = {nullptr, size ? size : bytes, size != 0, device, stream, nullptr};
    if (!block.has_bin || !reuse(block)) {
      const accError_t error = create(block);
      if (error != accSuccess) return error;
    }
    live_.emplace(block.start, block);
    cached_bytes[device].live += block.bytes;
    *start = block.start;
    return accSuccess;
  }

  // Another stream may have a block only when the work that used it is done.
  bool reuse(Block &wanted) {
    const auto [first, end] = cached_.equal_range(wanted.bytes);
    for (auto entry = first; entry != end; ++entry) {
      const Block &block = entry->second;
      if (block.device != wanted.device) continue;
      if (block.stream != wanted.stream && accEventQuery(block.idle) != accSuccess) continue;
      wanted.start = block.start, wanted.idle = block.idle;
      cached_bytes[block.device].free -= block.bytes;
      cached_.erase(entry);
      return true;
    }
    return false;
  }

  accError_t create(Block &block) {
    accError_t error = accMalloc(&block.start, block.bytes);
    if (error == accErrorMemoryAllocation) {
      (void)accGetLastError();
      error = empty_cache();
      if (error == accSuccess) error = accMalloc(&block.start, block.bytes);
    }
    if (error != accSuccess) return error;
    error = accEventCreateWithFlags(&block.idle, accEventDisableTiming);
    if (error != accSuccess) (void)accFree(block.start);
    return error;
  }

  accError_t take_back(void *start) {
    const auto entry = live_.find(start);
    if (entry == live_.end()) return accFree(start);
    const Block block = entry->second;
    live_.erase(entry);
    TotalBytes &total = cached_bytes[block.device];
    total.live -= block.bytes;
    if (!block.has_bin || total.free + block.bytes > max_cached_bytes) return destroy(block);
    cached_.emplace(block.bytes, block);
    total.free += block.bytes;
    return accEventRecord(block.idle, block.stream);
  }

  accError_t empty_cache() {
    while (!cached_.empty()) {
      const Block block = cached_.begin()->second;
      cached_.erase(cached_.begin());
      cached_bytes[block.device].free -= block.bytes;
      const accError_t error = destroy(block);
      if (error != accSuccess) return error;
    }
    return accSuccess;
  }

  static accError_t destroy(const Block &block) {
    const accError_t error = accFree(block.start);
    return error != accSuccess ? error : accEventDestroy(block.idle);
  }

  const unsigned int growth_, first_bin_, last_bin_;
  std::mutex mutex_;
  std::map<void *, Block> live_;
  std::multimap<size_t, Block> cached_; // By size.
};

} // namespace acc

#endif
