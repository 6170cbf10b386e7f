// One step of the engine form on several ranks, each of which may be given something else.
#pragma once

#include <cstddef>
#include <cstdint>
#include <functional>
#include <optional>
#include <string>
#include <vector>

#include "support/outcome.hpp"
#include "support/scenes.hpp"

namespace test {

/// What one rank is asked. Its rows are whole, and it is given its slice of them.
struct Order {
  std::vector<Row> rows{};
  std::vector<std::string> lines{};  ///< A request for each row.
  std::uint64_t position = 0;
  std::size_t spare_tokens = 0;  ///< Makes the array of tokens too long.
  std::optional<decant::Route> route{};
};

struct Reply : RankRecord {
  std::vector<Outcome> outcomes{};
};

std::vector<Outcome> step_on_whole(const Order& order);

/// `change(rank, order)` may give a rank another order.
template <class B>
std::vector<Reply> step_on_ranks(const Partition& partition, const Order& order,
                                 const std::function<void(std::size_t, Order&)>& change = {});

}
