// What an nvcc command asks for. `command` is from nvcc_command_parse.
#pragma once

#include "database/nvcc_command.h"
#include "driver/driver.h"

typedef enum { GOAL_PREPROCESS, GOAL_OBJECTS, GOAL_DEVICE_LINK, GOAL_ARCHIVE, GOAL_LINK } Goal;

// What the command is to make.
Goal nvcc_goal(const GArray *command);
// The input's language as clang's -x takes it, or NULL for what goes straight to the linker.
const char *nvcc_input_language(const GArray *command, const char *input);
// The name of `path`, with no folder and with `extension` in place of its own.
char *nvcc_output_name(const char *path, const char *extension);
// Refuses, by name, what is not nvcc's or needs nvcc itself.
bool nvcc_check_translatable(const Driver *driver, const GArray *command, GError **error);
