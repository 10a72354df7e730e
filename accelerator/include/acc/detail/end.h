/* Undoes acc/detail/begin.h, and mirrors the vendor's macros that have appeared since. No include
 * guard. */
#pragma pop_macro("ACC_WITHIN_HEADER_")
#ifndef ACC_WITHIN_HEADER_
#include ACC_BACKEND_PART_(detail_end)

#include <acc/target.h>
#endif
