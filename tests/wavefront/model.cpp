// Runs cases.h on the HIP backend's warp layer, over a model of wavefronts with a given number of
// lanes.
//
// Each thread is a coroutine that stops at every primitive. As on the hardware, a wavefront then
// serves only the lanes that are at one place in the code, and the others are inactive. It takes
// the earliest place, so that lanes join again after a branch or a loop. Wavefronts take turns.
#include <acc/hip/engine.h>

#include <acc/detail/operators.h>
#include <acc/neutral/collectives/block_reduce.h>
#include <acc/neutral/collectives/block_scan.h>
#include <acc/neutral/collectives/warp.h>
#include <acc/neutral/groups/folds.h>

#include "cases.h"

#include <ucontext.h>

#include <cstdlib>
#include <vector>

namespace {

enum class State { running, atPrimitive, atBarrier, done };

struct Thread {
  ucontext_t context;
  std::vector<char> stack = std::vector<char>(256 << 10);
  State state = State::running;
  std::vector<void *> place; // The return addresses, from the outermost.
  unsigned word = 0;
};

unsigned lanes, current;
std::vector<Thread> threads;
ucontext_t scheduler;
void *const *outermost_frame[1024];
const Case *running_case;
Results results;

// What the lanes that are being served brought.
unsigned long long active;
unsigned words[64];

void stop(State state, unsigned word) {
  Thread &self = threads[current];
  self.place.clear();
  for (auto frame = static_cast<void *const *>(__builtin_frame_address(0));
       frame != outermost_frame[current]; frame = static_cast<void *const *>(frame[0]))
    self.place.insert(self.place.begin(), frame[1]);
  self.state = state;
  self.word = word;
  swapcontext(&self.context, &scheduler);
}

void run_thread() {
  outermost_frame[current] = static_cast<void *const *>(__builtin_frame_address(0));
  running_case->function(results[current]);
  threads[current].state = State::done;
}

void resume(unsigned rank) {
  current = rank;
  threadIdx = {rank % blockDim.x, rank / blockDim.x, 0};
  swapcontext(&scheduler, &threads[rank].context);
}

// Returns false if no lane of the wavefront that starts at `first` is at a primitive.
bool serve(unsigned first) {
  const unsigned count = std::min<unsigned>(lanes, threads.size() - first);
  const Thread *earliest = nullptr;
  for (unsigned lane = 0; lane < count; ++lane) {
    const Thread &each = threads[first + lane];
    if (each.state == State::atPrimitive && (!earliest || each.place < earliest->place))
      earliest = &each;
  }
  active = 0;
  for (unsigned lane = 0; earliest && lane < count; ++lane) {
    const Thread &each = threads[first + lane];
    if (each.state == State::atPrimitive && each.place == earliest->place) active |= 1ULL << lane;
    words[lane] = each.word;
  }
  for (unsigned lane = 0; lane < count; ++lane)
    if (active >> lane & 1) resume(first + lane);
  return earliest != nullptr;
}

// Returns false if all threads have ended.
bool release_barrier() {
  std::vector<unsigned> waiting;
  for (unsigned rank = 0; rank < threads.size(); ++rank)
    if (threads[rank].state == State::atBarrier) waiting.push_back(rank);
  for (const unsigned rank : waiting) resume(rank);
  return !waiting.empty();
}

void run_block(const Case &chosen) {
  running_case = &chosen;
  blockDim = chosen.shape;
  threads = std::vector<Thread>(size_of(chosen));
  for (unsigned rank = 0; rank < threads.size(); ++rank) {
    ucontext_t &context = threads[rank].context;
    getcontext(&context);
    context.uc_stack = {threads[rank].stack.data(), 0, threads[rank].stack.size()};
    context.uc_link = &scheduler;
    makecontext(&context, run_thread, 0);
    resume(rank);
  }
  for (bool moved = true; moved; moved = moved || release_barrier()) {
    moved = false;
    for (unsigned first = 0; first < threads.size(); first += lanes) moved |= serve(first);
  }
}

} // namespace

namespace accDetail::wavefront {

unsigned lane() { return current % lanes; }

unsigned long long ballot(bool predicate) {
  stop(State::atPrimitive, predicate);
  unsigned long long yes = 0;
  for (unsigned other = 0; other < lanes; ++other) yes |= (words[other] ? 1ULL : 0) << other;
  return yes & active;
}

unsigned permute(unsigned word, unsigned source) {
  stop(State::atPrimitive, word);
  return active >> source % lanes & 1 ? words[source % lanes] : 0;
}

void order() { stop(State::atPrimitive, 0); }
void pause() { stop(State::atPrimitive, 0); }
void barrier() { stop(State::atBarrier, 0); }

} // namespace accDetail::wavefront

int main(int count, char **arguments) {
  lanes = count == 2 ? static_cast<unsigned>(std::strtoul(arguments[1], nullptr, 10)) : 0;
  if (lanes != 32 && lanes != 64) return 2;
  for (const Case &each : cases) {
    for (Row &row : results) row = {};
    run_block(each);
    print(each, results);
  }
}
