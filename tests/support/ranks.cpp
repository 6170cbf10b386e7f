#include "support/ranks.hpp"

#include "support/sampling.hpp"

namespace test {
namespace {

template <class B>
std::vector<Outcome> step(B& backend, const Order& order, const decant::Shard& shard) {
  std::vector<Row> slices;
  std::vector<decant::RowOptions> options;
  std::vector<Rig::Buffer<std::byte>> rules;
  std::vector<decant::RowState> states;
  const Rig::Buffer<decant::Token> prompt = placed(Tokens{0});
  for (std::size_t i = 0; i < order.rows.size(); ++i) {
    const decant::Request request = request_of(order.lines.at(i));
    slices.emplace_back(order.rows[i].begin() + shard.first, order.rows[i].begin() + shard.first + shard.length);
    options.emplace_back(request.decoding, request.logprobs);
    states.push_back({rules.emplace_back(placed(decant::pack(request, shard.vocab))).data(), prompt, 1, 1});
  }
  const std::size_t rows = slices.size();
  const Stored stored(slices);
  const auto placed_options = placed(options);
  const auto positions = placed(std::vector(rows, order.position));
  const auto placed_states = placed(states);
  const auto tokens = Rig::allocate<decant::Token>(rows + order.spare_tokens);
  const auto reports = Rig::allocate<decant::Report>(rows);
  const auto top = Rig::allocate<decant::TokenLogprob>(rows * 21);
  const Outputs outputs(static_cast<std::int64_t>(rows));
  decant::sample(
      backend, {.logits = stored.logits(), .options = placed_options, .positions = positions, .states = placed_states},
      {.tokens = order.spare_tokens == 0 ? outputs.tokens : tokens,
       .statuses = outputs.statuses,
       .reports = reports,
       .top = top,
       .top_width = 21});
  return outputs.fetch();
}

}

std::vector<Outcome> step_on_whole(const Order& order) {
  return step(rig, order, {0, order.rows[0].size(), order.rows[0].size()});
}

template <class B>
std::vector<Reply> step_on_ranks(const Partition& partition, const Order& order,
                                 const std::function<void(std::size_t, Order&)>& change) {
  std::vector<Reply> replies(partition.size());
  const std::vector<RankRecord> records = on_ranks<B>(partition, [&](std::size_t rank, Rank<B>& backend) {
    Order own = order;
    if (change) change(rank, own);
    backend.set_route(own.route);
    replies[rank].outcomes = step(backend, own, partition[rank]);
  });
  for (std::size_t rank = 0; rank < replies.size(); ++rank) static_cast<RankRecord&>(replies[rank]) = records[rank];
  return replies;
}

template std::vector<Reply> step_on_ranks<decant::Host>(const Partition&, const Order&,
                                                        const std::function<void(std::size_t, Order&)>&);
template std::vector<Reply> step_on_ranks<Rig>(const Partition&, const Order&,
                                               const std::function<void(std::size_t, Order&)>&);

}
