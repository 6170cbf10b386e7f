#include "server.hpp"

#include <algorithm>
#include <stdexcept>
#include <string>
#include <variant>

namespace bench {
namespace {

/// A grammar that has its mask ready.
struct FixedMask {
  std::vector<std::int32_t> words;

  void allow(decant::Span<std::int32_t> mask) const { std::copy(words.begin(), words.end(), mask.begin()); }
  static void advance(decant::Token /*token*/) {}
  static void rewind(std::size_t /*count*/) {}
};

}

Workload workload_of(const served::Case& served_case) {
  return {decant::parse<decant::Request>(served_case.line), served_case.prompt, served_case.output, served_case.mask};
}

std::vector<decant::Token> history_for(const RowSet& set, std::size_t row, const Workload& workload) {
  return served::history(set.widened(row), workload.prompt + workload.output, row);
}

Server::Server(const RowSet& set, const Workload& workload)
    : set_(set),
      batch_(host_, set.count(), set.vocab()),
      output_(workload.output),
      tokens_(set.count()),
      statuses_(set.count()),
      reports_(set.count()),
      top_(set.count() * static_cast<std::size_t>(workload.request.logprobs.top)),
      distribution_(workload.one_distribution ? set.vocab() : 0),
      distribution_rows_(workload.one_distribution ? 1 : 0) {
  decant::Request request = workload.request;
  request.stop.max_new_tokens = workload.output + 2 * steps_to_rewind;
  for (std::size_t row = 0; row < set.count(); ++row) {
    if (auto* const sampled = std::get_if<decant::Sampled>(&request.decoding)) sampled->stream = row;
    const std::vector<std::int32_t> mask = served::mask(workload.mask, static_cast<int>(set.vocab()), row);
    if (workload.mask != served::Mask::none && !workload.by_constraint)
      mask_.insert(mask_.end(), mask.begin(), mask.end());
    const std::vector<decant::Token> history = history_for(set, row, workload);
    const decant::Span<const decant::Token> all(history);
    batch_.admit(request, all.first(static_cast<std::size_t>(workload.prompt)),
                 all.last(static_cast<std::size_t>(workload.output)),
                 workload.by_constraint ? FixedMask{mask} : decant::AnyConstraint());
  }
}

void Server::operator()(std::size_t /*first*/, std::uint64_t /*position*/) {
  const std::size_t rows = tokens_.size();
  batch_.step(set_.logits(0, rows),
              {.tokens = tokens_,
               .statuses = statuses_,
               .reports = reports_,
               .top = top_,
               .distribution = distribution_,
               .distribution_rows = distribution_rows_},
              mask_.empty() ? decant::Bitmask() : decant::Bitmask(mask_, rows));
  for (const decant::Status status : statuses_) {
    if (status != decant::Status::ok) throw std::runtime_error("a step's status is " + std::string(to_string(status)));
  }
  if (++steps_ % steps_to_rewind != 0) return;
  for (decant::Slot slot = 0; slot < batch_.size(); ++slot) batch_.rewind(slot, batch_.progress(slot).length - output_);
}

}
