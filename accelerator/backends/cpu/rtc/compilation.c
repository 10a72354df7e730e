// Compiles a program by running compile-program, a helper of acc-cc. The two exchange files in a
// scratch folder, which tool/driver/modules/compile_program.c describes.
#include "compilation.h"

#include "driver/image.h"

#include <acc/cpu/compiled/checks.h>
#include <acc/cpu/compiled/image.h>

#include <dlfcn.h>
#include <errno.h>
#include <fcntl.h>
#include <ftw.h>
#include <spawn.h>
#include <stdarg.h>
#include <stdio.h>
#include <string.h>
#include <sys/wait.h>
#include <unistd.h>

enum { BAD_OPTION = 2, LONGEST_NAME = 64, OPEN_FOLDERS = 8 };

// Adds a line to the log, and returns `error`.
__attribute__((format(printf, 3, 4))) static accrtcResult fail(Program *program, accrtcResult error,
                                                               const char *format, ...) {
  char line[PATH_MAX], *log;
  va_list arguments;
  va_start(arguments, format);
  vsnprintf(line, sizeof line, format, arguments);
  va_end(arguments);
  if (asprintf(&log, "%serror: %s\n", program->log ? program->log : "", line) < 0) return error;
  free(program->log);
  program->log = log;
  return error;
}

typedef struct {
  char text[PATH_MAX + LONGEST_NAME];
} Path;

static Path path_in(const char *folder, const char *name) {
  Path path;
  snprintf(path.text, sizeof path.text, "%.*s/%.*s", PATH_MAX - 1, folder, LONGEST_NAME - 1, name);
  return path;
}

// Taking an address instantiates a template, and the loader then knows that address's name.
static void write_expressions(const Program *program, FILE *file) {
  fputs("\n\n#line 1 \"name expressions\"\nextern \"C\" { const void *" ACC_CPU_IMAGE_EXPRESSIONS
        "[] = {",
        file);
  for (int i = 0; i < program->expression_count; i++)
    fprintf(file, "(const void *)(%s),\n", program->expressions[i].text);
  fputs("}; }\n", file);
}

static bool write_source(const Program *program, int index, const char *folder) {
  char name[LONGEST_NAME];
  snprintf(name, sizeof name, "%d", index);
  Path path = path_in(folder, name);
  FILE *file = fopen(path.text, "we");
  if (!file) return false;
  fputs(program->sources[index].text, file);
  if (index == 0 && program->expression_count) write_expressions(program, file);
  bool is_written = !ferror(file);
  return fclose(file) == 0 && is_written;
}

static Path find_compiler(void) {
  Dl_info self;
  char folder[PATH_MAX] = "";
  if (dladdr((void *)compilation_run, &self) && realpath(self.dli_fname, folder))
    *strrchr(folder, '/') = '\0';
  return path_in(folder, "../libexec/acc-cc/compile-program");
}

// The compute capability that the devices report, as in 80, or 0 if there is none.
static int device_arch(void) {
  struct accDeviceProp properties = {0};
  accError_t kept = accCpuSwapLastError(accSuccess);
  accGetDeviceProperties(&properties, 0);
  accCpuSwapLastError(kept);
  return properties.major * 10 + properties.minor;
}

// Returns an errno. The exit status stays 0 in a program that ignores SIGCHLD.
static int run(const char *const *command, const char *log, int *exit_status) {
  posix_spawn_file_actions_t actions;
  int error = posix_spawn_file_actions_init(&actions), status = 0;
  if (error) return error;
  posix_spawn_file_actions_addopen(&actions, STDIN_FILENO, "/dev/null", O_RDONLY, 0);
  posix_spawn_file_actions_addopen(&actions, STDOUT_FILENO, log, O_WRONLY | O_CREAT | O_APPEND,
                                   0600);
  posix_spawn_file_actions_adddup2(&actions, STDOUT_FILENO, STDERR_FILENO);
  pid_t child;
  // If the program was built with the checker, its modules must be too. The setting goes first in
  // the environment, because the first entry for a name counts.
  size_t count = 0;
  while (environ[count]) count++;
  char *variables[count + 2];
  variables[0] = accCpuCheckIsOn() ? "ACC_CHECK=1" : "ACC_CHECK=0";
  memcpy((void *)(variables + 1), (void *)environ, (count + 1) * sizeof *environ);
  error = posix_spawn(&child, command[0], &actions, NULL, (char *const *)command, variables);
  posix_spawn_file_actions_destroy(&actions);
  while (!error && waitpid(child, &status, 0) < 0 && errno == EINTR) continue;
  *exit_status = WIFEXITED(status) ? WEXITSTATUS(status) : 1;
  return error;
}

static accrtcResult compile(Program *program, const char *folder, int option_count,
                            const char *const *options) {
  for (int i = 0; i < program->source_count; i++)
    if (!write_source(program, i, folder))
      return fail(program, ACCRTC_ERROR_INTERNAL_ERROR,
                  "cannot write in %s: %s; set TMPDIR to another folder", folder, strerror(errno));
  Path compiler = find_compiler(), log = path_in(folder, "log"), image = path_in(folder, "image");
  char arch[LONGEST_NAME], count[LONGEST_NAME];
  snprintf(arch, sizeof arch, "%d", device_arch());
  snprintf(count, sizeof count, "%d", program->source_count);
  const char *start[] = {compiler.text, folder, arch, count};
  size_t length = sizeof start / sizeof *start;
  const char **command = (const char **)calloc(
      length + (size_t)program->source_count + (size_t)option_count + 1, sizeof *command);
  if (!command) return ACCRTC_ERROR_OUT_OF_MEMORY;
  memcpy((void *)command, (void *)start, sizeof start);
  for (int i = 0; i < program->source_count; i++) command[length++] = program->sources[i].name;
  for (int i = 0; i < option_count; i++) command[length++] = options[i];
  int status = 0, error = run(command, log.text, &status);
  free((void *)command);
  if (error)
    return fail(program, ACCRTC_ERROR_BUILTIN_OPERATION_FAILURE,
                "cannot run %s: %s; install acc with its tool", compiler.text, strerror(error));
  program->log = image_read_file(log.text, &(size_t){0});
  program->image = image_read_file(image.text, &(size_t){0});
  if (program->image) return ACCRTC_SUCCESS;
  return status == BAD_OPTION ? ACCRTC_ERROR_INVALID_OPTION : ACCRTC_ERROR_COMPILATION;
}

static accrtcResult lower_name(Program *program, Expression *expression, const void *address) {
  Dl_info found;
  if (!address || !dladdr(address, &found) || found.dli_saddr != address)
    return fail(program, ACCRTC_ERROR_COMPILATION,
                "'%s' is neither a kernel nor the address of a device's variable; correct the name "
                "expression",
                expression->text);
  expression->lowered = strdup(found.dli_sname);
  return expression->lowered ? ACCRTC_SUCCESS : ACCRTC_ERROR_OUT_OF_MEMORY;
}

static accrtcResult lower_names(Program *program) {
  Image image;
  Complaint complaint;
  if (image_open(program->image, &image, &complaint) != ACCDRV_SUCCESS)
    return fail(program, ACCRTC_ERROR_INTERNAL_ERROR, "%s", complaint.text);
  const void **addresses = (const void **)dlsym(image.library, ACC_CPU_IMAGE_EXPRESSIONS);
  accrtcResult result = ACCRTC_SUCCESS;
  for (int i = 0; i < program->expression_count && result == ACCRTC_SUCCESS; i++)
    result = lower_name(program, &program->expressions[i], addresses ? addresses[i] : NULL);
  image_close(image);
  return result;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *place) {
  (void)status, (void)kind, (void)place;
  return remove(path);
}

accrtcResult compilation_run(Program *program, int option_count, const char *const *options) {
  const char *temporary = getenv("TMPDIR");
  Path folder = path_in(temporary && *temporary ? temporary : "/tmp", "acc-rtc-XXXXXX");
  if (!mkdtemp(folder.text))
    return fail(program, ACCRTC_ERROR_INTERNAL_ERROR,
                "cannot make %s: %s; set TMPDIR to another folder", folder.text, strerror(errno));
  accrtcResult result = compile(program, folder.text, option_count, options);
  nftw(folder.text, remove_entry, OPEN_FOLDERS, FTW_DEPTH | FTW_PHYS);
  if (result == ACCRTC_SUCCESS && program->expression_count) result = lower_names(program);
  if (result == ACCRTC_SUCCESS) return result;
  free(program->image);
  program->image = NULL;
  return result;
}
