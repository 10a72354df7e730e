#include "compilation.h"

#include <acc/driver.h>
#include <acc/neutral/spellings/rtc.h>

#include <pthread.h>
#include <stdbool.h>
#include <string.h>

static const int known_archs[] = {75, 80, 86, 87, 88, 89, 90, 100, 103, 110, 120, 121};

static pthread_mutex_t lock = PTHREAD_MUTEX_INITIALIZER;
static Program *programs;

static bool is_known(const Program *program, bool forgets) {
  pthread_mutex_lock(&lock);
  Program **link = &programs;
  while (*link && *link != program) link = &(*link)->next;
  bool is_found = *link;
  if (is_found && forgets) *link = program->next;
  pthread_mutex_unlock(&lock);
  return is_found;
}

const char *accrtcGetErrorString(accrtcResult error) {
#define NAME_CASE(enumerator, name)                                                                \
  case enumerator: return name;
  switch (error) { ACCRTC_ERROR_NAMES_(NAME_CASE) }
  return "NVRTC_ERROR unknown";
}

accrtcResult accrtcVersion(int *major, int *minor) {
  if (!major || !minor) return ACCRTC_ERROR_INVALID_INPUT;
  *major = ACC_DRIVER_VERSION / 1000;
  *minor = ACC_DRIVER_VERSION % 1000 / 10;
  return ACCRTC_SUCCESS;
}

accrtcResult accrtcGetNumSupportedArchs(int *count) {
  if (!count) return ACCRTC_ERROR_INVALID_INPUT;
  *count = sizeof known_archs / sizeof *known_archs;
  return ACCRTC_SUCCESS;
}

accrtcResult accrtcGetSupportedArchs(int *archs) {
  if (!archs) return ACCRTC_ERROR_INVALID_INPUT;
  memcpy(archs, known_archs, sizeof known_archs);
  return ACCRTC_SUCCESS;
}

static void forget_results(Program *program) {
  free(program->log);
  free(program->image);
  program->log = program->image = NULL;
  for (int i = 0; i < program->expression_count; i++) {
    free(program->expressions[i].lowered);
    program->expressions[i].lowered = NULL;
  }
}

static void free_program(Program *program) {
  forget_results(program);
  for (int i = 0; i < program->source_count; i++) {
    free(program->sources[i].name);
    free(program->sources[i].text);
  }
  for (int i = 0; i < program->expression_count; i++) free(program->expressions[i].text);
  free(program->sources);
  free(program->expressions);
  free(program);
}

static bool add_source(Program *program, const char *name, const char *text) {
  Source *source = &program->sources[program->source_count++];
  *source = (Source){strdup(name), strdup(text)};
  return source->name && source->text;
}

static bool are_all_given(int count, const char *const *texts) {
  for (int i = 0; i < count; i++)
    if (!texts || !texts[i]) return false;
  return count >= 0;
}

accrtcResult accrtcCreateProgram(accrtcProgram *program, const char *source, const char *name,
                                 int headerCount, const char *const *headers,
                                 const char *const *headerNames) {
  if (!program) return ACCRTC_ERROR_INVALID_PROGRAM;
  if (!source || !are_all_given(headerCount, headers) || !are_all_given(headerCount, headerNames))
    return ACCRTC_ERROR_INVALID_INPUT;
  Program *made = calloc(1, sizeof *made);
  if (!made) return ACCRTC_ERROR_OUT_OF_MEMORY;
  made->sources = calloc((size_t)headerCount + 1, sizeof *made->sources);
  bool is_whole =
      made->sources && add_source(made, name && *name ? name : "default_program", source);
  for (int i = 0; is_whole && i < headerCount; i++)
    is_whole = add_source(made, headerNames[i], headers[i]);
  if (!is_whole) {
    free_program(made);
    return ACCRTC_ERROR_OUT_OF_MEMORY;
  }
  pthread_mutex_lock(&lock);
  made->next = programs;
  *program = programs = made;
  pthread_mutex_unlock(&lock);
  return ACCRTC_SUCCESS;
}

accrtcResult accrtcDestroyProgram(accrtcProgram *program) {
  if (!program || !is_known(*program, true)) return ACCRTC_ERROR_INVALID_PROGRAM;
  free_program(*program);
  *program = NULL;
  return ACCRTC_SUCCESS;
}

accrtcResult accrtcCompileProgram(accrtcProgram program, int optionCount,
                                  const char *const *options) {
  if (!is_known(program, false)) return ACCRTC_ERROR_INVALID_PROGRAM;
  if (!are_all_given(optionCount, options)) return ACCRTC_ERROR_INVALID_INPUT;
  forget_results(program);
  return compilation_run(program, optionCount, options);
}

// ---- Results ----

typedef enum { LOG, IMAGE } Result;

// Gives the text or its size, whichever is asked for.
static accrtcResult give(const Program *program, Result result, char *to, size_t *bytes) {
  if (!is_known(program, false)) return ACCRTC_ERROR_INVALID_PROGRAM;
  if (!to && !bytes) return ACCRTC_ERROR_INVALID_INPUT;
  const char *text = result == LOG ? program->log : program->image;
  if (!text) text = "";
  if (bytes) *bytes = strlen(text) + 1;
  if (to) memcpy(to, text, strlen(text) + 1);
  return ACCRTC_SUCCESS;
}

accrtcResult accrtcGetProgramLogSize(accrtcProgram program, size_t *bytes) {
  return give(program, LOG, NULL, bytes);
}

accrtcResult accrtcGetProgramLog(accrtcProgram program, char *text) {
  return give(program, LOG, text, NULL);
}

accrtcResult accrtcGetPTXSize(accrtcProgram program, size_t *bytes) {
  return give(program, IMAGE, NULL, bytes);
}

accrtcResult accrtcGetPTX(accrtcProgram program, char *image) {
  return give(program, IMAGE, image, NULL);
}

accrtcResult accrtcGetCUBINSize(accrtcProgram program, size_t *bytes) {
  return give(program, IMAGE, NULL, bytes);
}

accrtcResult accrtcGetCUBIN(accrtcProgram program, char *image) {
  return give(program, IMAGE, image, NULL);
}

// ---- Name expressions ----

accrtcResult accrtcAddNameExpression(accrtcProgram program, const char *expression) {
  if (!is_known(program, false)) return ACCRTC_ERROR_INVALID_PROGRAM;
  if (!expression) return ACCRTC_ERROR_INVALID_INPUT;
  if (program->image) return ACCRTC_ERROR_NO_NAME_EXPRESSIONS_AFTER_COMPILATION;
  Expression *more =
      realloc(program->expressions, ((size_t)program->expression_count + 1) * sizeof *more);
  if (more) program->expressions = more;
  char *text = more ? strdup(expression) : NULL;
  if (!text) return ACCRTC_ERROR_OUT_OF_MEMORY;
  more[program->expression_count++] = (Expression){text, NULL};
  return ACCRTC_SUCCESS;
}

accrtcResult accrtcGetLoweredName(accrtcProgram program, const char *expression,
                                  const char **name) {
  if (!is_known(program, false)) return ACCRTC_ERROR_INVALID_PROGRAM;
  if (!expression || !name) return ACCRTC_ERROR_INVALID_INPUT;
  if (!program->image) return ACCRTC_ERROR_NO_LOWERED_NAMES_BEFORE_COMPILATION;
  for (int i = 0; i < program->expression_count; i++) {
    if (strcmp(program->expressions[i].text, expression) != 0) continue;
    *name = program->expressions[i].lowered;
    return ACCRTC_SUCCESS;
  }
  return ACCRTC_ERROR_NAME_EXPRESSION_NOT_VALID;
}
