#define LANE(id) asm volatile("mov.u32 %0, %%laneid;" : "=r"(id)) // manual: inline-ptx
#define PAUSE() __asm__("pause")
__device__ void stop() {
  asm volatile("" ::: "memory");
  asm("brkpt;"); // manual: inline-ptx
}
void host() { asm("nop"); }
#define ARRIVE() asm volatile("bar.arrive 1, 64;") // manual: inline-ptx
void neon() { asm("vadd.u32 q0, q1, q2"); }
LIBRARY_DEVICE void unknown() { asm("bar.sync 0;"); } // manual: inline-ptx
