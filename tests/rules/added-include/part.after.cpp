#include <acc/cxx/std/cstdint.h>
acc::cxx::std::int32_t count;
