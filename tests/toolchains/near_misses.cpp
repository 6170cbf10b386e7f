// Code that would go wrong if it compiled. Each line that ends with a comment must give one error, which holds
// that comment's text. A message shows once for each type, so the lines use different ones.
#include <array>
#include <cstdint>
#include <string>
#include <vector>

#include "decant/decant.hpp"

using decant::Span;
using decant::Token;

struct Plain {
  int vocab_size();
  decant::Logits forward(Span<const decant::Feed> feeds, int positions);
};
struct NoCopies : Plain {
  void encode(Span<const Span<const Token>> sources);
  Token decoder_start();
};
struct NestedVectors : Plain {
  void encode(const std::vector<std::vector<Token>>& sources, int copies);
};
struct NoEncode : Plain {
  Token decoder_start() const;
};
struct VoidTruncate : Plain {
  void reset(int n);
  void truncate(int sequence, std::size_t length);
  void reorder(Span<const std::int32_t> parents);
};
struct NoTruncate : Plain {
  void reset(int n);
  void reorder(auto parents);
};

struct Cutting {
  void cut(auto& kept) const;
};
struct MutableEdit : Cutting {
  void edit(auto& row, const decant::History& history);
};
struct EditOfTokens : Cutting {
  void edit(auto& row, Span<const Token> tokens) const;
};
struct Editing {
  void edit(auto& row, const decant::History& history) const;
};
struct CutOfCopy : Editing {
  void cut(auto kept) const;
};
struct WideDraw : Cutting {
  std::size_t draw(auto& kept) const;
};
struct MutableValidate : Cutting {
  std::optional<decant::Error> validate();
};

struct Counting {
  struct State {
    int count = 0;
  };
  void cut(auto& kept, const State& state) const;
};
struct NoAdvance : Counting {};
struct AdvanceOfCopy : Counting {
  void advance(State state, Token token) const noexcept;
};
struct ThrowingAdvance : Counting {
  void advance(State& state, Token token) const;
};
struct ThrowingStart : Counting {
  void advance(State& state, Token token) const noexcept;
  State start(Span<const Token> prompt) const;
};
struct GrowingState {
  using State = std::vector<Token>;
  void advance(State& state, Token token) const noexcept;
  void cut(auto& kept, const State& state) const;
};
struct UnusedState : Cutting {
  struct State {};
  void advance(State& state, Token token) const noexcept;
  void edits(auto& row, const auto& history, const State& state) const;
};
struct ConstantTrait : Editing {
  static constexpr bool only_lowers = true;
};

template <class Model>
void run(Model model) {
  decant::generate(model, {1}, {});
}

// clang-format off
void mistakes(decant::Host& host, std::vector<float>& row, decant::Philox& rng, Span<Token> out, Span<decant::Status> ok) {
  run(NoCopies{});       // a part of an EncoderDecoderModel
  run(NestedVectors{});  // a part of an EncoderDecoderModel
  run(NoEncode{});       // a part of an EncoderDecoderModel
  run(VoidTruncate{});   // a part of a CachedModel
  run(NoTruncate{});     // a part of a CachedModel

  decant::chain(MutableEdit{});      // a policy's edit must be
  decant::chain(EditOfTokens{});     // a policy's edit must be
  decant::chain(CutOfCopy{});        // a policy's cut must be
  decant::chain(WideDraw{});         // a policy's draw must be
  decant::chain(MutableValidate{});  // a policy's validate must be

  decant::chain(NoAdvance{});        // a policy with a State needs
  decant::chain(AdvanceOfCopy{});    // a policy with a State needs
  decant::chain(ThrowingAdvance{});  // a policy with a State needs
  decant::chain(ThrowingStart{});    // a policy's start must be
  decant::chain(GrowingState{});     // must be trivially copyable
  decant::chain(UnusedState{});      // must be the last parameter
  decant::chain(ConstantTrait{});    // a policy's traits must be

  decant::Batch<decant::Host, Editing> batch(host, 1, 2);
  batch.admit(decant::RequestWith({}, Cutting{}), {0});  // with the same policies in the same order
  batch.draft(row, {}, 0);                               // write `const auto& history`

  decant::chain(decant::Suppress{{0, 2}});                       // would outlive the temporary
  decant::chain(decant::Suppress{std::vector<Token>{1}});        // would outlive the temporary
  decant::History{std::array<Token, 1>{1}};                      // would outlive the temporary
  decant::Logits{std::vector<float>(4), 1, 4};                   // would outlive the temporary
  decant::Bitmask{std::vector<std::uint32_t>(1), 1};             // would outlive the temporary
  decant::Inputs{.positions = std::vector<std::uint64_t>(1)};    // would outlive the temporary

  decant::sample(row, decant::chain(decant::RepetitionPenalty{2}), rng);           // reads the history
  decant::sample(row, decant::chain(Editing{}), rng);                              // reads the history
  decant::sample(host, row, decant::chain(decant::NoRepeatNgram{2}), rng, out, ok);  // reads the history

  decant::Generation generation;
  std::vector<Token>(generation.tokens().begin(), generation.tokens().end());  // each call makes a new copy

  decant::Request request;
  decant::validate(request);                   // nodiscard
  decant::validate(request.decoding);          // nodiscard
  decant::validate(decant::TopK{1});           // nodiscard
  decant::validate(decant::Logits(row));       // nodiscard
  decant::try_parse("greedy", request);        // nodiscard
  decant::try_sample(row, decant::Greedy{}, 0);  // nodiscard
}
// clang-format on
