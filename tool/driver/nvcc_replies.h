// What nvcc says about itself. Build systems parse this text to learn the version, the toolkit's
// place and how to link, so on the CPU acc-cc answers in the same form.
#pragma once

#include "driver/nvcc.h"

// If the command only asks a question (--version, --list-gpu-arch), answers it and returns true.
bool nvcc_reply_to_question(const Driver *driver, const GArray *command, Steps *steps);
// Writes the settings that --verbose and --dryrun begin with. `linker` may be NULL.
void nvcc_reply_settings(const Driver *driver, const char *linker, Steps *steps);
// Writes the steps' commands.
void nvcc_reply_commands(Steps *steps);
