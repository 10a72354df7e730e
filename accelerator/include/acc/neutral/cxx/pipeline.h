// Pipelines. Copies are done at once, so all that is left is to keep producers and consumers in
// step. Batch n uses stage n % stages, and each stage counts its commits and releases for ever.
#ifndef ACC_NEUTRAL_CXX_PIPELINE_H
#define ACC_NEUTRAL_CXX_PIPELINE_H

#include <acc/neutral/cxx/barrier.h>

namespace accDetail {

using Count = acc::cxx::atomic<unsigned long long>;

struct PipelineStage {
  Count commits, releases;
};

struct PipelineMembers {
  Count producers, consumers, remaining;
};

} // namespace accDetail

namespace acc::cxx {

enum class pipeline_role { producer, consumer };

template <thread_scope Scope_, ::std::uint8_t Stages_> struct pipeline_shared_state {
  accDetail::PipelineMembers members_;
  accDetail::PipelineStage stages_[Stages_];
};

template <thread_scope Scope_> class pipeline {
public:
  // For make_pipeline. Every thread of the group calls it.
  template <class Group_, ::std::uint8_t Stages_>
  pipeline(const Group_ &group, pipeline_shared_state<Scope_, Stages_> *state, bool produces,
           bool consumes)
      : members_(&state->members_), stages_(state->stages_), stageCount_(Stages_) {
    group.sync(); // The state may have served an earlier pipeline.
    if (group.thread_rank() == 0) new (state) pipeline_shared_state<Scope_, Stages_>();
    group.sync();
    members_->producers += produces;
    members_->consumers += consumes;
    ++members_->remaining;
    group.sync();
    producers_ = members_->producers;
    consumers_ = members_->consumers;
  }

  pipeline(pipeline &&other) noexcept
      : members_(other.leave_()), stages_(other.stages_), stageCount_(other.stageCount_),
        producers_(other.producers_), consumers_(other.consumers_), produced_(other.produced_),
        consumed_(other.consumed_) {}

  ~pipeline() { quit(); }

  // Whether the caller was the last thread to hold the shared state.
  bool quit() { return members_ && --leave_()->remaining == 0; }

  void producer_acquire() {
    reach_(stage_(produced_).releases, produced_ / stageCount_ * consumers_);
  }

  void consumer_wait() {
    reach_(stage_(consumed_).commits, (consumed_ / stageCount_ + 1) * producers_);
  }

  void producer_commit() {
    accDetail::engine::noteProgress();
    ++stage_(produced_++).commits;
  }

  void consumer_release() { ++stage_(consumed_++).releases; }

private:
  accDetail::PipelineMembers *leave_() {
    accDetail::PipelineMembers *const left = members_;
    members_ = nullptr;
    return left;
  }

  accDetail::PipelineStage &stage_(unsigned long long batch) {
    return stages_[batch % stageCount_];
  }

  static void reach_(const accDetail::Count &count, unsigned long long goal) {
    accDetail::waitUntil([&] { return count >= goal; });
  }

  accDetail::PipelineMembers *members_;
  accDetail::PipelineStage *stages_;
  unsigned long long stageCount_, producers_ = 0, consumers_ = 0, produced_ = 0, consumed_ = 0;
};

// A thread never has to wait for itself.
template <> class pipeline<thread_scope_thread> {
public:
  bool quit() { return true; }
  void producer_acquire() {}
  void producer_commit() {}
  void consumer_wait() {}
  void consumer_release() {}
};

inline pipeline<thread_scope_thread> make_pipeline() { return {}; }

template <::std::uint8_t Pending_>
void pipeline_consumer_wait_prior(pipeline<thread_scope_thread> &) {}

template <thread_scope Scope_>
void pipeline_producer_commit(pipeline<thread_scope_thread> &, barrier<Scope_> &) {}

template <class Group_, thread_scope Scope_, ::std::uint8_t Stages_>
pipeline<Scope_> make_pipeline(const Group_ &group, pipeline_shared_state<Scope_, Stages_> *state) {
  return {group, state, true, true};
}

template <class Group_, thread_scope Scope_, ::std::uint8_t Stages_>
pipeline<Scope_> make_pipeline(const Group_ &group, pipeline_shared_state<Scope_, Stages_> *state,
                               pipeline_role role) {
  return {group, state, role == pipeline_role::producer, role == pipeline_role::consumer};
}

template <class Group_, thread_scope Scope_, ::std::uint8_t Stages_>
pipeline<Scope_> make_pipeline(const Group_ &group, pipeline_shared_state<Scope_, Stages_> *state,
                               size_t producers) {
  const bool produces = group.thread_rank() < producers;
  return {group, state, produces, !produces};
}

} // namespace acc::cxx

#endif
