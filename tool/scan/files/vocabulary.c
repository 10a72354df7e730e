#include "scan/files/vocabulary.h"

#include <string.h>

enum { LONGEST_PREFIX = 63 };

struct Vocabulary {
  GHashTable *words[WORD_KIND_COUNT];
  guint64 prefix_lengths; // Bit N is set if a prefix has N bytes.
};

static void add_word(Vocabulary *vocabulary, WordKind kind, const char *word, gsize length) {
  if (kind == WORD_PREFIX) {
    length = MIN(length, LONGEST_PREFIX);
    vocabulary->prefix_lengths |= 1ULL << length;
  }
  g_hash_table_add(vocabulary->words[kind], g_strndup(word, length));
}

static void add_entry_words(Vocabulary *vocabulary, const Entry *entry) {
  if (entry->portable || entry->kind == ENTRY_HEADER) return;
  if (entry->kind == ENTRY_PREFIX) {
    add_word(vocabulary, WORD_PREFIX, entry->name, strlen(entry->name));
    return;
  }
  const char *last = entry->name + strlen(entry->name);
  while (last > entry->name && last[-1] != ':' && last[-1] != '.') last--;
  // Nearly every C++ file names std, and cuda::std cannot be reached without naming cuda.
  if (strcmp(last, "std") != 0) add_word(vocabulary, WORD_SUSPECT, last, strlen(last));
  if (entry->kind != ENTRY_FIELD && last != entry->name)
    add_word(vocabulary, WORD_SUSPECT, entry->name, strcspn(entry->name, ":"));
  for (guint i = 0; entry->lacks && i < entry->lacks->values->len; i++) {
    const char *member = ((YamlNode *)entry->lacks->values->pdata[i])->text;
    add_word(vocabulary, WORD_SUSPECT, member, strlen(member));
  }

  const char *target = entry->call ? entry->call : entry->kind == ENTRY_FIELD ? NULL : entry->to;
  if (target && entry->policy->built_in)
    add_word(vocabulary, WORD_RESERVED, target, strcspn(target, ":"));
}

static void add_list(Vocabulary *vocabulary, WordKind kind, const char *list) {
  g_auto(GStrv) words = g_strsplit(list ? list : "", " ", -1);
  for (char **word = words; *word; word++) add_word(vocabulary, kind, *word, strlen(*word));
}

static Vocabulary *vocabulary_new_empty(void) {
  Vocabulary *vocabulary = g_new0(Vocabulary, 1);
  for (WordKind kind = 0; kind < WORD_KIND_COUNT; kind++)
    vocabulary->words[kind] = g_hash_table_new_full(g_str_hash, g_str_equal, g_free, NULL);
  return vocabulary;
}

Vocabulary *vocabulary_new(const PolicySet *policies, const RuleWords *const *rules) {
  Vocabulary *vocabulary = vocabulary_new_empty();
  for (; *rules; rules++) {
    add_list(vocabulary, WORD_SUSPECT, (*rules)->triggers);
    add_list(vocabulary, WORD_PREFIX, (*rules)->prefixes);
    add_list(vocabulary, WORD_RESERVED, (*rules)->writes);
  }
  const GPtrArray *all = policy_set_all(policies);
  for (guint i = 0; i < all->len; i++) {
    const GArray *entries = ((Policy *)all->pdata[i])->entries;
    for (guint j = 0; j < entries->len; j++)
      add_entry_words(vocabulary, &g_array_index(entries, Entry, j));
  }
  return vocabulary;
}

void vocabulary_free(Vocabulary *vocabulary) {
  if (!vocabulary) return;
  for (WordKind kind = 0; kind < WORD_KIND_COUNT; kind++)
    g_hash_table_unref(vocabulary->words[kind]);
  g_free(vocabulary);
}

const char **vocabulary_list(const Vocabulary *vocabulary, WordKind kind) {
  return (const char **)g_hash_table_get_keys_as_array(vocabulary->words[kind], NULL);
}

GVariant *vocabulary_to_variant(const Vocabulary *vocabulary) {
  GVariant *lists[WORD_KIND_COUNT];
  for (WordKind kind = 0; kind < WORD_KIND_COUNT; kind++) {
    g_autofree const char **words = vocabulary_list(vocabulary, kind);
    lists[kind] = g_variant_new_strv(words, -1);
  }
  GVariant *value = g_variant_ref_sink(g_variant_new_array(NULL, lists, WORD_KIND_COUNT));
  g_variant_get_data(value); // Serialised once, it is only copied into each request.
  return value;
}

Vocabulary *vocabulary_from_variant(GVariant *lists) {
  Vocabulary *vocabulary = vocabulary_new_empty();
  for (WordKind kind = 0; kind < WORD_KIND_COUNT; kind++) {
    g_autofree const char **words = NULL;
    g_variant_get_child(lists, kind, "^a&s", &words);
    for (const char **word = words; *word; word++) add_word(vocabulary, kind, *word, strlen(*word));
  }
  return vocabulary;
}

bool vocabulary_suspects(const Vocabulary *vocabulary, const char *word) {
  char start[LONGEST_PREFIX + 1];
  for (gsize length = 1; length <= LONGEST_PREFIX && word[length - 1]; length++) {
    start[length - 1] = word[length - 1];
    start[length] = '\0';
    bool claims = !word[length] || length == LONGEST_PREFIX || prefix_claims(word, length);
    if (claims && (vocabulary->prefix_lengths >> length & 1) &&
        g_hash_table_contains(vocabulary->words[WORD_PREFIX], start))
      return true;
  }
  return g_hash_table_contains(vocabulary->words[WORD_SUSPECT], word);
}

bool vocabulary_reserves(const Vocabulary *vocabulary, const char *word) {
  return g_hash_table_contains(vocabulary->words[WORD_RESERVED], word);
}
