#include "verify/build/entries.h"

#include "locate/installation.h"

#include <string.h>

static void add_moved(GStrvBuilder *words, const Scratch *scratch, const char *word) {
  g_autofree char *moved = scratch_relocate(scratch, word);
  g_strv_builder_add(words, moved);
}

static void add_each(GStrvBuilder *words, const Scratch *scratch, const char *option,
                     GStrv values) {
  for (; *values; values++) {
    g_strv_builder_add(words, option);
    add_moved(words, scratch, *values);
  }
}

// How nvcc spells this option of clang's, or NULL if it is not one to pass on.
static char *nvcc_option_for(const char *word) {
  const char *architecture = strstr(word, "-arch=sm_"); // --offload-arch, --cuda-gpu-arch
  if (architecture) {
    const char *number = architecture + strlen("-arch=sm_");
    return g_strdup_printf("-gencode=arch=compute_%s,code=sm_%s", number, number);
  }
  if (g_str_has_prefix(word, "-std=") && strstr(word, "++"))
    return g_strconcat("-std=c", strstr(word, "++"), NULL); // nvcc has no gnu++17.
  return g_str_equal(word, "-fgpu-rdc") ? g_strdup("-rdc=true") : NULL;
}

// clang's CUDA flags mean nothing to nvcc, so only what bears on the source's meaning is passed.
static void add_for_nvcc(GStrvBuilder *words, const Scratch *scratch, const CompileEntry *entry,
                         const char *object) {
  g_strv_builder_add_many(words, "-x", "cu", "-c", "-o", object, NULL);
  for (char **word = entry->parse_flags; *word; word++)
    if (g_str_has_prefix(*word, "-D") || g_str_has_prefix(*word, "-U"))
      add_moved(words, scratch, *word);
  for (char **word = entry->arguments; *word; word++) {
    g_autofree char *option = nvcc_option_for(*word);
    if (option) g_strv_builder_add(words, option);
  }
  // clang needs no flag for these.
  g_strv_builder_add_many(words, "--extended-lambda", "--expt-relaxed-constexpr", NULL);
  add_each(words, scratch, "-I", entry->include_dirs);
  add_each(words, scratch, "-isystem", entry->system_dirs);
  add_each(words, scratch, "-include", entry->forced_includes);
  add_moved(words, scratch, entry->file);
}

// Wherever the entry wrote, this writes in the scratch folder, whose subfolders may not exist yet.
static void add_output(GStrvBuilder *words, const Scratch *scratch, const char *directory,
                       const char *path) {
  g_autofree char *moved = scratch_relocate(scratch, path);
  g_autofree char *joined = g_canonicalize_filename(moved, directory);
  g_autofree char *real = path_resolve(joined);
  bool inside = path_is_within(real, scratch->path);
  g_autofree char *output =
      inside ? g_strdup(real) : g_strconcat(scratch->path, "/outside", real, NULL);
  g_autofree char *folder = g_path_get_dirname(output);
  g_mkdir_with_parents(folder, 0755);
  g_strv_builder_add(words, inside ? moved : output);
}

// A database that was made under acc-cc --exec may name the headers that stand in for the toolkit's
// on the CPU. Returns `word` with the real ones in their place, which the CPU build hides anyway.
static char *with_real_headers(const char *word, const Toolkit *toolkit) {
  if (!toolkit || !g_str_has_suffix(word, "/" STAND_IN_FOLDER "/include")) return g_strdup(word);
  return g_strdup_printf("%.*s%s", (int)strcspn(word, "/"), word, toolkit->include);
}

static void add_as_written(GStrvBuilder *words, const Run *run, const CompileEntry *entry,
                           const char *directory) {
  static const char *const outputs[] = {"-o", "-MF", "--output-file", "--dependency-output", NULL};
  for (char **word = entry->arguments + 1; *word; word++) {
    g_autofree char *real = with_real_headers(*word, run->request->scan_request->toolkit);
    if (g_strv_contains(outputs, word[-1]))
      add_output(words, run->scratch, directory, *word);
    else
      add_moved(words, run->scratch, real);
  }
}

// Names that acc-cc --exec redirects. A database's own path may not exist on this machine.
static const char *compiler_for(const CompileEntry *entry) {
  if (entry->uses_nvcc || entry->language == LANGUAGE_CUDA) return "nvcc";
  bool is_c = entry->language == LANGUAGE_C;
  g_autofree char *clang =
      strstr(entry->arguments[0], "clang") ? g_find_program_in_path("clang++") : NULL;
  return clang ? (is_c ? "clang" : "clang++") : (is_c ? "cc" : "c++");
}

static Job *job_for_entry(const Run *run, const CompileEntry *entry, const char *object) {
  g_autofree char *real = path_resolve(entry->directory);
  g_autofree char *directory = scratch_path(run->scratch, real);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add(words, compiler_for(entry));
  if (entry->language == LANGUAGE_CUDA && !entry->uses_nvcc)
    add_for_nvcc(words, run->scratch, entry, object);
  else
    add_as_written(words, run, entry, directory);
  g_auto(GStrv) arguments = g_strv_builder_end(words);
  return job_new(directory, (const char *const *)arguments);
}

static Job *job_for_source(const Run *run, const char *path, const char *object) {
  g_autofree char *directory = scratch_path(run->scratch, run->project->work_folder);
  g_autofree char *source = scratch_path(run->scratch, path);
  g_autoptr(GStrvBuilder) words = g_strv_builder_new();
  g_strv_builder_add_many(words, "nvcc", "-forward-unknown-to-host-compiler", NULL);
  for (const char *const *flag = run->request->scan_request->extra_flags; flag && *flag; flag++)
    add_moved(words, run->scratch, *flag);
  g_strv_builder_add_many(words, "-c", source, "-o", object, NULL);
  g_auto(GStrv) arguments = g_strv_builder_end(words);
  return job_new(directory, (const char *const *)arguments);
}

GPtrArray *entries_as_jobs(const Run *run) {
  const ScanRequest *request = run->request->scan_request;
  const GPtrArray *items = request->database ? request->database->entries : request->paths;
  GPtrArray *jobs = g_ptr_array_new_with_free_func((GDestroyNotify)job_free);
  for (guint i = 0; i < items->len; i++) {
    g_autofree char *object = g_strdup_printf("%s/tmp/%u.o", run->scratch->path, i);
    const CompileEntry *entry = request->database ? items->pdata[i] : NULL;
    if (entry && entry->language != LANGUAGE_OTHER && path_is_within(entry->file, request->root))
      g_ptr_array_add(jobs, job_for_entry(run, entry, object));
    else if (!entry && language_of_source(items->pdata[i]) != LANGUAGE_OTHER)
      g_ptr_array_add(jobs, job_for_source(run, items->pdata[i], object));
  }
  return jobs;
}
