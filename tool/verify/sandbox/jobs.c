// A command gets a process group of its own, so one signal ends it and its children. A child that
// has left the group, as daemons do, is caught another way: this process is a subreaper, so orphans
// become its children, and it ends those until none is left.
#include "verify/sandbox/jobs.h"

#include "verify/sandbox/interrupt.h"

#include <errno.h>
#include <fcntl.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>
#include <sys/ioctl.h>
#include <sys/prctl.h>
#include <sys/wait.h>
#include <unistd.h>

enum { OUTPUT_PART_LIMIT = 32 << 20, POLL_MICROSECONDS = 4000 };

Job *job_new(const char *directory, const char *const *arguments) {
  Job *job = g_new(Job, 1);
  *job = (Job){.directory = g_strdup(directory), .arguments = g_strdupv((GStrv)arguments)};
  return job;
}

void job_free(Job *job) {
  if (!job) return;
  g_free(job->directory);
  g_strfreev(job->arguments);
  g_free(job->output);
  g_free(job);
}

char *job_describe_outcome(const Job *job) {
  switch (job->outcome) {
  case JOB_NOT_RUN: return g_strdup("was not run to its end");
  case JOB_CRASHED: return g_strdup_printf("was killed by a signal (%s)", g_strsignal(job->code));
  case JOB_TIMED_OUT: return g_strdup("ran out of time (see --timeout)");
  default: return g_strdup_printf("exited with status %d", job->code);
  }
}

char *job_read_output(const Job *job) {
  g_autoptr(GMappedFile) file = job->output ? g_mapped_file_new(job->output, FALSE, NULL) : NULL;
  gsize length = file ? g_mapped_file_get_length(file) : 0;
  if (length == 0) return g_strdup("");
  const char *bytes = g_mapped_file_get_contents(file);
  gsize head = MIN(length, OUTPUT_PART_LIMIT), tail = MIN(length - head, OUTPUT_PART_LIMIT);
  GString *text = g_string_new_len(bytes, (gssize)head);
  if (head + tail < length) g_string_append(text, "\n[...]\n");
  g_string_append_len(text, bytes + length - tail, (gssize)tail);
  for (gsize i = 0; i < text->len; i++)
    if (text->str[i] == '\0') text->str[i] = ' ';
  return g_string_free(text, FALSE);
}

static GArray *list_children(void) {
  GArray *children = g_array_new(FALSE, FALSE, sizeof(GPid));
  g_autoptr(GDir) processes = g_dir_open("/proc", 0, NULL);
  for (const char *name; processes && (name = g_dir_read_name(processes));) {
    g_autofree char *path = g_strdup_printf("/proc/%s/stat", name);
    g_autofree char *line = NULL;
    if (!g_ascii_isdigit(*name) || !g_file_get_contents(path, &line, NULL, NULL)) continue;
    const char *after_name = strrchr(line, ')'); // "PID (NAME) STATE PARENT ..."
    GPid pid = (GPid)g_ascii_strtoll(name, NULL, 10);
    gsize to_parent = strlen(") S ");
    if (after_name && strlen(after_name) > to_parent &&
        g_ascii_strtoll(after_name + to_parent, NULL, 10) == getpid())
      g_array_append_val(children, pid);
  }
  return children;
}

static bool lists(const GArray *pids, GPid pid) {
  for (guint i = 0; i < pids->len; i++)
    if (g_array_index(pids, GPid, i) == pid) return true;
  return false;
}

static void end_descendants(const JobPool *pool) {
  for (bool found = true; found;) {
    found = false;
    g_autoptr(GArray) children = list_children();
    for (guint i = 0; i < children->len; i++) {
      GPid pid = g_array_index(children, GPid, i);
      if (lists(pool->other_children, pid)) continue;
      kill(-pid, SIGKILL);
      if (kill(pid, SIGKILL) == 0 && waitpid(pid, NULL, 0) == pid) found = true;
    }
  }
}

void job_pool_open(JobPool *pool) {
  pool->other_children = list_children();
  prctl(PR_SET_CHILD_SUBREAPER, 1);
}

void job_pool_close(JobPool *pool) {
  if (!pool->other_children) return;
  end_descendants(pool);
  prctl(PR_SET_CHILD_SUBREAPER, 0);
  g_clear_pointer(&pool->other_children, g_array_unref);
}

// Gives up the terminal, so that a command which asks for a password fails at once instead of
// waiting for the timeout. setsid would do that too, but Linux schedules each session as a group,
// which would undo the user's `nice`.
static void leave_terminal(void) {
  setpgid(0, 0);
  int terminal = open("/dev/tty", O_RDONLY | O_CLOEXEC | O_NONBLOCK);
  if (terminal >= 0) ioctl(terminal, TIOCNOTTY);
}

static void set_up_child(void *data) {
  static const char message[] = "error: cannot mount the scratch copy; set ACC_NO_MOUNTS=1\n";
  const JobPool *pool = data;
  leave_terminal();
  if (pool->mounts && !mounts_enter(pool->mounts))
    _exit(write(STDERR_FILENO, message, sizeof message - 1) < 0 ? 127 : 126);
  prctl(PR_SET_PDEATHSIG, SIGTERM);
}

static void start(JobPool *pool, const char *const *prefix, const char *const *environment,
                  Job *job) {
  g_autoptr(GStrvBuilder) builder = g_strv_builder_new();
  g_strv_builder_addv(builder, (const char **)prefix);
  g_strv_builder_addv(builder, (const char **)job->arguments);
  g_auto(GStrv) arguments = g_strv_builder_end(builder);
  g_auto(GStrv) variables =
      g_environ_setenv(g_strdupv((GStrv)environment), "PWD", job->directory, TRUE);
  job->output = g_strdup_printf("%s/%u.txt", pool->output_folder, ++pool->started);
  job->deadline = g_get_monotonic_time() + (gint64)(MIN(pool->timeout, 1e9) * G_USEC_PER_SEC);

  g_autoptr(GError) error = NULL;
  int fd = open(job->output, O_WRONLY | O_CREAT | O_APPEND | O_CLOEXEC, 0600);
  if (fd < 0 || !g_spawn_async_with_fds(job->directory, arguments, variables,
                                        G_SPAWN_DO_NOT_REAP_CHILD | G_SPAWN_STDIN_FROM_DEV_NULL,
                                        set_up_child, pool, &job->pid, -1, fd, fd, &error)) {
    if (error) dprintf(fd, "error: %s\n", error->message);
    job->outcome = JOB_FAILED;
    job->code = 127;
  }
  if (fd >= 0) close(fd);
}

static void poll_job(Job *job) {
  int status = 0;
  pid_t ended = waitpid(job->pid, &status, WNOHANG);
  if (ended == job->pid) {
    job->code = WIFEXITED(status) ? WEXITSTATUS(status) : WTERMSIG(status);
    job->outcome = !WIFEXITED(status) ? JOB_CRASHED : job->code ? JOB_FAILED : JOB_PASSED;
  } else if (g_get_monotonic_time() > job->deadline) {
    job->outcome = JOB_TIMED_OUT;
  }
}

void job_pool_run(JobPool *pool, const char *const *prefix, const char *const *environment,
                  const GPtrArray *jobs) {
  signal(SIGCHLD, SIG_DFL); // Where it is inherited as ignored, no exit status could be read.
  g_autoptr(GPtrArray) running = g_ptr_array_new();
  gint64 next_tick = g_get_monotonic_time() + G_USEC_PER_SEC;
  bool timed_out = false;
  for (guint next = 0; (next < jobs->len || running->len) && !timed_out && !interrupt_pending();) {
    while (next < jobs->len && running->len < (guint)MAX(pool->parallel, 1)) {
      Job *job = jobs->pdata[next++];
      start(pool, prefix, environment, job);
      if (job->outcome == JOB_NOT_RUN) g_ptr_array_add(running, job);
    }
    g_usleep(POLL_MICROSECONDS);
    for (guint i = running->len; i-- > 0;) {
      Job *job = running->pdata[i];
      poll_job(job);
      timed_out |= job->outcome == JOB_TIMED_OUT;
      if (job->outcome != JOB_NOT_RUN) g_ptr_array_remove_index(running, i);
    }
    if (g_get_monotonic_time() < next_tick) continue;
    pool->tick(pool->tick_data);
    next_tick += G_USEC_PER_SEC;
  }
  if (timed_out || interrupt_pending()) end_descendants(pool);
}
