#include "script.hpp"

#include <algorithm>
#include <bit>
#include <cmath>

#include "decant/engine/text/parse.hpp"

namespace bench {
namespace {

/// The turns together have at least so many rows.
constexpr std::size_t least_rows = 32;

std::vector<float> make_row(const std::string& shape, int vocab, std::uint64_t seed) {
  return shape == "equal" ? std::vector<float>(static_cast<std::size_t>(vocab), 1) : rows::make(shape, vocab, seed);
}

/// A drafter's opinion of a row: each logit is off by up to a half.
std::vector<float> blurred(std::vector<float> row, std::uint64_t seed) {
  for (float& logit : row) logit += static_cast<float>(rows::splitmix64(seed) >> 40) * 0x1p-24F - 0.5F;
  return row;
}

template <class T>
void append_bytes(std::vector<std::byte>& to, const std::vector<T>& values) {
  const auto* const bytes = reinterpret_cast<const std::byte*>(values.data());
  to.insert(to.end(), bytes, bytes + values.size() * sizeof(T));
}

void append_row(std::vector<std::byte>& to, const std::vector<float>& row, decant::Element element) {
  if (element == decant::Element::f32) return append_bytes(to, row);
  std::vector<std::uint16_t> rounded(row.size());
  std::ranges::transform(row, rounded.begin(), [](float logit) {
    const auto bits = std::bit_cast<std::uint32_t>(logit);
    return static_cast<std::uint16_t>((bits + 0x7fff + (bits >> 16 & 1)) >> 16);  // To the nearest, and ties to even.
  });
  append_bytes(to, rounded);
}

Sequence make_sequence(const served::Case& served, const std::vector<float>& row, std::size_t index, std::size_t room) {
  const std::vector<decant::Token> history = served::history(row, served.prompt + served.output, index);
  Sequence sequence{decant::parse<decant::Request>(served.line),
                    {history.begin(), history.begin() + served.prompt},
                    {history.begin() + served.prompt, history.end()}};
  sequence.request.stop.max_new_tokens = sequence.output.size() + room;
  // Real requests do not share their noise.
  if (auto* const sampled = std::get_if<decant::Sampled>(&sequence.request.decoding)) sampled->stream = index;
  return sequence;
}

decant::Token nth_best(std::vector<float> row, std::size_t n) {
  for (; n > 0; --n) *std::ranges::max_element(row) = -INFINITY;
  return static_cast<decant::Token>(std::ranges::max_element(row) - row.begin());
}

std::size_t places_of(const Case& which) {
  return which.kind == Kind::tree ? tree_nodes : which.is_verification() ? grouped_rows : 1;
}

}

std::size_t rows_of(const Case& which, int asked) {
  const std::size_t group = which.kind == Kind::beam ? grouped_rows : places_of(which);
  return (static_cast<std::size_t>(asked) + group - 1) / group * group;
}

Rows::Rows(const Options& options, int tokens, std::size_t rows)
    : vocab(tokens), per_step(rows), turns((least_rows + rows - 1) / rows), shapes(options.shapes.size()) {
  for (std::size_t i = 0; i < turns * per_step; ++i) {
    const bool odd = i % per_step == 0 && !options.odd_row.empty();
    all.push_back(make_row(odd ? options.odd_row : options.shapes[i % shapes], vocab, 1000 + i));
  }
}

Script::Script(const Case& which, const Rows& source, const std::string& element_name, std::size_t step_count)
    : kind(which.kind),
      element(element_name == "bf16" ? decant::Element::bf16 : decant::Element::f32),
      vocab(static_cast<std::size_t>(source.vocab)),
      rows(source.per_step),
      turns(std::min(source.turns, step_count)),
      steps(step_count) {
  const std::size_t places = places_of(which);
  const bool masked =
      std::ranges::any_of(which.requests, [](const served::Case& served) { return served.mask != served::Mask::none; });
  logits.reserve(turns * rows * vocab * sizeof(float));
  for (std::size_t i = 0; i < turns * rows; ++i) {
    const std::vector<float>& row = source.all[i];
    append_row(logits, row, element);
    if (which.requests.empty()) continue;

    // In a mix, each request meets every shape before the next one's turn.
    const std::size_t sequence = i / places;
    const served::Case& served =
        which.requests[sequence * places / std::max(places, source.shapes) % which.requests.size()];
    if (i % places == 0) sequences.push_back(make_sequence(served, row, sequence, steps * places + 1));
    if (const std::size_t node = i % places; kind == Kind::tree) {
      tree_tokens.push_back(node == 0 ? decant::no_token
                                      : nth_best(source.all[i - node + (node - 1) / 2], (node - 1) % 2));
    } else if (node + 1 < places) {
      append_row(drafter_logits, blurred(row, i), element);
    }
    if (masked) {
      const std::vector<std::int32_t> mask = served::mask(served.mask, source.vocab, i);
      masks.insert(masks.end(), mask.begin(), mask.end());
    }
  }
}

}
