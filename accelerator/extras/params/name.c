#include "name.h"

#include <string.h>

size_t name_number_length(const char *component) {
  size_t digits = strspn(component, "0123456789");
  return component[digits] == '.' || component[digits] == '\0' ? digits : 0;
}

int name_compare(const char *a, const char *b) {
  for (;;) {
    size_t a_digits = name_number_length(a), b_digits = name_number_length(b);
    if (a_digits != b_digits) return a_digits < b_digits ? -1 : 1;
    size_t a_length = strcspn(a, "."), b_length = strcspn(b, ".");
    int order = memcmp(a, b, a_length < b_length ? a_length : b_length);
    if (order != 0) return order;
    if (a_length != b_length) return a_length < b_length ? -1 : 1;
    if (!a[a_length] || !b[b_length]) return a[a_length] - b[b_length];
    a += a_length + 1;
    b += b_length + 1;
  }
}

bool name_is_in(const char *name, const char *subtree) {
  size_t length = strlen(subtree);
  return length == 0 ||
         (strncmp(name, subtree, length) == 0 && (name[length] == '.' || name[length] == '\0'));
}

const char *name_first_number(const char *name) {
  while (name_number_length(name) == 0) {
    name = strchr(name, '.');
    if (!name) return NULL;
    name++;
  }
  return name;
}
