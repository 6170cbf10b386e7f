#include "support/scenes.hpp"

#include <algorithm>
#include <cmath>

#include "decant/decant.hpp"
#include "support/stage.hpp"

namespace test {
namespace {

Tokens pool_for(Cases& cases, const Row& row) {
  Tokens pool(row.size());
  for (std::size_t id = 0; id < row.size(); ++id) pool[id] = static_cast<decant::Token>(id);
  const auto best = static_cast<std::ptrdiff_t>(std::min<std::size_t>(8, row.size()));
  const auto level = [&](decant::Token id) { return std::max(-INFINITY, row[static_cast<std::size_t>(id)]); };
  std::ranges::stable_sort(pool, std::greater<>(), level);
  pool.erase(pool.begin() + best, pool.end());
  for (int i = 0; i < 4; ++i) pool.push_back(static_cast<decant::Token>(cases.below(row.size())));
  return pool;
}

void vary_reports(Cases& cases, const Tokens& pool, decant::Logprobs& logprobs) {
  if (logprobs.kind == decant::LogprobKind::none) return;
  if (cases.one_in(8)) logprobs.kind = decant::LogprobKind::both;
  if (cases.one_in(16)) logprobs.top = 21;
  if (cases.one_in(16)) logprobs.tokens = {pool[0], pool.back()};
  logprobs.entropy = cases.one_in(3);
  logprobs.kept = cases.one_in(8);
}

Turn random_turn(Cases& cases, Dice& dice, Row row) {
  const std::size_t vocab = row.size();
  const Tokens pool = pool_for(cases, row);
  Turn turn{.row = std::move(row), .prompt = dice.tokens(pool, 1, 9), .output = dice.tokens(pool, 0, 6)};
  for (std::size_t more = cases.one_in(4) ? cases.size(600) : 0; more > 0; --more) {
    turn.prompt.insert(turn.prompt.begin(), static_cast<decant::Token>(cases.below(vocab)));
  }
  turn.request = dice.request(pool, turn.history(), turn.output.size(), dice.pick({4, 12}));
  if (cases.one_in(3)) turn.request.edits = {};
  if (cases.one_in(3)) turn.request.decoding = cases.sampled(vocab);
  if (cases.one_in(8)) turn.request.decoding = cases.sampled_with_every_cut(vocab);
  vary_reports(cases, pool, turn.request.logprobs);
  if (cases.one_in(4)) turn.mask = cases.mask((vocab + 31) / 32);
  if (cases.one_in(8)) turn.own_mask = dice.mask(static_cast<int>(vocab));
  if (cases.one_in(2)) turn.unindexed = cases.below(3);
  return turn;
}

}

Scene random_scene(Call call, std::size_t vocab, std::uint64_t seed) {
  Cases cases(seed);
  Dice dice(seed);
  Scene scene{.call = call, .layout = cases.layout(), .seed = cases.bits(), .every_output = cases.one_in(6)};
  for (Row& row : cases.batch(1 + cases.below(3), vocab)) scene.turns.push_back(random_turn(cases, dice, row));
  return scene;
}

std::string describe(const Scene& scene) {
  std::string text = decant::detail::concat("element ", static_cast<int>(scene.layout.element));
  for (const Turn& turn : scene.turns) text += "\n" + describe(turn).substr(0, 1500);
  return text;
}

std::string difference(const Transcript& actual, const Transcript& expected) {
  std::string text = actual.size() == expected.size() ? "" : "the arrays are not the same; ";
  for (const auto& [name, wanted] : expected) {
    const std::vector<std::int32_t> given = actual.contains(name) ? actual.at(name) : std::vector<std::int32_t>();
    const auto [is, should] = std::ranges::mismatch(given, wanted);
    if (is != given.end() && should != wanted.end()) {
      text += decant::detail::concat(name, ": word ", is - given.begin(), " is ", *is, ", not ", *should, "; ");
    } else if (given.size() != wanted.size()) {
      text += name + " has another length; ";
    }
  }
  return text;
}

Transcript play(const Scene& scene) { return Stage(scene, rig).play(); }
Transcript play(const Scene& scene, Rank<decant::Host>& backend) { return Stage(scene, backend).play(); }
Transcript play(const Scene& scene, Rank<Rig>& backend) { return Stage(scene, backend).play(); }

}
