// A function's control flow: its reachable blocks, their dominators and their loops.
#pragma once

#include "compiler/ir/ir.h"

typedef struct Loop Loop;

typedef struct Block {
  LLVMBasicBlockRef ref;
  guint index;
  GPtrArray *successors, *predecessors; // Of Block.
  struct Block *dominator;              // The immediate one. The entry is its own.
  Loop *loop;                           // The innermost one, or NULL.
} Block;

struct Loop {
  Block *header;
  Loop *parent;
  GPtrArray *blocks; // Those of inner loops too.
  guint depth;       // 1 for an outermost loop.
};

typedef struct {
  // Each block comes after its predecessors, but for those that close a loop. A loop's blocks stand
  // together. This is the order in which a warp's lanes would get to them.
  GPtrArray *blocks;
  GPtrArray *loops;
  GHashTable *by_ref;
} Flow;

// Returns NULL if a cycle has more than one entry.
Flow *flow_new(LLVMValueRef function);
void flow_free(Flow *flow);
G_DEFINE_AUTOPTR_CLEANUP_FUNC(Flow, flow_free)

Block *flow_block_of(const Flow *flow, LLVMValueRef instruction);
LLVMValueRef block_terminator(const Block *block);
bool block_dominates(const Block *first, const Block *second);
bool loop_contains(const Loop *loop, const Block *block);
// Whether an edge from `block` leaves the loop.
bool loop_exits_at(const Loop *loop, const Block *block);
