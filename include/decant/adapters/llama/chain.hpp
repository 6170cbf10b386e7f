// A `LlamaSampler` behind llama.cpp's C interface, which no exception may cross.
#pragma once

#include <llama.h>

#include <memory>
#include <utility>

#include "decant/adapters/llama/sampler.hpp"

namespace decant::inline DECANT_ABI {
namespace detail::llama {

struct Stage {
  LlamaSampler sampler;
  LlamaPlace place;
  Status status = Status::ok;

  void note(Status outcome) {
    if (status == Status::ok) status = outcome;
  }
};

inline Stage& stage_of(const llama_sampler* sampler) { return *static_cast<Stage*>(sampler->ctx); }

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

inline llama_sampler* wrap(Stage stage);

inline llama_sampler_i* stage_interface() {
  static llama_sampler_i table = [] {
    // The struct grows with llama.cpp's releases, so its members are set by name.
    llama_sampler_i calls{};
    calls.name = [](const llama_sampler* /*self*/) { return "decant"; };
    calls.accept = [](llama_sampler* self, llama_token token) {
      stage_of(self).note(caught(Status::invalid_argument, [&] {
        stage_of(self).sampler.accept(token);
        return Status::ok;
      }));
    };
    calls.apply = [](llama_sampler* self, llama_token_data_array* candidates) {
      Stage& stage = stage_of(self);
      const Status status =
          caught(Status::invalid_argument, [&] { return stage.sampler.apply(*candidates, stage.place); });
      stage.note(status);
      // llama.cpp aborts if nothing is selected.
      if (status != Status::ok) candidates->selected = candidates->size > 0 ? 0 : -1;
    };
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

/// A `llama_sampler` to give to `llama_sampler_chain_add`, or to free with `llama_sampler_free`. Where it fails it
/// selects the first candidate, and `status_of` says why.
inline llama_sampler* make_llama_sampler(LlamaSampler sampler, LlamaPlace place = LlamaPlace::anywhere) {
  return detail::llama::wrap({std::move(sampler), place});
}

/// The first failure since its last reset of a sampler from `make_llama_sampler`, or of those in a chain.
/// `invalid_argument` stands for a token outside the vocabulary, and for anything that was thrown.
inline Status status_of(llama_sampler* sampler) {
  if (sampler == nullptr) return Status::invalid_argument;
  if (sampler->iface == detail::llama::stage_interface()) return detail::llama::stage_of(sampler).status;
  for (int i = 0; llama_sampler* const stage = llama_sampler_chain_get(sampler, i); ++i) {
    if (const Status status = status_of(stage); status != Status::ok) return status;
  }
  return Status::ok;
}

}
