// A checksum of what a loop or a beam search was given, by which the ranks find out that they differ.
#pragma once

#include <cstdint>

#include "decant/core/checksum.hpp"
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
  add_to(sum.add(options.completions), Span<const Token>(options.decoder_prefix));
}

inline void add_to(Checksum& sum, const SpeculateOptions& options) {
  const PassCosts costs = options.costs.value_or(PassCosts());
  sum.add(options.mode, options.gamma, options.auto_gamma, options.costs.has_value()).add(costs.draft, costs.check);
  add_to(sum, options.generate);
}

template <class... Given>
std::uint64_t identity_of(const Given&... given) {
  Checksum sum;
  (add_to(sum, given), ...);
  return sum.value();
}

}}}
