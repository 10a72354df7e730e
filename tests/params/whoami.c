// Prints what <acc/process.h> answers. With the argument `wait FILE` it then meets the others:
// process 1 makes the file late, and every process must see it afterwards.
#include <acc/process.h>

#include <stdio.h>
#include <unistd.h>

static int meet(const char *path) {
  if (accProcessIndex() == 1) {
    usleep(200000);
    FILE *file = fopen(path, "w");
    if (file) fclose(file);
  }
  if (accWaitForEveryone() != accSuccess) {
    fprintf(stderr, "%s\n", accProcessError());
    return 1;
  }
  return accIsDistributed() && access(path, F_OK) != 0 ? 3 : 0;
}

int main(int argc, char **argv) {
  int device = -1;
  if (accSelectProcessDevice() == accSuccess) accGetDevice(&device);
  printf("%d/%d local=%d device=%d", accProcessIndex(), accNumProcesses(), accLocalProcessIndex(),
         device);
  if (accIsDistributed()) printf(" distributed");
  ACC_ON_MAIN_PROCESS { printf(" main"); }
  // The `else` belongs to this `if`, not to the macro's.
  if (argc > 0) ACC_ON_LOCAL_MAIN_PROCESS {
      printf(" local-main");
    }
  else
    printf(" wrong");
  printf("\n");
  return argc > 2 ? meet(argv[2]) : 0;
}
