// Linking. An image of this backend is already a linked library, so a link takes one image and
// returns it unchanged.
#include "context.h"
#include "jit_options.h"

#include <pthread.h>
#include <string.h>

typedef struct ACCDRVlinkState_st {
  JitOptions options;
  char *image; // NULL until one is added.
  struct ACCDRVlinkState_st *next;
} Link;

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Link *links;

static ACCDRVresult check(ACCDRVlinkState state, bool forgets) {
  TRY(driver_check_started());
  pthread_mutex_lock(&lock);
  Link **place = &links;
  while (*place && *place != state) place = &(*place)->next;
  bool is_known = *place;
  if (is_known && forgets) *place = state->next;
  pthread_mutex_unlock(&lock);
  return is_known ? ACCDRV_SUCCESS : ACCDRV_ERROR_INVALID_HANDLE;
}

ACCDRVresult accdrvLinkCreate(unsigned optionCount, ACCDRVjit_option *options, void **values,
                              ACCDRVlinkState *state) {
  TRY(context_check());
  REQUIRE(state, ACCDRV_ERROR_INVALID_VALUE);
  JitOptions read;
  TRY(jit_options_read(optionCount, options, values, &read));
  Link *link = malloc(sizeof *link);
  REQUIRE(link, ACCDRV_ERROR_OUT_OF_MEMORY);
  pthread_mutex_lock(&lock);
  *link = (Link){.options = read, .next = links};
  *state = links = link;
  pthread_mutex_unlock(&lock);
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvLinkAddData(ACCDRVlinkState state, ACCDRVjitInputType type, void *image,
                               size_t bytes, const char *name, unsigned optionCount,
                               ACCDRVjit_option *options, void **values) {
  static const Complaint of_second = {"the CPU backend links only one image; include the sources "
                                      "in one another, and build that as one module"};
  (void)name;
  TRY(check(state, false));
  REQUIRE(image && bytes && (unsigned)type <= ACCDRV_JIT_INPUT_FATBINARY,
          ACCDRV_ERROR_INVALID_VALUE);
  TRY(jit_options_read(optionCount, options, values, &(JitOptions){0}));
  Complaint complaint;
  TRY(jit_options_report(&state->options, image_check(image, bytes, &bytes, &complaint),
                         &complaint));
  if (state->image)
    return jit_options_report(&state->options, ACCDRV_ERROR_NOT_SUPPORTED, &of_second);
  state->image = strndup(image, bytes);
  return state->image ? ACCDRV_SUCCESS : ACCDRV_ERROR_OUT_OF_MEMORY;
}

ACCDRVresult accdrvLinkAddFile(ACCDRVlinkState state, ACCDRVjitInputType type, const char *path,
                               unsigned optionCount, ACCDRVjit_option *options, void **values) {
  TRY(check(state, false));
  REQUIRE(path, ACCDRV_ERROR_INVALID_VALUE);
  size_t bytes = 0;
  char *image = image_read_file(path, &bytes);
  REQUIRE(image, ACCDRV_ERROR_FILE_NOT_FOUND);
  ACCDRVresult result =
      accdrvLinkAddData(state, type, image, bytes + 1, path, optionCount, options, values);
  free(image);
  return result;
}

ACCDRVresult accdrvLinkComplete(ACCDRVlinkState state, void **image, size_t *bytes) {
  TRY(check(state, false));
  REQUIRE(image && state->image, ACCDRV_ERROR_INVALID_VALUE);
  *image = state->image;
  if (bytes) *bytes = strlen(state->image) + 1;
  return ACCDRV_SUCCESS;
}

ACCDRVresult accdrvLinkDestroy(ACCDRVlinkState state) {
  TRY(check(state, true));
  free(state->image);
  free(state);
  return ACCDRV_SUCCESS;
}
