// Hashes the first four bytes of each word into a table of the ways that a suspect word can start.
// Only a file with a confirmed hit is lexed, which settles whether the hit is code or a comment.
#include "scan/files/prefilter.h"

#include "scan/files/library_names.h"

#include <string.h>

enum { WINDOW = 4, CHUNK = 64, TABLE_BITS = 16, LONGEST_WORD = 255 };

struct Prefilter {
  const PolicySet *policies;
  const Vocabulary *vocabulary;
  guint8 starts[1 << TABLE_BITS];
};

static guint slot_of(const char *text) {
  guint32 window = 0;
  memcpy(&window, text, WINDOW);
  return window * 0x9E3779B1U >> (32 - TABLE_BITS);
}

static bool is_word(char c) { return g_ascii_isalnum(c) || c == '_'; }

// Marks every window that a word with this start can begin with. A start shorter than the window is
// filled up with each byte that could follow it: for a prefix those that go on with the word, and
// for a whole word those that end it.
static void add_start(Prefilter *prefilter, const char *start, gsize length, bool is_prefix) {
  if (length + 1 < WINDOW && !is_prefix) {
    memset(prefilter->starts, 1, sizeof prefilter->starts);
    return;
  }
  char window[WINDOW] = {0};
  memcpy(window, start, MIN(length, WINDOW));
  if (length >= WINDOW) {
    prefilter->starts[slot_of(window)] = 1;
    return;
  }
  for (int next = 0; next < 128; next++) {
    window[length] = (char)next;
    if (is_prefix ? is_word((char)next) : !is_word((char)next))
      add_start(prefilter, window, length + 1, is_prefix);
  }
}

Prefilter *prefilter_new(const PolicySet *policies, const Vocabulary *vocabulary) {
  Prefilter *prefilter = g_new0(Prefilter, 1);
  prefilter->policies = policies;
  prefilter->vocabulary = vocabulary;
  g_autofree const char **words = vocabulary_list(vocabulary, WORD_SUSPECT);
  g_autofree const char **prefixes = vocabulary_list(vocabulary, WORD_PREFIX);
  for (const char **word = words; *word; word++) add_start(prefilter, *word, strlen(*word), false);
  for (const char **word = prefixes; *word; word++)
    add_start(prefilter, *word, strlen(*word), true);
  static const char *const include_words[] = {"include", "import", "__has_include"};
  for (gsize i = 0; i < G_N_ELEMENTS(include_words); i++)
    add_start(prefilter, include_words[i], strlen(include_words[i]), false);
  for (const char *const *name = nvidia_library_patterns(); *name; name++) {
    add_start(prefilter, *name, WINDOW, false);
    add_start(prefilter, (char[]){'l', 'i', 'b', **name}, WINDOW, false);
  }
  return prefilter;
}

void prefilter_free(Prefilter *prefilter) { g_free(prefilter); }

static bool is_vendor_header(const Prefilter *prefilter, const SourceFile *file, const char *name) {
  const Entry *entry = policy_set_header(prefilter->policies, name, file->name);
  return entry ? !entry->portable : header_below_toolkit(name) != NULL;
}

// `word` points at "include" or "import", and `at` just after it. Adds the header of a plain
// `#include` to `includes`. Returns true if the file must be lexed: the header is a vendor's, or
// the line is too unusual to be read here.
static bool read_include(const Prefilter *prefilter, const SourceFile *file, const char *word,
                         const char *at, GPtrArray *includes) {
  while (word > file->text && (word[-1] == ' ' || word[-1] == '\t')) word--;
  if (word == file->text) return false;
  // A comment may stand after the `#`, and `%:` is a digraph for it.
  if (word[-1] != '#') return word[-1] == '/' || word[-1] == ':';
  for (word--; word > file->text + source_file_content_start(file) && word[-1] != '\n'; word--)
    if (word[-1] != ' ' && word[-1] != '\t') return true;

  at += strspn(at, " \t");
  if (*at != '<' && *at != '"') return true;
  char *spelling = g_strndup(at, strcspn(at + 1, ">\"\r\n") + 1);
  g_ptr_array_add(includes, spelling);
  return is_vendor_header(prefilter, file, spelling + 1);
}

static bool starts_library_name(const char *at) {
  gsize length = 0;
  while (length < LONGEST_WORD && (is_word(at[length]) || at[length] == '-')) length++;
  g_autofree char *name = g_strndup(at, length);
  return is_nvidia_library(name, true);
}

static bool confirm_hit(const Prefilter *prefilter, const SourceFile *file, const char *at,
                        GPtrArray *includes) {
  char word[LONGEST_WORD + 1];
  gsize length = 0;
  for (; length < LONGEST_WORD && is_word(at[length]); length++) word[length] = at[length];
  word[length] = '\0';
  if (strcmp(word, "include") == 0 || strcmp(word, "import") == 0)
    return read_include(prefilter, file, at, at + length, includes);
  if (at > file->text && strchr("\"/\\", at[-1]) && starts_library_name(at)) return true;
  bool starts_paste = at[length + strspn(at + length, " \t")] == '#';
  return starts_paste || strcmp(word, "__has_include") == 0 || strcmp(word, "include_next") == 0 ||
         vocabulary_suspects(prefilter->vocabulary, word);
}

// What the search by words cannot see: `<<<`, and a word that a line continuation cuts in two.
static bool has_launch_or_split_word(const SourceFile *file) {
  for (const char *at = file->text; (at = strstr(at, "<<")); at++)
    if (strchr("<\\", at[2 + strspn(at + 2, " \t\r\n")])) return true;
  for (const char *at = file->text; (at = strchr(at, '\\')); at++)
    if (at > file->text && (is_word(at[-1]) || at[-1] == '<') && g_ascii_isspace(at[1]))
      return true;
  return false;
}

// Bit n is set if `chunk[n]` belongs to a word.
static guint64 word_bytes(const char chunk[CHUNK]) {
  typedef guint8 Bytes __attribute__((vector_size(16)));
  typedef guint64 Halves __attribute__((vector_size(16)));
  const guint64 top_bits = 0x8080808080808080U, gather_in_top_byte = 0x0002040810204081U;
  guint64 bits = 0;
#pragma GCC unroll 4
  for (int i = 0; i < CHUNK; i += 16) {
    Bytes text;
    memcpy(&text, chunk + i, sizeof text);
    Halves words = (Halves)(((text | 0x20) - 'a' < 26) | (text - '0' < 10) | (text == '_'));
    words &= top_bits;
    bits |= GUINT64_FROM_LE(words[0]) * gather_in_top_byte >> 56 << i;
    bits |= GUINT64_FROM_LE(words[1]) * gather_in_top_byte >> 56 << (i + 8);
  }
  return bits;
}

static bool needs_lexing(const Prefilter *prefilter, const SourceFile *file, GPtrArray *includes) {
  if (file->length < WINDOW) return true;
  char padded[CHUNK + WINDOW];
  guint64 words = 0;
  for (gsize offset = 0; offset < file->length; offset += CHUNK) {
    const char *chunk = file->text + offset;
    if (file->length - offset < sizeof padded) {
      memset(padded, 0, sizeof padded);
      chunk = memcpy(padded, chunk, file->length - offset);
    }
    guint64 carried = words >> (CHUNK - 1);
    words = word_bytes(chunk);
    guint64 follows_word_byte = words << 1 | carried;
    for (guint64 firsts = words & ~follows_word_byte; firsts; firsts &= firsts - 1) {
      int at = __builtin_ctzll(firsts);
      if (prefilter->starts[slot_of(chunk + at)] &&
          confirm_hit(prefilter, file, file->text + offset + at, includes))
        return true;
    }
  }
  return has_launch_or_split_word(file);
}

static bool is_suspect(const Prefilter *prefilter, const SourceFile *file, const Tokens *tokens,
                       int i, GPtrArray *includes) {
  const Token *token = tokens_at(tokens, i);
  if (token->kind == TOKEN_HEADER_NAME) {
    char *spelling = g_strndup(token->text, strlen(token->text) - 1);
    g_ptr_array_add(includes, spelling);
    return is_vendor_header(prefilter, file, spelling + 1);
  }
  if (token->kind != TOKEN_IDENTIFIER) return tokens_launch_opener(tokens, i) > 0;
  // Only a parse can tell what a computed include names.
  if (token->directive == i - 2 && i >= 2 && tokens_is_any(tokens, i - 1, "include import"))
    return true;
  if (tokens_paste_vendor_name(tokens, i)) return true;
  return vocabulary_suspects(prefilter->vocabulary, token->text);
}

// Whether a string names a library of NVIDIA's, or a function to look up in one.
static bool loads_cuda(const Prefilter *prefilter, const SourceFile *file, const Tokens *tokens) {
  bool has_loader = false, has_name = false;
  for (int i = 0; i < tokens->count; i++) {
    if (tokens_is(tokens, i + 1, "("))
      has_loader |= tokens_is_any(tokens, i, LIBRARY_OPENERS " " SYMBOL_FINDERS);
    g_autofree char *text = string_content(file, tokens, i);
    if (!text) continue;
    if (is_nvidia_library(text, false)) return true;
    has_name |= is_nvidia_library(text, true) || vocabulary_suspects(prefilter->vocabulary, text);
  }
  return has_loader && has_name;
}

bool prefilter_run(const Prefilter *prefilter, const SourceFile *file, GPtrArray *includes) {
  if (!needs_lexing(prefilter, file, includes)) return false;
  g_ptr_array_set_size(includes, 0);
  g_autoptr(Tokens) tokens = tokens_new(file);
  bool suspect = false;
  for (int i = 0; i < tokens->count; i++)
    if (!suspect || tokens->items[i].kind == TOKEN_HEADER_NAME)
      suspect |= is_suspect(prefilter, file, tokens, i, includes);
  return suspect || loads_cuda(prefilter, file, tokens);
}
