// Gives an executable graph the work of another graph of the same shape.
#pragma once

#include "graph.h"

// Replaces `*own` by a sorted copy of `graph`, whose nodes go by the names of the old ones. After
// an error `*own` is as it was.
accError_t update_graph(accGraph_t *own, accGraph_t graph, accGraphExecUpdateResultInfo *outcome);
