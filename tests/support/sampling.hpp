// Calls to `decant::sample` on the rig, with inputs and results in the host's memory.
#pragma once

#include <cstdint>
#include <ostream>
#include <vector>

#include "decant/core/decoding.hpp"
#include "support/outcome.hpp"
#include "support/reference.hpp"
#include "support/script.hpp"
#include "support/stored.hpp"

namespace test {

/// A size for this rig: an emulator gets the second.
inline int scaled(int native, int emulated) { return Rig::is_emulated() ? emulated : native; }

/// A call's outputs, in the rig's memory.
struct Outputs {
  /// What they hold until something writes them.
  static constexpr Outcome unwritten{-7, static_cast<decant::Status>(-7)};

  explicit Outputs(std::int64_t rows);
  std::vector<Outcome> fetch() const;

  Rig::Buffer<decant::Token> tokens;
  Rig::Buffer<decant::Status> statuses;
};

std::vector<Outcome> outcomes(const decant::Logits& logits, const decant::Decoding& decoding,
                              std::uint64_t position = 0);

/// The outcome of one f32 row.
Outcome outcome(const Row& row, const decant::Decoding& decoding, std::uint64_t position = 0);

/// An outcome, with the number and the weight of the kept tokens. Both are 0 in a failed row.
struct Report {
  Outcome outcome;
  std::int64_t kept = 0;
  std::uint64_t weight = 0;

  bool operator==(const Report&) const = default;

  friend std::ostream& operator<<(std::ostream& out, const Report& report) {
    return out << report.outcome << " of " << report.kept << " that weigh " << report.weight;
  }
};

/// The steps that these options stand for.
std::vector<Step> steps_of(const decant::Sampled& options);

/// Runs the steps as a chain. Row i draws with the noise's `stream + i`.
std::vector<Report> reports(const decant::Logits& logits, const std::vector<Step>& steps,
                            const reference::Noise& noise = {}, bool greedy = false);

/// What the reference reports for one row.
Report expected_report(const Row& row, const std::vector<Step>& steps, const reference::Noise& noise = {},
                       bool greedy = false);

}
