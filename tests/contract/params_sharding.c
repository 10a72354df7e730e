// Sharding by policy, of tensors in memory and of tensors that are still in their files.
// Libraries: params process
#include "models.h"

static char folder[PATH_SIZE];

static accModel_t new_model(bool from_file) {
  accModel_t model;
  CHECK_OK(accModelCreate(&model));
  add_tensor(model, "a", 4, 6, 0);
  add_tensor(model, "b", 4, 6, 100);
  add_tensor(model, "c", 2, 12, 200);
  add_tensor(model, "d", 0, 5, 300);
  add_tensor(model, "e", 0, 3, 400);
  CHECK_OK(accModelTie(model, "tied", "a"));
  return from_file ? reopened(model, folder, 0) : model;
}

static accError_t shard(accModel_t model, const accShardRule *rules, size_t count, int index,
                        int processes, int stages) {
  accShardOptions options = {rules, count, stages, NULL, index, processes};
  return accModelShard(model, &options);
}

#define CHECK_VALUES(model, name, ...)                                                             \
  check_values(model, name, (int[]){__VA_ARGS__}, sizeof((int[]){__VA_ARGS__}))

static void check_values(accModel_t model, const char *name, const int *want, size_t bytes) {
  CHECK_EQ(tensor_of(model, name).bytes, bytes);
  for (size_t i = 0; i < bytes / sizeof *want; i++)
    CHECK_EQ(element_of(model, name, (int)i), want[i]);
}

static accError_t deal(const accTensor *whole, int part, int parts, size_t *shape, void *values,
                       void *status) {
  shape[0] = 0;
  for (size_t i = (size_t)part; i < whole->shape[0]; i += (size_t)parts)
    ((int *)values)[shape[0]++] = ((const int *)whole->data)[i];
  return *(accError_t *)status;
}

static void actions_take_their_parts(bool from_file) {
  accError_t fine = accSuccess;
  const accShardRule rules[] = {
      {.pattern = "a", .action = accShardRows},
      {.pattern = "c", .action = accShardColumns, .fused = 3},
      {.pattern = "[bc]", .action = accShardColumns},
      {.pattern = "d", .action = accShardCustom, .callback = deal, .userData = &fine},
      {.pattern = "absent", .action = accShardRows, .optional = true},
  };
  accModel_t model = new_model(from_file);
  CHECK_OK(shard(model, rules, COUNT(rules), 1, 2, 0));
  accDeviceMapEntry device = {"", accPlaceDevice, 0};
  CHECK_REFUSED(shard(model, rules, COUNT(rules), 1, 2, 0), accErrorIllegalState, "'a' is already");
  CHECK_REFUSED(accModelSave(model, folder, 0), accErrorIllegalState,
                "all of tensor 'a': save what accModelGather gives");
  CHECK_OK(accModelSetDeviceMap(model, &device, 1));
  CHECK_VALUES(model, "tied", 12, 13, 14, 15, 16, 17, 18, 19, 20, 21, 22, 23);
  CHECK_VALUES(model, "b", 103, 104, 105, 109, 110, 111, 115, 116, 117, 121, 122, 123);
  CHECK_VALUES(model, "c", 202, 203, 206, 207, 210, 211, 214, 215, 218, 219, 222, 223);
  CHECK_VALUES(model, "d", 301, 303);
  CHECK_VALUES(model, "e", 400, 401, 402);
  CHECK(tensor_of(model, "a").shape[0] == 2 && tensor_of(model, "b").shape[1] == 3);
  CHECK(tensor_of(model, "a").data == tensor_of(model, "tied").data);
  accModelDestroy(model);
}

static void bad_policies_change_nothing(void) {
  accError_t failure = accErrorNotSupported;
  const struct {
    accShardRule second;
    accError_t error;
    const char *text;
  } cases[] = {
      {{.pattern = "z*"}, accErrorInvalidValue, "'z*' matches no tensor"},
      {{.pattern = "d", .action = accShardRows}, accErrorInvalidValue, "'d' has 5 rows"},
      {{.pattern = "b", .action = accShardColumns, .fused = 2},
       accErrorInvalidValue,
       "'b' has 6 columns"},
      {{.pattern = "tied", .action = accShardColumns}, accErrorInvalidValue, "'a' and 'tied'"},
      {{.pattern = "d", .action = accShardCustom}, accErrorInvalidValue, "callback"},
      {{.pattern = "d", .action = accShardCustom, .callback = deal, .userData = &failure},
       failure,
       "'d'"},
  };
  accModel_t model = new_model(false);
  for (size_t i = 0; i < COUNT(cases); i++) {
    accShardRule rules[] = {{.pattern = "a", .action = accShardRows}, cases[i].second};
    CHECK_REFUSED(shard(model, rules, 2, 0, 2, 0), cases[i].error, cases[i].text);
    CHECK_EQ(tensor_of(model, "a").shape[0], 4);
  }
  CHECK_REFUSED(accModelShard(model, NULL), accErrorInvalidValue, "supply a policy");
  CHECK_REFUSED(shard(model, NULL, 0, 2, 2, 0), accErrorInvalidValue, "no process 2");
  CHECK_REFUSED(shard(model, NULL, 0, 0, 3, 2), accErrorInvalidValue, "2 stages");
  CHECK_REFUSED(shard(model, NULL, 0, 0, 2, 2), accErrorInvalidValue, "numbered layers");
  accModelDestroy(model);
}

static void add_to_layer(accModel_t model, const char *layers, int layer, const char *leaf,
                         size_t rows, size_t columns) {
  char name[PATH_SIZE];
  snprintf(name, sizeof name, "%s.%d.%s", layers, layer, leaf);
  add_tensor(model, name, rows, columns, 1000 * layer);
}

static accModel_t new_gpt2(int layers) {
  accModel_t model;
  CHECK_OK(accModelCreate(&model));
  add_tensor(model, "wte.weight", 7, 2, 0);
  add_tensor(model, "wpe.weight", 3, 2, 0);
  add_tensor(model, "ln_f.weight", 0, 2, 0);
  for (int i = 0; i < layers; i++) {
    add_to_layer(model, "h", i, "attn.c_attn.weight", 2, 6);
    add_to_layer(model, "h", i, "attn.c_attn.bias", 0, 6);
    add_to_layer(model, "h", i, "attn.c_proj.weight", 2, 2);
    add_to_layer(model, "h", i, "attn.c_proj.bias", 0, 2);
    add_to_layer(model, "h", i, "mlp.c_fc.weight", 2, 4);
    add_to_layer(model, "h", i, "mlp.c_proj.weight", 4, 2);
  }
  return model;
}

static void gpt2_is_recognised(void) {
  accModel_t model = new_gpt2(1);
  CHECK_REFUSED(shard(model, NULL, 0, 0, 2, 2), accErrorInvalidValue, "too few for 2 stages");
  CHECK(!has_tensor(model, "lm_head.weight"));
  CHECK_OK(shard(model, NULL, 0, 1, 2, 0));
  CHECK_VALUES(model, "h.0.attn.c_attn.weight", 1, 3, 5, 7, 9, 11);
  CHECK_VALUES(model, "h.0.attn.c_attn.bias", 1, 3, 5);
  CHECK_VALUES(model, "h.0.attn.c_proj.weight", 2, 3);
  CHECK_VALUES(model, "h.0.attn.c_proj.bias", 0, 1);
  CHECK_VALUES(model, "h.0.mlp.c_fc.weight", 2, 3, 6, 7);
  CHECK_VALUES(model, "h.0.mlp.c_proj.weight", 4, 5, 6, 7);
  CHECK_EQ(tensor_of(model, "wte.weight").shape[0], 7);
  accModelDestroy(model);

  CHECK_OK(accModelCreate(&model));
  add_tensor(model, "h.0.attn.c_attn.weight", 6, 2, 0);
  CHECK_REFUSED(accModelShard(model, NULL), accErrorInvalidValue, "not its shape");
  accModelDestroy(model);
}

// `leaves` has the matrices that split by rows, and then the two that split by columns.
static void llama_is_recognised(const char *layers, const char *const leaves[7]) {
  accModel_t model;
  CHECK_OK(accModelCreate(&model));
  for (int i = 0; i < 7; i++) add_to_layer(model, layers, 0, leaves[i], 2, 2);
  CHECK_OK(shard(model, NULL, 0, 1, 2, 0));
  for (int i = 0; i < 7; i++) {
    char name[PATH_SIZE];
    snprintf(name, sizeof name, "%s.0.%s", layers, leaves[i]);
    CHECK_VALUES(model, name, i < 5 ? 2 : 1, 3);
  }
  accModelDestroy(model);
}

static void stages_hold_their_own_layers(void) {
  for (int process = 0; process < 6; process++) {
    accModel_t model = reopened(new_gpt2(12), folder, 0);
    CHECK_OK(shard(model, NULL, 0, process, 6, 3));
    int stage = process / 2;
    for (int layer = 0; layer < 12; layer++) {
      char name[PATH_SIZE];
      snprintf(name, sizeof name, "h.%d.attn.c_proj.weight", layer);
      CHECK_EQ(has_tensor(model, name), layer / 4 == stage);
      if (layer / 4 == stage) CHECK_EQ(element_of(model, name, 0), 1000 * layer + process % 2 * 2);
    }
    CHECK_EQ(has_tensor(model, "wte.weight") + has_tensor(model, "wpe.weight"), stage == 0 ? 2 : 0);
    CHECK_EQ(has_tensor(model, "ln_f.weight") + has_tensor(model, "lm_head.weight"),
             stage == 2 ? 2 : 0);
    const accStageTie *tie;
    CHECK_EQ(accModelGetStageTies(model, &tie), 1);
    CHECK(strcmp(tie->name, "lm_head.weight") == 0 && tie->stage == 2);
    CHECK(strcmp(tie->otherName, "wte.weight") == 0 && tie->otherStage == 0);
    accModelDestroy(model);
  }
}

// With the second layer's shard emptied, any read of it would fail.
static void other_stages_are_never_read(void) {
  char own_folder[PATH_SIZE], path[2 * PATH_SIZE];
  make_folder(own_folder);
  accModel_t model, last;
  CHECK_OK(accModelCreate(&model));
  add_tensor(model, "blocks.0.w", 2, 2, 10);
  add_tensor(model, "blocks.1.w", 2, 2, 20);
  add_tensor(model, "heads.0.w", 2, 2, 30);
  model = reopened(model, own_folder, 16);
  CHECK_OK(accModelOpen(&last, own_folder));
  snprintf(path, sizeof path, "%s/model-00002-of-00003.safetensors", own_folder);
  CHECK_OK(truncate(path, 0));

  accShardOptions options = {.stages = 2, .processCount = 2};
  CHECK_REFUSED(accModelShard(model, &options), accErrorInvalidValue, "`layers`");
  options.layers = "blocks";
  CHECK_OK(accModelShard(model, &options));
  CHECK_OK(accModelAcquire(model, "", accParamsRead));
  CHECK_EQ(accModelBytesInUse(model, ACC_HOST_DEVICE_ID), 32);
  options.processIndex = 1;
  CHECK_OK(accModelShard(last, &options));
  CHECK_REFUSED(accModelAcquire(last, "", accParamsRead), accErrorInvalidValue, "truncated");
  accModelDestroy(model);
  accModelDestroy(last);
  remove_folder(own_folder);
}

int main(void) {
  require_device();
  make_folder(folder);
  actions_take_their_parts(false);
  actions_take_their_parts(true);
  bad_policies_change_nothing();
  gpt2_is_recognised();
  llama_is_recognised("model.layers",
                      (const char *[]){"self_attn.q_proj.weight", "self_attn.k_proj.weight",
                                       "self_attn.v_proj.weight", "mlp.gate_proj.weight",
                                       "mlp.up_proj.weight", "self_attn.o_proj.weight",
                                       "mlp.down_proj.weight"});
  llama_is_recognised("layers", (const char *[]){"attention.wq.weight", "attention.wk.weight",
                                                 "attention.wv.weight", "feed_forward.w1.weight",
                                                 "feed_forward.w3.weight", "attention.wo.weight",
                                                 "feed_forward.w2.weight"});
  stages_hold_their_own_layers();
  other_stages_are_never_read();
  remove_folder(folder);
  return check_status();
}
