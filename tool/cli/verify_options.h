// The options of --verify, as a group for the command line's parser.
#pragma once

#include "verify/verify.h"

typedef struct {
  bool enabled; // --verify
  VerifySettings settings;
} VerifyOptions;

// The group fills `options`, which starts as all zeros. Parsing fails on a bad value, and on one of
// the other options without --verify.
GOptionGroup *verify_options_group(VerifyOptions *options);
void verify_options_clear(VerifyOptions *options);
