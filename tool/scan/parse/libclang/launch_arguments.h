// On the CPU backend, the arguments of an overloaded or deduced kernel are stored by their own
// types, which 0, NULL and braces lack. This finds such arguments, and the types they stand for.
#pragma once

#include "scan/parse/libclang/collector.h"

typedef struct LaunchArguments LaunchArguments;

LaunchArguments *launch_arguments_new(void);
void launch_arguments_add_kernel(LaunchArguments *launches, CXCursor kernel);
// Ignores a call that is no launch.
void launch_arguments_add_call(LaunchArguments *launches, CXCursor call);
// Records the facts, now that every overload has been seen, and frees `launches`.
void launch_arguments_finish(LaunchArguments *launches, Collector *collector);
