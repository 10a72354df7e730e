// Small models for the tests of <acc/params.h>. Element i of a tensor with seed s is s + i.
#pragma once

#include "check.h"

#include <acc/params.h>

#include <dirent.h>
#include <string.h>
#include <unistd.h>

#define COUNT(array) (sizeof(array) / sizeof *(array))
// The call returns `error`, with a message that has `text` in it.
#define CHECK_REFUSED(call, error, text)                                                           \
  (CHECK_EQ(call, error), check_message(text, __FILE__, __LINE__))

enum { MAX_ELEMENTS = 256, PATH_SIZE = 512 };

static inline void check_message(const char *text, const char *file, int line) {
  check_equal(strstr(accParamsError(), text) != NULL, 1, accParamsError(), file, line);
}

// With 0 rows, a vector.
static inline void add_tensor(accModel_t model, const char *name, size_t rows, size_t columns,
                              int seed) {
  int values[MAX_ELEMENTS];
  for (int i = 0; i < MAX_ELEMENTS; i++) values[i] = seed + i;
  size_t shape[] = {rows, columns};
  CHECK_OK(accModelAddTensor(model, name, accTensorI32, rows ? 2 : 1, shape + !rows, values));
}

static inline accTensor tensor_of(accModel_t model, const char *name) {
  accTensor tensor = {0};
  CHECK_OK(accModelGetTensor(model, name, &tensor));
  return tensor;
}

static inline bool has_tensor(accModel_t model, const char *name) {
  accTensor tensor;
  return accModelGetTensor(model, name, &tensor) == accSuccess;
}

static inline int element_of(accModel_t model, const char *name, int index) {
  int values[MAX_ELEMENTS] = {0};
  CHECK_OK(accModelReadTensor(model, name, values, tensor_of(model, name).bytes));
  return values[index];
}

static inline void make_folder(char *folder) {
  const char *parent = getenv("TMPDIR");
  snprintf(folder, PATH_SIZE, "%s/acc-params-XXXXXX", parent ? parent : "/tmp");
  if (!mkdtemp(folder)) abort();
}

// Returns how many files it held.
static inline int remove_folder(const char *folder) {
  int files = 0;
  DIR *listing = opendir(folder);
  if (!listing) abort();
  for (const struct dirent *entry; (entry = readdir(listing));)
    files += unlinkat(dirfd(listing), entry->d_name, 0) == 0;
  closedir(listing);
  CHECK_OK(rmdir(folder));
  return files;
}

// Saves and destroys the model, and opens the save.
static inline accModel_t reopened(accModel_t model, const char *folder, size_t shard_bytes) {
  CHECK_OK(accModelSave(model, folder, shard_bytes));
  accModelDestroy(model);
  CHECK_OK(accModelOpen(&model, folder));
  return model;
}
