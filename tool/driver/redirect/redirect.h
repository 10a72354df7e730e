// What acc-cc and the library that it preloads agree on.
#pragma once

// Holds the path of acc-cc. While it is unset, the library does nothing.
#define REDIRECT_VARIABLE "ACC_CC_PROGRAM"
// `acc-cc --in-place-of COMPILER ARGUMENT...` does the job that COMPILER was asked to do.
#define REDIRECT_OPTION "--in-place-of"
// Holds the names of the libraries that the build must not find, with ':' between them.
#define HIDDEN_VARIABLE "ACC_CC_HIDDEN"
