// A compiled source registers its __device__ and __constant__ variables. In one that a host
// compiler built they are ordinary globals, and the loader's list of segments tells a global from
// what programs pass by mistake: `&variable` in C++ (a temporary on the stack), a pointer to the
// heap, or the variable's name as a string.
#include "symbol.h"

#include "module.h"
#include "observer.h"
#include "stream.h"

#include <link.h>
#include <stdatomic.h>
#include <stdio.h>

typedef struct {
  uintptr_t start;
  size_t bytes;
  bool loaded, read_only;
} Query;

static int search_object(struct dl_phdr_info *object, size_t size, void *data) {
  (void)size;
  Query *query = data;
  for (int i = 0; i < object->dlpi_phnum; ++i) {
    const ElfW(Phdr) *segment = &object->dlpi_phdr[i];
    uintptr_t offset = query->start - (object->dlpi_addr + segment->p_vaddr);
    if (offset >= segment->p_memsz) continue;
    if (segment->p_type == PT_GNU_RELRO) query->read_only = true;
    if (segment->p_type != PT_LOAD) continue;
    query->loaded = query->bytes <= segment->p_memsz - offset;
    if (!(segment->p_flags & PF_W)) query->read_only = true;
  }
  return query->loaded;
}

bool symbol_is_static(const void *address, size_t bytes, bool writable) {
  Query query = {.start = (uintptr_t)address, .bytes = bytes};
  dl_iterate_phdr(search_object, &query);
  return query.loaded && !(writable && query.read_only);
}

static accError_t check_fit(const void *symbol, size_t size, size_t offset, size_t bytes) {
  if (offset <= size && bytes <= size - offset) return accSuccess;
  if (observer) observer->refuse_overrun(symbol, offset + bytes);
  return error_record(accErrorInvalidValue);
}

accError_t accCpuCheckSymbol(const void *symbol, size_t size, size_t offset, size_t bytes) {
  TRY(device_check_current());
  REQUIRE(symbol_is_static(symbol, 1, false), accErrorInvalidSymbol);
  return check_fit(symbol, size, offset, bytes);
}

accError_t symbol_check_copy(const void *symbol, size_t bytes, size_t offset,
                             enum accMemcpyKind kind, enum accMemcpyKind host_kind) {
  TRY(device_check_current());
  REQUIRE(symbol_is_static(symbol, 1, host_kind == accMemcpyHostToDevice), accErrorInvalidSymbol);
  REQUIRE(bytes <= SIZE_MAX - offset && symbol_is_static(symbol, offset + bytes, false),
          accErrorInvalidValue);
  VariableCopy known;
  if (module_find_variable(symbol, &known)) {
    REQUIRE(known.start == symbol, accErrorInvalidSymbol);
    TRY(check_fit(symbol, known.variable->bytes, offset, bytes));
  }
  REQUIRE(kind == host_kind || kind == accMemcpyDeviceToDevice || kind == accMemcpyDefault,
          accErrorInvalidMemcpyDirection);
  return accSuccess;
}

// On GPUs each device has its own copy of a variable, but the fiber engine has one for all. This
// warns once, when a second device writes such a variable.
static void warn_of_sharing(const void *symbol) {
  VariableCopy known;
  if (module_find_variable(symbol, &known)) return;
  static _Atomic uint64_t writers; // One bit a device.
  uint64_t own = 1ULL << device_current(), before = atomic_fetch_or(&writers, own);
  bool is_second_writer = __builtin_popcountll(before) == 1 && before != own;
  if (is_second_writer)
    fputs("acc: the CPU's devices share one copy of each __device__ or __constant__ variable of "
          "the fiber engine; build with --engine=compiled, or pass values that differ between "
          "devices as kernel arguments\n",
          stderr);
}

accError_t accMemcpyToSymbolAsync(const void *symbol, const void *from, size_t bytes, size_t offset,
                                  enum accMemcpyKind kind, accStream_t stream) {
  TRY(symbol_check_copy(symbol, bytes, offset, kind, accMemcpyHostToDevice));
  warn_of_sharing(symbol);
  void *copy;
  TRY(accGetSymbolAddress(&copy, symbol));
  return accMemcpyAsync((char *)copy + offset, from, bytes, kind, stream);
}

accError_t accMemcpyFromSymbolAsync(void *to, const void *symbol, size_t bytes, size_t offset,
                                    enum accMemcpyKind kind, accStream_t stream) {
  TRY(symbol_check_copy(symbol, bytes, offset, kind, accMemcpyDeviceToHost));
  void *copy;
  TRY(accGetSymbolAddress(&copy, symbol));
  return accMemcpyAsync(to, (const char *)copy + offset, bytes, kind, stream);
}

accError_t accMemcpyToSymbol(const void *symbol, const void *from, size_t bytes, size_t offset,
                             enum accMemcpyKind kind) {
  return accMemcpyToSymbolAsync(symbol, from, bytes, offset, kind, NULL);
}

accError_t accMemcpyFromSymbol(void *to, const void *symbol, size_t bytes, size_t offset,
                               enum accMemcpyKind kind) {
  return accMemcpyFromSymbolAsync(to, symbol, bytes, offset, kind, NULL);
}

accError_t accGetSymbolAddress(void **pointer, const void *symbol) {
  TRY(accCpuCheckSymbol(symbol, 0, 0, 0));
  REQUIRE(pointer, accErrorInvalidValue);
  if (observer && !module_find_variable(symbol, &(VariableCopy){0}))
    observer->meet_unknown_variable();
  *pointer = module_locate_variable(symbol, device_current());
  REQUIRE(*pointer, accErrorMemoryAllocation);
  return accSuccess;
}

accError_t accGetSymbolSize(size_t *bytes, const void *symbol) {
  TRY(accCpuCheckSymbol(symbol, 0, 0, 0));
  REQUIRE(bytes, accErrorInvalidValue);
  VariableCopy known;
  REQUIRE(module_find_variable(symbol, &known), accErrorNotSupported);
  REQUIRE(known.start == symbol, accErrorInvalidSymbol);
  *bytes = known.variable->bytes;
  return accSuccess;
}
