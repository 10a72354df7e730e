#include "driver/nvcc_replies.h"

#include "locate/program.h"

// CMake looks for the words after "for". Others take the number after "release", or the last V.
#define VERSION                                                                                    \
  "acc-cc " ACC_VERSION                                                                            \
  " with the %s backend, standing in for nvcc: NVIDIA (R) Cuda compiler driver\n"                  \
  "Cuda compilation tools, release 13.0, V13.0.0\n"

bool nvcc_reply_to_question(const Driver *driver, const GArray *command, Steps *steps) {
  const BackendRow *backend = driver->backend;
  if (nvcc_command_value(command, "version"))
    g_string_append_printf(steps->output, VERSION, backend->title);
  if (nvcc_command_value(command, "list-gpu-arch"))
    g_string_append_printf(steps->output, "compute_%u\n", backend->arch);
  if (nvcc_command_value(command, "list-gpu-code"))
    g_string_append_printf(steps->output, "sm_%u\n", backend->arch);
  return steps->output->len > 0;
}

void nvcc_reply_settings(const Driver *driver, const char *linker, Steps *steps) {
  const char *top = driver->stand_in;
  g_autofree char *libraries = g_strdup_printf("\"-L%s/lib64\"", top);
  g_string_append_printf(steps->trace,
                         "#$ TOP=%s\n"
                         "#$ NVVMIR_LIBRARY_DIR=%s/nvvm/libdevice\n"
                         "#$ PATH=%s/bin\n"
                         "#$ INCLUDES=\"-I%s/include\"\n"
                         "#$ LIBRARIES=%s\n"
                         "#$ : the %s backend answers as -arch compute_%u\n",
                         top, top, top, top, libraries, driver->backend->title,
                         driver->backend->arch);
  // CMake links with the program and the libraries on this line.
  g_string_append_printf(steps->trace,
                         "#$ \"%s\" %s -lcudadevrt -lcudart_static -lrt -lpthread -ldl\n",
                         linker ? linker : "c++", libraries);
}

static void reply_command(Steps *steps, char **command) {
  g_string_append(steps->trace, "#$");
  for (char **word = command; *word; word++) program_append_word(steps->trace, *word);
  g_string_append_c(steps->trace, '\n');
}

void nvcc_reply_commands(Steps *steps) {
  for (guint i = 0; i < steps->list->len; i++) {
    const Step *step = steps->list->pdata[i];
    const Attempt *attempt = step->attempt;
    if (attempt && !attempt->obstacle) {
      for (int part = 0; part < ATTEMPT_COMMANDS; part++)
        reply_command(steps, attempt->commands[part]);
      if (!attempt->may_fall_back) continue;
      g_string_append(steps->trace,
                      "#$ : the next command runs only if one of those three fails\n");
    }
    reply_command(steps, step->command);
  }
}
