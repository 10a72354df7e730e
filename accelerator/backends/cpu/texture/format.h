// What a channel descriptor says of a texel.
#pragma once

#include <acc/runtime.h>

#include <stdbool.h>

typedef enum { NUMBER_SIGNED, NUMBER_UNSIGNED, NUMBER_REAL } Number;

typedef struct {
  Number number;
  unsigned channels, channel_bytes, bytes;
  bool is_normalized; // It is read as a float, whatever the read mode.
} Format;

// A texel has 1, 2 or 4 channels of one size. Anything else is accErrorInvalidChannelDescriptor.
accError_t format_read(const struct accChannelFormatDesc *descriptor, Format *format);

// Fails for a view's format that the backend lacks.
bool format_of_view(enum accResourceViewFormat view, Format *format);
