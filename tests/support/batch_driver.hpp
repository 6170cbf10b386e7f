#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/engine/batch.hpp"
#include "support/rows.hpp"

namespace test {

/// A `Batch` in the host's memory, with logits and outputs for it. Each call is one of the batch's, and allocates
/// nothing of its own. The logits depend on the `turn` alone.
template <class Backend>
class BatchDriver {
 public:
  static constexpr int most_drafts = 4;

  decant::Batch<Backend> batch;

  BatchDriver(Backend& backend, int slots, int vocab)
      : batch(backend, slots, vocab),
        slots_(static_cast<std::size_t>(slots)),
        logits_(rows::make("flat", slots * (most_drafts + 1) * vocab + shifts, 1)),
        tokens_(slots_ * (most_drafts + 1)),
        statuses_(tokens_.size()),
        reports_(tokens_.size()),
        drafts_(slots_ * most_drafts),
        counts_(slots_),
        verdicts_(slots_) {}

  void step(int turn) { batch.step({at(turn), slots_, batch.vocab()}, outputs(slots_)); }

  void draft(int turn, int gamma, int index) {
    const decant::Logits logits{at(turn + 1) + index * batch.vocab(), slots_, batch.vocab(), gamma * batch.vocab()};
    batch.draft(logits, drafts(gamma), index);
  }

  void verify(int turn, int gamma) {
    const std::size_t places = slots_ * static_cast<std::size_t>(gamma + 1);
    decant::Drafts round = drafts(gamma);
    round.logits = decant::Logits{at(turn + 1), places - slots_, batch.vocab()};
    batch.verify({at(turn), places, batch.vocab()}, round, {outputs(places), verdicts_});
  }

  /// All the drafts, then their verification.
  void round(int turn, int gamma) {
    for (int index = 0; index < gamma; ++index) draft(turn, gamma, index);
    verify(turn, gamma);
  }

  /// All that a caller can see of the batch.
  std::vector<std::vector<int>> state() const {
    std::vector<std::vector<int>> seen{{static_cast<int>(batch.size())}};
    for (decant::Slot slot = 0; slot < batch.capacity(); ++slot) {
      if (!batch.contains(slot)) continue;
      const decant::Progress progress = batch.progress(slot);
      seen.push_back({slot, progress.length, static_cast<int>(progress.stop), static_cast<int>(progress.status)});
      seen.push_back(batch.output(slot));
    }
    return seen;
  }

 private:
  static constexpr int shifts = 251;

  const float* at(int turn) const { return logits_.data() + turn % shifts; }

  decant::Outputs outputs(std::size_t count) {
    return {
        .tokens = {tokens_.data(), count}, .statuses = {statuses_.data(), count}, .reports = {reports_.data(), count}};
  }

  decant::Drafts drafts(int gamma) {
    return {.gamma = gamma, .tokens = {drafts_.data(), slots_ * static_cast<std::size_t>(gamma)}, .counts = counts_};
  }

  std::size_t slots_;
  std::vector<float> logits_;
  std::vector<decant::Token> tokens_;
  std::vector<decant::Status> statuses_;
  std::vector<decant::Report> reports_;
  std::vector<decant::Token> drafts_;
  std::vector<std::int32_t> counts_;
  std::vector<decant::Verdict> verdicts_;
};

}
