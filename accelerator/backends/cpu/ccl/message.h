// What ranks send to each other. A message is a copy, so its sender need not wait for the receiver.
#pragma once

#include <stddef.h>
#include <stdint.h>

// Messages with the same address arrive in the order in which they were sent.
typedef struct {
  uint64_t communicator;
  int from, to;
  enum { FOR_COLLECTIVE, FOR_PEER, FOR_HOST, FOR_JOINING, FOR_ROSTER } purpose;
} Address;

typedef struct Message {
  struct Message *next;
  Address address;
  size_t bytes;
  uint64_t contents[];
} Message;

// A message is allocated and sent in whole words.
enum { WORD_BYTES = sizeof(uint64_t) };
static inline size_t message_words(size_t bytes) {
  return (sizeof(Message) + bytes + WORD_BYTES - 1) / WORD_BYTES;
}
