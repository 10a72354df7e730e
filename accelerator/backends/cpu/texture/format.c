#include "texture/format.h"

#include "device.h"

// CUDA's enumerations list each type with these numbers of channels in turn.
static const unsigned channel_counts[] = {1, 2, 4};

struct accChannelFormatDesc accCreateChannelDesc(int x, int y, int z, int w,
                                                 enum accChannelFormatKind kind) {
  return (struct accChannelFormatDesc){x, y, z, w, kind};
}

static Format make_format(Number number, unsigned channels, unsigned channel_bytes) {
  return (Format){number, channels, channel_bytes, channels * channel_bytes, false};
}

// The normalized kinds are listed with 1, 2 and 4 channels of 8 bits, then of 16; first unsigned,
// then signed. Such a kind must agree with the channels that `format` already has.
static bool read_kind(enum accChannelFormatKind kind, Format *format) {
  if ((unsigned)kind <= accChannelFormatKindFloat) {
    format->number = (Number)kind;
    return format->number != NUMBER_REAL || format->channel_bytes > 1;
  }
  unsigned index = (unsigned)kind - accChannelFormatKindUnsignedNormalized8X1;
  format->number =
      kind >= accChannelFormatKindSignedNormalized8X1 ? NUMBER_SIGNED : NUMBER_UNSIGNED;
  format->is_normalized = true;
  return index < 12 && format->channels == channel_counts[index % 3] &&
         format->channel_bytes == index / 3 % 2 + 1;
}

accError_t format_read(const struct accChannelFormatDesc *descriptor, Format *format) {
  if (!descriptor) return accErrorInvalidValue;
  int bits = descriptor->x;
  bool has_equal_channels = (bits == 8 || bits == 16 || bits == 32) &&
                            descriptor->z == descriptor->w &&
                            (descriptor->y == 0 ? descriptor->z == 0 : descriptor->y == bits) &&
                            (descriptor->z == 0 || descriptor->z == bits);
  *format = make_format(NUMBER_REAL, descriptor->z ? 4 : descriptor->y ? 2 : 1, (unsigned)bits / 8);
  return has_equal_channels && read_kind(descriptor->f, format) ? accSuccess
                                                                : accErrorInvalidChannelDescriptor;
}

bool format_of_view(enum accResourceViewFormat view, Format *format) {
  static const struct {
    Number number;
    unsigned bytes;
  } types[] = {{NUMBER_UNSIGNED, 1}, {NUMBER_SIGNED, 1}, {NUMBER_UNSIGNED, 2}, {NUMBER_SIGNED, 2},
               {NUMBER_UNSIGNED, 4}, {NUMBER_SIGNED, 4}, {NUMBER_REAL, 2},     {NUMBER_REAL, 4}};
  if (view == accResViewFormatNone) return true;
  if ((unsigned)view > accResViewFormatFloat4) return false;
  unsigned index = (unsigned)view - accResViewFormatUnsignedChar1;
  *format = make_format(types[index / 3].number, channel_counts[index % 3], types[index / 3].bytes);
  return true;
}

accError_t accDeviceGetTexture1DLinearMaxWidth(size_t *width,
                                               const struct accChannelFormatDesc *format,
                                               int device) {
  TRY(device_check(device));
  TRY(format_read(format, &(Format){0}));
  REQUIRE(width, accErrorInvalidValue);
  *width = DEVICE_MAX_LINEAR_TEXELS;
  return accSuccess;
}
