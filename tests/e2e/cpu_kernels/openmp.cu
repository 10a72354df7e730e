// OpenMP's common directives in a kernel source. Prints what went wrong.
#include "../../contract/check.h"

#include <omp.h>

#include <initializer_list>

extern "C" int thread_by_host();
extern "C" void count_by_host(volatile int *unnamed, volatile int *named);

enum { kThreads = 3, kMost = 50 };

#define PRAGMA(text) _Pragma(#text)
// Each turn runs once, and the last one gives its value.
#define CHECK_LOOP(Count, count, clause)                                                           \
  do {                                                                                             \
    int runs[kMost] = {}, last = -1;                                                               \
    long sum = 0;                                                                                  \
    PRAGMA(omp parallel for num_threads(kThreads) reduction(+ : sum) lastprivate(last) clause)     \
    for (Count i = 5; i < static_cast<Count>(5 + 2 * (count)); i += 2) {                           \
      last = static_cast<int>((i - 5) / 2);                                                        \
      runs[last]++;                                                                                \
      sum += last + 1;                                                                             \
    }                                                                                              \
    for (int i = 0; i < kMost; i++) CHECK_EQ(runs[i], i < (count));                                \
    CHECK_EQ(sum, (count) * ((count) + 1) / 2);                                                    \
    if (count) CHECK_EQ(last, (count) - 1);                                                        \
  } while (0)

template <class Count> static void check_loops(int count) {
  CHECK_LOOP(Count, count, );
  CHECK_LOOP(Count, count, schedule(static, 4));
  CHECK_LOOP(Count, count, schedule(dynamic, 2));
  CHECK_LOOP(Count, count, schedule(guided));
  CHECK_LOOP(Count, count, if (count < 0));
}

static void check_team() {
  volatile int unnamed = 0, named = 0;
  int singles = 0, masters = 0, strangers = 0, sections = 0, total = 0, early = 0;
#pragma omp parallel num_threads(kThreads) reduction(+ : strangers, early)
  {
    strangers += thread_by_host() != omp_get_thread_num() || omp_get_num_threads() != kThreads;
    for (int i = 0; i < 20000; i++) {
      count_by_host(&unnamed, &named);
#pragma omp critical
      unnamed = unnamed + 1;
#pragma omp critical(named)
      named = named + 1;
    }
#pragma omp single
    singles++;
#pragma omp master
    masters++;
#pragma omp sections reduction(+ : sections)
    {
      sections += 1;
#pragma omp section
      sections += 2;
    }
#pragma omp for reduction(+ : total)
    for (int i = 0; i < kMost; i++) total++;
    early += total != kMost;
  }
  CHECK(unnamed == 2 * 20000 * kThreads && named == unnamed);
  CHECK(singles == 1 && masters == 1 && sections == 3 && !strangers && !early);
}

int main() {
  for (const int count : {0, 1, 2, 7, int{kMost}}) {
    check_loops<int>(count);
    check_loops<unsigned>(count);
    check_loops<long>(count);
    check_loops<size_t>(count);
  }
  check_team();
  return check_status();
}
