// Where in a tile a thread's items are, and the functions that load and store them so.
#ifndef ACC_NEUTRAL_COLLECTIVES_ARRANGEMENTS_H
#define ACC_NEUTRAL_COLLECTIVES_ARRANGEMENTS_H

#include <acc/neutral/collectives/types.h>

namespace accDetail {

// A thread's item i is at first + i * stride.
struct Arrangement {
  int first, stride;
  int operator[](int index) const { return first + index * stride; }
};

inline Arrangement blocked(int rank, int count) { return {rank * count, 1}; }
inline Arrangement striped(int rank, int threads) { return {rank, threads}; }
inline Arrangement warp_striped(int rank, int count, int lanes = 32) {
  return {rank / lanes * lanes * count + rank % lanes, lanes};
}

inline constexpr int whole_tile = (std::numeric_limits<int>::max)();

template <class In_, class Value_, int count_>
void load_items(Arrangement places, In_ source, Value_ (&items)[count_], int valid) {
  for (int i = 0; i < count_; ++i)
    if (places[i] < valid) items[i] = source[places[i]];
}

template <class In_, class Value_, int count_, class Default_>
void load_items(Arrangement places, In_ source, Value_ (&items)[count_], int valid,
                Default_ otherwise) {
  for (Value_ &each : items) each = otherwise;
  load_items(places, source, items, valid);
}

template <class Out_, class Value_, int count_>
void store_items(Arrangement places, Out_ target, Value_ (&items)[count_], int valid) {
  for (int i = 0; i < count_; ++i)
    if (places[i] < valid) target[places[i]] = items[i];
}

} // namespace accDetail

namespace acc {

// The last arguments are the template parameters that a caller may give.
#define ACC_TRANSFERS_(Name, places, ...)                                                          \
  template <__VA_ARGS__, class In_>                                                                \
  void LoadDirect##Name(int rank, In_ source, Value_(&items)[count_],                              \
                        int valid = accDetail::whole_tile) {                                       \
    accDetail::load_items(places, source, items, valid);                                           \
  }                                                                                                \
  template <__VA_ARGS__, class In_, class Default_>                                                \
  void LoadDirect##Name(int rank, In_ source, Value_(&items)[count_], int valid,                   \
                        Default_ otherwise) {                                                      \
    accDetail::load_items(places, source, items, valid, otherwise);                                \
  }                                                                                                \
  template <__VA_ARGS__, class Out_>                                                               \
  void StoreDirect##Name(int rank, Out_ target, Value_(&items)[count_],                            \
                         int valid = accDetail::whole_tile) {                                      \
    accDetail::store_items(places, target, items, valid);                                          \
  }

ACC_TRANSFERS_(Blocked, accDetail::blocked(rank, count_), class Value_, int count_)
ACC_TRANSFERS_(Striped, accDetail::striped(rank, threads_), int threads_, class Value_, int count_)
ACC_TRANSFERS_(WarpStriped, accDetail::warp_striped(rank, count_), class Value_, int count_)
#undef ACC_TRANSFERS_

template <class Value_, int count_>
void LoadDirectBlockedVectorized(int rank, const Value_ *source, Value_ (&items)[count_]) {
  LoadDirectBlocked(rank, source, items);
}

template <class Value_, int count_>
void StoreDirectBlockedVectorized(int rank, Value_ *target, Value_ (&items)[count_]) {
  StoreDirectBlocked(rank, target, items);
}

} // namespace acc

#endif
