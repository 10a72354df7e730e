// Works out which waits are over. Each function makes the lanes that may go on ready.
#pragma once

#include "worker.h"

// For a warp none of whose lanes is ready: ends its complete meetings, or else lets lanes converge.
void waits_settle_warp(Worker *worker, Warp *warp);

// Lets lanes that wait to converge go on, without the others.
void waits_converge(Worker *worker, Warp *warp);

// For a block whose warps have all had their turn: ends the waits that span warps. Returns false if
// every thread has returned, and stops the kernel if those that are left can never go on.
bool waits_settle_block(Worker *worker);
