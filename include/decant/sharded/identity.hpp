// A checksum of what a loop, a beam search or a chain was given, by which the ranks find out that they differ.
#pragma once

#include <cstdint>

#include "decant/core/checksum.hpp"
#include "decant/core/rng.hpp"
#include "decant/engine/text/print.hpp"
#include "decant/search/speculate.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

inline void add_to(Checksum& sum, const Request& request) {
  for (const char letter : to_string(request)) sum.add(letter);
}

inline void add_to(Checksum& sum, Span<const Token> tokens) {
  sum.add(tokens.size());
  for (const Token token : tokens) sum.add(token);
}

inline void add_to(Checksum& sum, Prompts prompts) {
  for (const Span<const Token> prompt : prompts) add_to(sum, prompt);
}

inline void add_to(Checksum& sum, const GenerateOptions& options) {
  sum.add(options.completions, static_cast<bool>(options.constraint), options.use_cache, options.include_decoder_start);
  add_to(sum, Span<const Token>(options.decoder_prefix));
  add_to(sum, Span<const Token>(options.prefix_choices));
}

inline void add_to(Checksum& sum, const SpeculateOptions& options) {
  const PassCosts costs = options.costs.value_or(PassCosts());
  sum.add(options.mode, options.gamma, options.first_pass, options.skip_adjustment, options.padding)
      .add(options.auto_gamma, options.costs.has_value(), costs.draft, costs.check);
  add_to(sum, options.generate);
}

inline void add_to(Checksum& sum, Philox rng) {
  const Noise noise = take(rng);
  sum.add(noise.seed, noise.position, noise.stream);
}

template <class... Given>
std::uint64_t identity_of(const Given&... given) {
  Checksum sum;
  (add_to(sum, given), ...);
  return sum.value();
}

}}}
