// How acc-rewrite and acc-parse talk. A byte on the socket says that the mailbox, a file in memory,
// holds a request. The reply is an int, the wait status of the parse; if that is 0, the mailbox
// holds the result. So neither side can block on a full pipe, or take half an answer for a whole.
#pragma once

#include <glib.h>
#include <stdbool.h>

// The descriptors, as acc-parse gets them.
enum { PARSER_SOCKET = 3, PARSER_MAILBOX = 4 };

// Replaces what `mailbox` holds. Sets errno on failure.
bool mailbox_put(int mailbox, GVariant *value);
// A copy of what `mailbox` holds, or NULL.
GVariant *mailbox_get(int mailbox, const char *type);
