// Reads the images of <acc/cpu/compiled/image.h>, and recognises NVIDIA's.
#pragma once

#include "result.h"

// What went wrong, as one line that ends with the next step.
typedef struct {
  char text[512];
} Complaint;

typedef struct {
  void *library; // For dlsym.
  int file;
} Image;

// Checks an image of at most `limit` bytes, and gives its size. A NUL ends it early.
ACCDRVresult image_check(const char *text, size_t limit, size_t *bytes, Complaint *complaint);
// Loads a copy of its own, which registers its kernels and variables with the runtime.
ACCDRVresult image_open(const char *text, Image *image, Complaint *complaint);
void image_close(Image image);

// A file's content with a NUL after it, which the caller frees. NULL if it cannot be read.
char *image_read_file(const char *path, size_t *bytes);
