// In each transformer block the first matrix is split by its outputs and the second by its inputs.
// So a block needs only one sum over the processes, after which the second bias is added once.
// Embeddings are replicated, since a vocabulary's size rarely divides by the number of processes.
#include "families.h"

#include "failure.h"

#include <fnmatch.h>

// Stored as [inputs, outputs].
static const accShardRule gpt2[] = {
    {.pattern = "*h.*.attn.c_attn.weight", .action = accShardColumns, .fused = 3},
    {.pattern = "*h.*.attn.c_attn.bias", .action = accShardColumns, .fused = 3, .optional = true},
    {.pattern = "*h.*.attn.c_proj.weight", .action = accShardRows},
    {.pattern = "*h.*.mlp.c_fc.weight", .action = accShardColumns},
    {.pattern = "*h.*.mlp.c_fc.bias", .action = accShardColumns, .optional = true},
    {.pattern = "*h.*.mlp.c_proj.weight", .action = accShardRows},
    {.pattern = "*w[tp]e.weight", .stage = accStageFirst, .optional = true},
    {.pattern = "*ln_f.*", .stage = accStageLast, .optional = true},
    {.pattern = "lm_head.*", .stage = accStageLast, .optional = true},
};

// Stored as [outputs, inputs], under Hugging Face's names.
static const accShardRule llama[] = {
    {.pattern = "*layers.*.self_attn.[qkv]_proj.weight", .action = accShardRows},
    {.pattern = "*layers.*.self_attn.[qkv]_proj.bias", .action = accShardRows, .optional = true},
    {.pattern = "*layers.*.self_attn.o_proj.weight", .action = accShardColumns},
    {.pattern = "*layers.*.mlp.gate_proj.weight", .action = accShardRows},
    {.pattern = "*layers.*.mlp.gate_proj.bias", .action = accShardRows, .optional = true},
    {.pattern = "*layers.*.mlp.up_proj.weight", .action = accShardRows},
    {.pattern = "*layers.*.mlp.up_proj.bias", .action = accShardRows, .optional = true},
    {.pattern = "*layers.*.mlp.down_proj.weight", .action = accShardColumns},
    {.pattern = "*embed_tokens.weight", .stage = accStageFirst, .optional = true},
    {.pattern = "model.norm.weight", .stage = accStageLast, .optional = true},
    {.pattern = "norm.weight", .stage = accStageLast, .optional = true},
    {.pattern = "lm_head.*", .stage = accStageLast, .optional = true},
};

// The same under Meta's names.
static const accShardRule meta_llama[] = {
    {.pattern = "layers.*.attention.w[qkv].weight", .action = accShardRows},
    {.pattern = "layers.*.attention.wo.weight", .action = accShardColumns},
    {.pattern = "layers.*.feed_forward.w[13].weight", .action = accShardRows},
    {.pattern = "layers.*.feed_forward.w2.weight", .action = accShardColumns},
    {.pattern = "tok_embeddings.weight", .stage = accStageFirst, .optional = true},
    {.pattern = "norm.weight", .stage = accStageLast, .optional = true},
    {.pattern = "output.weight", .stage = accStageLast, .optional = true},
};

#define RULES(table) (table), sizeof(table) / sizeof *(table)
static const Family families[] = {
    {"*h.*.attn.c_attn.weight", RULES(gpt2), "lm_head.weight", "*wte.weight"},
    {"*layers.*.self_attn.q_proj.weight", RULES(llama), "lm_head.weight", "*embed_tokens.weight"},
    {"layers.*.attention.wq.weight", RULES(meta_llama), "output.weight", "tok_embeddings.weight"},
};

const Tensor *first_match(const Model *model, const char *pattern) {
  for (size_t i = 0; i < model->count; i++)
    if (fnmatch(pattern, model->tensors[i].name, 0) == 0) return &model->tensors[i];
  return NULL;
}

// Some reimplementations keep GPT-2's names but transpose its matrices.
static accError_t check_gpt2_layout(const Tensor *tensor) {
  const Storage *storage = tensor->storage;
  if (storage->rank == 2 && storage->shape[1] == 3 * storage->shape[0]) return accSuccess;
  return FAIL_INVALID("tensor '%s' has GPT-2's name but not its shape [n, 3n]: supply a policy",
                      tensor->name);
}

accError_t family_recognise(const Model *model, const Family **family) {
  for (size_t i = 0; i < sizeof families / sizeof *families; i++) {
    const Tensor *tensor = first_match(model, families[i].signature);
    if (!tensor) continue;
    *family = &families[i];
    return families[i].rules == gpt2 ? check_gpt2_layout(tensor) : accSuccess;
  }
  *family = NULL;
  return accSuccess;
}
