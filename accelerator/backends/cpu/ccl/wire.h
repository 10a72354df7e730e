// The way to other processes. The build picks wire/mpi.c or wire/none.c. One thread at a time may
// call these.
#pragma once

#include "failure.h"
#include "message.h"

// Whether other processes can be reached now.
bool wire_is_up(void);
// This process's number on the wire, or while that is down, the launcher's number for it.
int wire_process(void);

// Starts to send the message, and frees it once it has gone.
accclResult_t wire_send(int process, Message *message);
bool wire_has_sent_all(void);
// *message gets one that has arrived, or NULL.
accclResult_t wire_receive(Message **message);
