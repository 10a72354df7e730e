// What the kernel compiler writes into an object for libacc_cpu. Nothing here is for users.
//
// Objects are built against all of this, so a change needs a new accCpuModuleVersion.
#ifndef ACC_CPU_COMPILED_RECORDS_H
#define ACC_CPU_COMPILED_RECORDS_H

#include <acc/neutral/vector_types.h>

#include <stddef.h>

enum { accCpuModuleVersion = 1, accCpuMostThreads = 1024 };

// ---- A kernel as loops ----
//
// The kernel is cut wherever a thread may wait. Each cut is a "place", as is the start, which is
// place 0. A place has a function that takes a set of threads from there to their next places.

// Threads with one y and z, and consecutive x.
typedef struct accCpuRow {
  unsigned firstX, endX, y, z;
  unsigned rankOfRow; // The rank of the thread whose x is 0.
} accCpuRow;

// The state of a running block. The arrays have an element for each rank.
typedef struct accCpuFrame {
  // What a thread brings to a wait, and what it gets.
  unsigned places[accCpuMostThreads], masks[accCpuMostThreads], sources[accCpuMostThreads];
  unsigned offersLow[accCpuMostThreads], offersHigh[accCpuMostThreads];
  unsigned resultsLow[accCpuMostThreads], resultsHigh[accCpuMostThreads];
  unsigned long long met[accCpuMostThreads]; // Each lane's offer at its warp's last meeting.

  const void *arguments;
  char *staticShared, *dynamicShared;
  char *scalars;       // Values that outlive a wait and are the same in all threads.
  char *slots;         // The others. One at offset n has an array at n * slotStride.
  unsigned slotStride; // At least the number of threads, and a multiple of 16.
  uint3 blockIndex, blockShape, gridShape;
  unsigned rowCount; // At least 1.
  const accCpuRow *rows;
} accCpuFrame;

// In place of a place: the threads have returned, or each has written its own to `places`.
enum { accCpuReturned = 0x7ffffffe, accCpuDiverged };

typedef enum accCpuWaitKind {
  accCpuWaitNone, // A cut that only makes the loops simpler.
  accCpuWaitBarrier,
  accCpuWaitCount,   // Brings a predicate, and gets the count as the first low result.
  accCpuWaitRange,   // Brings the first rank as the low offer, and the count as the high one.
  accCpuWaitMeet,    // Brings a mask and an offer, and gets the lanes that came.
  accCpuWaitShuffle, // Brings a mask, an offer and a source.
  accCpuWaitBallot,  // Brings a mask and a predicate; gets the lanes that came, and high the votes.
  accCpuWaitConverge // Gets the lanes that are there. Lanes at earlier places go first.
} accCpuWaitKind;

typedef struct accCpuPlace {
  unsigned (*run)(accCpuFrame *frame); // Runs the frame's rows, and returns their next place.
  accCpuWaitKind wait;
  unsigned together;  // Every thread that has not returned gets here.
  unsigned wholeWarp; // The mask has every lane. It is not written if the place is `together`.
  unsigned narrow;    // The offer has no high half, and the result needs none.
  unsigned flat;      // `run` needs only ranks, and so takes a block of any shape as one row.
} accCpuPlace;

// ---- Kernels, variables and modules ----

typedef struct accCpuParameter {
  size_t offset, bytes; // Within the block of arguments.
} accCpuParameter;

typedef struct accCpuKernel {
  const char *name;
  const void *address; // What the host's code takes for the kernel's.
  struct accCpuModule *module;
  void (*runThread)(const void *arguments);
  const accCpuPlace *places; // NULL if the kernel runs on fibers. They need x86-64-v3.
  const char *whyFibers;
  const accCpuParameter *parameters;
  size_t parameterCount, argumentBytes;
  size_t sharedBytes, localBytes, scalarBytes, slotBytes;
  size_t maxThreads;       // From __launch_bounds__, or 0.
  size_t leastLoopThreads; // A smaller block is faster with runThread.
} accCpuKernel;

typedef enum accCpuSpace { accCpuSpaceDevice, accCpuSpaceConstant, accCpuSpaceManaged } accCpuSpace;

typedef struct accCpuVariable {
  void *address;       // Device 0's copy, which is the one that the host's code names.
  const void *initial; // NULL for zeros.
  size_t bytes, alignment;
  accCpuSpace space;
  unsigned holdsAddresses; // Its initial value points to variables.
} accCpuVariable;

// The address of a kernel that another source defines, with either engine, stands for `target`.
typedef struct accCpuImport {
  const void *address, *target;
} accCpuImport;

// One source.
typedef struct accCpuModule {
  unsigned version;
  const accCpuKernel *kernels;
  const accCpuVariable *variables;
  const accCpuImport *imports;
  size_t kernelCount, variableCount, importCount;
  size_t sharedBytes; // Of all its __shared__ variables.
  // The library sets the rest.
  size_t sharedOffset;
  char **copies; // Each variable's address on each device but 0; NULL until one is needed.
  struct accCpuModule *next;
} accCpuModule;

#endif
