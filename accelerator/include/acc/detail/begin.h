/* Every public header starts with this and ends with acc/detail/end.h. In between, the program's
 * macros that spell a word of ours are set aside: `#define n 4` must not reach a parameter `n`.
 * Only the outermost header does the work. No include guard. */
#pragma push_macro("ACC_WITHIN_HEADER_")
#ifndef ACC_WITHIN_HEADER_
#define ACC_WITHIN_HEADER_
#include <acc/target.h>

#include ACC_BACKEND_PART_(detail_begin)
#endif
