// Gives an executable graph the work of another graph of the same shape.
#pragma once

#include "graph.h"

// Replaces `*own` by a sorted copy of `graph`. The program still reaches the new nodes through the
// handles by which it reached the old ones. After an error `*own` is unchanged.
accError_t update_graph(accGraph_t *own, accGraph_t graph, accGraphExecUpdateResultInfo *outcome);
