#pragma once

#include <concepts>
#include <cstddef>
#include <cstring>
#include <vector>

#include "decant/engine/rules.hpp"
#include "decant/engine/validate.hpp"

namespace decant { inline namespace DECANT_ABI {

/// Validates a request, and gives its edits and stop rules as bytes for `RowState::rules`. Copy them to memory of the
/// back end that is aligned to 8. They are not for storing: the text form is.
template <std::same_as<Request> R>
std::vector<std::byte> pack(const R& request, Count vocab) {
  detail::Checks().also(validate(request, vocab)).also(detail::validate_for_steps(request)).raise();
  std::vector<std::byte> block(sizeof(detail::Rules));
  detail::Checksum checksum;
  const detail::Packer packer{block, checksum};
  detail::Rules rules{.forces_last = !request.edits.forced_last.empty(),
                      .eos = packer(request.stop.eos),
                      .stop_sequences = packer(PhraseList(request.stop.sequences)),
                      .max_new_tokens = packer(request.stop.max_new_tokens),
                      .least_for_sequences = packer(detail::least_length_to_match(request)),
                      .named = packer(request.logprobs.tokens),
                      .edits = {detail::edit_table, request, packer}};
  rules.wants_index = !detail::plan_index(rules.edits, {block.data()}).is_empty();
  rules.checksum = checksum.add(rules.edits.on()).value();
  std::memcpy(block.data(), &rules, sizeof rules);
  return block;
}

}}
