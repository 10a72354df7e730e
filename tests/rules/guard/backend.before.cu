#include <cstdio>
#include "choice.h"
#include <acc/runtime.h>
