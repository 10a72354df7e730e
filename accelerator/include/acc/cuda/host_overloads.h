/* The overloads that take a variable or a kernel, for a host compiler. CUDA has them only in kernel
 * sources, but <acc/runtime.h> promises them everywhere. Each is disabled for arguments that the C
 * function accepts, so no call that CUDA accepts changes its meaning. The names are in parentheses,
 * so that a program's macro such as `cudaMemcpyToSymbol(...)` does not expand. */
#ifndef ACC_CUDA_HOST_OVERLOADS_H
#define ACC_CUDA_HOST_OVERLOADS_H

#if defined(__cplusplus) && !defined(__CUDACC__)

char accTakeAddress_(const void *);
long accTakeAddress_(...);

/* Has a Result_ only if an Object_ does not convert to `const void *`. */
template <class Object_, size_t = sizeof(accTakeAddress_(*(Object_ *)0))> struct accIfNoAddress_ {
  typedef cudaError_t Result_;
};
template <class Object_> struct accIfNoAddress_<Object_, sizeof(char)> {};

/* NOLINTBEGIN(bugprone-macro-parentheses): these start declarations */
#define ACC_FOR_VARIABLE_(function)                                                                \
  template <class Variable_>                                                                       \
  static inline typename accIfNoAddress_<const Variable_>::Result_(function)
#define ACC_FOR_KERNEL_(function)                                                                  \
  template <class Kernel_> static inline typename accIfNoAddress_<Kernel_ *>::Result_(function)
/* NOLINTEND(bugprone-macro-parentheses) */

ACC_FOR_VARIABLE_(cudaMemcpyToSymbol)(const Variable_ &symbol, const void *from, size_t bytes,
                                      size_t offset = 0,
                                      cudaMemcpyKind kind = cudaMemcpyHostToDevice) {
  return (cudaMemcpyToSymbol)((const void *)&symbol, from, bytes, offset, kind);
}
ACC_FOR_VARIABLE_(cudaMemcpyFromSymbol)(void *to, const Variable_ &symbol, size_t bytes,
                                        size_t offset = 0,
                                        cudaMemcpyKind kind = cudaMemcpyDeviceToHost) {
  return (cudaMemcpyFromSymbol)(to, (const void *)&symbol, bytes, offset, kind);
}
ACC_FOR_VARIABLE_(cudaMemcpyToSymbolAsync)(const Variable_ &symbol, const void *from, size_t bytes,
                                           size_t offset, cudaMemcpyKind kind,
                                           cudaStream_t stream = 0) {
  return (cudaMemcpyToSymbolAsync)((const void *)&symbol, from, bytes, offset, kind, stream);
}
ACC_FOR_VARIABLE_(cudaMemcpyFromSymbolAsync)(void *to, const Variable_ &symbol, size_t bytes,
                                             size_t offset, cudaMemcpyKind kind,
                                             cudaStream_t stream = 0) {
  return (cudaMemcpyFromSymbolAsync)(to, (const void *)&symbol, bytes, offset, kind, stream);
}
ACC_FOR_VARIABLE_(cudaGetSymbolAddress)(void **pointer, const Variable_ &symbol) {
  return (cudaGetSymbolAddress)(pointer, (const void *)&symbol);
}
ACC_FOR_VARIABLE_(cudaGetSymbolSize)(size_t *bytes, const Variable_ &symbol) {
  return (cudaGetSymbolSize)(bytes, (const void *)&symbol);
}

/* The C functions cannot be called without a kind, so these two take any variable. */
template <class Variable_>
static inline cudaError_t(cudaMemcpyToSymbolAsync)(const Variable_ &symbol, const void *from,
                                                   size_t bytes, size_t offset = 0) {
  return (cudaMemcpyToSymbolAsync)((const void *)&symbol, from, bytes, offset,
                                   cudaMemcpyHostToDevice);
}
template <class Variable_>
static inline cudaError_t(cudaMemcpyFromSymbolAsync)(void *to, const Variable_ &symbol,
                                                     size_t bytes, size_t offset = 0) {
  return (cudaMemcpyFromSymbolAsync)(to, (const void *)&symbol, bytes, offset,
                                     cudaMemcpyDeviceToHost);
}

ACC_FOR_KERNEL_(cudaFuncGetAttributes)(cudaFuncAttributes *attributes, Kernel_ *kernel) {
  return (cudaFuncGetAttributes)(attributes, (const void *)kernel);
}
ACC_FOR_KERNEL_(cudaFuncSetAttribute)(Kernel_ *kernel, cudaFuncAttribute attribute, int value) {
  return (cudaFuncSetAttribute)((const void *)kernel, attribute, value);
}
ACC_FOR_KERNEL_(cudaFuncSetCacheConfig)(Kernel_ *kernel, cudaFuncCache config) {
  return (cudaFuncSetCacheConfig)((const void *)kernel, config);
}

/* CUDA deprecates this one, which must not draw a warning in every program. */
#pragma GCC diagnostic push
#pragma GCC diagnostic ignored "-Wdeprecated-declarations"
ACC_FOR_KERNEL_(cudaFuncSetSharedMemConfig)(Kernel_ *kernel, cudaSharedMemConfig config) {
  return (cudaFuncSetSharedMemConfig)((const void *)kernel, config);
}
#pragma GCC diagnostic pop

#undef ACC_FOR_VARIABLE_
#undef ACC_FOR_KERNEL_

#endif

#endif
