// Copies and fills. The runtime takes an address that it does not know for the host's, so what is
// said to be on a device is checked here.
#include "context.h"
#include "mapping.h"

// When the work is done: before the call returns, or in a stream.
typedef struct {
  bool is_async;
  ACCDRVstream stream;
} Timing;

static const Timing now;
static Timing in(ACCDRVstream stream) { return (Timing){true, stream}; }

// One side of a copy or fill.
typedef struct {
  ACCDRVmemorytype type;
  const void *host;
  ACCDRVdeviceptr device;
  ACCDRVarray array;
  struct accPos at; // `x` is in bytes.
  size_t pitch, height;
} Side;

static Side on_host(const void *pointer) {
  return (Side){.type = ACCDRV_MEMORYTYPE_HOST, .host = pointer};
}
static Side on_device(ACCDRVdeviceptr address) {
  return (Side){.type = ACCDRV_MEMORYTYPE_DEVICE, .device = address};
}
static Side anywhere(ACCDRVdeviceptr address) {
  return (Side){.type = ACCDRV_MEMORYTYPE_UNIFIED, .device = address};
}
static Side in_array(ACCDRVarray array, size_t offset) {
  return (Side){.type = ACCDRV_MEMORYTYPE_ARRAY, .array = array, .at.x = offset};
}

// Fails if the address does not fit.
static bool address_of(const Side *side, size_t x, size_t y, size_t z, ACCDRVdeviceptr *address) {
  size_t row;
  return !__builtin_add_overflow(side->at.z, z, &z) &&
         !__builtin_mul_overflow(z, side->height, &row) &&
         !__builtin_add_overflow(row, side->at.y, &row) && !__builtin_add_overflow(row, y, &row) &&
         !__builtin_mul_overflow(row, side->pitch, address) &&
         !__builtin_add_overflow(*address, side->at.x, address) &&
         !__builtin_add_overflow(*address, x, address) &&
         !__builtin_add_overflow(*address, side->device, address);
}

static bool is_reachable(const Side *side, struct accExtent extent, bool writes) {
  ACCDRVdeviceptr first, end;
  if (!extent.width || !extent.height || !extent.depth) return true;
  if (!address_of(side, 0, 0, 0, &first) ||
      !address_of(side, extent.width, extent.height - 1, extent.depth - 1, &end))
    return false;
  if (mapping_is_reserved(first)) return mapping_allows(first, end - first, writes);
  void *start;
  size_t bytes;
  if (!accCpuFindMemory(pointer_to(first), &start, &bytes))
    return side->type == ACCDRV_MEMORYTYPE_UNIFIED;
  return end - (uintptr_t)start <= bytes;
}

// The runtime counts an array's positions, and the width of a copy that has one, in elements.
static ACCDRVresult convert(Side side, struct accExtent extent, bool writes, accArray_t *array,
                            struct accPos *at, struct accPitchedPtr *memory, size_t *width) {
  *at = side.at;
  if (side.type == ACCDRV_MEMORYTYPE_ARRAY) {
    struct accChannelFormatDesc format = {0};
    *array = (accArray_t)side.array;
    TRY(RUNTIME(accArrayGetInfo(&format, NULL, NULL, *array)));
    size_t element = (size_t)(format.x + format.y + format.z + format.w) / CHAR_BIT;
    REQUIRE(element && at->x % element == 0 && extent.width % element == 0,
            ACCDRV_ERROR_INVALID_VALUE);
    at->x /= element;
    *width = extent.width / element;
    return ACCDRV_SUCCESS;
  }
  if (!side.pitch && extent.height == 1) side.pitch = side.at.x + extent.width;
  if (side.type != ACCDRV_MEMORYTYPE_HOST) {
    REQUIRE(side.type == ACCDRV_MEMORYTYPE_DEVICE || side.type == ACCDRV_MEMORYTYPE_UNIFIED,
            ACCDRV_ERROR_INVALID_VALUE);
    REQUIRE(is_reachable(&side, extent, writes), ACCDRV_ERROR_INVALID_VALUE);
    side.host = pointer_to(side.device);
  }
  *memory = make_accPitchedPtr((void *)side.host, side.pitch, extent.width, side.height);
  return ACCDRV_SUCCESS;
}

// Opposite an array, the runtime would count this position in elements too.
static ACCDRVresult move_position_into_pointer(struct accPos *at, struct accPitchedPtr *memory,
                                               size_t width) {
  REQUIRE(at->x <= memory->pitch && width <= memory->pitch - at->x, ACCDRV_ERROR_INVALID_VALUE);
  if (memory->ptr) memory->ptr = (char *)memory->ptr + at->x;
  at->x = 0;
  return ACCDRV_SUCCESS;
}

static ACCDRVresult copy_box(Side to, Side from, struct accExtent extent, Timing timing) {
  TRY(context_check_for(timing.stream));
  struct accMemcpy3DParms copy = {.extent = extent, .kind = accMemcpyDefault};
  TRY(convert(to, extent, true, &copy.dstArray, &copy.dstPos, &copy.dstPtr, &copy.extent.width));
  TRY(convert(from, extent, false, &copy.srcArray, &copy.srcPos, &copy.srcPtr, &copy.extent.width));
  if (copy.srcArray && !copy.dstArray && copy.dstPos.x)
    TRY(move_position_into_pointer(&copy.dstPos, &copy.dstPtr, extent.width));
  if (copy.dstArray && !copy.srcArray && copy.srcPos.x)
    TRY(move_position_into_pointer(&copy.srcPos, &copy.srcPtr, extent.width));
  return RUNTIME(timing.is_async ? accMemcpy3DAsync(&copy, timing.stream) : accMemcpy3D(&copy));
}

static ACCDRVresult copy_row(Side to, Side from, size_t bytes, Timing timing) {
  return copy_box(to, from, make_accExtent(bytes, 1, 1), timing);
}

static ACCDRVresult copy_2d(const ACCDRV_MEMCPY2D *c, Timing timing) {
  REQUIRE(c, ACCDRV_ERROR_INVALID_VALUE);
  Side to = {c->dstMemoryType, c->dstHost, c->dstDevice, c->dstArray, {c->dstXInBytes, c->dstY, 0},
             c->dstPitch,      0};
  Side from = {
      c->srcMemoryType, c->srcHost, c->srcDevice, c->srcArray, {c->srcXInBytes, c->srcY, 0},
      c->srcPitch,      0};
  return copy_box(to, from, make_accExtent(c->WidthInBytes, c->Height, 1), timing);
}

static ACCDRVresult copy_3d(const ACCDRV_MEMCPY3D *c, Timing timing) {
  REQUIRE(c && !c->srcLOD && !c->dstLOD, ACCDRV_ERROR_INVALID_VALUE);
  Side to = {
      c->dstMemoryType, c->dstHost,  c->dstDevice, c->dstArray, {c->dstXInBytes, c->dstY, c->dstZ},
      c->dstPitch,      c->dstHeight};
  Side from = {
      c->srcMemoryType, c->srcHost,  c->srcDevice, c->srcArray, {c->srcXInBytes, c->srcY, c->srcZ},
      c->srcPitch,      c->srcHeight};
  return copy_box(to, from, make_accExtent(c->WidthInBytes, c->Height, c->Depth), timing);
}

static ACCDRVresult copy_between(ACCDRVdeviceptr to, ACCDRVcontext to_context, ACCDRVdeviceptr from,
                                 ACCDRVcontext from_context, size_t bytes, Timing timing) {
  TRY(context_get_device(to_context, &(ACCDRVdevice){0}));
  TRY(context_get_device(from_context, &(ACCDRVdevice){0}));
  return copy_row(on_device(to), on_device(from), bytes, timing);
}

ACCDRVresult accdrvMemcpy(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes) {
  return copy_row(anywhere(to), anywhere(from), bytes, now);
}

ACCDRVresult accdrvMemcpyAsync(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes,
                               ACCDRVstream stream) {
  return copy_row(anywhere(to), anywhere(from), bytes, in(stream));
}

ACCDRVresult accdrvMemcpyHtoD(ACCDRVdeviceptr to, const void *from, size_t bytes) {
  return copy_row(on_device(to), on_host(from), bytes, now);
}

ACCDRVresult accdrvMemcpyHtoDAsync(ACCDRVdeviceptr to, const void *from, size_t bytes,
                                   ACCDRVstream stream) {
  return copy_row(on_device(to), on_host(from), bytes, in(stream));
}

ACCDRVresult accdrvMemcpyDtoH(void *to, ACCDRVdeviceptr from, size_t bytes) {
  return copy_row(on_host(to), on_device(from), bytes, now);
}

ACCDRVresult accdrvMemcpyDtoHAsync(void *to, ACCDRVdeviceptr from, size_t bytes,
                                   ACCDRVstream stream) {
  return copy_row(on_host(to), on_device(from), bytes, in(stream));
}

ACCDRVresult accdrvMemcpyDtoD(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes) {
  return copy_row(on_device(to), on_device(from), bytes, now);
}

ACCDRVresult accdrvMemcpyDtoDAsync(ACCDRVdeviceptr to, ACCDRVdeviceptr from, size_t bytes,
                                   ACCDRVstream stream) {
  return copy_row(on_device(to), on_device(from), bytes, in(stream));
}

ACCDRVresult accdrvMemcpyPeer(ACCDRVdeviceptr to, ACCDRVcontext toContext, ACCDRVdeviceptr from,
                              ACCDRVcontext fromContext, size_t bytes) {
  return copy_between(to, toContext, from, fromContext, bytes, now);
}

ACCDRVresult accdrvMemcpyPeerAsync(ACCDRVdeviceptr to, ACCDRVcontext toContext,
                                   ACCDRVdeviceptr from, ACCDRVcontext fromContext, size_t bytes,
                                   ACCDRVstream stream) {
  return copy_between(to, toContext, from, fromContext, bytes, in(stream));
}

ACCDRVresult accdrvMemcpy2D(const ACCDRV_MEMCPY2D *copy) { return copy_2d(copy, now); }

ACCDRVresult accdrvMemcpy2DAsync(const ACCDRV_MEMCPY2D *copy, ACCDRVstream stream) {
  return copy_2d(copy, in(stream));
}

ACCDRVresult accdrvMemcpy3D(const ACCDRV_MEMCPY3D *copy) { return copy_3d(copy, now); }

ACCDRVresult accdrvMemcpy3DAsync(const ACCDRV_MEMCPY3D *copy, ACCDRVstream stream) {
  return copy_3d(copy, in(stream));
}

ACCDRVresult accdrvMemcpyHtoA(ACCDRVarray to, size_t offset, const void *from, size_t bytes) {
  return copy_row(in_array(to, offset), on_host(from), bytes, now);
}

ACCDRVresult accdrvMemcpyAtoH(void *to, ACCDRVarray from, size_t offset, size_t bytes) {
  return copy_row(on_host(to), in_array(from, offset), bytes, now);
}

ACCDRVresult accdrvMemcpy2DUnaligned(const ACCDRV_MEMCPY2D *copy) { return copy_2d(copy, now); }

// ---- Fills ----

static ACCDRVresult fill(ACCDRVdeviceptr to, size_t pitch, unsigned value, unsigned element_bytes,
                         size_t width, size_t height, Timing timing) {
  TRY(context_check_for(timing.stream));
  Side side = on_device(to);
  side.pitch = pitch;
  REQUIRE(width <= SIZE_MAX / element_bytes &&
              is_reachable(&side, make_accExtent(width * element_bytes, height, 1), true),
          ACCDRV_ERROR_INVALID_VALUE);
  struct accMemsetParams work = {pointer_to(to), pitch, value, element_bytes, width, height};
  return RUNTIME(accCpuFillElements(&work, timing.is_async, timing.stream));
}

ACCDRVresult accdrvMemsetD8(ACCDRVdeviceptr to, unsigned char value, size_t count) {
  return fill(to, 0, value, sizeof value, count, 1, now);
}

ACCDRVresult accdrvMemsetD8Async(ACCDRVdeviceptr to, unsigned char value, size_t count,
                                 ACCDRVstream stream) {
  return fill(to, 0, value, sizeof value, count, 1, in(stream));
}

ACCDRVresult accdrvMemsetD16(ACCDRVdeviceptr to, unsigned short value, size_t count) {
  return fill(to, 0, value, sizeof value, count, 1, now);
}

ACCDRVresult accdrvMemsetD16Async(ACCDRVdeviceptr to, unsigned short value, size_t count,
                                  ACCDRVstream stream) {
  return fill(to, 0, value, sizeof value, count, 1, in(stream));
}

ACCDRVresult accdrvMemsetD32(ACCDRVdeviceptr to, unsigned value, size_t count) {
  return fill(to, 0, value, sizeof value, count, 1, now);
}

ACCDRVresult accdrvMemsetD32Async(ACCDRVdeviceptr to, unsigned value, size_t count,
                                  ACCDRVstream stream) {
  return fill(to, 0, value, sizeof value, count, 1, in(stream));
}

ACCDRVresult accdrvMemsetD2D8(ACCDRVdeviceptr to, size_t pitch, unsigned char value, size_t width,
                              size_t height) {
  return fill(to, pitch, value, sizeof value, width, height, now);
}

ACCDRVresult accdrvMemsetD2D8Async(ACCDRVdeviceptr to, size_t pitch, unsigned char value,
                                   size_t width, size_t height, ACCDRVstream stream) {
  return fill(to, pitch, value, sizeof value, width, height, in(stream));
}

ACCDRVresult accdrvMemsetD2D16(ACCDRVdeviceptr to, size_t pitch, unsigned short value, size_t width,
                               size_t height) {
  return fill(to, pitch, value, sizeof value, width, height, now);
}

ACCDRVresult accdrvMemsetD2D16Async(ACCDRVdeviceptr to, size_t pitch, unsigned short value,
                                    size_t width, size_t height, ACCDRVstream stream) {
  return fill(to, pitch, value, sizeof value, width, height, in(stream));
}

ACCDRVresult accdrvMemsetD2D32(ACCDRVdeviceptr to, size_t pitch, unsigned value, size_t width,
                               size_t height) {
  return fill(to, pitch, value, sizeof value, width, height, now);
}

ACCDRVresult accdrvMemsetD2D32Async(ACCDRVdeviceptr to, size_t pitch, unsigned value, size_t width,
                                    size_t height, ACCDRVstream stream) {
  return fill(to, pitch, value, sizeof value, width, height, in(stream));
}
