// Random-access iterators with no array of their own. Each has a make_ function.
//
//   counting_iterator(first)             first, first + 1, ...
//   constant_iterator(value)             value, value, ...
//   discard_iterator()                   ignores what is written to it
//   strided_iterator(items, stride)      items[0], items[stride], ...
//   transform_iterator(items, function)  function(items[0]), function(items[1]), ...
//
// On CUDA they need a toolkit that has <cuda/iterator>, which 13.0 does not.
#ifndef ACC_CXX_ITERATOR_H
#define ACC_CXX_ITERATOR_H

#include <acc/detail/begin.h>

#include <acc/cxx.h>

#include ACC_BACKEND_PART_(cxx_iterator)

#include <acc/detail/end.h>

#endif
