// Device maps, acquiring, and saving from every place.
// Libraries: params process
// Environment: ACC_CPU_DEVICES=2
#include "models.h"

enum { HOST = ACC_HOST_DEVICE_ID, LAYER_BYTES = 4 * (16 + 4), TOTAL_BYTES = 128 + 3 * LAYER_BYTES };

static const struct {
  const char *name;
  size_t rows;
} tensors[] = {{"embed.weight", 8},    {"layers.1.bias", 0},   {"layers.1.weight", 4},
               {"layers.2.bias", 0},   {"layers.2.weight", 4}, {"layers.10.bias", 0},
               {"layers.10.weight", 4}};

static accModel_t new_model(void) {
  accModel_t model;
  CHECK_OK(accModelCreate(&model));
  for (int i = (int)COUNT(tensors) - 1; i >= 0; i--)
    add_tensor(model, tensors[i].name, tensors[i].rows, 4, 1000 * i);
  CHECK_OK(accModelTie(model, "out.weight", "embed.weight"));
  return model;
}

static void names_form_a_tree(void) {
  accModel_t model = new_model();
  CHECK_EQ(accModelTensorCount(model), COUNT(tensors) + 1);
  for (size_t i = 0; i < COUNT(tensors); i++)
    CHECK_OK(strcmp(accModelTensorName(model, i), tensors[i].name));
  CHECK(!accModelTensorName(model, COUNT(tensors) + 1));
  CHECK(!accHasOffloadedParams(model, ""));
  CHECK_REFUSED(accModelAcquire(model, "layer", accParamsRead), accErrorInvalidValue, "'layer'");
  CHECK_REFUSED(accModelTie(model, "out.weight", "embed.weight"), accErrorInvalidValue, "already");
  CHECK_REFUSED(accModelTie(model, "a", "b"), accErrorInvalidValue, "no tensor 'b'");
  CHECK_REFUSED(accModelTie(model, "\xff", "out.weight"), accErrorInvalidValue, "UTF-8");
  char small;
  CHECK_REFUSED(accModelReadTensor(model, "out.weight", &small, 1), accErrorInvalidValue, "128");
  CHECK_REFUSED(accModelOpen(&model, NULL), accErrorInvalidValue, "NULL");
  accModelDestroy(model);
}

// Negates a tensor's first element where the tensor is acquired.
static void negate_first(accModel_t model, const char *name, int device) {
  CHECK_OK(accModelAcquire(model, name, accParamsReadWrite));
  accTensor tensor = tensor_of(model, name);
  CHECK_EQ(tensor.device, device);
  int value = 0;
  CHECK_OK(accMemcpy(&value, tensor.data, sizeof value, accMemcpyDefault));
  value = -value;
  CHECK_OK(accMemcpy(tensor.data, &value, sizeof value, accMemcpyDefault));
  CHECK_OK(accModelRelease(model, name));
}

typedef struct {
  accDeviceMapEntry entries[3];
  size_t count;
  int device;
  bool offloads_1, offloads_2, offloads_10;
} MapCase;

static const MapCase maps[] = {
    {{{"", accPlaceHost, 0}}, 1, HOST, false, false, false},
    {{{"", accPlaceDevice, 0}}, 1, 0, false, false, false},
    {{{"", accPlaceDevice, 0}, {"layers.1", accPlaceHost, 0}}, 2, 0, true, false, false},
    {{{"layers.2", accPlaceDisk, 0}, {"", accPlaceDevice, 0}}, 2, 0, false, true, false},
    {{{"", accPlaceDisk, 0}, {"layers", accPlaceHost, 0}, {"layers.2", accPlaceDevice, 0}},
     3,
     0,
     true,
     false,
     true},
    {{{"", accPlaceHost, HOST}, {"layers.10", accPlaceDisk, HOST}}, 2, HOST, false, false, true},
};

static void check_map(const MapCase *map, bool from_file) {
  char folder[PATH_SIZE];
  make_folder(folder);
  accModel_t model = from_file ? reopened(new_model(), folder, 0) : new_model();
  CHECK_OK(accModelSetOffloadFolder(model, folder));
  CHECK_OK(accModelSetDeviceMap(model, map->entries, map->count));
  CHECK_EQ(accHasOffloadedParams(model, "layers.1"), map->offloads_1);
  CHECK_EQ(accHasOffloadedParams(model, "layers.2.bias"), map->offloads_2);
  CHECK_EQ(accHasOffloadedParams(model, "layers.10"), map->offloads_10);
  CHECK_EQ(accHasOffloadedParams(model, ""),
           map->offloads_1 || map->offloads_2 || map->offloads_10);

  size_t at_rest = accModelBytesInUse(model, map->device);
  CHECK_OK(accModelAcquire(model, "layers.1", accParamsRead));
  CHECK_EQ(accHasOffloadedParams(model, "layers.1"), map->offloads_1);
  CHECK_EQ(accModelBytesInUse(model, map->device), at_rest + (map->offloads_1 ? LAYER_BYTES : 0));
  CHECK_OK(accModelRelease(model, "layers.1"));
  for (size_t i = 0; i < COUNT(tensors); i++) negate_first(model, tensors[i].name, map->device);
  CHECK_EQ(accModelBytesInUse(model, map->device), at_rest);

  model = reopened(model, folder, 100);
  for (int i = 0; i < (int)COUNT(tensors); i++) {
    CHECK_EQ(element_of(model, tensors[i].name, 0), -1000 * i);
    CHECK_EQ(element_of(model, tensors[i].name, 3), 1000 * i + 3);
  }
  CHECK_OK(accModelAcquire(model, "", accParamsRead));
  CHECK(tensor_of(model, "out.weight").data == tensor_of(model, "embed.weight").data);
  CHECK_EQ(accModelBytesInUse(model, HOST), TOTAL_BYTES);
  accModelDestroy(model);
  // The index, and shards of 128, 96, 80 and 64 bytes.
  CHECK_EQ(remove_folder(folder), 5);
}

static void acquisitions_nest(void) {
  char folder[PATH_SIZE];
  make_folder(folder);
  accModel_t model = reopened(new_model(), folder, 0), saved;
  accDeviceMapEntry disk = {"", accPlaceDisk, 0}, host = {"", accPlaceHost, 0};
  CHECK_OK(accModelSetDeviceMap(model, &disk, 1));
  CHECK_EQ(accModelBytesInUse(model, 0) + accModelBytesInUse(model, HOST), 0);
  CHECK_OK(accModelAcquire(model, "embed", accParamsReadWrite));
  CHECK_OK(accModelAcquire(model, "out", accParamsRead));
  CHECK_EQ(accModelBytesInUse(model, 0), 128);
  CHECK_OK(accMemset(tensor_of(model, "embed.weight").data, 0xff, 4));
  CHECK_REFUSED(accModelSetDeviceMap(model, &host, 1), accErrorIllegalState, "embed.weight");
  CHECK_REFUSED(accModelRelease(model, ""), accErrorIllegalState, "layers.1.bias");

  // A save sees the copy that is being changed, and replaces the files that the model reads.
  CHECK_OK(accModelSave(model, folder, 0));
  CHECK_OK(accModelOpen(&saved, folder));
  CHECK_EQ(element_of(saved, "out.weight", 0), -1);
  CHECK_EQ(element_of(model, "layers.2.weight", 5), 4005);
  accModelDestroy(saved);

  CHECK_OK(accModelRelease(model, "embed"));
  CHECK(tensor_of(model, "out.weight").data);
  CHECK_OK(accModelRelease(model, "out"));
  CHECK(!tensor_of(model, "out.weight").data);
  CHECK_OK(accModelSetDeviceMap(model, &host, 1));
  CHECK_EQ(element_of(model, "out.weight", 0), -1);
  accModelDestroy(model);
  CHECK_EQ(remove_folder(folder), 2);
}

static void bad_maps_are_refused(void) {
  static const struct {
    accDeviceMapEntry entries[2];
    accError_t error;
    const char *text;
  } cases[] = {
      {{{"layers", accPlaceHost, 0}, {"out", accPlaceHost, 0}},
       accErrorInvalidValue,
       "leaves out 'embed.weight'"},
      {{{"", accPlaceHost, 0}, {"layers.3", accPlaceHost, 0}}, accErrorInvalidValue, "layers.3"},
      {{{"", accPlaceHost, 0}, {"", accPlaceDisk, 0}}, accErrorInvalidValue, "twice"},
      {{{"", accPlaceHost, 0}, {"out", accPlaceDisk, 0}}, accErrorInvalidValue, "are tied"},
      {{{"", accPlaceHost, 0}, {"layers", accPlaceDevice, 999}}, accErrorInvalidDevice, "999"},
  };
  accModel_t model = new_model();
  for (size_t i = 0; i < COUNT(cases); i++)
    CHECK_REFUSED(accModelSetDeviceMap(model, cases[i].entries, 2), cases[i].error, cases[i].text);
  CHECK(!accHasOffloadedParams(model, ""));
  CHECK_REFUSED(accModelSetOffloadFolder(model, "/no/such"), accErrorFileNotFound, "/no/such");
  accModelDestroy(model);
}

// `places` has a letter for the embedding and each layer: a device's number, h or d.
static void check_budget(size_t device_0, size_t device_1, size_t host, const char *places) {
  static const char *const layers[] = {"embed", "layers.1", "layers.2", "layers.10", "out"};
  size_t devices[] = {device_0, device_1};
  accMemoryBudget budget = {devices, 2, host};
  accModel_t model = new_model();
  CHECK_OK(accModelFillDeviceMap(model, &budget));
  for (size_t i = 0; i < 4; i++) {
    accTensor tensor = tensor_of(model, tensors[2 * i].name);
    CHECK_EQ(tensor.place == accPlaceDevice ? '0' + tensor.device
             : tensor.place == accPlaceHost ? 'h'
                                            : 'd',
             places[i]);
  }
  for (size_t i = 0; i < COUNT(layers); i++) {
    CHECK_OK(accModelAcquire(model, layers[i], accParamsRead));
    CHECK(accModelBytesInUse(model, 0) <= device_0 && accModelBytesInUse(model, 1) <= device_1);
    CHECK(accModelBytesInUse(model, HOST) <= host);
    CHECK_OK(accModelRelease(model, layers[i]));
  }
  CHECK_EQ(element_of(model, "layers.10.weight", 1), 6001);
  accModelDestroy(model);
}

static void budgets_fill_maps(void) {
  check_budget(TOTAL_BYTES, 0, 0, "0000");
  check_budget(TOTAL_BYTES - 1, 0, LAYER_BYTES, "00hd");
  check_budget(128, 0, 0, "dddd");
  check_budget(0, 0, TOTAL_BYTES, "hhhh");
  check_budget(0, 0, 256, "hddd");
  // Not all on the host, where the model would stay.
  check_budget(128, 0, TOTAL_BYTES, "dhhh");
  int devices = 0;
  CHECK_OK(accGetDeviceCount(&devices));
  if (devices > 1) check_budget(128 + LAYER_BYTES, 1000, 0, "0011");

  accModel_t model = new_model();
  size_t too_little = 127;
  accMemoryBudget budget = {&too_little, 1, 1000};
  CHECK_REFUSED(accModelFillDeviceMap(model, &budget), accErrorMemoryAllocation,
                "'embed' needs 128");
  accModelDestroy(model);
}

int main(void) {
  require_device();
  names_form_a_tree();
  for (size_t i = 0; i < 2 * COUNT(maps); i++) check_map(&maps[i / 2], i % 2);
  acquisitions_nest();
  bad_maps_are_refused();
  budgets_fill_maps();
  return check_status();
}
