// The licence stays first.

// This comment belongs to the namespace.
namespace detail {
#include "fragment.inl"
}
int main() { return detail::wait(); }
