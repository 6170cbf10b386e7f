// A round's arrays in the rig's memory, for tests that go through a `Batch`.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <vector>

#include "decant/decant.hpp"
#include "support/rig.hpp"
#include "support/stored.hpp"
#include "support/turns.hpp"

namespace test {

using Ints = std::vector<std::int32_t>;

class RoundArrays {
 public:
  static constexpr std::size_t top_width = 2;

  RoundArrays(std::size_t sequences, std::size_t gamma)
      : places_(gamma + 1),
        results{{.tokens = make<decant::Token>(sequences * places_),
                 .statuses = make<decant::Status>(sequences * places_),
                 .reports = make<decant::Report>(sequences * places_),
                 .top = make<decant::TokenLogprob>(sequences * places_ * top_width),
                 .top_width = top_width},
                make<decant::Verdict>(sequences),
                decant::no_token,
                make<std::int32_t>(sequences * places_)} {}

  template <class T>
  decant::Span<T> keep(const std::vector<T>& values) {
    const decant::Span<T> span = make<T>(values.size());
    Rig::upload<T>(span.data(), values);
    return span;
  }

  template <class T>
  static std::vector<T> read(decant::Span<T> span) {
    std::vector<T> values(span.size());
    Rig::download<T>(values.data(), span);
    return values;
  }

  decant::Verdict verdict(std::size_t sequence) const { return read(results.verdicts.subspan(sequence, 1))[0]; }
  Tokens tokens(std::size_t sequence) const { return listed(results.outputs.tokens, sequence); }
  Ints nodes(std::size_t sequence) const { return listed(results.nodes, sequence); }

 private:
  template <class T>
  decant::Span<T> make(std::size_t size) {
    const auto buffer = std::make_shared<Rig::Buffer<T>>(Rig::allocate<T>(size));
    memory_.push_back(buffer);
    return *buffer;
  }

  /// Without the padding at its end.
  Ints listed(decant::Span<std::int32_t> all, std::size_t sequence) const {
    Ints values = read(all.subspan(sequence * places_, places_));
    while (!values.empty() && values.back() == -1) values.pop_back();
    return values;
  }

  std::vector<std::shared_ptr<void>> memory_;
  std::size_t places_;

 public:
  decant::VerifyOutputs results;
};

/// A row whose best token is this one, by far.
inline Row row_for(decant::Token best, std::size_t vocab = 8) {
  Row row(vocab);
  row[static_cast<std::size_t>(best)] = 50;
  return row;
}

}
