#include <acc/runtime_api.h>
