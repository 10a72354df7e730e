#include "verify/sandbox/mounts.h"

#include <fcntl.h>
#include <sched.h>
#include <string.h>
#include <sys/mount.h>
#include <sys/statvfs.h>
#include <sys/wait.h>
#include <unistd.h>

typedef struct {
  char *source, *target;
  bool read_only, in_copy;
} Mount;

struct Mounts {
  GArray *list; // Of Mount, in the order of mounting.
  char uid_map[32], gid_map[32];
};

static void clear_mount(void *data) {
  Mount *entry = data;
  g_free(entry->source);
  g_free(entry->target);
}

void mounts_free(Mounts *mounts) {
  if (!mounts) return;
  g_array_unref(mounts->list);
  g_free(mounts);
}

static bool write_setting(const char *path, const char *text) {
  int fd = open(path, O_WRONLY | O_CLOEXEC);
  if (fd < 0) return false;
  bool written = write(fd, text, strlen(text)) >= 0;
  return close(fd) == 0 && written;
}

// Without root, mounting takes a user namespace too. The user keeps their own identity in it.
static bool enter_namespace(const Mounts *mounts) {
  if (unshare(CLONE_NEWNS) != 0 && (unshare(CLONE_NEWUSER | CLONE_NEWNS) != 0 ||
                                    !write_setting("/proc/self/setgroups", "deny") ||
                                    !write_setting("/proc/self/uid_map", mounts->uid_map) ||
                                    !write_setting("/proc/self/gid_map", mounts->gid_map)))
    return false;
  return mount("none", "/", NULL, MS_REC | MS_SLAVE, NULL) == 0;
}

// A remount has to repeat the restrictions that the mount already has.
static bool make_read_only(const char *target) {
  struct statvfs status;
  if (statvfs(target, &status) != 0) return false;
  unsigned long kept = status.f_flag & (MS_NOSUID | MS_NODEV | MS_NOEXEC);
  return mount("none", target, NULL, MS_REMOUNT | MS_BIND | MS_RDONLY | kept, NULL) == 0;
}

bool mounts_enter(const Mounts *mounts) {
  if (!enter_namespace(mounts)) return false;
  for (guint i = 0; i < mounts->list->len; i++) {
    const Mount *entry = &g_array_index(mounts->list, Mount, i);
    if (mount(entry->source, entry->target, NULL, MS_BIND | MS_REC, NULL) != 0 ||
        (entry->read_only && !make_read_only(entry->target)))
      return false;
  }
  return true;
}

static void make_mount_point(const Mount *entry) {
  bool is_folder = g_file_test(entry->source, G_FILE_TEST_IS_DIR);
  g_autofree char *parent = g_path_get_dirname(entry->target);
  g_mkdir_with_parents(is_folder ? entry->target : parent, 0755);
  int fd = is_folder ? -1 : open(entry->target, O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600);
  if (fd >= 0) close(fd);
}

void mounts_prepare(const Mounts *mounts) {
  for (guint i = 0; mounts && i < mounts->list->len; i++) {
    const Mount *entry = &g_array_index(mounts->list, Mount, i);
    if (entry->in_copy) make_mount_point(entry);
  }
}

static bool work_here(const Mounts *mounts) {
  pid_t child = fork();
  if (child == 0) _exit(mounts_enter(mounts) ? 0 : 1);
  int status = 1;
  return child > 0 && waitpid(child, &status, 0) == child && status == 0;
}

static void add(Mounts *mounts, const char *source, const char *target, bool read_only,
                bool in_copy) {
  Mount entry = {g_strdup(source), g_strdup(target), read_only, in_copy};
  g_array_append_val(mounts->list, entry);
}

Mounts *mounts_new(const Scratch *scratch) {
  if (g_getenv("ACC_NO_MOUNTS")) return NULL;
  Mounts *mounts = g_new(Mounts, 1);
  mounts->list = g_array_new(FALSE, FALSE, sizeof(Mount));
  g_array_set_clear_func(mounts->list, clear_mount);
  g_snprintf(mounts->uid_map, sizeof mounts->uid_map, "%u %u 1", geteuid(), geteuid());
  g_snprintf(mounts->gid_map, sizeof mounts->gid_map, "%u %u 1", getegid(), getegid());
  if (work_here(mounts)) { // Before any mount point is made.
    for (guint i = 0; i < scratch->borrowed->len; i++) {
      const char *path = scratch->borrowed->pdata[i];
      g_autofree char *in_copy = scratch_path(scratch, path);
      add(mounts, path, in_copy, true, true);
      if (!scratch_is_in_top(scratch, path)) add(mounts, path, path, true, false);
    }
    for (guint i = 0; i < scratch->tops->len; i++) {
      g_autofree char *in_copy = scratch_path(scratch, scratch->tops->pdata[i]);
      add(mounts, in_copy, scratch->tops->pdata[i], false, false);
    }
    mounts_prepare(mounts);
    if (work_here(mounts)) return mounts;
  }
  mounts_free(mounts);
  return NULL;
}
