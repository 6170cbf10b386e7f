// One step of a whole request: on the rig through the engine form, and by the numerics contract, slowly and plainly.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <vector>

#include "decant/engine/outputs.hpp"
#include "decant/engine/request.hpp"
#include "support/outcome.hpp"
#include "support/stored.hpp"

namespace test {

using Tokens = std::vector<decant::Token>;
using Mask = std::vector<std::uint32_t>;

struct Turn {
  Row row{};
  decant::Request request{};
  Tokens prompt{};
  Tokens output{};
  Mask mask{};      ///< The step's. Empty allows all.
  Mask own_mask{};  ///< That of the `RowState`.

  /// If set, the state has an index, which covers all but so many of the output's last tokens.
  std::optional<std::size_t> unindexed{};

  Tokens history() const;
};

struct Answer {
  Outcome outcome{};
  decant::StopReason stop = decant::StopReason::none;
  decant::Report report{};
  std::vector<decant::TokenLogprob> top{};  ///< Only those listed.
  Row distribution{};

  /// The tokens of the distribution, by id.
  Tokens kept() const;
};

/// Runs turns with rows of equal length as one batch, and leaves in their rows what the element type holds of them.
/// Throws if the logits are written, or a spare entry of the top list is not blank.
std::vector<Answer> answers(std::vector<Turn>& turns, Layout layout = {});
Answer answer(Turn turn);

/// Empty if they agree. Log-probabilities may differ by rounding.
std::string difference(const Answer& actual, const Answer& expected);

decant::Request request_of(const std::string& line);

/// The turn's request and history, for a failed check.
std::string describe(const Turn& turn);

namespace reference {

/// The row after the turn's masks and edits.
Row edited(const Turn& turn);

decant::StopReason stop_reason(const decant::Request& request, const Tokens& output);

/// For greedy, and for sampling with the temperature, top-k, top-p and min-p.
Answer answer(const Turn& turn);

/// The same, with this row in place of the result of the turn's masks and edits.
Answer answer_from(const Row& row, const Turn& turn);

}

/// Seeded choices that are the same on every platform.
class Dice {
 public:
  explicit Dice(std::uint64_t seed) : state_(seed) {}

  int below(int n);
  int between(int low, int high) { return low + below(high - low + 1); }
  bool one_in(int n) { return below(n) == 0; }

  template <class T>
  T pick(const std::vector<T>& values) {
    return values.at(static_cast<std::size_t>(below(static_cast<int>(values.size()))));
  }

  template <class T>
  T pick(std::initializer_list<T> values) {
    return pick(std::vector<T>(values));
  }

  /// Between `fewest` and `most` tokens of the pool, with repeats.
  Tokens tokens(const Tokens& pool, int fewest, int most);

  /// Bans about a quarter. The bits past the vocabulary are random too.
  Mask mask(int vocab);

  /// Each edit is on in one request of `rarity`. Its tokens come from the pool, and its phrases often match the
  /// history.
  decant::Request request(const Tokens& pool, const Tokens& history, std::size_t output_length, int rarity = 4);

  decant::Thinking thinking(const Tokens& pool);

 private:
  Tokens phrase(const Tokens& pool, const Tokens& history);
  decant::Decoding decoding();

  std::uint64_t state_;
};

/// The first n tokens of a row's ranking.
Tokens best_tokens(const Row& row, std::size_t n);

}
