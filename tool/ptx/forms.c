// A modifier that <acc/cpu/compiled/ptx/codes.h> does not list is a default or a hint.
#include "ptx/forms.h"

#define SIGNED "s16 s32 s64"
#define INTEGERS "u16 u32 u64 " SIGNED
#define WORDS "u32 s32"
#define LONG_WORDS "u32 s32 u64 s64"
#define BITS "b16 b32 b64"
#define REALS "f32 f64"
#define HALVES "f16 f16x2 bf16 bf16x2"
#define SCALARS BITS " " INTEGERS " " REALS
#define STORED "b8 u8 s8 " SCALARS
#define CONVERTED "u8 s8 " INTEGERS " f16 bf16 " REALS
#define SMALL_PAIRS "e4m3x2 e5m2x2"

#define ROUNDINGS "rn rz rm rp"
#define ORDERINGS "eq ne lt le gt ge"
#define COMPARISONS ORDERINGS " lo ls hi hs equ neu ltu leu gtu geu num nan"
#define LOGIC "and or xor"
#define SHARED "shared shared::cta"
#define SCOPES "cta gpu sys"
#define EVICTIONS                                                                                  \
  "L1::evict_normal L1::evict_unchanged L1::evict_first L1::evict_last L1::no_allocate "           \
  "L2::evict_normal L2::evict_first L2::evict_last L2::cache_hint"
#define PREFETCHES "L2::64B L2::128B L2::256B"
#define ACCESS "global local " SHARED " weak volatile relaxed v2 v4 " SCOPES " " EVICTIONS
#define ATOMIC "global " SHARED " relaxed acquire release acq_rel noftz L2::cache_hint " SCOPES
#define ATOMIC_TYPES "b32 b64 " LONG_WORDS " " REALS " " HALVES
#define COPY "global " SHARED " L2::cache_hint " PREFETCHES
#define BARRIER "cta aligned"
#define VIDEO_TYPES WORDS "," WORDS "," WORDS
#define SCALAR_VIDEO "vadd vsub vabsdiff vmin vmax"
#define PACKED_VIDEO                                                                               \
  "vadd2 vsub2 vavrg2 vabsdiff2 vmin2 vmax2 vadd4 vsub4 vavrg4 vabsdiff4 vmin4 vmax4"

#define MMA(shape, modifiers, sum, factor, operands)                                               \
  {"mma",   NULL, shape, "sync aligned row col " modifiers, sum "," factor "," factor "," sum,     \
   operands}
#define QUAD_MMA(layout, sum, operands)                                                            \
  {"mma.sync.aligned.m8n8k4." layout,                                                              \
   "mma_quads_" layout,                                                                            \
   "row col",                                                                                      \
   "",                                                                                             \
   sum ",f16,f16," sum,                                                                            \
   operands}

const PtxForm ptx_forms[] = {
    // Integers
    {"add sub", NULL, "", "sat cc", INTEGERS, "d x x"},
    {"addc subc", NULL, "", "cc", LONG_WORDS, "d x x"},
    {"mul", NULL, "hi lo wide", "", INTEGERS, "d x x"},
    {"mad", NULL, "hi lo wide", "sat cc", INTEGERS, "d x x x"},
    {"madc", NULL, "hi lo", "cc", LONG_WORDS, "d x x x"},
    {"mul24", NULL, "hi lo", "", WORDS, "d x x"},
    {"mad24", NULL, "hi lo", "sat", WORDS, "d x x x"},
    {"sad", NULL, "", "", INTEGERS, "d x x x"},
    {"div rem min max", NULL, "", "", INTEGERS, "d x x"},
    {"abs neg", NULL, "", "", SIGNED, "d x"},
    {"dp4a", NULL, "", "", WORDS "," WORDS, "d x y u"},
    {"dp2a", NULL, "hi lo", "", WORDS "," WORDS, "d x y u"},
    {SCALAR_VIDEO, NULL, "add min max", "sat", VIDEO_TYPES, "d y z x"},
    {SCALAR_VIDEO, NULL, "", "sat", VIDEO_TYPES, "d y z"},
    {PACKED_VIDEO, NULL, "", "sat add", VIDEO_TYPES, "d y z x"},
    {"vset2 vset4", NULL, ORDERINGS, "add", WORDS "," WORDS, "d x y u"},

    // Bits
    {LOGIC, NULL, "", "", "pred " BITS, "d x x"},
    {"not", NULL, "", "", "pred " BITS, "d x"},
    {"cnot", NULL, "", "", BITS, "d x"},
    {"lop3", NULL, "", "", "b32", "d x x x u"},
    {"shl", NULL, "", "", BITS, "d x u"},
    {"shr", NULL, "", "", BITS " " INTEGERS, "d x u"},
    {"shf", NULL, "l r", "clamp wrap", "b32", "d x x u"},
    {"popc clz brev", NULL, "", "", "b32 b64", "d x"},
    {"bfind", NULL, "", "shiftamt", LONG_WORDS, "d x"},
    {"fns", NULL, "", "", "b32", "d x u u"},
    {"bfe", NULL, "", "", LONG_WORDS, "d x u u"},
    {"bfi", NULL, "", "", "b32 b64", "d x x u u"},
    {"bmsk", NULL, "clamp wrap", "", "b32", "d u u"},
    {"szext", NULL, "clamp wrap", "", WORDS, "d x u"},
    {"prmt", NULL, "", "f4e b4e rc8 ecl ecr rc16", "b32", "d x x u"},

    // Floating point
    {"add", "real_add", "", ROUNDINGS " ftz sat", REALS " " HALVES, "d x x"},
    {"sub", "real_sub", "", ROUNDINGS " ftz sat", REALS " " HALVES, "d x x"},
    {"mul", "real_mul", "", ROUNDINGS " ftz sat", REALS " " HALVES, "d x x"},
    {"fma mad", "fma", ROUNDINGS, "ftz sat", REALS, "d x x x"},
    {"fma", NULL, "rn", "ftz sat relu", HALVES, "d x x x"},
    {"div", "real_div", ROUNDINGS " approx full", "ftz", REALS, "d x x"},
    {"abs", "real_abs", "", "ftz", REALS " " HALVES, "d x"},
    {"neg", "real_neg", "", "ftz", REALS " " HALVES, "d x"},
    {"min", "real_min", "", "ftz NaN xorsign abs", REALS " " HALVES, "d x x"},
    {"max", "real_max", "", "ftz NaN xorsign abs", REALS " " HALVES, "d x x"},
    {"copysign", NULL, "", "", REALS, "d x x"},
    {"rcp sqrt", NULL, ROUNDINGS " approx", "ftz", REALS, "d x"},
    {"rsqrt", NULL, "approx", "ftz", REALS, "d x"},
    {"sin cos lg2", NULL, "approx", "ftz", "f32", "d x"},
    {"ex2 tanh", NULL, "approx", "ftz", "f32 " HALVES, "d x"},
    {"testp", NULL, "finite infinite number notanumber normal subnormal", "", REALS, "d x"},

    // Comparisons, moves and conversions
    {"setp", NULL, COMPARISONS, "ftz " LOGIC, SCALARS " " HALVES, "q x x p?"},
    {"set", NULL, COMPARISONS, "ftz " LOGIC, WORDS " f32," SCALARS " " HALVES, "d y y p?"},
    {"set", NULL, COMPARISONS, "ftz " LOGIC, "u16 s16 " HALVES "," SCALARS " " HALVES, "d y y p?"},
    {"selp", NULL, "", "", SCALARS, "d x x p"},
    {"slct", NULL, "", "ftz", SCALARS ",s32 f32", "d x x y"},
    {"mov", NULL, "", "", "pred " SCALARS, "d x"},
    {"mov", "pack", "", "", BITS, "d u2"},
    {"mov", "pack", "", "", "b32 b64", "d u4"},
    {"mov", "unpack", "", "", BITS, "d2 x"},
    {"mov", "unpack", "", "", "b32 b64", "d4 x"},
    {"cvt", NULL, "", ROUNDINGS " rni rzi rmi rpi ftz sat relu satfinite", CONVERTED "," CONVERTED,
     "d y"},
    {"cvt", "cvt_tf32", "rna rn rz", "relu satfinite", "tf32,f32", "d y"},
    {"cvt", "cvt_pair", "rn rz", "relu satfinite", "f16x2 bf16x2,f32", "d y y"},
    {"cvt", "cvt_pair", "satfinite", "rn relu", SMALL_PAIRS ",f32", "d y y"},
    {"cvt", "cvt_packed", "satfinite", "rn relu", SMALL_PAIRS ",f16x2", "d y"},
    {"cvt", "cvt_packed", "rn", "relu", "f16x2," SMALL_PAIRS, "d y"},
    {"cvt.pack", "cvt_pack", "sat", "", "u16 s16,s32", "d y y"},
    {"cvt.pack", "cvt_pack", "sat", "", "u4 s4 u8 s8,s32,b32", "d y y z"},

    // Memory
    {"ld", NULL, "", ACCESS " const acquire nc ca cg cs lu cv " PREFETCHES, STORED, "dv m"},
    {"ldu", "ld", "", "global v2 v4", STORED, "dv m"},
    {"st", NULL, "", ACCESS " release wb cg cs wt", STORED, "m xv"},
    {"prefetch prefetchu", "nothing", "L1 L2 L2::evict_last L2::evict_normal", "global local", "",
     "m"},
    {"createpolicy.fractional", "nothing", "",
     "L2::evict_last L2::evict_normal L2::evict_first L2::evict_unchanged", "b64", "d x?"},
    {"cvta", NULL, "global local const " SHARED, "to", "u64", "d x"},
    {"isspacep", NULL, SHARED, "", "", "d u"},
    {"atom", NULL, "cas", ATOMIC, BITS, "d m x x"},
    {"atom", NULL, LOGIC " exch add inc dec min max", ATOMIC, ATOMIC_TYPES, "d m x"},
    {"red", "atom", LOGIC " add inc dec min max", ATOMIC, ATOMIC_TYPES, "m x"},
    {"membar", "fence", "cta gl sys", "", "", ""},
    {"fence", NULL, SCOPES, "sc acq_rel", "", ""},
    {"cp.async", "copy_unless", "ca cg", COPY, "", "m m u p"},
    {"cp.async", "copy", "ca cg", COPY, "", "m m u u?"},
    {"cp.async.commit_group cp.async.wait_all", "nothing", "", "", "", ""},
    {"cp.async.wait_group", "nothing", "", "", "", "u"},

    // Control, blocks and warps
    {"bra", NULL, "", "uni", "", "l"},
    {"exit trap", NULL, "", "", "", ""},
    {"nanosleep", NULL, "", "", "u32", "x"},
    {"bar.warp.sync", "warp_barrier", "", "", "", "u"},
    {"bar barrier", "barrier", "sync", BARRIER, "", "u"},
    {"bar barrier", "named_barrier", "sync arrive", BARRIER, "", "u u"},
    {"bar barrier", "barrier_fold", "popc and or", BARRIER " red", "u32 pred", "d u p"},
    {"activemask", NULL, "", "", "b32", "d"},
    {"shfl", NULL, "up down bfly idx", "sync", "b32", "q x u u u?"},
    {"vote", NULL, "all any uni ballot", "sync", "pred b32", "d p u?"},
    {"match", NULL, "any all", "sync", "b32 b64", "q x u"},
    {"redux", NULL, "add min max " LOGIC, "sync", "b32 " WORDS, "d x u"},

    // Matrices
    {"ldmatrix", NULL, "x1 x2 x4", "sync aligned m8n8 trans " SHARED, "b16", "dv m"},
    {"movmatrix", NULL, "trans", "sync aligned m8n8", "b16", "d u"},
    MMA("m16n8k8", "", "f16", "f16", "d2 u2 u1 u2"),
    MMA("m16n8k16", "", "f16", "f16", "d2 u4 u2 u2"),
    MMA("m16n8k8", "", "f32", "f16 bf16", "d4 u2 u1 w4"),
    MMA("m16n8k16", "", "f32", "f16 bf16", "d4 u4 u2 w4"),
    MMA("m16n8k4", "", "f32", "tf32", "d4 y2 z1 w4"),
    MMA("m16n8k8", "", "f32", "tf32", "d4 y4 z2 w4"),
    MMA("m16n8k32", "", "f32", "e4m3 e5m2", "d4 u4 u2 w4"),
    MMA("m8n8k4", "rn", "f64", "f64", "d2 y1 z1 w2"),
    MMA("m8n8k16", "satfinite", "s32", "s8 u8", "d2 u1 u1 u2"),
    MMA("m16n8k16", "satfinite", "s32", "s8 u8", "d4 u2 u1 u4"),
    MMA("m16n8k32", "satfinite", "s32", "s8 u8", "d4 u4 u2 u4"),
    MMA("m8n8k32", "satfinite", "s32", "s4 u4", "d2 u1 u1 u2"),
    MMA("m16n8k32", "satfinite", "s32", "s4 u4", "d4 u2 u1 u4"),
    MMA("m16n8k64", "satfinite", "s32", "s4 u4", "d4 u4 u2 u4"),
    MMA("m8n8k128", "xor and popc", "s32", "b1", "d2 u1 u1 u2"),
    MMA("m16n8k128", "xor and popc", "s32", "b1", "d4 u2 u1 u4"),
    MMA("m16n8k256", "xor and popc", "s32", "b1", "d4 u4 u2 u4"),
    QUAD_MMA("row", "f16", "d4 u2 u2 u4"),
    QUAD_MMA("col", "f16", "d4 u2 u2 u4"),
    QUAD_MMA("row", "f32", "d8 u2 u2 w8"),
    QUAD_MMA("col", "f32", "d8 u2 u2 w8"),
    {0}};
