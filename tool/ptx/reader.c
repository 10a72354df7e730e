#include "ptx/reader.h"

#include <string.h>

G_DEFINE_QUARK(ptx_error, ptx_error)

bool reader_fail(PtxReader *reader, const char *format, ...) {
  va_list arguments;
  va_start(arguments, format);
  g_autofree char *message = g_strdup_vprintf(format, arguments);
  va_end(arguments);
  g_set_error_literal(reader->error, PTX_ERROR, 0, message);
  return false;
}

bool reader_fail_here(PtxReader *reader) {
  enum { MOST_QUOTED = 24 };
  if (!reader_peek(reader)) return reader_fail(reader, "the text ends within an instruction");
  g_autofree char *rest = g_strndup(reader->next, MIN(strcspn(reader->next, "\n"), MOST_QUOTED));
  g_autofree char *quoted = g_strescape(rest, NULL);
  return reader_fail(reader, "the text at '%s' cannot be read", quoted);
}

char reader_peek(PtxReader *reader) {
  for (;;) {
    const char *text = reader->next;
    const char *comment_end = g_str_has_prefix(text, "/*") ? strstr(text + 2, "*/") : NULL;
    if (g_ascii_isspace(*text))
      reader->next++;
    else if (comment_end)
      reader->next = comment_end + 2;
    else if (g_str_has_prefix(text, "//"))
      reader->next += strcspn(text, "\n");
    else
      return *text;
  }
}

bool reader_take(PtxReader *reader, char mark) {
  if (reader_peek(reader) != mark) return false;
  reader->next++;
  return true;
}

bool reader_expect(PtxReader *reader, char mark) {
  return reader_take(reader, mark) || reader_fail_here(reader);
}

// As in 1.5e-3.
static bool is_sign_of_exponent(const char *start, const char *at) {
  return (*at == '-' || *at == '+') && at > start && g_ascii_tolower(at[-1]) == 'e' &&
         start + strspn(start, "0123456789.") == at - 1 && at - 1 > start;
}

char *reader_word(PtxReader *reader) {
  reader_peek(reader);
  const char *start = reader->next;
  if (g_str_has_prefix(start, "%%") && !g_ascii_isdigit(start[2])) start++;
  const char *end = start + (*start == '%');
  for (;;) {
    if (g_str_has_prefix(end, "::"))
      end += 2;
    else if (g_ascii_isalnum(*end) || (*end && strchr("_$.", *end)) ||
             is_sign_of_exponent(start, end))
      end++;
    else
      break;
  }
  if (end == start + (*start == '%')) return NULL;
  reader->next = end;
  return g_strndup(start, end - start);
}

const PtxDeclaration *reader_find(const PtxReader *reader, const char *name, guint *index) {
  for (guint i = reader->declarations->len; i-- > 0;) {
    const PtxDeclaration *declared = &g_array_index(reader->declarations, PtxDeclaration, i);
    if (!g_str_has_prefix(name, declared->name)) continue;
    const char *rest = name + strlen(declared->name);
    guint64 within = 0;
    bool matches = declared->count
                       ? g_ascii_string_to_unsigned(rest, 10, 0, declared->count - 1, &within, NULL)
                       : *rest == '\0';
    if (!matches) continue;
    *index = declared->first + (guint)within;
    return declared;
  }
  return NULL;
}

PtxValue reader_compute(PtxReader *reader, const char *function, guint type, PtxValue first,
                        PtxValue second) {
  PtxValue result = {PTX_REGISTER, reader->program->register_count++};
  PtxStep step = {.function = function,
                  .types = type,
                  .output_count = 1,
                  .input_count = 2,
                  .outputs = {result},
                  .inputs = {first, second}};
  g_array_append_val(reader->program->steps, step);
  return result;
}
