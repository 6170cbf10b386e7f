// Plays a `Scene` on one back end, as its user would. A `Sharded` gets its own slices, with NaN all around them.
#pragma once

#include <algorithm>
#include <cstring>
#include <deque>
#include <memory>
#include <string>
#include <vector>

#include "support/scenes.hpp"
#include "support/toy_model.hpp"

namespace test {

template <class B>
class Stage {
 public:
  Stage(const Scene& scene, B& backend)
      : scene_(scene), backend_(backend), cases_(scene.seed), shard_{0, scene.vocab(), scene.vocab()} {
    if constexpr (is_sharded) shard_ = backend.shard();
  }

  Transcript play() {
    if (scene_.call == Call::decoding) play_decoding();
    if (scene_.call == Call::chain) play_chain();
    if (scene_.call == Call::step) play_step();
    if (scene_.call == Call::score) play_score();
    if (scene_.call == Call::verify) play_round();
    if (scene_.call == Call::batch) play_batch();
    if (scene_.call == Call::loop) play_loop();
    return transcript_;
  }

 private:
  using Token = decant::Token;
  using Ints = std::vector<std::int32_t>;

  static constexpr bool is_sharded = decant::detail::takes_slices<B>;

  /// Gives a rank its part of what the toy model computes.
  struct SlicedModel : CachedToyModel {
    decant::Shard shard;

    decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
      const decant::Logits whole = CachedToyModel::forward(feeds, positions);
      return {static_cast<const float*>(whole.data()) + shard.first, whole.rows(), shard.length, whole.stride()};
    }
  };

  std::size_t sequences() const { return scene_.turns.size(); }
  std::size_t words() const { return (scene_.vocab() + 31) / 32; }

  // Inputs

  template <class T>
  decant::Span<T> keep(const std::vector<T>& values) {
    const auto buffer = std::make_shared<Rig::Buffer<T>>(placed(values));
    memory_.push_back(buffer);
    return *buffer;
  }

  /// Each sequence's row, so many times. The first is the turn's own, and the others have a few logits swapped.
  std::vector<Row> rows_for(const std::vector<std::size_t>& counts) {
    std::vector<Row> rows;
    for (std::size_t i = 0; i < sequences(); ++i) {
      Row row = scene_.turns[i].row;
      for (std::size_t copy = 0; copy < counts[i]; ++copy) {
        rows.push_back(row);
        for (int swaps = 0; swaps < 3; ++swaps) {
          const std::size_t id = cases_.below(row.size());
          std::swap(row[id], row[cases_.below(row.size())]);
        }
      }
    }
    return rows;
  }

  decant::Logits logits_for(const std::vector<std::size_t>& counts) {
    std::vector<Row> rows = rows_for(counts);
    const std::size_t padded = static_cast<std::size_t>(shard_.length) + cases_.below(2) * 5;
    if (shard_.length == 0) return {nullptr, scene_.layout.element, rows.size(), 0};
    for (Row& row : rows) {
      row = Row(row.begin() + shard_.first, row.begin() + shard_.first + shard_.length);
      if (is_sharded && padded != scene_.vocab()) row.resize(padded, 60000);
    }
    return stored_.emplace_back(rows, scene_.layout).logits();
  }

  std::vector<std::size_t> each(std::size_t count) const { return std::vector(sequences(), count); }

  decant::Bitmask mask_for(const std::vector<std::size_t>& counts) {
    if (std::ranges::all_of(scene_.turns, &Mask::empty, &Turn::mask)) return {};
    Mask all;
    for (std::size_t i = 0; i < sequences(); ++i) {
      const Mask mask = scene_.turns[i].mask.empty() ? Mask(words(), ~0U) : scene_.turns[i].mask;
      for (std::size_t copy = 0; copy < counts[i]; ++copy) all.insert(all.end(), mask.begin(), mask.end());
    }
    return {keep(all), all.size() / words()};
  }

  decant::RowState state_of(const Turn& turn, std::size_t places) {
    const Tokens history = turn.history();
    decant::RowState state{keep(decant::pack(turn.request, scene_.vocab())).data(), keep(history), history.size(),
                           turn.prompt.size()};
    Ints masks;
    for (std::size_t i = 0; i < places; ++i) masks.insert(masks.end(), turn.own_mask.begin(), turn.own_mask.end());
    if (!masks.empty()) state.mask = keep(masks).data();
    if (turn.unindexed) {
      Tokens covered = history;
      covered.resize(history.size() - std::min(*turn.unindexed, turn.output.size()));
      const auto index = decant::make_index(turn.request, scene_.vocab(), {covered, turn.prompt.size()});
      if (!index.empty()) state.index = keep(index).data();
    }
    return state;
  }

  decant::Inputs inputs_for(const std::vector<std::size_t>& counts, std::size_t places = 1) {
    std::vector<decant::RowOptions> options;
    std::vector<std::uint64_t> positions;
    std::vector<decant::RowState> states;
    std::vector<std::uint8_t> idle;
    for (const Turn& turn : scene_.turns) {
      options.emplace_back(turn.request.decoding, turn.request.logprobs);
      positions.push_back(turn.history().size());
      states.push_back(state_of(turn, places));
      idle.push_back(idle.size() == 2 && cases_.one_in(4) ? 1 : 0);
    }
    return {logits_for(counts), keep(options), keep(positions), mask_for(counts), keep(states), keep(idle)};
  }

  // Outputs

  template <class T>
  decant::Span<T> output(const std::string& name, std::size_t size) {
    const decant::Span<T> span = keep(std::vector<T>(size));
    readers_.push_back([this, name, span] {
      std::vector<T> values(span.size());
      Rig::download<T>(values.data(), span);
      note(name, values);
    });
    return span;
  }

  template <class T>
  void note(const std::string& name, const std::vector<T>& values) {
    Ints& words = transcript_[name];
    const std::size_t before = words.size();
    words.resize(before + (values.size() * sizeof(T) + 3) / 4);
    if (!values.empty()) std::memcpy(words.data() + before, values.data(), values.size() * sizeof(T));
  }

  void read_outputs() {
    for (const std::function<void()>& read : std::exchange(readers_, {})) read();
  }

  decant::Outputs outputs_for(std::size_t rows) {
    constexpr std::size_t width = 21;
    decant::Outputs outputs{.tokens = output<Token>("tokens", rows),
                            .statuses = output<decant::Status>("statuses", rows),
                            .stops = output<decant::StopReason>("stops", rows),
                            .reports = output<decant::Report>("reports", rows),
                            .top = output<decant::TokenLogprob>("top", rows * width),
                            .top_width = width,
                            .processed_reports = output<decant::Report>("processed", rows),
                            .named = output<decant::TokenLogprob>("named", rows * 2),
                            .named_width = 2,
                            .kept_counts = output<std::int32_t>("kept counts", rows),
                            .kept_tokens = output<Token>("kept tokens", rows * 3),
                            .kept_width = 3,
                            .kept_masks = output<std::int32_t>("kept masks", rows * words())};
    if (scene_.every_output) outputs.distribution = output<float>("distribution", rows * scene_.vocab());
    return outputs;
  }

  /// On the device the engine form cannot see its requests, so its caller names their route.
  void plan_route(bool scores = false, bool by_ratio = false) {
    if constexpr (is_sharded && !B::serial) {
      decant::Route route = scores ? decant::Route::two_exchanges : decant::Route::one_exchange;
      for (const Turn& turn : scene_.turns) route = std::max(route, decant::route_for(turn.request));
      backend_.set_route(scene_.every_output || by_ratio ? decant::Route::gather : route);
    }
  }

  // Calls

  void play_decoding() {
    const decant::Logits logits = logits_for(each(1));
    decant::sample(backend_, logits, scene_.turns[0].request.decoding, cases_.position(),
                   output<Token>("tokens", sequences()), output<decant::Status>("statuses", sequences()));
    read_outputs();
  }

  void play_chain() {
    const decant::Logits logits = logits_for(each(1));
    const Script script{keep(cases_.steps(scene_.vocab())), false, keep(std::vector<KeptSize>(sequences())).data()};
    decant::Philox rng(scene_.seed);
    decant::sample(backend_, logits, decant::chain(script), rng, output<Token>("tokens", sequences()),
                   output<decant::Status>("statuses", sequences()));
    read_outputs();
  }

  void play_step() {
    plan_route();
    const decant::Inputs inputs = inputs_for(each(1));
    decant::sample(backend_, inputs, outputs_for(sequences()));
    read_outputs();
  }

  /// A likely one, or any.
  Token some_token(const Turn& turn) {
    if (cases_.one_in(3)) return static_cast<Token>(cases_.below(scene_.vocab()));
    return static_cast<Token>(std::ranges::max_element(turn.row) - turn.row.begin());
  }

  void play_score() {
    plan_route(true);
    Tokens tokens;
    for (const Turn& turn : scene_.turns) tokens.push_back(cases_.one_in(12) ? -1 : some_token(turn));
    const decant::Inputs inputs = inputs_for(each(1));
    decant::score(backend_, inputs, keep(tokens), outputs_for(sequences()));
    read_outputs();
  }

  decant::VerifyOutputs results_for(std::size_t gamma) {
    return {outputs_for(sequences() * (gamma + 1)), output<decant::Verdict>("verdicts", sequences()), -1,
            output<std::int32_t>("nodes", sequences() * (gamma + 1))};
  }

  /// Chains of one length, ragged chains, or trees in which node i hangs from node (i - 1) / 2.
  void play_round() {
    enum Form { even, ragged, trees };
    const Form form = cases_.among({even, ragged, trees});
    const std::size_t gamma = 1 + cases_.below(4);
    const bool by_ratio = form != trees && cases_.one_in(4);
    plan_route(false, by_ratio);
    std::vector<std::size_t> rows;
    Tokens tokens;
    Ints ends;
    Ints children;
    Ints siblings;
    for (const Turn& turn : scene_.turns) {
      const std::size_t count = form == ragged ? cases_.below(gamma + 1) : gamma;
      if (form == trees) tokens.push_back(turn.history().back());
      for (std::size_t i = 0; i < count; ++i) tokens.push_back(some_token(turn));
      for (std::size_t i = 0; i <= count; ++i) {
        children.push_back(2 * i + 1 <= count ? static_cast<int>(2 * i + 1) : -1);
        siblings.push_back(i % 2 == 1 && i < count ? static_cast<int>(i + 1) : -1);
      }
      ends.push_back(static_cast<int>(tokens.size()));
      rows.push_back(count + 1);
    }
    decant::Drafts drafts{by_ratio ? decant::Verification::ratio : decant::Verification::match, gamma, keep(tokens)};
    if (form == ragged) drafts.ends = keep(ends);
    if (form == trees) drafts.first_children = keep(children);
    if (form == trees) drafts.next_siblings = keep(siblings);
    const decant::Inputs inputs = inputs_for(rows, gamma + 1);
    decant::verify(backend_, inputs, drafts, results_for(gamma));
    read_outputs();
  }

  void play_batch() {
    decant::Batch batch(backend_, sequences() + 1, scene_.vocab());
    std::vector<decant::Slot> slots;
    for (const Turn& turn : scene_.turns) slots.push_back(batch.admit(turn.request, turn.prompt, turn.output));
    if (cases_.one_in(2)) batch.arrange(std::vector(slots.rbegin(), slots.rend()));
    for (int turn = 0; turn < 3; ++turn) {
      if (cases_.one_in(3)) {
        play_round_of(batch);
      } else {
        const decant::Logits logits = logits_for(each(1));
        batch.step(logits, outputs_for(sequences()), mask_for(each(1)));
      }
      read_outputs();
    }
    for (const decant::Slot slot : slots) note("outputs", Tokens(batch.output(slot)));
  }

  void play_round_of(decant::Batch<B>& batch) {
    const auto mode = cases_.among({decant::Verification::match, decant::Verification::ratio});
    decant::Drafts drafts{mode, 1, output<Token>("drafts", sequences()), output<std::int32_t>("counts", sequences())};
    drafts.logits = logits_for(each(1));
    batch.draft(*drafts.logits, drafts, 0);
    const decant::Logits logits = logits_for(each(2));
    batch.verify(logits, drafts, results_for(1));
  }

  void play_loop() {
    const auto vocab = static_cast<int>(scene_.vocab());
    SlicedModel model{CachedToyModel({scene_.seed, vocab}), shard_};
    SlicedModel drafter{CachedToyModel({scene_.seed + cases_.below(2), vocab}), shard_};
    const Turn& turn = scene_.turns[0];
    decant::Request request = turn.request;
    request.stop.max_new_tokens = 4;
    const std::size_t kind = cases_.below(3);
    if (kind == 0) {
      request = {decant::Beam{.width = 3, .results = 2}, {.no_repeat_ngram = 2}, {request.stop.eos, {}, 4}};
    }
    const auto mode = cases_.among({decant::Verification::match, decant::Verification::ratio});
    const std::vector<decant::Completion> completions =
        kind == 2 ? decant::speculate(backend_, model, drafter, turn.prompt, request, {mode, 2}).completions
                  : decant::generate(backend_, model, turn.prompt, request).completions;
    for (const decant::Completion& completion : completions) {
      note("tokens", completion.tokens);
      note("logprobs", completion.logprobs);
      note("statuses", std::vector{completion.status});
    }
  }

  const Scene& scene_;
  B& backend_;
  Cases cases_;
  decant::Shard shard_;
  std::vector<std::shared_ptr<void>> memory_;
  std::deque<Stored> stored_;
  std::vector<std::function<void()>> readers_;
  Transcript transcript_;
};

}
