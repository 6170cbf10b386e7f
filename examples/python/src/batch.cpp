// `decant.Batch`.
#include <nanobind/stl/optional.h>
#include <nanobind/stl/string_view.h>
#include <nanobind/stl/vector.h>

#include <cstddef>
#include <optional>
#include <string_view>
#include <vector>

#include "backends.hpp"
#include "results.hpp"

namespace binding {
namespace {

using decant::Count;
using decant::Progress;
using decant::Slot;

/// A batch that can size the results of its steps, and that notices a forgotten `arrange`.
template <class B>
class CheckedBatch : public decant::Batch<B> {
 public:
  CheckedBatch(B& backend, Count slots, Count vocab)
      : decant::Batch<B>(backend, slots, vocab), seats_(static_cast<std::size_t>(slots)) {}

  Wants wants_of(Slot slot) { return seat(slot).wants; }

  void set_wants(Slot slot, Wants wants) {
    seat(slot).wants = wants;
    all_wants_.reset();
  }

  Slot note_arrival(Slot slot, Wants wants) {
    set_wants(slot, wants);
    if (seat(slot).vacated) reused_ = slot;
    return slot;
  }

  void note_release(Slot slot) {
    set_wants(slot, {});
    seat(slot).vacated = seat(slot).listed;
  }

  void note_arrangement(const std::vector<Slot>& slots, bool names_rows) {
    for (Seat& each : seats_) each.listed = each.vacated = false;
    for (const Slot slot : slots) {
      if (slot != decant::no_slot) seat(slot).listed = true;
    }
    arranged_ = Count(slots.size());
    names_rows_ = names_rows;
    reused_ = decant::no_slot;
  }

  /// The sequences of a call whose logits have rows for so many.
  std::int64_t sequences_for(std::int64_t given) const {
    if (reused_ != decant::no_slot) {
      refuse(ErrorCode::invalid_state, "slot ", reused_, " holds a new request; call arrange to say which row it has");
    }
    if (arranged_ && !names_rows_ && given != *arranged_) {
      refuse(ErrorCode::invalid_shape, "logits has rows for ", given, " sequences, and arrange listed ", *arranged_);
    }
    return arranged_.value_or(given);
  }

  Shape shape_for(std::int64_t given, std::int64_t places) {
    if (!all_wants_) {
      all_wants_.emplace();
      for (const Seat& each : seats_) all_wants_ = *all_wants_ | each.wants;
    }
    return {sequences_for(given), places, this->vocab(), *all_wants_};
  }

 private:
  struct Seat {
    Wants wants;
    bool listed = true;
    bool vacated = false;  // It was released while it was listed.
  };

  Seat& seat(Slot slot) { return seats_[static_cast<std::size_t>(slot)]; }

  std::vector<Seat> seats_;
  std::optional<Wants> all_wants_;        // Unless a slot's have changed since.
  std::optional<std::int64_t> arranged_;  // The number of sequences.
  bool names_rows_ = false;
  Slot reused_ = decant::no_slot;
};

using Batch = Resident<CheckedBatch>;

decant::Verification mode_named(std::string_view name) {
  if (name == "ratio") return decant::Verification::ratio;
  if (name == "match") return decant::Verification::match;
  refuse(ErrorCode::invalid_option, "mode is '", name, "'; it must be ratio or match");
}

RequestArgument without_text(nb::handle given) {
  RequestArgument request(given);
  if (request->stop.strings.empty()) return request;
  refuse(ErrorCode::unsupported,
         "a Batch sees no text; give the request to a TextStream, and admit Request(request, strings=None)");
}

Slot admit(Batch& self, nb::handle given_request, nb::handle given_prompt, nb::handle given_output) {
  const RequestArgument request = without_text(given_request);
  const std::vector<Token> prompt = list_of("prompt", given_prompt);
  const std::vector<Token> output = list_of("output", given_output);
  return self.use([&](auto& batch, auto& /*backend*/) {
    return batch.note_arrival(batch.admit(*request, prompt, output), Wants::of(request->logprobs));
  });
}

Slot fork(Batch& self, Slot parent, std::optional<std::int64_t> stream) {
  return self.use([&](auto& batch, auto& /*backend*/) {
    const Slot slot = batch.fork(parent, stream);
    return batch.note_arrival(slot, batch.wants_of(parent));
  });
}

void update(Batch& self, Slot slot, nb::handle given_request) {
  const RequestArgument request = without_text(given_request);
  self.use([&](auto& batch, auto& /*backend*/) {
    batch.update(slot, *request);
    batch.set_wants(slot, Wants::of(request->logprobs));
  });
}

Progress append(Batch& self, Slot slot, nb::handle given) {
  const std::vector<Token> tokens = list_of("tokens", given);
  return self.use([&](auto& batch, auto& /*backend*/) { return batch.append(slot, tokens); });
}

void rewind(Batch& self, Slot slot, std::int64_t count) {
  self.use([&](auto& batch, auto& /*backend*/) { batch.rewind(slot, count); });
}

void release(Batch& self, Slot slot) {
  self.use([&](auto& batch, auto& /*backend*/) {
    batch.release(slot);
    batch.note_release(slot);
  });
}

void arrange(Batch& self, nb::handle given_slots, nb::handle given_rows) {
  const std::vector<Slot> slots = list_of("slots", given_slots);
  const std::vector<std::int32_t> rows = list_of("rows", given_rows);
  self.use([&](auto& batch, auto& /*backend*/) {
    batch.arrange(slots, rows);
    batch.note_arrangement(slots, !rows.empty());
  });
}

Step step(Batch& self, nb::handle logits, nb::handle given_mask, const Step* out) {
  Arrays arrays(logits, 2, self.place());
  const decant::Bitmask mask = arrays.mask(given_mask);
  decant::detail::raise_if(validate(arrays.logits()));
  return self.use([&](auto& batch, auto& backend) {
    Step results = self.results_for(backend, arrays, batch.shape_for(arrays.logits().rows(), 0), out);
    batch.step(arrays.logits(), results.arrays().outputs, mask);
    return results;
  });
}

/// The number of columns of the drafts that were just read.
std::int64_t columns_of_drafts(const Arrays& arrays) {
  const std::vector<std::int64_t> shape = arrays.last_shape();
  if (shape.size() != 2) refuse(ErrorCode::invalid_shape, "drafts must have 2 dimensions: the sequences, and gamma");
  return shape[1];
}

void draft(Batch& self, nb::handle logits, nb::handle tokens, nb::handle counts, std::int64_t index,
           std::string_view mode, nb::handle given_mask) {
  Arrays arrays(logits, 2, self.place());
  decant::Drafts drafts{.mode = mode_named(mode), .tokens = arrays.integers("drafts", tokens, true)};
  drafts.gamma = columns_of_drafts(arrays);
  drafts.counts = arrays.integers("counts", counts, true);
  const decant::Bitmask mask = arrays.mask(given_mask);
  self.use([&](auto& batch, auto& /*backend*/) {
    batch.sequences_for(arrays.logits().rows());
    batch.draft(arrays.logits(), drafts, index, mask);
  });
}

Round verify(Batch& self, nb::handle logits, nb::handle tokens, nb::handle counts, nb::handle draft_logits,
             std::string_view mode, nb::handle given_mask, nb::handle ends, std::optional<std::int64_t> gamma,
             nb::handle first_children, nb::handle next_siblings, const Round* out) {
  Arrays arrays(logits, 3, self.place());
  decant::Drafts drafts{.mode = mode_named(mode), .tokens = arrays.integers("drafts", tokens)};
  if (ends.is_none() == gamma.has_value()) {
    refuse(ErrorCode::invalid_option, "a ragged round needs both ends and gamma, and any other round neither");
  }
  drafts.gamma = gamma ? *gamma : columns_of_drafts(arrays) - (first_children.is_none() ? 0 : 1);
  const std::int64_t listed = gamma ? 0 : arrays.last_shape()[0];
  drafts.counts = arrays.integers("counts", counts);
  drafts.logits = arrays.more_logits("draft_logits", draft_logits);
  if (drafts.logits) arrays.check_last("draft_logits", 3, listed, "sequence");
  drafts.ends = arrays.integers("ends", ends);
  drafts.first_children = arrays.integers("first_children", first_children);
  drafts.next_siblings = arrays.integers("next_siblings", next_siblings);
  const decant::Bitmask mask = arrays.mask(given_mask);
  if (!given_mask.is_none()) arrays.check_last("mask", 3, listed, "sequence");
  decant::detail::Checks().also(validate(arrays.logits())).also(decant::detail::validate_round(drafts)).raise();
  const std::int64_t places = drafts.gamma + 1;
  if (arrays.dimensions() == 3 && arrays.extent(1) != places) {
    refuse(ErrorCode::invalid_shape, "logits has ", arrays.extent(1), " rows for each sequence; it needs ", places);
  }
  return self.use([&](auto& batch, auto& backend) {
    const std::int64_t sequences = decant::detail::places_of(drafts).blocks_in(arrays.logits());
    Round results = self.results_for(backend, arrays, batch.shape_for(sequences, places), out);
    batch.verify(arrays.logits(), drafts, results.arrays(), mask);
    return results;
  });
}

Progress progress(Batch& self, Slot slot) {
  return self.use([&](auto& batch, auto& /*backend*/) { return batch.progress(slot); });
}

std::vector<Token> output(Batch& self, Slot slot) {
  return self.use([&](auto& batch, auto& /*backend*/) -> std::vector<Token> { return batch.output(slot); });
}

std::int64_t size(Batch& self) {
  return self.use([](auto& batch, auto& /*backend*/) { return batch.size(); });
}

std::int64_t capacity(Batch& self) {
  return self.use([](auto& batch, auto& /*backend*/) { return batch.capacity(); });
}

bool contains(Batch& self, Slot slot) {
  return self.use([&](auto& batch, auto& /*backend*/) { return batch.contains(slot); });
}

void construct(Batch* self, std::int64_t slots, std::int64_t vocab, nb::handle device, std::optional<Stream> stream) {
  new (self) Batch(Place::named(device, stream), slots, vocab);
}

}

void bind_batch(nb::module_& core) {
  nb::class_<Progress>(core, "Progress", "How far a request has come.")
      .def_ro("length", &Progress::length)
      .def_ro("stop", &Progress::stop)
      .def_ro("status", &Progress::status)
      .def("__repr__", [](const Progress& now) {
        return nb::str("Progress(length={}, stop={}, status={})")
            .format(now.length, to_string(now.stop), to_string(now.status));
      });

  nb::class_<Batch>(core, "Batch", "Requests that come and go, each in a slot with its history and stop state.")
      .def("__init__", construct, "slots"_a, "vocab"_a, nb::kw_only(), "device"_a = "cpu", "stream"_a = nb::none())
      .def("admit", admit, "request"_a, "prompt"_a, "output"_a = nb::none())
      .def("fork", fork, "slot"_a, "stream"_a = nb::none())
      .def("update", update, "slot"_a, "request"_a)
      .def("append", append, "slot"_a, "tokens"_a)
      .def("rewind", rewind, "slot"_a, "count"_a)
      .def("release", release, "slot"_a)
      .def("arrange", arrange, "slots"_a, "rows"_a = nb::none())
      .def("step", step, "logits"_a, nb::kw_only(), "mask"_a = nb::none(), "out"_a = nb::none())
      .def("draft", draft, "logits"_a, "drafts"_a, "counts"_a, "index"_a, nb::kw_only(), "mode"_a = "ratio",
           "mask"_a = nb::none())
      .def("verify", verify, "logits"_a, "drafts"_a, "counts"_a = nb::none(), nb::kw_only(),
           "draft_logits"_a = nb::none(), "mode"_a = "ratio", "mask"_a = nb::none(), "ends"_a = nb::none(),
           "gamma"_a = nb::none(), "first_children"_a = nb::none(), "next_siblings"_a = nb::none(),
           "out"_a = nb::none())
      .def("progress", progress, "slot"_a)
      .def("output", output, "slot"_a)
      .def_prop_ro("capacity", capacity)
      .def("__len__", size)
      .def("__contains__", contains);
}

}
