// Reads this process's place in the run from the environment.
#pragma once

#include <stdbool.h>

typedef struct {
  int index, count; // Both -1 if the variables are wrong.
  int local_index;  // Also -1 if the launcher does not give it.
  bool speaks_mpi;  // Whether MPI_Init may find the other processes.
  char error[320];  // Why something above is -1.
} ProcessPlace;

ProcessPlace launcher_read_place(void);
