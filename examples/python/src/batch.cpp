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

/// A batch, and what it takes to size the results of its steps.
template <class B>
struct SizedBatch : decant::Batch<B> {
  std::vector<Wants> wants;        // For each slot.
  std::optional<Wants> all_wants;  // Unless a slot's have changed since.
  std::int64_t named_rows = 0;     // The sequences of the arrangement, if it names their rows.

  SizedBatch(B& backend, Count slots, Count vocab)
      : decant::Batch<B>(backend, slots, vocab), wants(static_cast<std::size_t>(slots)) {}

  Slot note(Slot slot, Wants wanted) {
    wants[static_cast<std::size_t>(slot)] = wanted;
    all_wants.reset();
    return slot;
  }

  Shape shape_for(std::int64_t sequences, std::int64_t places) {
    if (!all_wants) {
      all_wants.emplace();
      for (const Wants& wanted : wants) all_wants = *all_wants | wanted;
    }
    return {named_rows != 0 ? named_rows : sequences, places, this->vocab(), *all_wants};
  }
};

using Batch = Resident<SizedBatch>;

decant::Verification mode_named(std::string_view name) {
  if (name == "ratio") return decant::Verification::ratio;
  if (name == "match") return decant::Verification::match;
  refuse(ErrorCode::invalid_option, "mode is '", name, "'; it must be ratio or match");
}

Slot admit(Batch& self, nb::handle given_request, nb::handle given_prompt, nb::handle given_output) {
  const RequestArgument request(given_request);
  const std::vector<Token> prompt = list_of("prompt", given_prompt);
  const std::vector<Token> output = list_of("output", given_output);
  return self.use([&](auto& batch, auto& /*backend*/) {
    return batch.note(batch.admit(*request, prompt, output), Wants::of(request->logprobs));
  });
}

Slot fork(Batch& self, Slot parent, std::optional<std::int64_t> stream) {
  return self.use([&](auto& batch, auto& /*backend*/) {
    const Slot slot = batch.fork(parent, stream);
    return batch.note(slot, batch.wants[static_cast<std::size_t>(parent)]);
  });
}

void update(Batch& self, Slot slot, nb::handle given_request) {
  const RequestArgument request(given_request);
  self.use([&](auto& batch, auto& /*backend*/) {
    batch.update(slot, *request);
    batch.note(slot, Wants::of(request->logprobs));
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
    batch.note(slot, {});
  });
}

void arrange(Batch& self, nb::handle given_slots, nb::handle given_rows) {
  const std::vector<Slot> slots = list_of("slots", given_slots);
  const std::vector<std::int32_t> rows = list_of("rows", given_rows);
  self.use([&](auto& batch, auto& /*backend*/) {
    batch.arrange(slots, rows);
    batch.named_rows = Count(rows.size());
  });
}

Step step(Batch& self, nb::handle logits, nb::handle given_mask, const Step* out) {
  Arrays arrays(logits, 2, self.place());
  const decant::Bitmask mask = arrays.mask(given_mask);
  decant::detail::raise_if(validate(arrays.logits()));
  return self.use([&](auto& batch, auto& backend) {
    Step results = results_for(backend, arrays, batch.shape_for(arrays.logits().rows(), 0), out);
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
  self.use([&](auto& batch, auto& /*backend*/) { batch.draft(arrays.logits(), drafts, index, mask); });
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
  drafts.counts = arrays.integers("counts", counts);
  drafts.logits = arrays.more_logits("draft_logits", draft_logits);
  drafts.ends = arrays.integers("ends", ends);
  drafts.first_children = arrays.integers("first_children", first_children);
  drafts.next_siblings = arrays.integers("next_siblings", next_siblings);
  const decant::Bitmask mask = arrays.mask(given_mask);
  decant::detail::Checks().also(validate(arrays.logits())).also(decant::detail::validate_round(drafts)).raise();
  const std::int64_t places = drafts.gamma + 1;
  if (arrays.dimensions() == 3 && arrays.extent(1) != places) {
    refuse(ErrorCode::invalid_shape, "logits has ", arrays.extent(1), " rows for each sequence; it needs ", places);
  }
  return self.use([&](auto& batch, auto& backend) {
    const std::int64_t sequences = decant::detail::places_of(drafts).blocks_in(arrays.logits());
    Round results = results_for(backend, arrays, batch.shape_for(sequences, places), out);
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
