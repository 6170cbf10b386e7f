// Which ids a rank holds, and where its logits for them lie.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <optional>
#include <vector>

#include "decant/core/checks.hpp"
#include "decant/core/numerics/rank.hpp"
#include "decant/core/view.hpp"

namespace decant { inline namespace DECANT_ABI {

/// A rank's part of the vocabulary: the ids from `first` on.
struct Shard {
  Count first = 0;
  Count length = 0;  ///< Without any padding. It may be 0.
  Count vocab = 0;   ///< Of all ranks together.
};

namespace detail::sharded {

/// The shards of all ranks, in the order of the ranks. They must hold each id once.
DECANT_LAZY
std::optional<Error> validate_partition(const std::vector<Shard>& shards) {
  constexpr ErrorCode shape = ErrorCode::invalid_shape;
  Checks checks;
  const std::int64_t vocab = shards[0].vocab;
  checks.within("rank 0: vocab", vocab, 1, limits::vocab, shape);
  std::vector<std::size_t> order;
  for (std::size_t rank = 0; rank < shards.size() && checks.passed(); ++rank) {
    const Shard& shard = shards[rank];
    checks
        .that(shard.vocab == vocab, shape, "rank ", rank, " has a vocabulary of ", shard.vocab, ", and rank 0 of ",
              vocab)
        .that(shard.length == 0 || (shard.length > 0 && shard.first >= 0 && shard.first <= vocab - shard.length), shape,
              "rank ", rank, " has ", shard.length, " ids from ", shard.first,
              " on, which do not lie in a vocabulary of ", vocab, "; leave any padding out of the length");
    if (shard.length > 0) order.push_back(rank);
  }
  if (!checks.passed()) return checks.error();
  std::sort(order.begin(), order.end(),
            [&](std::size_t a, std::size_t b) { return shards[a].first < shards[b].first; });
  std::int64_t next = 0;
  std::size_t before = 0;
  for (const std::size_t rank : order) {
    checks.that(shards[rank].first <= next, shape, "of ", shards.size(), " ranks, none holds the id ", next)
        .that(shards[rank].first >= next, shape, "the ranks ", before, " and ", rank, " both hold the id ",
              shards[rank].first);
    before = rank;
    next = shards[rank].first + shards[rank].length;
  }
  return checks
      .that(next == vocab, shape, "of ", shards.size(), " ranks, none holds the id ", next,
            "; leave any padding out of vocab")
      .error();
}

/// Checks the logits that a rank is given. An empty shard reads none, and needs only their number of rows and their
/// type.
inline std::optional<Error> validate_slice(const Logits& logits, const Shard& shard) {
  constexpr ErrorCode shape = ErrorCode::invalid_shape;
  if (shard.length == 0) {
    return Checks()
        .within("logits: rows", logits.rows(), 1, limits::rows, shape)
        .within("logits: element", static_cast<int>(logits.element()), 0, static_cast<int>(Element::f64), shape)
        .error();
  }
  return Checks()
      .also(validate(logits))
      .that(logits.vocab() >= shard.length, shape, "logits has ", logits.vocab(), " tokens in a row; this rank holds ",
            shard.length)
      .that(logits.vocab() != shard.vocab || shard.first == 0, shape,
            "logits has rows as long as the whole vocabulary; ", "pass this rank's ", shard.length,
            " tokens of each, from the id ", shard.first, " on, with the rows' stride")
      .error();
}

inline Count checked_vocab(Count vocab, const Shard& shard) {
  Checks()
      .that(vocab == shard.vocab, ErrorCode::invalid_shape, "vocab is ", vocab,
            "; it, or a model's vocab_size(), must be that of all ranks together, ", shard.vocab)
      .raise();
  return vocab;
}

/// Jobs are made for `whole`: rows of the whole vocabulary, which have no memory unless they are gathered. This
/// leads from such a row to the rank's own part of it.
///
/// A back end scans groups of 256 ids, and their noise goes by those groups. So it gets the *body* of the slice, which
/// starts at a multiple of 256. The few ids before that are the *edge*.
struct Slice {
  Logits whole;
  Logits own;
  Token first = 0;
  Token body = 0;
  Token end = 0;

  Slice() = default;
  Slice(const Logits& whole_rows, const Logits& own_rows, const Shard& shard)
      : whole(whole_rows),
        own(own_rows),
        first(shard.length == 0 ? 0 : static_cast<Token>(shard.first)),
        end(first + static_cast<Token>(shard.length)) {
    body = lesser(groups_in(first) * group_size, end);
  }

  DECANT_HOST_DEVICE std::int64_t row_of(const Source& source) const {
    const auto offset = address(source.logits) - address(whole.data());
    return static_cast<std::int64_t>(offset / (static_cast<std::size_t>(whole.vocab()) * size_of(whole.element())));
  }

  /// The same row, which can be read at the rank's own ids and at no others.
  DECANT_HOST_DEVICE Source readable(Source source) const {
    if (source.logits != nullptr && first < end) source.logits = at(source, 0);
    return source;
  }

  /// A row whose token 0 is the body's first. It is idle if there is no body.
  DECANT_HOST_DEVICE Source body_of(const Source& source) const {
    if (source.logits == nullptr || body == end) return {};
    return {at(source, body), source.mask == nullptr ? nullptr : source.mask + body / 32, end - body, source.element};
  }

 private:
  DECANT_HOST_DEVICE static std::uintptr_t address(const void* pointer) {
    return reinterpret_cast<std::uintptr_t>(pointer);
  }

  DECANT_HOST_DEVICE const void* at(const Source& source, Token id) const {
    const std::uintptr_t offset = static_cast<std::uintptr_t>(std::int64_t{id} - first) * size_of(source.element);
    // NOLINTNEXTLINE(performance-no-int-to-ptr): id 0 lies before the array, where no pointer may be formed
    return reinterpret_cast<const void*>(address(own.row(row_of(source))) + offset);
  }
};

}
}}
