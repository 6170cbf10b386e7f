// Which slot and which row of logits each sequence of a step has.
#pragma once

#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <numeric>
#include <utility>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/engine/slots/state.hpp"

namespace decant { inline namespace DECANT_ABI {

/// The sequences of one call of a `Batch`, in place of those that `arrange` gave. The arrays lie in the back end's
/// memory and are read when the work runs, so a captured graph follows them.
struct RowMap {
  Span<const Slot> slots{};  ///< Each sequence's slot. One that the batch does not have, such as `no_slot`, is idle.

  /// Optional: each sequence's row of logits, as in `Inputs::rows`. Without it sequence i has row i.
  Span<const std::int32_t> rows{};
};

namespace detail {

/// A call's sequences, as its jobs read them.
struct Sequences {
  Span<const Slot> slots;  // Each is a slot of the batch that no other sequence is served from, or `no_slot`.
  Span<const std::int32_t> rows;
  std::int64_t rows_given;  // For `verify`, blocks of rows.

  /// A sequence that points past the logits fails, but that is no fault of its request, so its slot stays as it is.
  DECANT_HOST_DEVICE Slot slot_to_advance(std::int64_t sequence) const {
    const Slot slot = slots[sequence];
    return rows[sequence] < rows_given ? slot : no_slot;
  }
};

/// Copies a caller's `RowMap`, which the host cannot check. The sequences that name one slot together would append to
/// it at once, so each gets a row past the last.
struct CheckMapJob {
  RowMap given;
  Slot* slots;
  std::int32_t* rows;
  Span<std::uint32_t> claims;  // For each slot.

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t /*task*/, Team& team) const {
    const std::size_t count = given.slots.size();
    const auto served = [&](std::size_t i) { return slots[i] != no_slot && rows[i] >= 0; };
    team.each(count, [&](std::size_t i) {
      const Slot slot = given.slots[i];
      rows[i] = given.rows.empty() ? static_cast<std::int32_t>(i) : given.rows[i];
      slots[i] = slot >= 0 && slot < Count(claims.size()) ? slot : no_slot;
      if (slots[i] != no_slot) Team::exchange(claims[slot], 0);
    });
    team.each(count, [&](std::size_t i) {
      if (served(i)) Team::fetch_add(claims[slots[i]], 1);
    });
    team.each(count, [&](std::size_t i) {
      if (served(i) && claims[slots[i]] > 1) rows[i] = INT32_MAX;
      // An idle sequence would read the slot's stop reason while another writes it.
      if (slots[i] != no_slot && rows[i] < 0 && claims[slots[i]] != 0) slots[i] = no_slot;
    });
  }
};

/// What `Batch::arrange` last gave, in the host's memory and the back end's; and room for a checked `RowMap`.
template <Backend B>
class Arrangement {
 public:
  /// At first sequence i has slot i and row i.
  Arrangement(B& backend, std::size_t capacity)
      : lists_(first_lists(capacity)),
        arranged_(uploaded(backend, lists_)),
        mapped_(backend.template allocate<std::int32_t>(2 * capacity)),
        claims_(backend.template allocate<std::uint32_t>(capacity)) {}

  /// The slots are the batch's, or `no_slot`.
  void set(B& backend, Span<const Slot> slots, Span<const std::int32_t> rows) {
    Checks()
        .within("the number of sequences", Count(slots.size()), 0, Count(capacity()), ErrorCode::invalid_shape)
        .size_or_empty("rows", rows.size(), slots.size())
        .raise();
    std::vector<std::int32_t> lists = first_lists(capacity());
    for (std::size_t i = 0; i < capacity(); ++i) lists[i] = i < slots.size() ? slots[i] : no_slot;
    std::copy(rows.begin(), rows.end(), lists.begin() + Count(capacity()));
    std::int64_t rows_needed = 0;
    for (std::size_t i = 0; i < rows.size(); ++i) {
      if (slots[i] != no_slot) rows_needed = greater(rows_needed, std::int64_t{rows[i]} + 1);
    }
    backend.upload(arranged_.data(), Span<const std::int32_t>(lists));
    lists_ = std::move(lists);
    listed_with_rows_ = Count(rows.size());
    rows_needed_ = rows_needed;
  }

  bool names_rows(const RowMap& map) const { return map.slots.empty() ? listed_with_rows_ > 0 : !map.rows.empty(); }

  /// The sequences of a call that has so many rows of logits, and room in its outputs for `outputs` sequences. Those of
  /// a map are not filled in before `prepare`.
  Sequences sequences_of(const B& backend, const RowMap& map, std::int64_t rows, std::int64_t outputs) const {
    const bool mapped = !map.slots.empty();
    const bool arranged_rows = !mapped && listed_with_rows_ > 0;
    const std::int64_t count = mapped ? std::int64_t{Count(map.slots.size())} : arranged_rows ? outputs : rows;
    constexpr ErrorCode shape = ErrorCode::invalid_shape;
    MemoryChecks checks(backend);
    checks
        .that(count <= Count(capacity()), shape, mapped || arranged_rows ? "the call has " : "logits has rows for ",
              count, " sequences; the batch has ", capacity(), " slots")
        .that(mapped || map.rows.empty(), shape, "the map has rows, but no slots")
        .that(!mapped || !map.rows.empty() || count == rows, shape, "the map has ", count,
              " slots and no rows, but logits has rows for ", rows, " sequences")
        .that(!arranged_rows || count >= listed_with_rows_, shape, "the outputs have room for ", count,
              " sequences; arrange gave ", listed_with_rows_)
        .that(!arranged_rows || rows >= rows_needed_, shape, "arrange named the row ", rows_needed_ - 1,
              ", but logits has rows for ", rows, " sequences");
    checks.optional_array("map: slots", map.slots, map.slots.size())
        .optional_array("map: rows", map.rows, map.slots.size())
        .raise();
    const std::int32_t* const lists = mapped ? mapped_.data() : arranged_.data();
    return {{lists, count}, {lists + capacity(), count}, rows};
  }

  /// Fills in the sequences of a map, and returns them as the host can read them. It cannot if a map lies on the
  /// device.
  Sequences prepare(B& backend, const RowMap& map, const Sequences& sequences) {
    const std::size_t count = sequences.slots.size();
    if (map.slots.empty()) return {{lists_.data(), count}, {lists_.data() + capacity(), count}, sequences.rows_given};
    backend.launch(1, CheckMapJob{map, mapped_.data(), mapped_.data() + capacity(), claims_});
    return B::serial ? sequences : Sequences{};
  }

 private:
  static std::vector<std::int32_t> first_lists(std::size_t capacity) {
    std::vector<std::int32_t> lists(2 * capacity);
    std::iota(lists.begin(), lists.begin() + Count(capacity), 0);
    std::iota(lists.begin() + Count(capacity), lists.end(), 0);
    return lists;
  }

  std::size_t capacity() const { return lists_.size() / 2; }

  // These three hold a slot for each possible sequence, and then a row for each.
  std::vector<std::int32_t> lists_;
  BufferOf<B, std::int32_t> arranged_;
  BufferOf<B, std::int32_t> mapped_;

  BufferOf<B, std::uint32_t> claims_;
  std::int64_t listed_with_rows_ = 0;  // 0 if `set` was given no rows.
  std::int64_t rows_needed_ = 0;
};

}
}}
