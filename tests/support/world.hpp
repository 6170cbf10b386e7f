// Ranks as threads of one process, for the tests of `Sharded`.
#pragma once

#include <cstddef>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "decant/sharded.hpp"
#include "support/cases.hpp"
#include "support/rig.hpp"

namespace test {

using Partition = std::vector<decant::Shard>;

/// A communicator of any kind, so that the calls are compiled once for all kinds.
struct Link {
  int ranks = 0;
  std::function<void(decant::Span<const std::byte>, decant::Span<std::byte>)> exchange{};

  int size() const { return ranks; }

  void all_gather(const auto& /*backend*/, decant::Span<const std::byte> own, decant::Span<std::byte> all) const {
    exchange(own, all);
  }
};

/// On the `Host` a call adapts its exchanges as it goes. On the `Rig` it plans them beforehand, as on the device.
template <class B>
using Rank = decant::Sharded<B, Link>;

struct RankRecord {
  std::optional<decant::Error> error{};  ///< What the rank threw.
  std::vector<std::size_t> sent{};       ///< The bytes of each of its messages.
};

/// Runs `body(rank, link)` for each rank. Only one runs at a time, so they may share the rig. Where real ranks would
/// wait for ever, or send messages of different sizes, it throws `std::logic_error`.
std::vector<RankRecord> run_ranks(std::size_t ranks, const std::function<void(std::size_t, Link)>& body);

/// The same with a `Rank<B>` for each shard. The exchange that makes it is not recorded.
template <class B, class Body>
std::vector<RankRecord> on_ranks(const Partition& partition, const Body& body) {
  std::vector<RankRecord> records = run_ranks(partition.size(), [&](std::size_t rank, Link link) {
    Rank<B> backend(B(), std::move(link), partition[rank]);
    body(rank, backend);
  });
  for (RankRecord& record : records) record.sent.erase(record.sent.begin());
  return records;
}

/// Shards of these lengths, in order.
Partition partition_of(const std::vector<int>& lengths);

/// Even or uneven, in any order, now and then empty, and often at or next to the start of a group.
Partition random_partition(Cases& cases, std::size_t vocab, std::size_t ranks);

std::string describe(const Partition& partition);

}
