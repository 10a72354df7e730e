#include "suppressions.h"

#include "turn.h"

#include <errno.h>
#include <fnmatch.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

#define BLANKS " \t\r\n"

enum { EXIT_BAD_SETTING = 2 };

typedef struct Suppression {
  struct Suppression *next;
  unsigned kinds; // A set.
  unsigned line;  // 0 for any.
  char pattern[];
} Suppression;

static const char *const names[BUG_KINDS] = {
    "out-of-bounds", "misaligned",  "use-after-free", "uninitialized",  "race",
    "same-value",    "host-access", "device-access",  "unsynchronized", "divergent-barrier"};
static Suppression *suppressions;

const char *bug_kind_name(BugKind kind) { return names[kind == SAME_VALUE ? RACE : kind]; }

// `where` is a variable, or a file with `line`.
_Noreturn static void refuse(const char *where, unsigned line, const char *problem) {
  fprintf(stderr, line ? "acc: error: %s:%u: " : "acc: error: %s: ", where, line);
  fprintf(stderr, "%s\n", problem);
  _exit(EXIT_BAD_SETTING);
}

static unsigned read_kinds(const char *word, const char *where, unsigned line) {
  if (strcmp(word, "*") == 0) return ~0U;
  for (int kind = 0; kind < BUG_KINDS; kind++)
    if (strcmp(word, names[kind]) == 0) return 1U << kind | (kind == RACE ? 1U << SAME_VALUE : 0);
  char problem[512];
  int length = snprintf(problem, sizeof problem, "there is no kind '%.80s'; choose from", word);
  for (int kind = 0; kind < BUG_KINDS; kind++)
    length += sprintf(problem + length, "%s %s", kind ? "," : "", names[kind]);
  refuse(where, line, problem);
}

static void add(unsigned kinds, const char *pattern) {
  Suppression *added = must_allocate(sizeof *added + strlen(pattern) + 1);
  *added = (Suppression){.next = suppressions, .kinds = kinds};
  memcpy(added->pattern, pattern, strlen(pattern));
  char *colon = strrchr(added->pattern, ':');
  if (colon && colon[1] && !colon[1 + strspn(colon + 1, "0123456789")]) {
    added->line = (unsigned)strtoul(colon + 1, NULL, 10);
    *colon = '\0';
  }
  suppressions = added;
}

static char *trimmed(char *text) {
  text += strspn(text, BLANKS);
  for (char *end = text + strlen(text); end > text && strchr(BLANKS, end[-1]);) *--end = '\0';
  return text;
}

static void read_file(const char *path) {
  static const char byte_order_mark[] = "\xef\xbb\xbf";
  FILE *file = fopen(path, "re");
  if (!file) refuse(path, 0, strerror(errno));
  char *text = NULL;
  size_t room = 0;
  bool has_version = false;
  for (unsigned line = 1; getline(&text, &room, file) > 0; line++) {
    char *rest = trimmed(text + (strncmp(text, byte_order_mark, 3) == 0 ? 3 : 0));
    if (!*rest || *rest == '#') continue;
    const char *word = strsep(&rest, BLANKS);
    if (!rest) refuse(path, line, "a line has a kind and a place, as in: race src/sum.cu:12");
    if (has_version)
      add(read_kinds(word, path, line), trimmed(rest));
    else if (strcmp(word, "version") != 0 || strcmp(trimmed(rest), "1") != 0)
      refuse(path, line, "a file of suppressions starts with the line: version 1");
    has_version = true;
  }
  if (ferror(file)) refuse(path, 0, strerror(errno));
  free(text);
  fclose(file);
}

void suppressions_read(void) {
  const char *ignored = getenv("ACC_CHECK_IGNORE"), *path = getenv("ACC_CHECK_SUPPRESSIONS");
  char *list = must_have(strdup(ignored ? ignored : ""));
  for (char *rest = list, *word; (word = strsep(&rest, ", "));)
    if (*word) add(read_kinds(word, "ACC_CHECK_IGNORE", 0), "*");
  free(list);
  if (path && *path) read_file(path);
}

// The pattern may leave out any number of leading folders.
static bool matches(const char *pattern, const char *file) {
  if (strncmp(pattern, "./", 2) == 0) pattern += 2;
  for (; fnmatch(pattern, file, 0) != 0; file++) {
    file = strchr(file, '/');
    if (!file) return false;
  }
  return true;
}

bool suppressions_cover(BugKind kind, const Place *place) {
  for (const Suppression *each = suppressions; each; each = each->next)
    if ((each->kinds >> kind & 1) && (!each->line || each->line == place->line) &&
        matches(each->pattern, place->file))
      return true;
  return false;
}
