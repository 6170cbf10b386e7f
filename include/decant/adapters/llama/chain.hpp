// A `LlamaSampler` behind llama.cpp's C interface, which no exception may cross.
#pragma once

#include <llama.h>

#include <memory>
#include <string_view>
#include <utility>

#include "decant/adapters/llama/sampler.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail::llama {

template <class Result, class Fn>
Result caught([[maybe_unused]] Result on_failure, Fn fn) noexcept {
#if DECANT_EXCEPTIONS
  try {
    return fn();
  } catch (...) {
    return on_failure;
  }
#else
  return fn();
#endif
}

inline constexpr std::string_view stage_name = "decant";

struct Stage {
  LlamaSampler sampler;
  LlamaPlace place;
  Status status = Status::ok;
  llama_token_data stand_in{};

  void note(Status outcome) {
    if (status == Status::ok) status = outcome;
  }

  void apply(llama_token_data_array& candidates) noexcept {
    const Status outcome = caught(Status::invalid_argument, [&] { return sampler.apply(candidates, place); });
    note(outcome);
    if (outcome == Status::ok) return;
    // llama.cpp aborts if nothing is selected. With one candidate left, later stages cannot select a banned one.
    stand_in = LlamaSampler::certain(caught(sampler.model_eos_, [&] { return sampler.stand_in(candidates); }));
    candidates = {candidates.size == 0 ? &stand_in : candidates.data, 1, 0, false};
    candidates.data[0] = stand_in;
  }
};

inline Stage& stage_of(const llama_sampler* sampler) { return *static_cast<Stage*>(sampler->ctx); }

inline llama_sampler* wrap(Stage stage);

inline llama_sampler_i* stage_interface() {
  static llama_sampler_i table = [] {
    // The struct grows with llama.cpp's releases, so its members are set by name.
    llama_sampler_i calls{};
    calls.name = [](const llama_sampler* /*self*/) { return stage_name.data(); };
    calls.accept = [](llama_sampler* self, llama_token token) {
      stage_of(self).note(caught(Status::invalid_argument, [&] {
        stage_of(self).sampler.accept(token);
        return Status::ok;
      }));
    };
    calls.apply = [](llama_sampler* self, llama_token_data_array* candidates) { stage_of(self).apply(*candidates); };
    calls.reset = [](llama_sampler* self) {
      stage_of(self).sampler.reset();
      stage_of(self).status = Status::ok;
    };
    calls.clone = [](const llama_sampler* self) {
      return caught<llama_sampler*>(nullptr, [&] { return wrap(stage_of(self)); });
    };
    calls.free = [](llama_sampler* self) { delete &stage_of(self); };
    return calls;
  }();
  return &table;
}

inline llama_sampler* wrap(Stage stage) {
  auto owned = std::make_unique<Stage>(std::move(stage));
  llama_sampler* const sampler = llama_sampler_init(stage_interface(), nullptr);
  sampler->ctx = owned.release();
  return sampler;
}

}

/// A `llama_sampler` to give to `llama_sampler_chain_add`, or to free with `llama_sampler_free`. Where a draw fails
/// it still selects a token, the request's EOS if it can, and `status_of` says why.
inline llama_sampler* make_llama_sampler(LlamaSampler sampler, LlamaPlace place = LlamaPlace::anywhere) {
  sampler.accept({});  // Refuses one that has been moved from, while an exception is still allowed.
  return detail::llama::wrap({std::move(sampler), place});
}

/// The first failure since its last reset of a sampler from `make_llama_sampler`, or of those in a chain.
/// `invalid_argument` stands for a token outside the vocabulary, for anything that was thrown, and for a sampler whose
/// status cannot be read because another copy of decant made it, as one in a shared library can be.
inline Status status_of(llama_sampler* sampler) {
  if (sampler == nullptr) return Status::invalid_argument;
  if (sampler->iface == detail::llama::stage_interface()) return detail::llama::stage_of(sampler).status;
  if (llama_sampler_name(sampler) == detail::llama::stage_name) return Status::invalid_argument;
  for (int i = 0; llama_sampler* const stage = llama_sampler_chain_get(sampler, i); ++i) {
    if (const Status status = status_of(stage); status != Status::ok) return status;
  }
  return Status::ok;
}

}}
