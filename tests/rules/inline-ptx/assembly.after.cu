#include <acc/ptx.h>
#define LANE(id) ACC_PTX(asm volatile("mov.u32 %0, %%laneid;" : "=r"(id)))
#define PAUSE() __asm__("pause")
__device__ void stop() {
  asm volatile("" ::: "memory");
  asm("brkpt;"); // manual: inline-ptx
}
void host() { asm("nop"); }
#define ARRIVE() ACC_PTX(asm volatile("bar.arrive 1, 64;"))
void neon() { asm("vadd.u32 q0, q1, q2"); }
LIBRARY_DEVICE void unknown() { ACC_PTX(asm("bar.sync 0;")); }

#define WIDTH ".u32"
#define APPLY(op, x) asm(op ".u32 %0, %0, 1;" : "+r"(x)) // manual: inline-ptx
__device__ void forms(unsigned x, unsigned *p) {
  ACC_PTX(asm("add" WIDTH " %0, %0, 1;" : "+r"(x)));
  ACC_PTX(asm("{\n\t.reg .pred p;\n\t"
      "setp.ne.u32 p, %0, 0; @p trap;\n}"
      :: "r"(x)));
  ACC_PTX(asm("mov.u32 %0, %%lanemask_lt;" : "=r"(x)));
  ACC_PTX(asm volatile("st.u32 [%1], %0;" :: "r"(x), "l"(p) : "memory"));
  ACC_PTX(asm("not.b32 %0, %0;" : "+r"(x)));
  ACC_PTX(asm("wgmma.fence.sync.aligned;")); // manual: inline-ptx
  asm("mov.u32 %0, %%clusterid.x;" : "=r"(x)); // manual: inline-ptx
  asm("mov.u32 %0, earlier;" : "=r"(x)); // manual: inline-ptx
  asm("ld" // manual: inline-ptx
#ifdef STREAMING
      ".cs"
#endif
      ".u32 %0, [%1];" : "=r"(x) : "l"(p));
}
