#include "scan/parse/mailbox.h"

#include <unistd.h>

bool mailbox_put(int mailbox, GVariant *value) {
  gssize size = (gssize)g_variant_get_size(value);
  return ftruncate(mailbox, size) == 0 &&
         pwrite(mailbox, g_variant_get_data(value), (gsize)size, 0) == size;
}

GVariant *mailbox_get(int mailbox, const char *type) {
  g_autoptr(GMappedFile) file = g_mapped_file_new_from_fd(mailbox, FALSE, NULL);
  if (!file) return NULL;
  g_autoptr(GBytes) bytes =
      g_bytes_new(g_mapped_file_get_contents(file), g_mapped_file_get_length(file));
  return g_variant_ref_sink(g_variant_new_from_bytes(G_VARIANT_TYPE(type), bytes, TRUE));
}
