// A `Batch` whose slots all run one kind of request.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/decant.hpp"
#include "row_set.hpp"
#include "served.hpp"

namespace bench {

inline constexpr std::size_t usual_slots = 16;

struct Workload {
  decant::Request request{};
  int prompt = 64;
  int output = 64;
  served::Mask mask = served::Mask::none;
  bool by_constraint = false;     ///< Each slot's `Constraint` gives the mask, and not a `Bitmask`.
  bool one_distribution = false;  ///< The first row's `distribution` is wanted.
};

Workload workload_of(const served::Case& served_case);

/// The prompt and the output of the slot that reads this row.
std::vector<decant::Token> history_for(const RowSet& set, std::size_t row, const Workload& workload);

/// Slot i reads row i of the set, and draws from a stream of its own.
class Server {
 public:
  Server(const RowSet& set, const Workload& workload);

  /// One step. Every so often it takes back all its steps, so that the histories stay as they were made.
  void operator()(std::size_t first, std::uint64_t position);

  decant::Span<const decant::Token> tokens() const { return tokens_; }

 private:
  static constexpr int steps_to_rewind = 32;

  const RowSet& set_;
  decant::Host host_;
  decant::Batch<decant::Host> batch_;
  int output_;
  int steps_ = 0;
  std::vector<std::int32_t> mask_;
  std::vector<decant::Token> tokens_;
  std::vector<decant::Status> statuses_;
  std::vector<decant::Report> reports_;
  std::vector<decant::TokenLogprob> top_;
  std::vector<float> distribution_;
  std::vector<std::int32_t> distribution_rows_;
};

}
