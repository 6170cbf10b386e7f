// Between llama.cpp's array of candidates and a row of logits.
#pragma once

#include <llama.h>

#include <algorithm>
#include <cmath>
#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/host/isa.hpp"
#include "decant/policy/kept.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::llama {

static_assert(sizeof(llama_token_data) == 12 && offsetof(llama_token_data, id) == 0 &&
                  offsetof(llama_token_data, logit) == 4,
              "the kernel `unzip` reads candidates as three words each");

/// Makes `row` the logits of `vocab` tokens, with a ban for each that is no candidate. Returns whether all the
/// candidates lie in the vocabulary.
inline bool spread(Span<const llama_token_data> candidates, std::int32_t vocab, Isa isa, std::vector<float>& row) {
  row.resize(static_cast<std::size_t>(vocab));
  // At the start of a chain, candidate i is token i.
  const std::size_t in_order =
      host::kernels_for(isa)->unzip(candidates.data(), lesser(candidates.size(), row.size()), row.data());
  std::fill(row.data() + in_order, row.data() + row.size(), banned());
  bool all_fit = true;
  for (const llama_token_data& candidate : candidates.last(candidates.size() - in_order)) {
    if (candidate.id >= 0 && candidate.id < vocab) {
      row[static_cast<std::size_t>(candidate.id)] = candidate.logit;
    } else {
      all_fit = false;
    }
  }
  return all_fit;
}

/// Writes the kept tokens, and returns the index of `token` among them.
template <class Row>
std::int64_t list_kept(Kept<Row>& kept, Token token, llama_token_data* out) {
  const float top = kept.top();
  const float temperature = kept.temperature();
  const auto log_of_total = static_cast<float>(kept.log_softmax().log_of_total);
  // A later stage of decant's would read a logit at `highest_fill` as a ban. Shifting all logits changes no p, and
  // neither does raising one that lies thousands below the top.
  const float shift = top / temperature < highest_fill / 2 ? top : 0;
  std::int64_t count = 0;
  std::int64_t selected = 0;
  kept.row().visit(kept.interval(), [&](Rank rank) {
    const float logit = logit_in(rank);
    if (token_in(rank) == token) selected = count;
    // The token is already chosen, so this p, which only later stages read, may come from libm.
    out[count++] = {token_in(rank), std::clamp((logit - shift) / temperature, highest_fill + 1, +largest_float),
                    std::exp((logit - top) / temperature - log_of_total)};
  });
  return selected;
}

}}}
