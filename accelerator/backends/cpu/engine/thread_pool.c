// The launching thread posts its grid and starts on it at once. It later waits only for helpers
// that did join, so a small launch never waits for one to wake up. Nothing is ever torn down, which
// lets static destructors launch kernels.
#include "thread_pool.h"

#include "grid.h"
#include "spin.h"

#include <pthread.h>
#include <signal.h>

// Launches come in bursts, and waking a thread takes longer than a small kernel. So a helper with
// no work polls for more for WATCH_TIME nanoseconds before it sleeps.
enum { WATCH_TIME = 50000, MAX_EXTRA_THREADS = 1024 };

typedef struct Job {
  Grid *grid;
  unsigned vacancies;
  atomic_uint helpers; // Those at work on it now.
  struct Job *next;
} Job;

typedef struct {
  pthread_mutex_t lock;
  pthread_cond_t posted, left;
  Job *jobs;
  unsigned threads, busy;
  atomic_uint postings;
} Pool;

#define EMPTY_POOL                                                                                 \
  {.lock = PTHREAD_MUTEX_INITIALIZER,                                                              \
   .posted = PTHREAD_COND_INITIALIZER,                                                             \
   .left = PTHREAD_COND_INITIALIZER}

static Pool pool = EMPTY_POOL;

// Returns when `*value` is no longer `seen`, or WATCH_TIME has passed.
static void watch(const atomic_uint *value, unsigned seen) {
  long long end = spin_now() + WATCH_TIME;
  while (*value == seen && spin_now() < end) continue;
}

static Job *find_job(Worker *worker) {
  for (Job *job = pool.jobs; job; job = job->next) {
    const Grid *grid = job->grid;
    unsigned warps = (grid->block_threads + DEVICE_WARP_SIZE - 1) / DEVICE_WARP_SIZE;
    if (job->vacancies && grid->next_block < grid->blocks && grid->fault == accSuccess &&
        stacks_reserve(&worker->stacks, grid->in_loops ? 1 : warps))
      return job;
  }
  return NULL;
}

// These two are called with the lock held, and release it meanwhile.
static void help(Job *job, Worker *worker) {
  job->vacancies--;
  job->helpers++;
  pool.busy++;
  pthread_mutex_unlock(&pool.lock);
  grid_work(job->grid, worker);
  stacks_trim(&worker->stacks);
  pthread_mutex_lock(&pool.lock);
  pool.busy--;
  if (--job->helpers == 0) pthread_cond_broadcast(&pool.left);
}

static void await_posting(void) {
  unsigned seen = pool.postings;
  pthread_mutex_unlock(&pool.lock);
  watch(&pool.postings, seen);
  pthread_mutex_lock(&pool.lock);
  while (pool.postings == seen) pthread_cond_wait(&pool.posted, &pool.lock);
}

static void *helper_main(void *unused) {
  Worker *worker = worker_get();
  if (!worker) return unused;
  pthread_setname_np(pthread_self(), "acc worker");
  pthread_mutex_lock(&pool.lock);
  for (;;) {
    Job *job = find_job(worker);
    if (job)
      help(job, worker);
    else
      await_posting();
  }
}

// The program's signals are for its own threads, so a helper takes only those that it causes.
static bool add_thread(void) {
  static const int own_signals[] = {SIGSEGV, SIGBUS, SIGFPE, SIGILL, SIGTRAP, SIGPROF, SIGURG};
  sigset_t blocked, saved;
  sigfillset(&blocked);
  for (size_t i = 0; i < sizeof own_signals / sizeof *own_signals; i++)
    sigdelset(&blocked, own_signals[i]);
  pthread_sigmask(SIG_SETMASK, &blocked, &saved);
  pthread_t thread;
  bool added = pthread_create(&thread, NULL, helper_main, NULL) == 0;
  pthread_sigmask(SIG_SETMASK, &saved, NULL);
  if (added) pthread_detach(thread);
  pool.threads += added;
  return added;
}

static void announce(unsigned vacancies) {
  pool.postings++;
  if (vacancies >= pool.threads)
    pthread_cond_broadcast(&pool.posted);
  else
    while (vacancies--) pthread_cond_signal(&pool.posted);
}

static void add_helper(Grid *grid) {
  pthread_mutex_lock(&pool.lock);
  Job *job = pool.jobs;
  while (job && job->grid != grid) job = job->next;
  if (job) {
    if (!job->vacancies) job->vacancies = 1;
    unsigned most = (unsigned)settings_thread_count() + MAX_EXTRA_THREADS;
    if (pool.busy == pool.threads && pool.threads < most) add_thread();
    announce(1);
  }
  pthread_mutex_unlock(&pool.lock);
}

// A forked child has none of the threads, and starts again.
static void forget_threads(void) { pool = (Pool)EMPTY_POOL; }
static void watch_forks(void) { pthread_atfork(NULL, NULL, forget_threads); }

static void post(Job *job) {
  static pthread_once_t once = PTHREAD_ONCE_INIT;
  pthread_once(&once, watch_forks);
  pthread_mutex_lock(&pool.lock);
  while (pool.threads < job->vacancies && add_thread()) continue;
  job->next = pool.jobs;
  pool.jobs = job;
  announce(job->vacancies);
  pthread_mutex_unlock(&pool.lock);
}

// The job stays posted while helpers are at it, since one of them may yet ask for another.
static void withdraw(Job *job) {
  unsigned helpers = job->helpers;
  if (helpers) watch(&job->helpers, helpers);
  pthread_mutex_lock(&pool.lock);
  while (job->helpers) pthread_cond_wait(&pool.left, &pool.lock);
  Job **link = &pool.jobs;
  while (*link != job) link = &(*link)->next;
  *link = job->next;
  pthread_mutex_unlock(&pool.lock);
}

void thread_pool_run(Grid *grid, Worker *worker) {
  grid->starved = add_helper;
  if (grid->blocks == 1) {
    grid_work(grid, worker);
    return;
  }
  uint64_t threads = grid->watch ? 1 : (uint64_t)settings_thread_count();
  Job job = {.grid = grid,
             .vacancies = (unsigned)(grid->blocks < threads ? grid->blocks : threads) - 1};
  post(&job);
  grid_work(grid, worker);
  withdraw(&job);
}
