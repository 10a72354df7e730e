# The kernel dialect: what every backend has under CUDA's own name.
version: 1
library: dialect

parts:
  # Qualifiers, indices and means of cooperation.
  kernels:
    portable: [
      # Qualifiers
      __host__, __device__, __global__, __shared__, __constant__, __managed__, __grid_constant__,
      __launch_bounds__, __maxnreg__, __align__, __builtin_align__, __forceinline__, __noinline__,
      __inline_hint__,
      # Indices
      threadIdx, blockIdx, blockDim, gridDim, warpSize,
      # Barriers and fences
      __syncthreads, __syncthreads_count, __syncthreads_and, __syncthreads_or, __syncwarp,
      __threadfence, __threadfence_block, __threadfence_system,
      # Warp calls
      __activemask, __ballot_sync, __any_sync, __all_sync, __uni_sync, __shfl_sync, __shfl_up_sync,
      __shfl_down_sync, __shfl_xor_sync, __match_any_sync, __match_all_sync, __reduce_add_sync,
      __reduce_min_sync, __reduce_max_sync, __reduce_and_sync, __reduce_or_sync, __reduce_xor_sync,
      __ballot, __any, __all, __shfl, __shfl_up, __shfl_down, __shfl_xor,
      # Atomics
      atomicAdd, atomicAdd_block, atomicAdd_system, atomicSub, atomicSub_block, atomicSub_system,
      atomicExch, atomicExch_block, atomicExch_system, atomicMin, atomicMin_block, atomicMin_system,
      atomicMax, atomicMax_block, atomicMax_system, atomicInc, atomicInc_block, atomicInc_system,
      atomicDec, atomicDec_block, atomicDec_system, atomicCAS, atomicCAS_block, atomicCAS_system,
      atomicAnd, atomicAnd_block, atomicAnd_system, atomicOr, atomicOr_block, atomicOr_system,
      atomicXor, atomicXor_block, atomicXor_system,
      # Atomics with a memory order
      __nv_atomic_load, __nv_atomic_load_n, __nv_atomic_store, __nv_atomic_store_n,
      __nv_atomic_exchange, __nv_atomic_exchange_n, __nv_atomic_compare_exchange,
      __nv_atomic_compare_exchange_n, __nv_atomic_thread_fence, __nv_atomic_fetch_add,
      __nv_atomic_add, __nv_atomic_fetch_sub, __nv_atomic_sub, __nv_atomic_fetch_and,
      __nv_atomic_and, __nv_atomic_fetch_or, __nv_atomic_or, __nv_atomic_fetch_xor, __nv_atomic_xor,
      __nv_atomic_fetch_min, __nv_atomic_min, __nv_atomic_fetch_max, __nv_atomic_max,
      __NV_ATOMIC_RELAXED, __NV_ATOMIC_CONSUME, __NV_ATOMIC_ACQUIRE, __NV_ATOMIC_RELEASE,
      __NV_ATOMIC_ACQ_REL, __NV_ATOMIC_SEQ_CST, __NV_THREAD_SCOPE_THREAD, __NV_THREAD_SCOPE_BLOCK,
      __NV_THREAD_SCOPE_CLUSTER, __NV_THREAD_SCOPE_DEVICE, __NV_THREAD_SCOPE_SYSTEM,
      # Cache hints
      __ldg, __ldca, __ldcg, __ldcs, __ldlu, __ldcv, __stwb, __stcg, __stcs, __stwt,
      # Time, traps and hints
      clock64, __nanosleep, __trap, __brkpt, __builtin_assume,
    ]
    hip:
      hides: ["*Idx", "*Dim", warpSize, "__sync*", "__threadfence*", __activemask, "__ballot*",
        "__any*", "__all*", __uni_sync, "__shfl*", "__match_*", "__reduce_*", "atomic*", "__ld*",
        "__st*", clock64, __nanosleep, __trap, __brkpt]

  # Conversions to and from the addresses that inline PTX uses.
  address_spaces:
    portable: [
      __cvta_generic_to_shared, __cvta_shared_to_generic, __cvta_generic_to_global,
      __cvta_global_to_generic, __isShared,
    ]
    hip:
      hides: [__isShared]
      lacks:
        - names: ["__cvta_*"]
          advice: >-
            These addresses are for inline PTX. Use the pointer itself, or keep this code under
            #ifndef ACC_BACKEND_HIP.
    policy:
      formerly_unmapped: true

  # Vector types, math functions and intrinsics.
  math:
    portable_types: [
      dim3, char1, char2, char3, char4, uchar1, uchar2, uchar3, uchar4, short1, short2, short3,
      short4, ushort1, ushort2, ushort3, ushort4, int1, int2, int3, int4, uint1, uint2, uint3,
      uint4, long1, long2, long3, long4, long4_16a, long4_32a, ulong1, ulong2, ulong3, ulong4,
      ulong4_16a, ulong4_32a, longlong1, longlong2, longlong3, longlong4, longlong4_16a,
      longlong4_32a, ulonglong1, ulonglong2, ulonglong3, ulonglong4, ulonglong4_16a, ulonglong4_32a,
      float1, float2, float3, float4, double1, double2, double3, double4, double4_16a, double4_32a,
    ]
    portable: [
      # Vector types
      make_char1, make_char2, make_char3, make_char4, make_uchar1, make_uchar2, make_uchar3,
      make_uchar4, make_short1, make_short2, make_short3, make_short4, make_ushort1, make_ushort2,
      make_ushort3, make_ushort4, make_int1, make_int2, make_int3, make_int4, make_uint1,
      make_uint2, make_uint3, make_uint4, make_long1, make_long2, make_long3, make_long4,
      make_long4_16a, make_long4_32a, make_ulong1, make_ulong2, make_ulong3, make_ulong4,
      make_ulong4_16a, make_ulong4_32a, make_longlong1, make_longlong2, make_longlong3,
      make_longlong4, make_longlong4_16a, make_longlong4_32a, make_ulonglong1, make_ulonglong2,
      make_ulonglong3, make_ulonglong4, make_ulonglong4_16a, make_ulonglong4_32a, make_float1,
      make_float2, make_float3, make_float4, make_double1, make_double2, make_double3, make_double4,
      make_double4_16a, make_double4_32a,
      # Math functions beyond standard C
      cospi, cospif, cyl_bessel_i0, cyl_bessel_i0f, cyl_bessel_i1, cyl_bessel_i1f, erfcinv,
      erfcinvf, erfcx, erfcxf, erfinv, erfinvf, exp10, exp10f, j0, j0f, j1, j1f, jn, jnf, llmax,
      llmin, max, min, norm, norm3d, norm3df, norm4d, norm4df, normcdf, normcdff, normcdfinv,
      normcdfinvf, normf, rcbrt, rcbrtf, rhypot, rhypotf, rnorm, rnorm3d, rnorm3df, rnorm4d,
      rnorm4df, rnormf, rsqrt, rsqrtf, sincos, sincosf, sincospi, sincospif, sinpi, sinpif, ullmax,
      ullmin, umax, umin, y0, y0f, y1, y1f, yn, ynf,
      # The C library's own. The toolkit declares them again, or adds an overload.
      fma, __finite, __finitef, __finitel, __isinf, __isinff, __isinfl, __isnan, __isnanf, __isnanl,
      __signbit, __signbitf, __signbitl,
      # Intrinsics
      __brev, __brevll, __byte_perm, __clz, __clzll, __cosf, __dadd_rd, __dadd_rn, __dadd_ru,
      __dadd_rz, __ddiv_rd, __ddiv_rn, __ddiv_ru, __ddiv_rz, __dmul_rd, __dmul_rn, __dmul_ru,
      __dmul_rz, __double2float_rd, __double2float_rn, __double2float_ru, __double2float_rz,
      __double2hiint, __double2int_rd, __double2int_rn, __double2int_ru, __double2int_rz,
      __double2ll_rd, __double2ll_rn, __double2ll_ru, __double2ll_rz, __double2loint,
      __double2uint_rd, __double2uint_rn, __double2uint_ru, __double2uint_rz, __double2ull_rd,
      __double2ull_rn, __double2ull_ru, __double2ull_rz, __double_as_longlong, __dp2a_hi, __dp2a_lo,
      __dp4a, __drcp_rd, __drcp_rn, __drcp_ru, __drcp_rz, __dsqrt_rd, __dsqrt_rn, __dsqrt_ru,
      __dsqrt_rz, __dsub_rd, __dsub_rn, __dsub_ru, __dsub_rz, __exp10f, __expf, __fadd_rd,
      __fadd_rn, __fadd_ru, __fadd_rz, __fdiv_rd, __fdiv_rn, __fdiv_ru, __fdiv_rz, __fdividef,
      __ffs, __ffsll, __float2int_rd, __float2int_rn, __float2int_ru, __float2int_rz, __float2ll_rd,
      __float2ll_rn, __float2ll_ru, __float2ll_rz, __float2uint_rd, __float2uint_rn,
      __float2uint_ru, __float2uint_rz, __float2ull_rd, __float2ull_rn, __float2ull_ru,
      __float2ull_rz, __float_as_int, __float_as_uint, __fma_rd, __fma_rn, __fma_ru, __fma_rz,
      __fmaf_ieee_rd, __fmaf_ieee_rn, __fmaf_ieee_ru, __fmaf_ieee_rz, __fmaf_rd, __fmaf_rn,
      __fmaf_ru, __fmaf_rz, __fmul_rd, __fmul_rn, __fmul_ru, __fmul_rz, __fns, __frcp_rd, __frcp_rn,
      __frcp_ru, __frcp_rz, __frsqrt_rn, __fsqrt_rd, __fsqrt_rn, __fsqrt_ru, __fsqrt_rz, __fsub_rd,
      __fsub_rn, __fsub_ru, __fsub_rz, __funnelshift_l, __funnelshift_lc, __funnelshift_r,
      __funnelshift_rc, __hadd, __hiloint2double, __int2double_rn, __int2float_rd, __int2float_rn,
      __int2float_ru, __int2float_rz, __int_as_float, __ll2double_rd, __ll2double_rn,
      __ll2double_ru, __ll2double_rz, __ll2float_rd, __ll2float_rn, __ll2float_ru, __ll2float_rz,
      __log10f, __log2f, __logf, __longlong_as_double, __mul24, __mul64hi, __mulhi, __popc,
      __popcll, __powf, __rhadd, __sad, __saturatef, __sincosf, __sinf, __tanf, __tanhf, __uhadd,
      __uint2double_rn, __uint2float_rd, __uint2float_rn, __uint2float_ru, __uint2float_rz,
      __uint_as_float, __ull2double_rd, __ull2double_rn, __ull2double_ru, __ull2double_rz,
      __ull2float_rd, __ull2float_rn, __ull2float_ru, __ull2float_rz, __umul24, __umul64hi,
      __umulhi, __urhadd, __usad, fdivide, fdividef,
      # Intrinsics on packed integers
      __vabs2, __vabs4, __vabsdiffs2, __vabsdiffs4, __vabsdiffu2, __vabsdiffu4, __vabsss2,
      __vabsss4, __vadd2, __vadd4, __vaddss2, __vaddss4, __vaddus2, __vaddus4, __vavgs2, __vavgs4,
      __vavgu2, __vavgu4, __vcmpeq2, __vcmpeq4, __vcmpges2, __vcmpges4, __vcmpgeu2, __vcmpgeu4,
      __vcmpgts2, __vcmpgts4, __vcmpgtu2, __vcmpgtu4, __vcmples2, __vcmples4, __vcmpleu2,
      __vcmpleu4, __vcmplts2, __vcmplts4, __vcmpltu2, __vcmpltu4, __vcmpne2, __vcmpne4, __vhaddu2,
      __vhaddu4, __viaddmax_s16x2, __viaddmax_s16x2_relu, __viaddmax_s32, __viaddmax_s32_relu,
      __viaddmax_u16x2, __viaddmax_u32, __viaddmin_s16x2, __viaddmin_s16x2_relu, __viaddmin_s32,
      __viaddmin_s32_relu, __viaddmin_u16x2, __viaddmin_u32, __vibmax_s16x2, __vibmax_s32,
      __vibmax_u16x2, __vibmax_u32, __vibmin_s16x2, __vibmin_s32, __vibmin_u16x2, __vibmin_u32,
      __vimax3_s16x2, __vimax3_s16x2_relu, __vimax3_s32, __vimax3_s32_relu, __vimax3_u16x2,
      __vimax3_u32, __vimax_s16x2_relu, __vimax_s32_relu, __vimin3_s16x2, __vimin3_s16x2_relu,
      __vimin3_s32, __vimin3_s32_relu, __vimin3_u16x2, __vimin3_u32, __vimin_s16x2_relu,
      __vimin_s32_relu, __vmaxs2, __vmaxs4, __vmaxu2, __vmaxu4, __vmins2, __vmins4, __vminu2,
      __vminu4, __vneg2, __vneg4, __vnegss2, __vnegss4, __vsads2, __vsads4, __vsadu2, __vsadu4,
      __vseteq2, __vseteq4, __vsetges2, __vsetges4, __vsetgeu2, __vsetgeu4, __vsetgts2, __vsetgts4,
      __vsetgtu2, __vsetgtu4, __vsetles2, __vsetles4, __vsetleu2, __vsetleu4, __vsetlts2,
      __vsetlts4, __vsetltu2, __vsetltu4, __vsetne2, __vsetne4, __vsub2, __vsub4, __vsubss2,
      __vsubss4, __vsubus2, __vsubus4,
    ]
    hip:
      hides: [dim3, "*char?", "*short?", "*int?", "*long?", "*float?", "*double?", "*_16a", "*_32a",
        "make_*", "__*2*_r?", "__*_as_*", "__double2??int", __hiloint2double, "__brev*",
        __byte_perm, "__clz*", "__dp*", "__ffs*", __fns, "__funnelshift*", "__*hadd", "__*mul24",
        "__*hi", "__popc*", "__*sad", "__v*"]
      lacks:
        - names: ["__fma_r[duz]"]
          advice: >-
            HIP has this only with rounding to nearest. Round the product and the sum one after the
            other, or keep this code under #ifndef ACC_BACKEND_HIP.
