// Files from which a build makes a source, such as kernels.cu.in. Their names tell the notation.
#pragma once

typedef enum {
  TEMPLATE_NONE,
  TEMPLATE_SUBSTITUTED, // CMake's and Autoconf's, which only replace @NAME@ and ${NAME}.
  TEMPLATE_JINJA,
  TEMPLATE_UNKNOWN,
} TemplateKind;

TemplateKind template_kind(const char *path);

// A copy of a Jinja template's text in which no quote or slash between its delimiters can start a
// string or a comment of C, and so hide the code after it. Offsets stay as they are.
char *template_mask_jinja(const char *text);
