// ACC_FALLBACK_ declares a function that gives way to the program's own.
//
// nvcc lets a program define `rsqrtf` or `min(int, int)` for itself, and newer C libraries declare
// `sinpi` and `rsqrt`. A template never clashes with such a function and loses to it in overload
// resolution, yet it is more specialized than `min(T, T)` and so wins over that, as CUDA's does.
#ifndef ACC_NEUTRAL_MATH_FALLBACK_H
#define ACC_NEUTRAL_MATH_FALLBACK_H

// No argument that a program writes fits this parameter, so `min<size_t>` still means std::min.
namespace accDetail {
enum class Fallback { only };
}
#define ACC_FALLBACK_ template <accDetail::Fallback = accDetail::Fallback::only> inline

#endif
