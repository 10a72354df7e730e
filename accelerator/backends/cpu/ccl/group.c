#include "group.h"

#include <stdlib.h>
#include <string.h>

typedef struct Call {
  struct Call *next;
  Half *send, *receive;
  max_align_t record[];
} Call;

static _Thread_local Call *first, *last;
static _Thread_local unsigned depth;

accclResult_t accclGroupStart(void) {
  if (depth++ == 0) failure_take();
  return accclSuccess;
}

accclResult_t accclGroupEnd(void) {
  REQUIRE_OR(fail(accclInvalidUsage, "accclGroupEnd has no accclGroupStart"), depth > 0);
  if (--depth > 0) return accclSuccess;
  // If a call of the group was refused, none is sent, since the others might wait for it forever.
  accclResult_t result = failure_take();
  for (const Call *call = first; call && !result; call = call->next)
    result = call->send(call->record);
  // Every call receives, even after one has failed: a later call would get the message otherwise.
  bool has_sent = result == accclSuccess;
  for (Call *call; (call = first); free(call)) {
    first = call->next;
    accclResult_t own = has_sent ? call->receive(call->record) : accclSuccess;
    if (!result) result = own;
  }
  return result;
}

accclResult_t group_add(Half *send, Half *receive, const void *record, size_t bytes) {
  Call *call = malloc(sizeof *call + bytes);
  REQUIRE_MEMORY(call);
  *call = (Call){.send = send, .receive = receive};
  memcpy(call->record, record, bytes);
  *(first ? &last->next : &first) = call;
  last = call;
  accclGroupStart();
  return accclGroupEnd();
}
