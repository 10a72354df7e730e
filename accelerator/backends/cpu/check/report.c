#include "report.h"

#include "turn.h"

#include <fcntl.h>
#include <pthread.h>
#include <search.h>
#include <stdarg.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>
#include <unistd.h>

enum { MOST_TEXT = 1024 };

typedef struct Report {
  BugKind kind;
  const Place *place, *other;
  unsigned long long count, logged;
  bool is_suppressed;
  char *remarks; // As fields of the log.
  struct Report *next;
} Report;

static Report *first_report, **end_of_reports = &first_report;
static char *log_path, *own_folder;

// The report that is being written.
static struct {
  Report *report;
  FILE *shown, *logged;
  char *text;
  size_t text_bytes, remark_bytes;
} draft;

// Not through stdio, whose lock a thread may hold while it waits for its turn. One write appends a
// record, so that processes can share the log.
static void write_text(int file, const char *text) {
  if (write(file, text, strlen(text)) < 0) return; // There is nowhere else to say it.
}

FORMAT(1) static void log_record(const char *format, ...) {
  if (!log_path) return;
  int file = open(log_path, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0666);
  if (file < 0) give_up("it cannot write to ACC_CHECK_LOG; name another file");
  va_list arguments;
  va_start(arguments, format);
  char *record;
  if (vasprintf(&record, format, arguments) < 0) must_have(NULL);
  va_end(arguments);
  write_text(file, record);
  free(record);
  close(file);
}

static void log_count(Report *report) {
  if (report->count > report->logged)
    log_record("1\treport\t%s\t%llu%s\n", bug_kind_name(report->kind),
               report->count - report->logged, report->remarks);
  report->logged = report->count;
}

// Replaces control characters, which would break the log's lines and fields.
static void put_plain(FILE *stream, const char *text) {
  for (; *text; text++) fputc((unsigned char)*text < ' ' ? '?' : *text, stream);
}

static const char *short_name(const Place *place) {
  size_t length = own_folder ? strlen(own_folder) : 0;
  bool is_within =
      length && !strncmp(place->file, own_folder, length) && place->file[length] == '/';
  return place->file + (is_within ? length + 1 : 0);
}

static void show_place(FILE *stream, const Place *place) {
  put_plain(stream, short_name(place));
  fprintf(stream, ":%u:%u: ", place->line, place->column);
}

// ---- One report ----

// The two places of a race are an unordered pair, since either may have run first.
static int compare_reports(const void *left, const void *right) {
  size_t keys[2][3];
  for (int i = 0; i < 2; i++) {
    const Report *report = i ? right : left;
    size_t place = (size_t)report->place, other = (size_t)report->other;
    keys[i][0] = report->kind;
    keys[i][1] = place < other ? place : other;
    keys[i][2] = place < other ? other : place;
  }
  return memcmp(keys[0], keys[1], sizeof keys[0]);
}

static Report *find_report(const Report *key) {
  static void *reports;
  Report **known = tfind(key, &reports, compare_reports);
  if (known) return *known;
  Report *report = memcpy(must_allocate(sizeof *report), key, sizeof *report);
  report->is_suppressed = suppressions_cover(key->kind, key->place) ||
                          (key->other && suppressions_cover(key->kind, key->other));
  return *(Report **)must_have(tsearch(report, &reports, compare_reports));
}

bool report_begin(BugKind kind, const Place *place, const Place *other, void **cache) {
  Report key = {.kind = kind, .place = place, .other = other}, *report = cache ? *cache : NULL;
  if (!report || compare_reports(report, &key) != 0) report = find_report(&key);
  if (cache) *cache = report;
  if (report->is_suppressed || report->count++) return false;
  *end_of_reports = report;
  end_of_reports = &report->next;
  report->next = NULL;
  free(report->remarks);
  draft.report = report;
  draft.shown = must_have(open_memstream(&draft.text, &draft.text_bytes));
  draft.logged = must_have(open_memstream(&report->remarks, &draft.remark_bytes));
  return true;
}

void report_say(const Place *place, const char *who, const char *format, ...) {
  char text[MOST_TEXT];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  bool is_error = ftell(draft.shown) == 0;
  if (place) show_place(draft.shown, place);
  fputs(!place ? "  " : is_error ? "error: " : "note: ", draft.shown);
  put_plain(draft.shown, text);
  if (is_error) fprintf(draft.shown, " [%s]", bug_kind_name(draft.report->kind));
  if (who) fputs("\n  ", draft.shown);
  if (who) put_plain(draft.shown, who);
  fputc('\n', draft.shown);

  fputc('\t', draft.logged);
  if (place) put_plain(draft.logged, place->file);
  fprintf(draft.logged, "\t%u\t%u\t", place ? place->line : 0, place ? place->column : 0);
  put_plain(draft.logged, text);
  fputc('\t', draft.logged);
  if (who) put_plain(draft.logged, who);
}

void report_end(const char *cure) {
  report_say(NULL, NULL, "The usual cure: %s", cure);
  fclose(draft.shown);
  fclose(draft.logged);
  write_text(STDERR_FILENO, draft.text);
  free(draft.text);
  log_count(draft.report);
}

// ---- What was checked ----

static int compare_texts(const void *a, const void *b) { return strcmp(a, b); }

static bool is_new(char *text) {
  static void *said;
  for (char *at = text; (at = strpbrk(at, "\t\r\n"));) *at = ' ';
  if (tfind(text, &said, compare_texts)) return false;
  return must_have(tsearch(must_have(strdup(text)), &said, compare_texts));
}

void report_unchecked(const char *format, ...) {
  char text[MOST_TEXT];
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(text, sizeof text, format, arguments);
  va_end(arguments);
  if (!is_new(text)) return;
  dprintf(STDERR_FILENO, "acc: not checked: %s\n", text);
  log_record("1\tunchecked\t%s\n", text);
}

void report_checked(const char *kernel) {
  char text[MOST_TEXT];
  snprintf(text, sizeof text, "%s", kernel);
  if (log_path && is_new(text)) log_record("1\tchecked\t%s\n", text);
}

// ---- The process ----

// A forked child starts with no reports, so its exit status shows only its own bugs.
static void forget_reports(void) {
  for (Report *report = first_report; report; report = report->next)
    report->count = report->logged = 0;
  first_report = NULL;
  end_of_reports = &first_report;
}

void report_start(void) {
  const char *path = getenv("ACC_CHECK_LOG");
  own_folder = getcwd(NULL, 0);
  bool is_relative = path && *path != '/' && own_folder;
  if (path && *path && asprintf(&log_path, "%s/%s", is_relative ? own_folder : "", path) < 0)
    must_have(NULL);
  suppressions_read();
  pthread_atfork(NULL, NULL, forget_reports);
}

unsigned report_sum_up(void) {
  unsigned total = 0;
  for (const Report *report = first_report; report; report = report->next) total++;
  if (total)
    dprintf(STDERR_FILENO, "acc: the checker made %u report%s:\n", total, total == 1 ? "" : "s");
  for (Report *report = first_report; report; report = report->next) {
    dprintf(STDERR_FILENO, "  %s at %s:%u:%u, %llu time%s\n", bug_kind_name(report->kind),
            short_name(report->place), report->place->line, report->place->column, report->count,
            report->count == 1 ? "" : "s");
    log_count(report);
  }
  forget_reports();
  return total;
}
