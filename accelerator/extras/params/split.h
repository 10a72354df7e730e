// One process's part of one tensor.
#pragma once

#include "model.h"

// Checks, without reading any value, that the tensor divides as the rule says.
accError_t split_check(const Tensor *tensor, const accShardRule *rule, int parts);
// Makes the storage of a part. What is still in a file is not read, except for a callback.
accError_t split_take(const Tensor *tensor, const accShardRule *rule, int part, int parts,
                      Storage **result);

// The reverse, for any rule but a callback's: turns a part's shape into the whole one, and copies
// its values to their places in a whole tensor that is in host memory.
void split_whole_shape(const accShardRule *rule, int parts, size_t rank, size_t *shape);
void split_put_back(Storage *whole, const accShardRule *rule, int part, int parts,
                    const char *values);
