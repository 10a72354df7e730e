// Any bytes, as a safetensors file or, if they start with '{' and '"', as an index beside one good
// shard. What opens must be readable in full, and what does not must say why.
// Sources: accelerator/extras/params/failure.c accelerator/extras/params/file.c
// Sources: accelerator/extras/params/model.c accelerator/extras/params/name.c
// Sources: accelerator/extras/params/open.c accelerator/extras/params/storage.c
// Sources: accelerator/extras/params/safetensors_read.c accelerator/extras/params/memory.c
// Sources: accelerator/extras/params/tensor_type.c
// Sources: accelerator/backends/cpu/runtime/*.c accelerator/backends/cpu/engine/*.c
// Sources: accelerator/backends/cpu/graph/*.c accelerator/backends/cpu/texture/*.c
// Flags: -DACC_BACKEND_CPU -Iaccelerator/backends/cpu -Iaccelerator/backends/cpu/runtime
#include <acc/params.h>

#include <glib/gstdio.h>
#include <stdint.h>
#include <stdlib.h>
#include <string.h>

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size);

enum { TENSORS, INDEX, SHARD, FILE_COUNT };
static char *scratch, *paths[FILE_COUNT];

static void clean_up(void) {
  for (int i = 0; i < FILE_COUNT; i++) g_remove(paths[i]);
  g_rmdir(scratch);
}

static void store(int file, const void *bytes, size_t count) {
  FILE *stream = fopen(paths[file], "wb");
  if (!stream || fwrite(bytes, 1, count, stream) != count || fclose(stream) != 0) abort();
}

static void set_up(void) {
  static const char shard[] =
      "\x35\0\0\0\0\0\0\0{\"a\":{\"dtype\":\"U8\",\"shape\":[1],\"data_offsets\":[0,1]}}x";
  static const char *const names[] = {"tensors", "index.json", "shard"};
  scratch = g_dir_make_tmp("acc-fuzz-XXXXXX", NULL);
  for (int i = 0; i < FILE_COUNT; i++) paths[i] = g_build_filename(scratch, names[i], NULL);
  atexit(clean_up);
  store(SHARD, shard, sizeof shard - 1);
  accModel_t model;
  if (accModelOpen(&model, paths[SHARD]) != accSuccess) abort();
  accModelDestroy(model);
}

static void read_tensor(accModel_t model, const char *name, size_t file_size) {
  accTensor tensor;
  if (accModelGetTensor(model, name, &tensor) != accSuccess || tensor.bytes > file_size) abort();
  g_autofree void *values = g_malloc(tensor.bytes);
  if (accModelReadTensor(model, name, values, tensor.bytes) != accSuccess) abort();
}

int LLVMFuzzerTestOneInput(const uint8_t *data, size_t size) {
  if (!scratch) set_up();
  int file = size >= 2 && memcmp(data, "{\"", 2) == 0 ? INDEX : TENSORS;
  store(file, data, size);
  accModel_t model;
  if (accModelOpen(&model, paths[file]) != accSuccess) {
    if (model || !strstr(accParamsError(), scratch) || strchr(accParamsError(), '\n')) abort();
    return 0;
  }
  for (size_t i = 0; i < accModelTensorCount(model); i++)
    read_tensor(model, accModelTensorName(model, i), size);
  accModelDestroy(model);
  return 0;
}
