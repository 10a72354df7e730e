// A shape with FFTW's plans for it. It is counted, since a command may outlast the program's plan.
#pragma once

#include "shape.h"

typedef struct Transform Transform;

// NULL without memory.
Transform *transform_new(const Shape *shape);
// NULL is allowed.
void transform_release(Transform *transform);

accfftResult transform_submit(Transform *transform, void *input, void *output, int direction,
                              accStream_t stream);
