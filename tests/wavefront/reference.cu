// Runs cases.h on the CPU backend, whose warps have CUDA's results.
#include <acc/collectives.h>
#include <acc/groups/reduce.h>
#include <acc/groups/scan.h>

#include "cases.h"

__global__ void run_block(void (*function)(Row &), Row *rows) { function(rows[rank()]); }

int main() {
  Row *rows = nullptr;
  if (accMallocManaged(&rows, sizeof(Results))) return 1;
  for (const Case &each : cases) {
    accMemset(rows, 0, sizeof(Results));
    accLaunch(run_block)(1, each.shape)(each.function, rows);
    if (accDeviceSynchronize()) return 1;
    print(each, rows);
  }
  return accFree(rows);
}
