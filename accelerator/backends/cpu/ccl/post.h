// Sending and receiving messages, within the process and over the wire, from any thread.
#pragma once

#include "failure.h"
#include "message.h"

#include <stdatomic.h>

// In place of a process's number.
enum { THIS_PROCESS = -1 };

accclResult_t post_send(int process, Address address, const void *contents, size_t bytes);

// The next message with this address, or NULL if none has come. The caller frees it.
Message *post_take(Address address);
// Waits for it, unless *is_aborted becomes true.
accclResult_t post_receive(Address address, const atomic_bool *is_aborted, Message **message);

// Waits until what was sent to other processes has gone. MPI sends only while it is being called.
accclResult_t post_flush(void);

// Starts the wire if the launcher has started other processes. All of them must call it. Returns
// why they cannot be reached, or NULL.
const char *post_connect(void);
int post_process(void);
