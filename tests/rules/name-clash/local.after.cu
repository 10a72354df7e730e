#include <acc/runtime.h>
float acc; // An accumulator clashes only with the headers that have `namespace acc`.
bool ready() {
  bool accSuccess = false;
  return accDeviceSynchronize() ==
         cudaSuccess || accSuccess; // manual: name-clash
}
