// Fills a device map from a memory budget. The layers, in order, fill the devices, then the host,
// then the disk. An offloaded layer is copied to a device to be computed. So if anything is
// offloaded, the map is filled again, with room for the largest layer set aside on that device.
#include "device_map.h"
#include "failure.h"
#include "name.h"

#include <stdlib.h>

// A tensor's layer is its name up to the first number ("h.3" for "h.3.mlp.weight"), or without a
// number its parent ("lm_head" for "lm_head.weight").
static size_t layer_name_length(const char *name) {
  const char *number = name_first_number(name), *dot = strrchr(name, '.');
  if (number) return (size_t)(number - name) + name_number_length(number);
  return dot ? (size_t)(dot - name) : strlen(name);
}

typedef struct {
  size_t begin, end;
  size_t bytes;     // What acquiring it needs.
  size_t own_bytes; // Without the tensors that are tied to earlier ones.
} Layer;

static Layer layer_at(const Model *model, size_t begin) {
  Layer layer = {.begin = begin, .end = begin};
  const char *name = model->tensors[begin].name;
  size_t length = layer_name_length(name);
  for (; layer.end < model->count; layer.end++) {
    const Tensor *tensor = &model->tensors[layer.end];
    if (layer_name_length(tensor->name) != length || strncmp(tensor->name, name, length) != 0)
      break;
    size_t first = tensor->storage->first_name;
    if (first == layer.end) layer.own_bytes += tensor->storage->bytes;
    if (first == layer.end || first < begin) layer.bytes += tensor->storage->bytes;
  }
  return layer;
}

static Layer largest_layer(const Model *model) {
  Layer largest = {0};
  for (size_t i = 0; i < model->count;) {
    Layer layer = layer_at(model, i);
    if (layer.bytes > largest.bytes) largest = layer;
    i = layer.end;
  }
  return largest;
}

// Tiers are numbered: the devices, then the host, then the disk.
static size_t tier_bytes(const accMemoryBudget *budget, int tier) {
  return tier < budget->deviceCount ? budget->deviceBytes[tier] : budget->hostBytes;
}

// The tier that computes offloaded layers.
static int main_tier(const accMemoryBudget *budget) {
  int tier = 0;
  while (tier < budget->deviceCount && budget->deviceBytes[tier] == 0) tier++;
  return tier;
}

static Placement tier_placement(const accMemoryBudget *budget, int tier) {
  if (tier < budget->deviceCount) return (Placement){accPlaceDevice, tier};
  int device = main_tier(budget) < budget->deviceCount ? main_tier(budget) : ACC_HOST_DEVICE_ID;
  return (Placement){tier == budget->deviceCount ? accPlaceHost : accPlaceDisk, device};
}

// Returns whether anything is offloaded.
static bool fill(const Model *model, const accMemoryBudget *budget, size_t reserve,
                 Placement *placements) {
  const int host = budget->deviceCount, disk = host + 1;
  int tier = main_tier(budget);
  bool computes_on_device = tier < host;
  size_t room = tier_bytes(budget, tier) - reserve;
  for (size_t i = 0; i < model->count;) {
    Layer layer = layer_at(model, i);
    while (tier < disk && (layer.own_bytes > room || tier_bytes(budget, tier) == 0))
      room = tier_bytes(budget, ++tier);
    if (tier < disk) room -= layer.own_bytes;
    for (; i < layer.end; i++) {
      size_t first = model->tensors[i].storage->first_name;
      placements[i] = first < i ? placements[first] : tier_placement(budget, tier);
    }
  }
  return tier == disk || (tier == host && computes_on_device);
}

// device_map_apply takes a map with everything on the host to mean that the host computes. The
// budget names a device, so one tensor goes to the disk to keep the model offloaded.
static void keep_offloading(const Model *model, Placement *placements) {
  for (size_t i = 0; i < model->count; i++)
    if (placements[i].place != accPlaceHost) return;
  size_t last = model->count - 1;
  placements[model->tensors[last].storage->first_name].place = accPlaceDisk;
}

static accError_t plan(const Model *model, const accMemoryBudget *budget, Placement *placements) {
  model_mark_first_names(model);
  if (model->count == 0 || !fill(model, budget, 0, placements)) return accSuccess;
  Layer largest = largest_layer(model);
  size_t room = tier_bytes(budget, main_tier(budget));
  if (largest.bytes > room) {
    const char *name = model->tensors[largest.begin].name;
    return FAIL(accErrorMemoryAllocation,
                "layer '%.*s' needs %zu bytes where it is computed, and the budget there is %zu: "
                "raise it, or give a device map by hand",
                (int)layer_name_length(name), name, largest.bytes, room);
  }
  fill(model, budget, largest.bytes, placements);
  keep_offloading(model, placements);
  return accSuccess;
}

accError_t accModelFillDeviceMap(accModel_t model, const accMemoryBudget *budget) {
  if (!model || !budget || (budget->deviceCount > 0 && !budget->deviceBytes)) return FAIL_NULL();
  if (budget->deviceCount < 0) return FAIL_INVALID("the budget's deviceCount is negative");
  Placement *placements = calloc(model->count + 1, sizeof *placements);
  if (!placements) return FAIL_MEMORY();
  accError_t status = plan(model, budget, placements);
  if (status == accSuccess) status = device_map_apply(model, placements);
  free(placements);
  return status;
}
