#include "device_map.h"

#include "failure.h"
#include "name.h"

#include <stdlib.h>

static accError_t move(Model *model, Storage *storage, Placement to) {
  Memory *home = &storage->home, moved = {0};
  int holder = to.place == accPlaceDevice ? to.device : ACC_HOST_DEVICE_ID;
  bool stays = to.place != accPlaceDisk && home->data && home->device == holder;
  if (!stays) {
    if (to.place != accPlaceDisk)
      TRY(storage_load(storage, holder, &moved));
    else if (home->data)
      TRY(model_spill(model, storage));
    memory_free(home);
    *home = moved;
  }
  storage->place = to.place;
  storage->device = to.device;
  return accSuccess;
}

static accError_t check_device(const char *name, Placement placement) {
  if (placement.device == ACC_HOST_DEVICE_ID && placement.place != accPlaceDevice)
    return accSuccess;
  int devices = 0;
  accError_t status = accGetDeviceCount(&devices);
  if (status != accSuccess)
    return FAIL(status, "tensor '%s' needs a device: %s", name, accGetErrorString(status));
  if (placement.device >= 0 && placement.device < devices) return accSuccess;
  return FAIL(accErrorInvalidDevice, "tensor '%s' is mapped to device %d, but the last is %d", name,
              placement.device, devices - 1);
}

accError_t device_map_apply(Model *model, const Placement *placements) {
  TRY(model_require_released(model, "setting a device map"));
  bool all_on_host = true;
  for (size_t i = 0; i < model->count; i++) all_on_host &= placements[i].place == accPlaceHost;
  for (size_t i = 0; i < model->count && !all_on_host; i++)
    TRY(check_device(model->tensors[i].name, placements[i]));

  model->has_map = true;
  model_mark_first_names(model);
  // What leaves scarce memory goes first, to make room for what enters it.
  static const accPlace order[] = {accPlaceDisk, accPlaceHost, accPlaceDevice};
  for (size_t pass = 0; pass < sizeof order / sizeof *order; pass++)
    for (size_t i = 0; i < model->count; i++) {
      Storage *storage = model->tensors[i].storage;
      Placement to = all_on_host ? (Placement){accPlaceHost, ACC_HOST_DEVICE_ID} : placements[i];
      if (storage->first_name == i && to.place == order[pass]) TRY(move(model, storage, to));
    }
  return accSuccess;
}

static accError_t check_entries(const Model *model, const accDeviceMapEntry *entries,
                                size_t count) {
  for (size_t i = 0; i < count; i++) {
    const char *name = entries[i].subtree;
    if (!name || (unsigned)entries[i].place > accPlaceDisk)
      return FAIL_INVALID("entry %zu of the device map has no subtree, or an unknown place", i);
    Subtree subtree;
    TRY(model_require_subtree(model, name, &subtree));
    for (size_t j = 0; j < i; j++)
      if (strcmp(entries[j].subtree, name) == 0)
        return FAIL_INVALID("the device map has '%s' twice: remove one", name);
  }
  return accSuccess;
}

static accError_t look_up(const char *name, const accDeviceMapEntry *entries, size_t count,
                          Placement *placement) {
  const accDeviceMapEntry *deepest = NULL;
  for (const accDeviceMapEntry *entry = entries; entry < entries + count; entry++)
    if (name_is_in(name, entry->subtree) &&
        (!deepest || strlen(entry->subtree) > strlen(deepest->subtree)))
      deepest = entry;
  if (!deepest)
    return FAIL_INVALID("the device map leaves out '%s': add it, or \"\" for all the rest", name);
  *placement = (Placement){deepest->place, deepest->device};
  return accSuccess;
}

static accError_t resolve(const Model *model, const accDeviceMapEntry *entries, size_t count,
                          Placement *placements) {
  model_mark_first_names(model);
  for (size_t i = 0; i < model->count; i++) {
    const Tensor *tensor = &model->tensors[i];
    TRY(look_up(tensor->name, entries, count, &placements[i]));
    size_t first = tensor->storage->first_name;
    if (placements[first].place != placements[i].place ||
        placements[first].device != placements[i].device)
      return FAIL_INVALID("'%s' and '%s' are tied: give them the same place in the device map",
                          model->tensors[first].name, tensor->name);
  }
  return accSuccess;
}

accError_t accModelSetDeviceMap(accModel_t model, const accDeviceMapEntry *entries, size_t count) {
  if (!model || !entries) return FAIL_NULL();
  TRY(check_entries(model, entries, count));
  Placement *placements = calloc(model->count + 1, sizeof *placements);
  if (!placements) return FAIL_MEMORY();
  accError_t status = resolve(model, entries, count, placements);
  if (status == accSuccess) status = device_map_apply(model, placements);
  free(placements);
  return status;
}
