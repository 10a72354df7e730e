// ThreadLoad and ThreadStore. A modifier that passes a GPU's nearest cache makes the access to a
// number or pointer volatile, since programs use those to see each other's writes.
#ifndef ACC_NEUTRAL_COLLECTIVES_THREAD_ACCESS_H
#define ACC_NEUTRAL_COLLECTIVES_THREAD_ACCESS_H

#include <type_traits>

#include <acc/neutral/iterator.h>

namespace acc {

enum CacheLoadModifier {
  LOAD_DEFAULT,
  LOAD_CA,
  LOAD_CG,
  LOAD_CS,
  LOAD_CV,
  LOAD_LDG,
  LOAD_VOLATILE,
};

enum CacheStoreModifier { STORE_DEFAULT, STORE_WB, STORE_CG, STORE_CS, STORE_WT, STORE_VOLATILE };

template <CacheLoadModifier modifier_, class In_> accDetail::ValueOf<In_> ThreadLoad(In_ source) {
  using Value = accDetail::ValueOf<In_>;
  constexpr bool is_fresh =
      modifier_ == LOAD_CG || modifier_ == LOAD_CV || modifier_ == LOAD_VOLATILE;
  if constexpr (is_fresh && std::is_pointer_v<In_> && std::is_scalar_v<Value>)
    return *const_cast<const volatile Value *>(source);
  else
    return *source;
}

template <CacheStoreModifier modifier_, class Out_, class Value_>
void ThreadStore(Out_ target, Value_ value) {
  constexpr bool is_prompt =
      modifier_ == STORE_CG || modifier_ == STORE_WT || modifier_ == STORE_VOLATILE;
  if constexpr (is_prompt && std::is_pointer_v<Out_> && std::is_scalar_v<accDetail::ValueOf<Out_>>)
    *const_cast<volatile accDetail::ValueOf<Out_> *>(target) = value;
  else
    *target = value;
}

} // namespace acc

#endif
