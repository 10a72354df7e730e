#include "image.h"

#include <acc/cpu/compiled/image.h>

#include <dlfcn.h>
#include <errno.h>
#include <resolv.h>
#include <stdio.h>
#include <string.h>
#include <sys/mman.h>
#include <unistd.h>

#define NEXT_STEP "build the module from its source with acc-cc --backend=cpu -cubin"

enum { LONGEST_LINE = 80, LONGEST_PREAMBLE = 1 << 16 };

typedef struct {
  const char *digits;
  size_t count;
} Payload;

static ACCDRVresult complain(Complaint *complaint, ACCDRVresult error, const char *reason) {
  snprintf(complaint->text, sizeof complaint->text, "the image %s; " NEXT_STEP, reason);
  return error;
}

static bool starts_with(const char *text, size_t limit, const char *start) {
  return limit >= strlen(start) && strncmp(text, start, strlen(start)) == 0;
}

static ACCDRVresult refuse(const char *text, size_t limit, Complaint *complaint) {
  static const char elf[] = "\177ELF", fat_binary[] = "\x50\xed\x55\xba",
                    wrapper[] = "\xb1\x43\x62\x46";
  if (starts_with(text, limit, elf) || starts_with(text, limit, fat_binary) ||
      starts_with(text, limit, wrapper))
    return complain(complaint, ACCDRV_ERROR_NO_BINARY_FOR_GPU,
                    "is a cubin, a fatbin or other binary code, which the CPU backend cannot run");
  size_t length = strnlen(text, limit < LONGEST_PREAMBLE ? limit : LONGEST_PREAMBLE);
  if (memmem(text, length, ".version", strlen(".version")))
    return complain(complaint, ACCDRV_ERROR_INVALID_PTX,
                    "is PTX, which the CPU backend cannot run");
  return complain(complaint, ACCDRV_ERROR_INVALID_IMAGE, "is not a module");
}

static ACCDRVresult find_payload(const char *text, size_t limit, Payload *payload,
                                 Complaint *complaint) {
  if (!starts_with(text, limit, ACC_CPU_IMAGE_MARK)) return refuse(text, limit, complaint);
  char line[LONGEST_LINE + 1] = "", *at = line + strlen(ACC_CPU_IMAGE_MARK);
  memcpy(line, text, strnlen(text, limit < LONGEST_LINE ? limit : LONGEST_LINE));
  if (strtoul(at, &at, 10) != accCpuImageVersion)
    return complain(complaint, ACCDRV_ERROR_INVALID_IMAGE, "is from another version of acc");
  size_t count = strtoul(at, &at, 10), checksum = strtoul(at, &at, 16);
  size_t start = (size_t)(at - line) + 1;
  if (*at != '\n' || count > INT_MAX || count > limit - start ||
      strnlen(text + start, count) != count || accCpuImageChecksum(text + start, count) != checksum)
    return complain(complaint, ACCDRV_ERROR_INVALID_IMAGE, "has been cut short or changed");
  *payload = (Payload){text + start, count};
  return ACCDRV_SUCCESS;
}

ACCDRVresult image_check(const char *text, size_t limit, size_t *bytes, Complaint *complaint) {
  Payload payload;
  TRY(find_payload(text, limit, &payload, complaint));
  *bytes = (size_t)(payload.digits - text) + payload.count;
  return ACCDRV_SUCCESS;
}

static bool decode_into(int file, Payload payload) {
  char *digits = strndup(payload.digits, payload.count);
  unsigned char *object = digits ? malloc(payload.count + 1) : NULL;
  int bytes = object ? b64_pton(digits, object, payload.count + 1) : -1;
  bool is_written = bytes >= 0 && write(file, object, (size_t)bytes) == bytes;
  free(object);
  free(digits);
  return is_written;
}

static void *open_library(int file, int flags) {
  char path[LONGEST_LINE];
  snprintf(path, sizeof path, "/proc/self/fd/%d", file);
  return dlopen(path, RTLD_NOW | RTLD_LOCAL | flags);
}

ACCDRVresult image_open(const char *text, Image *image, Complaint *complaint) {
  Payload payload;
  TRY(find_payload(text, SIZE_MAX, &payload, complaint));
  image->file = memfd_create("acc-module", MFD_CLOEXEC);
  bool is_written = image->file >= 0 && decode_into(image->file, payload);
  image->library = is_written ? open_library(image->file, 0) : NULL;
  if (image->library) return ACCDRV_SUCCESS;
  snprintf(complaint->text, sizeof complaint->text, "the image does not load: %s; %s",
           is_written ? dlerror() : strerror(errno),
           is_written ? NEXT_STEP
                      : "unload other modules, or raise the limits on memory and open files");
  if (image->file >= 0) close(image->file);
  return is_written ? ACCDRV_ERROR_SHARED_OBJECT_INIT_FAILED : ACCDRV_ERROR_OUT_OF_MEMORY;
}

// The dynamic loader identifies a library by its path, which holds the descriptor's number. While
// the library stays loaded the descriptor stays open, so that no other image gets the same path.
void image_close(Image image) {
  dlclose(image.library);
  void *remaining = open_library(image.file, RTLD_NOLOAD);
  if (remaining)
    dlclose(remaining);
  else
    close(image.file);
}

char *image_read_file(const char *path, size_t *bytes) {
  FILE *file = fopen(path, "rbe");
  if (!file) return NULL;
  char *text = NULL, piece[BUFSIZ];
  FILE *copy = open_memstream(&text, bytes);
  bool is_whole = copy;
  while (is_whole && !feof(file)) {
    size_t count = fread(piece, 1, sizeof piece, file);
    is_whole = !ferror(file) && fwrite(piece, 1, count, copy) == count;
  }
  fclose(file);
  if (copy && fclose(copy) == 0 && is_whole) return text;
  free(text);
  return NULL;
}
