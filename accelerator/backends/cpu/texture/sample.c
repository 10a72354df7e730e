// Reads textures by the formulas of CUDA's programming guide. A filter's weights have 8 bits after
// the point.
#include "operands/float16.h"
#include "texture/access.h"

#include <acc/cpu/textures/library.h>

#include <math.h>
#include <stdint.h>
#include <string.h>

enum { CHANNELS = 4, WEIGHT_STEPS = 256 };

// A double holds any channel's value exactly.
typedef struct {
  double of[CHANNELS];
} Texel;

// A sample's place within one image.
typedef struct {
  const Object *object;
  const Image *image;
  int axes;   // Those along which it is addressed and filtered.
  long slice; // Its layer or face, if it has fewer than three.
  bool on_cube;
} Place;

// ---- Texels ----

static unsigned load_bits(const char *at, unsigned bytes) {
  uint8_t small;
  uint16_t medium;
  uint32_t large;
  if (bytes == 1) return memcpy(&small, at, 1), small;
  if (bytes == 2) return memcpy(&medium, at, 2), medium;
  return memcpy(&large, at, 4), large;
}

static float as_float(unsigned bits) {
  float value;
  memcpy(&value, &bits, sizeof value);
  return value;
}

static double read_channel(const Format *format, const char *at) {
  unsigned bits = load_bits(at, format->channel_bytes), width = 8 * format->channel_bytes;
  if (format->number == NUMBER_REAL)
    return width == 16 ? from_half((uint16_t)bits) : as_float(bits);
  double range = (double)(1ULL << width);
  if (format->number == NUMBER_UNSIGNED) return format->is_normalized ? bits / (range - 1) : bits;
  double value = bits < range / 2 ? bits : bits - range;
  return format->is_normalized ? fmax(value / (range / 2 - 1), -1) : value;
}

static double from_srgb(double value) {
  return value <= 0.04045 ? value / 12.92 : pow((value + 0.055) / 1.055, 2.4);
}

static const char *address_of(const Object *object, const Image *image, const long *index) {
  return image->data + index[2] * image->slice + index[1] * image->pitch +
         index[0] * object->format.bytes;
}

static Texel read_texel(const Object *object, const char *at) {
  const Format *format = &object->format;
  bool is_srgb = object->settings.sRGB && format->is_normalized && format->channel_bytes == 1 &&
                 format->number == NUMBER_UNSIGNED;
  Texel texel = {{0}};
  for (size_t i = 0; i < format->channels; i++) {
    texel.of[i] = read_channel(format, at + i * format->channel_bytes);
    if (is_srgb && i < 3) texel.of[i] = from_srgb(texel.of[i]);
  }
  return texel;
}

// The border has the texture's format. For plain integers, a GPU takes the float's low bytes.
static double border_channel(const Format *format, const float *colour) {
  if (format->number == NUMBER_REAL)
    return format->channel_bytes == 2 ? from_half(to_half(*colour)) : *colour;
  if (!format->is_normalized) return read_channel(format, (const char *)colour);
  bool is_signed = format->number == NUMBER_SIGNED;
  double steps = (1U << (8 * format->channel_bytes - is_signed)) - 1;
  double scaled = fmin(fmax(*colour, is_signed ? -1 : 0), 1) * steps;
  // A GPU rounds a tie, or slightly more, towards 0.
  return trunc(scaled + copysign(7.0 / 16, scaled)) / steps;
}

static void give(const Object *object, Texel texel, unsigned *result) {
  bool is_real = object->format.number == NUMBER_REAL || object->format.is_normalized;
  for (int i = 0; i < CHANNELS; i++)
    if (is_real)
      memcpy(&result[i], &(float){(float)texel.of[i]}, sizeof(float));
    else
      result[i] = (unsigned)llrint(texel.of[i]);
}

// Copies a texel of 32-bit channels bit for bit, since programs store any data in a texture of
// floats, and a conversion could change a NaN. Returns false for narrower channels.
static bool give_bits(const Object *object, const char *at, unsigned *result) {
  if (object->format.channel_bytes != sizeof *result) return false;
  for (size_t i = 0; i < CHANNELS; i++)
    result[i] =
        i < object->format.channels ? load_bits(at + i * sizeof *result, sizeof *result) : 0;
  return true;
}

static void add_weighted(Texel *sum, Texel texel, double weight) {
  for (int i = 0; i < CHANNELS; i++) sum->of[i] += weight * texel.of[i];
}

// ---- Cubes ----

// Gives the face that a direction points to, and the place on it from 0 to 1.
static int project(const double *to, double *at) {
  double x = fabs(to[0]), y = fabs(to[1]), z = fabs(to[2]);
  int axis = x > y && x > z ? 0 : y > z ? 1 : 2;
  double major = fabs(to[axis]), sign = to[axis] < 0 ? -1 : 1;
  at[0] = ((axis == 0 ? -sign * to[2] : axis == 1 ? to[0] : sign * to[0]) / major + 1) / 2;
  at[1] = ((axis == 1 ? sign * to[2] : -to[1]) / major + 1) / 2;
  return 2 * axis + (sign < 0);
}

// The texel of the next face, for one that lies just past one edge of its own.
static Texel read_across_edge(const Place *place, long x, long y) {
  long size = place->image->size[0], face = place->slice % CUBE_FACES;
  double s = (2.0 * (double)x + 1) / (double)size - 1, t = (2.0 * (double)y + 1) / (double)size - 1;
  double sign = face % 2 ? -1 : 1, at[2];
  const double directions[][3] = {{sign, -t, -sign * s}, {s, sign, sign * t}, {sign * s, -t, sign}};
  long slice = place->slice - face + project(directions[face / 2], at);
  long index[] = {clamped((long)(at[0] * (double)size), size),
                  clamped((long)(at[1] * (double)size), size), slice};
  return read_texel(place->object, address_of(place->object, place->image, index));
}

// Only three texels meet at a cube's corner.
static Texel read_seamlessly(const Place *place, const long *index) {
  long x = clamped(index[0], place->image->size[0]), y = clamped(index[1], place->image->size[1]);
  if (x == index[0] || y == index[1]) return read_across_edge(place, index[0], index[1]);
  Texel mean = {{0}};
  add_weighted(&mean, read_across_edge(place, x, y), 1.0 / 3);
  add_weighted(&mean, read_across_edge(place, index[0], y), 1.0 / 3);
  add_weighted(&mean, read_across_edge(place, x, index[1]), 1.0 / 3);
  return mean;
}

// ---- Addresses ----

static long modulo(long index, long size) { return (index % size + size) % size; }

// A cube and a mipmap have them even without `normalizedCoords`.
static bool has_normalized_coordinates(const Place *place) {
  return place->object->settings.normalizedCoords || place->on_cube ||
         place->object->resource.resType == accResourceTypeMipmappedArray;
}

// -1 for the border. Except on a cube, wrapping and mirroring need `normalizedCoords`.
static long address(const Place *place, int axis, long index) {
  const struct accTextureDesc *settings = &place->object->settings;
  enum accTextureAddressMode mode = settings->addressMode[axis];
  long size = place->image->size[axis];
  if (index >= 0 && index < size) return index;
  if (mode == accAddressModeBorder || !size) return -1;
  if (mode == accAddressModeClamp || !(settings->normalizedCoords || place->on_cube))
    return clamped(index, size);
  if (mode == accAddressModeWrap) return modulo(index, size);
  index = modulo(index, 2 * size);
  return index < size ? index : 2 * size - 1 - index;
}

// NULL for the border.
static const char *find_texel(const Place *place, const long *index) {
  long within[] = {0, 0, place->slice};
  for (int axis = 0; axis < place->axes; axis++) {
    within[axis] = address(place, axis, index[axis]);
    if (within[axis] < 0) return NULL;
  }
  return address_of(place->object, place->image, within);
}

static Texel texel_at(const Place *place, const long *index) {
  if (place->on_cube && place->object->settings.seamlessCubemap)
    return read_seamlessly(place, index);
  const char *at = find_texel(place, index);
  if (at) return read_texel(place->object, at);
  Texel border = {{0}};
  for (size_t i = 0; i < place->object->format.channels; i++)
    border.of[i] = border_channel(&place->object->format, &place->object->settings.borderColor[i]);
  return border;
}

// The coordinate less `offset` texels, in 256ths of a texel, rounded down.
static long in_steps(const Place *place, int axis, double coordinate, double offset) {
  const double most = 0x1p40;
  if (has_normalized_coordinates(place)) coordinate *= (double)place->image->size[axis];
  if (!(fabs(coordinate) < most)) coordinate = isnan(coordinate) ? 0 : copysign(most, coordinate);
  double steps = (coordinate - offset) * WEIGHT_STEPS;
  return (long)steps - (steps < (double)(long)steps);
}

static long whole_part(long steps) { return (steps - (steps & (WEIGHT_STEPS - 1))) / WEIGHT_STEPS; }

static void find_nearest(const Place *place, const double *at, long *index) {
  for (int axis = 0; axis < place->axes; axis++)
    index[axis] = whole_part(in_steps(place, axis, at[axis], 0));
}

// Gives the lower of the two texels around `coordinate`, and the weight of the upper one.
static long find_neighbours(const Place *place, int axis, double coordinate, double *weight) {
  long steps = in_steps(place, axis, coordinate, 0.5 - 0.5 / WEIGHT_STEPS);
  *weight = (double)(steps & (WEIGHT_STEPS - 1)) / WEIGHT_STEPS;
  return whole_part(steps);
}

// ---- Filters ----

static Texel filter(const Place *place, const double *at) {
  long lower[3] = {0}, index[3] = {0};
  if (place->object->settings.filterMode == accFilterModePoint) {
    find_nearest(place, at, index);
    return texel_at(place, index);
  }
  double upper_weights[3] = {0};
  for (int axis = 0; axis < place->axes; axis++)
    lower[axis] = find_neighbours(place, axis, at[axis], &upper_weights[axis]);
  Texel sum = {{0}};
  for (int corner = 0; corner < 1 << place->axes; corner++) {
    double weight = 1;
    for (int axis = 0; axis < place->axes; axis++) {
      bool is_upper = corner >> axis & 1;
      index[axis] = lower[axis] + is_upper;
      weight *= is_upper ? upper_weights[axis] : 1 - upper_weights[axis];
    }
    if (weight != 0) add_weighted(&sum, texel_at(place, index), weight);
  }
  return sum;
}

// The mipmap level to read, in 256ths.
static long choose_level(const Object *object, float wanted) {
  const struct accTextureDesc *settings = &object->settings;
  if (object->level_count == 1) return 0;
  double level = fminf(fmaxf(wanted + settings->mipmapLevelBias, settings->minMipmapLevelClamp),
                       settings->maxMipmapLevelClamp);
  level = fmin(fmax(level, 0), object->level_count - 1);
  if (settings->mipmapFilterMode == accFilterModePoint) level = floor(level + 0.5);
  return (long)(level * WEIGHT_STEPS);
}

// Most reads are of the nearest texel, well inside one image. Returns false for any other.
static bool read_inner_texel(const Object *object, int axes, const float *at, unsigned *result) {
  const Image *image = &object->levels[0];
  if (object->settings.filterMode != accFilterModePoint ||
      object->resource.resType == accResourceTypeMipmappedArray || axes > 2 || image->size[2] != 1)
    return false;
  long index[3] = {0};
  for (int axis = 0; axis < axes; axis++) {
    double size = (double)image->size[axis];
    double texels = object->settings.normalizedCoords ? at[axis] * size : at[axis];
    if (!(texels >= 0 && texels < size)) return false;
    index[axis] = (long)texels;
  }
  const char *texel = address_of(object, image, index);
  if (!give_bits(object, texel, result)) give(object, read_texel(object, texel), result);
  return true;
}

// ---- What kernels call ----

void accCpuFetch(unsigned long long texture, int x, unsigned *result) {
  const Object *object = access_open(texture, false);
  const Image *image = &object->levels[0];
  const char *at =
      x >= 0 && x < image->size[0] ? address_of(object, image, (long[]){x, 0, 0}) : NULL;
  if (!at || !give_bits(object, at, result))
    give(object, at ? read_texel(object, at) : (Texel){{0}}, result);
}

// As on a GPU, a layer is unsigned, so a negative one gives the last.
void accCpuSample(unsigned long long texture, int axes, float x, float y, float z, int layer,
                  float level, unsigned *result) {
  const Object *object = access_open(texture, false);
  if (read_inner_texel(object, axes, (float[]){x, y}, result)) return;
  long steps = choose_level(object, level), layers = object->levels[0].size[2];
  double at[] = {x, y, z}, next_weight = (double)(steps % WEIGHT_STEPS) / WEIGHT_STEPS;
  Place place = {object, &object->levels[steps / WEIGHT_STEPS], axes, 0, axes == accCpuCubeAxes};
  if (place.on_cube) {
    long cube = layers < CUBE_FACES ? 0 : clamped((unsigned)layer, layers / CUBE_FACES);
    place.slice = cube * CUBE_FACES + project((double[]){x, y, z}, at);
    place.on_cube = layers >= CUBE_FACES;
    place.axes = 2;
  } else {
    place.slice = (unsigned)layer;
  }
  place.slice = clamped(place.slice, object->levels[object->level_count - 1].size[2]);

  if (object->settings.filterMode == accFilterModePoint && next_weight == 0 && !place.on_cube) {
    long index[3];
    find_nearest(&place, at, index);
    const char *nearest = find_texel(&place, index);
    if (nearest && give_bits(object, nearest, result)) return;
  }
  Texel texel = filter(&place, at);
  if (next_weight != 0) {
    Texel blend = {{0}};
    add_weighted(&blend, texel, 1 - next_weight);
    place.image++;
    add_weighted(&blend, filter(&place, at), next_weight);
    texel = blend;
  }
  give(object, texel, result);
}

static double squared_length(const Object *object, int axes, const float *at, const float *step) {
  double change[] = {step[0], step[1], step[2]}, sum = 0;
  if (axes == accCpuCubeAxes) {
    // A short way along the step stays on the face, and gives the rate of change there.
    const double part = 0x1p-20;
    double here[2], there[2];
    project((double[]){at[0], at[1], at[2]}, here);
    project((double[]){at[0] + part * step[0], at[1] + part * step[1], at[2] + part * step[2]},
            there);
    for (int axis = 0; axis < 2; axis++) change[axis] = (there[axis] - here[axis]) / part;
    axes = 2;
  }
  for (int axis = 0; axis < axes; axis++) {
    double texels = change[axis] * (double)object->levels[0].size[axis];
    sum += texels * texels;
  }
  return sum;
}

float accCpuLevelOfGradients(unsigned long long texture, int axes, const float *at,
                             const float *alongX, const float *alongY) {
  const Object *object = access_open(texture, false);
  return (float)log2(fmax(squared_length(object, axes, at, alongX),
                          squared_length(object, axes, at, alongY))) /
         2;
}

void accCpuGather(unsigned long long texture, float x, float y, int channel, unsigned *result) {
  static const int corners[CHANNELS][2] = {{0, 1}, {1, 1}, {1, 0}, {0, 0}};
  const Object *object = access_open(texture, false);
  Place place = {.object = object, .image = &object->levels[0], .axes = 2};
  double weight;
  long left = find_neighbours(&place, 0, x, &weight), top = find_neighbours(&place, 1, y, &weight);
  Texel gathered;
  for (int i = 0; i < CHANNELS; i++)
    gathered.of[i] =
        texel_at(&place, (long[]){left + corners[i][0], top + corners[i][1], 0}).of[channel & 3];
  give(object, gathered, result);
}
