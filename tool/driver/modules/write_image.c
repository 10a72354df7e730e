// write-image: puts a module's shared object in the form of <acc/cpu/compiled/image.h>.
#include <acc/cpu/compiled/image.h>

#include <errno.h>
#include <glib.h>
#include <stdbool.h>
#include <stdio.h>

// The output may be a pipe or a device, and so is not written by a rename.
static bool write_image(const char *object, gsize bytes, const char *path) {
  g_autofree char *digits = g_base64_encode((const guchar *)object, bytes);
  FILE *file = g_str_equal(path, "-") ? stdout : fopen(path, "w");
  if (!file) return false;
  int written = fprintf(file, ACC_CPU_IMAGE_MARK "%d %zu %08x\n%s\n", accCpuImageVersion,
                        strlen(digits), accCpuImageChecksum(digits, strlen(digits)), digits);
  return fclose(file) == 0 && written > 0;
}

int main(int argc, char **argv) {
  if (argc != 3) {
    fputs("Usage: write-image SHARED-OBJECT IMAGE\n", stderr);
    return 2;
  }
  g_autofree char *object = NULL;
  gsize bytes = 0;
  g_autoptr(GError) error = NULL;
  if (!g_file_get_contents(argv[1], &object, &bytes, &error))
    fprintf(stderr, "acc-cc: error: %s\n", error->message);
  else if (!write_image(object, bytes, argv[2]))
    fprintf(stderr, "acc-cc: error: cannot write %s: %s; name another file with -o\n", argv[2],
            g_strerror(errno));
  else
    return 0;
  return 1;
}
