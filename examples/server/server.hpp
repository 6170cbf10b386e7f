// A continuous-batching loop. It decides who runs, and decant does all that decides a token.
#pragma once

#include "server/sampler.hpp"
//
#include <algorithm>
#include <cstddef>
#include <cstdint>
#include <deque>
#include <functional>
#include <map>
#include <optional>
#include <utility>
#include <variant>
#include <vector>

#include "server/orders.hpp"

namespace server {

/// One completion of an order, whether it runs or waits.
struct Sequence {
  const Order* order;
  int completion;
  decant::TextStream text;
  std::optional<ListGrammar> grammar{};
  std::vector<decant::Token> output{};
  decant::StopReason stop = decant::StopReason::none;
  decant::Status status = decant::Status::ok;
  int preemptions = 0;
};

class Server {
 public:
  /// Says whether a running sequence must give its slot to one that waits.
  using Preempts = std::function<bool(const Sequence&)>;

  Server(const Language& language, std::size_t slots)
      : language_(language), sampler_{slots, language.vocabulary.size()} {}

  /// Serves all the orders, and hands each sequence to `send` when it has ended.
  void serve(std::vector<Order> orders, const Preempts& preempts, const std::function<void(const Sequence&)>& send) {
    std::ranges::stable_sort(orders, {}, &Order::arrival);
    auto next = orders.begin();
    for (std::int64_t now = 0; next != orders.end() || !is_idle(); ++now) {
      if (is_idle()) now = std::max(now, next->arrival);
      for (; next != orders.end() && next->arrival <= now; ++next) arrive(*next);
      preempt(preempts);
      while (!waiting_.empty() && running_.size() < sampler_.slots) admit();
      run_model();
      sampler_.step();
      collect(send);
    }
  }

 private:
  bool is_idle() const { return waiting_.empty() && running_.empty(); }

  void arrive(const Order& order) {
    const auto spell = [&vocabulary = language_.vocabulary, &order](decant::Token previous, decant::Token token) {
      return vocabulary.piece(previous == decant::no_token ? order.prompt.back() : previous, token);
    };
    for (int completion = 0; completion < order.completions; ++completion) {
      waiting_.push_back(
          {&order, completion, decant::TextStream(order.request, decant::Speller::with_previous(spell))});
      if (order.has_grammar) waiting_.back().grammar.emplace(language_.vocabulary);
    }
  }

  /// A preempted sequence needs nothing but its output to go on.
  void preempt(const Preempts& preempts) {
    for (auto at = running_.begin(); at != running_.end() && running_.size() + waiting_.size() > sampler_.slots; ++at) {
      if (!preempts(at->second)) continue;
      sampler_.batch.release(at->first);
      ++at->second.preemptions;
      waiting_.push_back(std::move(at->second));
      running_.erase(at);
      return;
    }
  }

  void admit() {
    Sequence& sequence = waiting_.front();
    decant::Request request = sequence.order->request;
    request.stop.strings.clear();  // The sequence's TextStream matches them.
    if (auto* sampled = std::get_if<decant::Sampled>(&request.decoding)) {
      sampled->stream = (sampled->stream + sequence.completion) & UINT32_MAX;
    }
    const decant::Slot slot = sampler_.batch.admit(request, sequence.order->prompt, sequence.output);
    running_.emplace(slot, std::move(sequence));
    waiting_.pop_front();
  }

  void run_model() {
    for (const auto& [slot, sequence] : running_) {
      const auto row = static_cast<std::size_t>(slot);
      std::vector<decant::Token> history = sequence.order->prompt;
      history.insert(history.end(), sequence.output.begin(), sequence.output.end());
      language_.model.logits(history, {&sampler_.logits[row * sampler_.vocab], sampler_.vocab});

      const decant::Span<std::int32_t> mask(&sampler_.masks[row * sampler_.words], sampler_.words);
      sequence.grammar ? sequence.grammar->allow(mask) : std::fill(mask.begin(), mask.end(), -1);
    }
  }

  void collect(const std::function<void(const Sequence&)>& send) {
    for (auto& [slot, sequence] : running_) {
      const auto row = static_cast<std::size_t>(slot);
      sequence.status = sampler_.statuses[row];
      sequence.stop = sampler_.stops[row];
      if (sequence.status == decant::Status::ok) {
        sequence.output.push_back(sampler_.tokens[row]);
        if (sequence.grammar) sequence.grammar->advance(sampler_.tokens[row]);
        sequence.text.add(sampler_.tokens[row]);  // It returns the text that a client may be sent now.
        if (sequence.text.cut()) sequence.stop = decant::StopReason::string;
      }
      if (sequence.stop == decant::StopReason::none) continue;
      sequence.text.finish();
      sampler_.batch.release(slot);
      send(sequence);
    }
    std::erase_if(running_, [](const auto& entry) { return entry.second.stop != decant::StopReason::none; });
  }

  const Language& language_;
  Sampler sampler_;
  std::deque<Sequence> waiting_;
  std::map<decant::Slot, Sequence> running_;
};

}
