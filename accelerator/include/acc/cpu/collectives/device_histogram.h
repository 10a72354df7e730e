// DeviceHistogram on the CPU. N levels bound N - 1 bins, each of which has its lower level and not
// its upper one. A sample outside them all is not counted.
#ifndef ACC_CPU_COLLECTIVES_DEVICE_HISTOGRAM_H
#define ACC_CPU_COLLECTIVES_DEVICE_HISTOGRAM_H

#include <array>

#include <acc/cpu/collectives/device.h>

namespace accDetail {

// Bins of one width. It computes in the types that CUB does, since that decides on which side of a
// level a sample falls.
template <class Number_> struct EvenBins {
  int count;
  Number_ lower, upper;

  bool is_valid() const {
    if constexpr (std::is_integral_v<Number_>)
      return count > 0 && above_lower(upper) <= ~uint64_t(0) / count;
    else
      return count > 0;
  }

  // The sample's bin, or -1.
  int find(Number_ sample) const {
    if (!(sample >= lower && sample < upper)) return -1;
    if constexpr (std::is_integral_v<Number_>) {
      return static_cast<int>(above_lower(sample) * count / above_lower(upper));
    } else {
      const Number_ scale = static_cast<Number_>(count) / (upper - lower);
      const int bin = static_cast<int>((sample - lower) * scale);
      return bin < count ? bin : count - 1;
    }
  }

  uint64_t above_lower(Number_ value) const {
    return static_cast<uint64_t>(value) - static_cast<uint64_t>(lower);
  }
};

template <class Level_> struct RangeBins {
  int count;
  const Level_ *levels;

  bool is_valid() const { return count > 0; }

  template <class Sample_> int find(Sample_ sample) const {
    const Level_ *above = std::upper_bound(levels, levels + count + 1, static_cast<Level_>(sample));
    return above - levels > count ? -1 : static_cast<int>(above - levels) - 1;
  }
};

struct Image {
  ptrdiff_t width, rows;
  size_t row_bytes;
};

// Counts the first `active_` of each pixel's channels. bins_of(channel) gives that channel's bins.
template <int channels_, int active_, class In_, class Histograms_, class BinsOf_>
accError_t count_samples(const void *storage, size_t &bytes, accStream_t stream, In_ samples,
                         Image image, const Histograms_ &histograms, BinsOf_ bins_of) {
  std::array<decltype(bins_of(0)), active_> bins;
  std::array<std::decay_t<decltype(histograms[0])>, active_> counters;
  for (int channel = 0; channel < active_; ++channel) {
    bins[channel] = bins_of(channel), counters[channel] = histograms[channel];
    if (!bins[channel].is_valid()) return storage ? accErrorInvalidValue : (bytes = 1, accSuccess);
  }
  return run_on_device(storage, bytes, stream, [=] {
    const auto row_samples = static_cast<ptrdiff_t>(image.row_bytes / sizeof(ValueOf<In_>));
    for (int channel = 0; channel < active_; ++channel) {
      std::fill_n(counters[channel], bins[channel].count, 0);
      for (ptrdiff_t row = 0; row < image.rows; ++row)
        for (ptrdiff_t x = 0; x < image.width; ++x) {
          const auto sample = read(samples, row * row_samples + x * channels_ + channel);
          const int bin = bins[channel].find(sample);
          if (bin >= 0) ++counters[channel][bin];
        }
    }
  });
}

} // namespace accDetail

namespace acc {

// What the Multi functions take for each channel may be in a C array or in a std::array.
struct DeviceHistogram {
  template <int channels_, int active_, class In_, class Histograms_, class Counts_, class Lowers_,
            class Uppers_>
  static accError_t MultiHistogramEven(void *storage, size_t &bytes, In_ samples,
                                       Histograms_ histograms, Counts_ level_counts, Lowers_ lowers,
                                       Uppers_ uppers, ptrdiff_t width, ptrdiff_t rows,
                                       size_t row_bytes, accStream_t stream = nullptr) {
    using Number = std::common_type_t<std::decay_t<decltype(lowers[0])>, accDetail::ValueOf<In_>>;
    return accDetail::count_samples<channels_, active_>(
        storage, bytes, stream, samples, {width, rows, row_bytes}, histograms, [&](int channel) {
          return accDetail::EvenBins<Number>{level_counts[channel] - 1,
                                             static_cast<Number>(lowers[channel]),
                                             static_cast<Number>(uppers[channel])};
        });
  }

  template <int channels_, int active_, class In_, class Histograms_, class Counts_, class Levels_>
  static accError_t MultiHistogramRange(void *storage, size_t &bytes, In_ samples,
                                        Histograms_ histograms, Counts_ level_counts,
                                        Levels_ levels, ptrdiff_t width, ptrdiff_t rows,
                                        size_t row_bytes, accStream_t stream = nullptr) {
    using Level = std::decay_t<decltype(*levels[0])>;
    return accDetail::count_samples<channels_, active_>(
        storage, bytes, stream, samples, {width, rows, row_bytes}, histograms, [&](int channel) {
          return accDetail::RangeBins<Level>{level_counts[channel] - 1, levels[channel]};
        });
  }

  // Of one channel.
  template <class In_, class Counter_, class Level_>
  static accError_t HistogramEven(void *storage, size_t &bytes, In_ samples, Counter_ *histogram,
                                  int level_count, Level_ lower, Level_ upper, ptrdiff_t width,
                                  ptrdiff_t rows, size_t row_bytes, accStream_t stream = nullptr) {
    return MultiHistogramEven<1, 1>(storage, bytes, samples, &histogram, &level_count, &lower,
                                    &upper, width, rows, row_bytes, stream);
  }
  template <class In_, class Counter_, class Level_>
  static accError_t HistogramRange(void *storage, size_t &bytes, In_ samples, Counter_ *histogram,
                                   int level_count, const Level_ *levels, ptrdiff_t width,
                                   ptrdiff_t rows, size_t row_bytes, accStream_t stream = nullptr) {
    return MultiHistogramRange<1, 1>(storage, bytes, samples, &histogram, &level_count, &levels,
                                     width, rows, row_bytes, stream);
  }

  // Of one row.
  template <int channels_, int active_, class In_, class Histograms_, class Counts_, class Lowers_,
            class Uppers_>
  static accError_t MultiHistogramEven(void *storage, size_t &bytes, In_ samples,
                                       Histograms_ histograms, Counts_ level_counts, Lowers_ lowers,
                                       Uppers_ uppers, ptrdiff_t width,
                                       accStream_t stream = nullptr) {
    return MultiHistogramEven<channels_, active_>(storage, bytes, samples, histograms, level_counts,
                                                  lowers, uppers, width, 1, 0, stream);
  }
  template <int channels_, int active_, class In_, class Histograms_, class Counts_, class Levels_>
  static accError_t MultiHistogramRange(void *storage, size_t &bytes, In_ samples,
                                        Histograms_ histograms, Counts_ level_counts,
                                        Levels_ levels, ptrdiff_t width,
                                        accStream_t stream = nullptr) {
    return MultiHistogramRange<channels_, active_>(storage, bytes, samples, histograms,
                                                   level_counts, levels, width, 1, 0, stream);
  }
  template <class In_, class Counter_, class Level_>
  static accError_t HistogramEven(void *storage, size_t &bytes, In_ samples, Counter_ *histogram,
                                  int level_count, Level_ lower, Level_ upper, ptrdiff_t width,
                                  accStream_t stream = nullptr) {
    return HistogramEven(storage, bytes, samples, histogram, level_count, lower, upper, width, 1, 0,
                         stream);
  }
  template <class In_, class Counter_, class Level_>
  static accError_t HistogramRange(void *storage, size_t &bytes, In_ samples, Counter_ *histogram,
                                   int level_count, const Level_ *levels, ptrdiff_t width,
                                   accStream_t stream = nullptr) {
    return HistogramRange(storage, bytes, samples, histogram, level_count, levels, width, 1, 0,
                          stream);
  }
};

} // namespace acc

#endif
