#include "scan/files/vocabulary.h"

#include <string.h>

enum { LONGEST_PREFIX = 63 };

struct Vocabulary {
  GHashTable *suspects, *reserved, *prefixes;
  guint64 prefix_lengths; // Bit N is set if a prefix has N bytes.
};

const char *const structural_targets[] = {"accLaunch",
                                          "accLaunchIndirect",
                                          "ACC_EXTERN_SHARED",
                                          "ACC_SHARED_ARRAY",
                                          "ACC_DEVICE_ARCH",
                                          "ACC_GPU_ARCH",
                                          NULL};

// What the structural rules look for, whatever the policies say.
static const char *const structural[] = {"__CUDA_ARCH__", "__global__", "__device__", "__shared__",
                                         "asm",           "__asm",      "__asm__",    NULL};

static void add_entry_words(GHashTable *words, const Entry *entry) {
  if (entry->portable || entry->kind == ENTRY_HEADER) return;
  if (entry->kind == ENTRY_PREFIX) {
    g_hash_table_add(words, g_strconcat(entry->name, "*", NULL));
    return;
  }
  const char *last = entry->name + strlen(entry->name);
  while (last > entry->name && last[-1] != ':' && last[-1] != '.') last--;
  // Nearly every C++ file names std, and cuda::std cannot be reached without naming cuda.
  if (strcmp(last, "std") != 0) g_hash_table_add(words, g_strdup(last));
  if (entry->kind != ENTRY_FIELD && last != entry->name)
    g_hash_table_add(words, g_strndup(entry->name, strcspn(entry->name, ":")));

  const char *target = entry->call ? entry->call : entry->kind == ENTRY_FIELD ? NULL : entry->to;
  if (target && entry->policy->built_in)
    g_hash_table_add(words, g_strdup_printf("+%.*s", (int)strcspn(target, ":"), target));
}

GStrv vocabulary_words(const PolicySet *policies) {
  g_autoptr(GHashTable) words = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (const char *const *word = structural; *word; word++)
    g_hash_table_add(words, g_strdup(*word));
  for (const char *const *word = structural_targets; *word; word++)
    g_hash_table_add(words, g_strconcat("+", *word, NULL));
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const GArray *entries = ((Policy *)all->pdata[i])->entries;
    for (guint j = 0; j < entries->len; j++)
      add_entry_words(words, &g_array_index(entries, Entry, j));
  }
  GStrv list = (GStrv)g_hash_table_get_keys_as_array(words, NULL);
  g_hash_table_steal_all(words);
  return list;
}

Vocabulary *vocabulary_new(const char *const *words) {
  Vocabulary *vocabulary = g_new0(Vocabulary, 1);
  vocabulary->suspects = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  vocabulary->reserved = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  vocabulary->prefixes = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  for (; *words; words++) {
    if (**words == '+') {
      g_hash_table_add(vocabulary->reserved, g_strdup(*words + 1));
    } else if (g_str_has_suffix(*words, "*")) {
      gsize length = MIN(strlen(*words) - 1, LONGEST_PREFIX);
      g_hash_table_add(vocabulary->prefixes, g_strndup(*words, length));
      vocabulary->prefix_lengths |= 1ULL << length;
    } else {
      g_hash_table_add(vocabulary->suspects, g_strdup(*words));
    }
  }
  return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary) {
  if (!vocabulary) return;
  g_hash_table_unref(vocabulary->suspects);
  g_hash_table_unref(vocabulary->reserved);
  g_hash_table_unref(vocabulary->prefixes);
  g_free(vocabulary);
}

bool vocabulary_suspects(const Vocabulary *vocabulary, const char *word) {
  char start[LONGEST_PREFIX + 1];
  for (gsize length = 1; length <= LONGEST_PREFIX && word[length - 1]; length++) {
    start[length - 1] = word[length - 1];
    start[length] = '\0';
    bool claims = !word[length] || length == LONGEST_PREFIX || prefix_claims(word, length);
    if (claims && (vocabulary->prefix_lengths >> length & 1) &&
        g_hash_table_contains(vocabulary->prefixes, start))
      return true;
  }
  return g_hash_table_contains(vocabulary->suspects, word);
}

bool vocabulary_reserves(const Vocabulary *vocabulary, const char *word) {
  return g_hash_table_contains(vocabulary->reserved, word);
}
