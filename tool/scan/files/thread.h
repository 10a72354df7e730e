// A thread for a job of a few milliseconds.
#pragma once

#include <glib.h>

// As g_thread_new, but returns once the thread runs. Linux often queues a new thread behind its
// parent, and takes up to 10 ms to move it; a parent that is woken goes straight to an idle core.
GThread *thread_start(const char *name, GThreadFunc job, void *data);
