#include "report/blockers.h"

#include "rewriters/core/registry.h"

#include <string.h>

typedef struct {
  const char *name;
  GPtrArray *includes, *includers; // Of Node.
  bool is_checked, is_source;
  guint seen_in; // The last of Graph.walks that reached it.
} Node;

// By name, since after --fix the findings point into other SourceFiles than the scan's.
typedef struct {
  GHashTable *nodes;
  guint walks;
} Graph;

typedef enum { TO_INCLUDES, TO_INCLUDERS } Direction;

static void node_free(void *data) {
  Node *node = data;
  g_ptr_array_unref(node->includes);
  g_ptr_array_unref(node->includers);
  g_free(node);
}

static Node *node_of(Graph *graph, const SourceFile *file) {
  Node *node = g_hash_table_lookup(graph->nodes, file->name);
  if (node) return node;
  node = g_new(Node, 1);
  *node = (Node){.name = file->name, .includes = g_ptr_array_new(), .includers = g_ptr_array_new()};
  g_hash_table_insert(graph->nodes, file->name, node);
  return node;
}

static void add_files(Graph *graph, const GPtrArray *files, bool are_checked) {
  for (guint i = 0; i < files->len; i++) {
    const ScannedFile *file = files->pdata[i];
    Node *node = node_of(graph, file->source);
    node->is_checked = are_checked;
    for (guint j = 0; file->includes && j < file->includes->len; j++) {
      Node *included = node_of(graph, ((const ScannedFile *)file->includes->pdata[j])->source);
      g_ptr_array_add(node->includes, included);
      g_ptr_array_add(included->includers, node);
    }
  }
}

static void add_unseen(const Graph *graph, const GPtrArray *nodes, GPtrArray *reached) {
  for (guint i = 0; i < nodes->len; i++) {
    Node *node = nodes->pdata[i];
    if (node->seen_in != graph->walks) g_ptr_array_add(reached, node);
    node->seen_in = graph->walks;
  }
}

// The nodes that can be reached from `start`, which is among them.
static GPtrArray *walk(Graph *graph, const GPtrArray *start, Direction direction) {
  GPtrArray *reached = g_ptr_array_new();
  graph->walks++;
  add_unseen(graph, start, reached);
  for (guint i = 0; i < reached->len; i++) {
    const Node *node = reached->pdata[i];
    add_unseen(graph, direction == TO_INCLUDES ? node->includes : node->includers, reached);
  }
  return reached;
}

// Marks each checked source, and each checked header that no source includes. Returns how many it
// marked.
static guint mark_sources(Graph *graph) {
  g_autoptr(GList) all = g_hash_table_get_values(graph->nodes);
  g_autoptr(GPtrArray) sources = g_ptr_array_new();
  for (const GList *item = all; item; item = item->next) {
    Node *node = item->data;
    node->is_source = node->is_checked && language_of_source(node->name) != LANGUAGE_OTHER;
    if (node->is_source) g_ptr_array_add(sources, node);
  }
  g_ptr_array_unref(walk(graph, sources, TO_INCLUDES));
  guint count = 0;
  for (const GList *item = all; item; item = item->next) {
    Node *node = item->data;
    node->is_source |= node->is_checked && node->seen_in != graph->walks;
    count += node->is_source;
  }
  return count;
}

// The names of the sources that hold or include one of `findings`.
static GPtrArray *sources_of(Graph *graph, const GPtrArray *findings) {
  g_autoptr(GPtrArray) holders = g_ptr_array_new();
  for (guint i = 0; i < findings->len; i++)
    g_ptr_array_add(holders, node_of(graph, ((const Finding *)findings->pdata[i])->file));
  g_autoptr(GPtrArray) reached = walk(graph, holders, TO_INCLUDERS);
  GPtrArray *names = g_ptr_array_new();
  for (guint i = 0; i < reached->len; i++) {
    const Node *node = reached->pdata[i];
    if (node->is_source) g_ptr_array_add(names, (void *)node->name);
  }
  return names;
}

static int compare_blockers(const void *left, const void *right) {
  const Blocker *a = left, *b = right;
  if (a->sources != b->sources) return a->sources > b->sources ? -1 : 1;
  return strcmp(a->name, b->name);
}

static GArray *rank_names(Graph *graph, const GPtrArray *manual) {
  g_autoptr(GHashTable) by_name =
      g_hash_table_new_full(g_str_hash, g_str_equal, NULL, (GDestroyNotify)g_ptr_array_unref);
  for (guint i = 0; i < manual->len; i++) {
    Finding *finding = manual->pdata[i];
    if (!g_hash_table_contains(by_name, finding->name))
      g_hash_table_insert(by_name, finding->name, g_ptr_array_new());
    g_ptr_array_add(g_hash_table_lookup(by_name, finding->name), finding);
  }
  GArray *names = g_array_new(FALSE, FALSE, sizeof(Blocker));
  g_autoptr(GList) groups = g_hash_table_get_values(by_name);
  for (const GList *item = groups; item; item = item->next) {
    const GPtrArray *findings = item->data;
    const Finding *first = findings->pdata[0];
    g_autoptr(GPtrArray) sources = sources_of(graph, findings);
    Blocker blocker = {first->name, report_library_of(first), findings->len, sources->len};
    g_array_append_val(names, blocker);
  }
  g_array_sort(names, compare_blockers);
  return names;
}

// No finding blocks CUDA, since code that is left as it was still builds there.
static Readiness readiness_for(Graph *graph, const GPtrArray *manual, Backend backend) {
  g_autoptr(GPtrArray) obstacles = g_ptr_array_new();
  for (guint i = 0; backend != BACKEND_CUDA && i < manual->len; i++)
    if (backend == BACKEND_HIP || !rules_concerns_only_hip(manual->pdata[i]))
      g_ptr_array_add(obstacles, manual->pdata[i]);
  g_autoptr(GPtrArray) blocked = sources_of(graph, obstacles);
  return (Readiness){obstacles->len, blocked->len};
}

Blockers *blockers_find(const Report *report) {
  g_autoptr(GHashTable) nodes = g_hash_table_new_full(g_str_hash, g_str_equal, NULL, node_free);
  Graph graph = {nodes, 0};
  add_files(&graph, report->scan->files, true);
  add_files(&graph, report->scan->context, false);
  g_autoptr(GPtrArray) manual = g_ptr_array_new();
  for (guint i = 0; i < report->findings->len; i++) {
    Finding *finding = report->findings->pdata[i];
    node_of(&graph, finding->file)->is_checked = true;
    if (!finding_is_automatic(finding) && !finding->is_stand_in) g_ptr_array_add(manual, finding);
  }
  Blockers *blockers = g_new(Blockers, 1);
  blockers->sources = mark_sources(&graph);
  for (Backend backend = 0; backend < BACKEND_COUNT; backend++)
    blockers->of[backend] = readiness_for(&graph, manual, backend);
  blockers->names = rank_names(&graph, manual);
  blockers->blocked = sources_of(&graph, manual);
  g_ptr_array_sort(blockers->blocked, compare_names);
  g_autoptr(GPtrArray) with_findings = sources_of(&graph, report->findings);
  blockers->automatic = with_findings->len - blockers->blocked->len;
  return blockers;
}

void blockers_free(Blockers *blockers) {
  g_array_unref(blockers->names);
  g_ptr_array_unref(blockers->blocked);
  g_free(blockers);
}
