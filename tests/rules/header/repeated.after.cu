#include <acc/runtime.h>
#ifdef HALF
#include <acc/half.h>
#endif
#include <acc/half.h>
#include <acc/runtime.h> /* A comment that
                             goes on. */
int main() { return accDeviceSynchronize(); }
