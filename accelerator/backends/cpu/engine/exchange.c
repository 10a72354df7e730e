#include "exchange.h"

#include "device.h"

#ifdef __x86_64__
#include <immintrin.h>

enum { VECTOR_LANES = 8, VECTORS = DEVICE_WARP_SIZE / VECTOR_LANES };

LOOPS_TARGET static __m256i load(const unsigned *values, size_t vector) {
  return _mm256_loadu_si256((const __m256i *)values + vector);
}

LOOPS_TARGET unsigned exchange_lanes_with(const unsigned *values, unsigned value) {
  unsigned lanes = 0;
  for (size_t i = 0; i < VECTORS; i++) {
    __m256i equal = _mm256_cmpeq_epi32(load(values, i), _mm256_set1_epi32((int)value));
    lanes |= (unsigned)_mm256_movemask_ps((__m256)equal) << i * VECTOR_LANES;
  }
  return lanes;
}

// The source's low bits pick within each vector of offers, and its next two bits pick the vector.
LOOPS_TARGET static inline __m256 pick_from_any(const unsigned *offers, __m256i source) {
  __m256 picked[VECTORS];
#pragma GCC unroll 4
  for (size_t j = 0; j < VECTORS; j++)
    picked[j] = _mm256_permutevar8x32_ps((__m256)load(offers, j), source);
  __m256 bit3 = (__m256)_mm256_slli_epi32(source, 28);
  __m256 bit4 = (__m256)_mm256_slli_epi32(source, 27);
  return _mm256_blendv_ps(_mm256_blendv_ps(picked[0], picked[1], bit3),
                          _mm256_blendv_ps(picked[2], picked[3], bit3), bit4);
}

// The offers that eight `sources` name. Permutes are slow on some processors, so two common cases
// come first: the sources are consecutive lanes, which is one load, or they all lie in one vector
// of eight, which is one permute.
LOOPS_TARGET static inline __m256 pick(const unsigned *offers, const unsigned *sources) {
  __m256i source = load(sources, 0), first = _mm256_set1_epi32((int)sources[0]);
  __m256i off_run = source ^ _mm256_add_epi32(first, _mm256_setr_epi32(0, 1, 2, 3, 4, 5, 6, 7));
  if (_mm256_testz_si256(off_run, off_run)) return (__m256)load(offers + sources[0], 0);
  bool in_one_vector = _mm256_testz_si256(source ^ first, _mm256_set1_epi32(-VECTOR_LANES));
  if (!in_one_vector) return pick_from_any(offers, source);
  return _mm256_permutevar8x32_ps((__m256)load(offers, sources[0] / VECTOR_LANES), source);
}

// results[lane] = offers[sources[lane]].
LOOPS_TARGET static inline void permute(unsigned *results, const unsigned *offers,
                                        const unsigned *sources) {
#pragma GCC unroll 4
  for (size_t lane = 0; lane < DEVICE_WARP_SIZE; lane += VECTOR_LANES)
    _mm256_storeu_ps((float *)results + lane, pick(offers, sources + lane));
}

#else

unsigned exchange_lanes_with(const unsigned *values, unsigned value) {
  unsigned lanes = 0;
  for (unsigned lane = 0; lane < DEVICE_WARP_SIZE; lane++)
    lanes |= (unsigned)(values[lane] == value) << lane;
  return lanes;
}

static void permute(unsigned *results, const unsigned *offers, const unsigned *sources) {
  for (unsigned lane = 0; lane < DEVICE_WARP_SIZE; lane++) results[lane] = offers[sources[lane]];
}

#endif

// One warp's part of the frame, at one place.
typedef struct {
  accCpuFrame *frame;
  const accCpuPlace *place;
  unsigned first, lanes, met;
} Exchange;

// The lanes of this lane's mask that take part in the call.
static unsigned came_for(const Exchange *exchange, unsigned lane) {
  if (exchange->place->wholeWarp) return exchange->met;
  return exchange->frame->masks[exchange->first + lane] & exchange->met;
}

// Whether every lane is here, and reads from a lane of its mask.
LOOPS_TARGET static bool reads_only_present_lanes(const Exchange *exchange) {
  if (exchange->lanes != ~0U) return false;
  if (exchange->place->wholeWarp) return true;
  const unsigned *masks = exchange->frame->masks + exchange->first;
  const unsigned *sources = exchange->frame->sources + exchange->first;
  unsigned present = 1;
  for (size_t lane = 0; lane < DEVICE_WARP_SIZE; lane++) present &= masks[lane] >> sources[lane];
  return present;
}

LOOPS_TARGET static void shuffle(const Exchange *exchange, unsigned *results,
                                 const unsigned *offers) {
  const unsigned *sources = exchange->frame->sources + exchange->first;
  if (reads_only_present_lanes(exchange)) {
    permute(results, offers, sources);
    return;
  }
  for (unsigned rest = exchange->lanes; rest; rest &= rest - 1) {
    unsigned lane = (unsigned)__builtin_ctz(rest), source = sources[lane];
    results[lane] = came_for(exchange, lane) >> source & 1 ? offers[source] : 0;
  }
}

// Gives each lane those of `chosen` that came to its meeting.
LOOPS_TARGET static void give_lanes(const Exchange *exchange, unsigned *results, unsigned chosen) {
  if (exchange->lanes == ~0U && exchange->place->wholeWarp) {
    for (size_t lane = 0; lane < DEVICE_WARP_SIZE; lane++) results[lane] = chosen;
    return;
  }
  for (unsigned rest = exchange->lanes; rest; rest &= rest - 1) {
    unsigned lane = (unsigned)__builtin_ctz(rest);
    results[lane] = came_for(exchange, lane) & chosen;
  }
}

LOOPS_TARGET static void keep_offers(unsigned long long *restrict met, const unsigned *low,
                                     const unsigned *high) {
  for (size_t lane = 0; lane < DEVICE_WARP_SIZE; lane++)
    met[lane] = (unsigned long long)high[lane] << 32 | low[lane];
}

LOOPS_TARGET void exchange_shuffle_whole_warps(accCpuFrame *frame, const accCpuPlace *place,
                                               unsigned threads) {
  for (size_t first = 0; first < threads; first += DEVICE_WARP_SIZE) {
    permute(frame->resultsLow + first, frame->offersLow + first, frame->sources + first);
    if (!place->narrow)
      permute(frame->resultsHigh + first, frame->offersHigh + first, frame->sources + first);
  }
}

LOOPS_TARGET void exchange_complete(accCpuFrame *frame, const accCpuPlace *place, unsigned first,
                                    unsigned lanes, unsigned met) {
  Exchange exchange = {frame, place, first, lanes, met};
  unsigned *low = frame->resultsLow + first, *high = frame->resultsHigh + first;
  switch (place->wait) {
  case accCpuWaitShuffle:
    shuffle(&exchange, low, frame->offersLow + first);
    if (!place->narrow) shuffle(&exchange, high, frame->offersHigh + first);
    break;
  case accCpuWaitBallot:
    give_lanes(&exchange, low, ~0U);
    give_lanes(&exchange, high, ~exchange_lanes_with(frame->offersLow + first, 0));
    break;
  case accCpuWaitMeet:
    keep_offers(frame->met + first, frame->offersLow + first, frame->offersHigh + first);
    give_lanes(&exchange, low, ~0U);
    break;
  case accCpuWaitConverge: give_lanes(&exchange, low, ~0U); break;
  default: break;
  }
}
