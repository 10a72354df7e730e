// The licence stays first.

#include <acc/runtime.h>
// This comment belongs to the namespace.
namespace detail {
#include "fragment.inl"
}
int main() { return detail::wait(); }
