#include "results.hpp"

#include <algorithm>
#include <array>
#include <type_traits>

namespace binding {
namespace {

using decant::Report;
using decant::Status;
using decant::StopReason;
using decant::TokenLogprob;
using decant::Verdict;

/// A field of each element. `asks` says how a request gets the array, if this step lacks it.
template <class T, class Field>
nb::object fields(const Block& block, decant::Span<T> array, Field T::*field,
                  std::initializer_list<std::int64_t> extents, const char* asks = "") {
  if (array.empty())
    throw nb::attribute_error(decant::detail::concat("no request asks for this, as ", asks, " does").c_str());
  return block.view(&(array.data()->*field), sizeof(T), std::is_same_v<Field, float>, extents);
}

template <class T>
nb::object integers(const Block& block, decant::Span<T> array, std::initializer_list<std::int64_t> extents) {
  if (array.empty()) throw nb::attribute_error("no request asks for this, as logprobs(kept=true) does");
  return block.view(array.data(), sizeof(T), false, extents);
}

const decant::Outputs& outputs_of(const Step& step) { return step.arrays().outputs; }

template <auto array>
nb::object for_each_row(const Step& step) {
  return integers(step, outputs_of(step).*array, {step.shape().sequences, step.shape().places});
}

template <auto field>
nb::object reported(const Step& step) {
  return fields(step, outputs_of(step).reports, field, {step.shape().sequences, step.shape().places},
                "logprobs(kind=raw)");
}

template <auto field>
nb::object top(const Step& step) {
  const Shape& shape = step.shape();
  return fields(step, outputs_of(step).top, field, {shape.sequences, shape.places, shape.wants.top},
                "logprobs(kind=raw, top=5)");
}

nb::object entropies(const Step& step) {
  return fields(step, step.shape().wants.entropy ? outputs_of(step).reports : decant::Span<Report>(), &Report::entropy,
                {step.shape().sequences, step.shape().places}, "logprobs(kind=raw, entropy=true)");
}

nb::object processed_logprobs(const Step& step) {
  return fields(step, outputs_of(step).processed_reports, &Report::logprob,
                {step.shape().sequences, step.shape().places}, "logprobs(kind=both)");
}

nb::object named_logprobs(const Step& step) {
  const Shape& shape = step.shape();
  return fields(step, outputs_of(step).named, &TokenLogprob::logprob,
                {shape.sequences, shape.places, shape.wants.named}, "logprobs(kind=raw, tokens=[7])");
}

nb::object kept_masks(const Step& step) {
  const Shape& shape = step.shape();
  return integers(step, outputs_of(step).kept_masks,
                  {shape.sequences, shape.places, decant::Bitmask::words_for(shape.vocab)});
}

template <auto field>
nb::object verdicts(const Round& round) {
  return fields(round, round.arrays().verdicts, field, {round.shape().sequences});
}

template <auto array>
nb::object for_each_beam(const BeamStep& step) {
  return integers(step, step.arrays().*array, {step.shape().sequences * step.shape().places});
}

template <class Enum>
void bind_enum(nb::module_& core, const char* name, Enum last) {
  nb::enum_<Enum> bound(core, name, nb::is_arithmetic());
  for (int i = 0; i <= static_cast<int>(last); ++i) {
    bound.value(std::string(to_string(static_cast<Enum>(i))).c_str(), static_cast<Enum>(i));
  }
}

}

Wants Wants::of(const decant::Logprobs& logprobs) {
  return {logprobs.kind != decant::LogprobKind::none,
          logprobs.kind == decant::LogprobKind::both,
          logprobs.entropy,
          logprobs.kept,
          logprobs.top,
          decant::Count(logprobs.tokens.size())};
}

Wants Wants::operator|(const Wants& other) const {
  return {reports || other.reports, processed || other.processed, entropy || other.entropy,
          kept || other.kept,       std::max(top, other.top),     std::max(named, other.named)};
}

void Block::check_reuse(const Arrays& arrays, const Shape& shape) const {
  if (arrays.place() != place_ || shape.sequences != shape_.sequences || shape.places != shape_.places ||
      shape.vocab != shape_.vocab) {
    refuse(ErrorCode::invalid_shape, "out comes from a call with another shape, device or stream");
  }
  if ((shape.wants | shape_.wants) != shape_.wants) {
    refuse(ErrorCode::invalid_shape, "out has no room for the log-probabilities that a request now asks for");
  }
}

nb::object Block::view(const void* field, std::size_t element_size, bool is_float,
                       std::initializer_list<std::int64_t> extents) const {
  std::array<std::size_t, 3> shape{};
  std::array<std::int64_t, 3> strides{};
  std::size_t dimensions = 0;
  for (const std::int64_t extent : extents) {
    if (extent == 0) continue;
    for (std::int64_t& stride : strides) stride *= extent;
    shape.at(dimensions) = static_cast<std::size_t>(extent);
    strides.at(dimensions++) = static_cast<std::int64_t>(element_size / sizeof(std::uint32_t));
  }
  using Memory = std::shared_ptr<std::uint32_t>;
  const nb::capsule owner(new Memory(memory_), [](void* memory) noexcept { delete static_cast<Memory*>(memory); });
  return array_over(const_cast<void*>(field), is_float ? nb::dtype<float>() : nb::dtype<std::int32_t>(),
                    {shape.data(), dimensions}, strides.data(), owner, place_, library_);
}

void Step::lay_out() {
  const Wants& wants = shape().wants;
  const std::int64_t rows = shape().sequences * std::max<std::int64_t>(shape().places, 1);
  decant::Outputs& outputs = arrays_.outputs;
  take(outputs.tokens, rows);
  take(outputs.statuses, rows);
  take(outputs.stops, shape().places == 0 ? rows : 0);
  take(outputs.reports, wants.reports ? rows : 0);
  take(outputs.processed_reports, wants.processed ? rows : 0);
  take(outputs.top, rows * (outputs.top_width = wants.top));
  take(outputs.named, rows * (outputs.named_width = wants.named));
  take(outputs.kept_counts, wants.kept ? rows : 0);
  take(outputs.kept_masks, wants.kept ? rows * decant::Bitmask::words_for(shape().vocab) : 0);
  take(arrays_.verdicts, shape().places == 0 ? 0 : shape().sequences);
  take(arrays_.nodes, shape().places == 0 ? 0 : rows);
}

void bind_results(nb::module_& core) {
  bind_enum(core, "Status", Status::model_failed);
  bind_enum(core, "StopReason", StopReason::string);

  using decant::Outputs;
  nb::class_<Step>(core, "Step", "The results of a step, as arrays with a row for each sequence.")
      .def_prop_ro("tokens", for_each_row<&Outputs::tokens>)
      .def_prop_ro("statuses", for_each_row<&Outputs::statuses>)
      .def_prop_ro("stops", for_each_row<&Outputs::stops>)
      .def_prop_ro("logprobs", reported<&Report::logprob>)
      .def_prop_ro("ranks", reported<&Report::rank>)
      .def_prop_ro("entropies", entropies)
      .def_prop_ro("top_tokens", top<&TokenLogprob::token>)
      .def_prop_ro("top_logprobs", top<&TokenLogprob::logprob>)
      .def_prop_ro("named_logprobs", named_logprobs)
      .def_prop_ro("processed_logprobs", processed_logprobs)
      .def_prop_ro("kept_counts", for_each_row<&Outputs::kept_counts>)
      .def_prop_ro("kept_masks", kept_masks);

  nb::class_<Round, Step>(core, "Round", "The results of a round of speculation.")
      .def_prop_ro("statuses", verdicts<&Verdict::status>)
      .def_prop_ro("stops", verdicts<&Verdict::stop>)
      .def_prop_ro("counts", verdicts<&Verdict::count>)
      .def_prop_ro("accepted", verdicts<&Verdict::accepted>)
      .def_prop_ro("drafted", verdicts<&Verdict::drafted>)
      .def_prop_ro("nodes", [](const Round& round) {
        return integers(round, round.arrays().nodes, {round.shape().sequences, round.shape().places});
      });

  nb::class_<BeamStep>(core, "BeamStep", "The results of a step of a beam search.")
      .def_prop_ro("tokens", for_each_beam<&decant::BeamOutputs::tokens>)
      .def_prop_ro("parents", for_each_beam<&decant::BeamOutputs::parents>)
      .def_prop_ro("live", [](const BeamStep& step) {
        return fields(step, step.arrays().progress, &decant::BeamProgress::live, {step.shape().sequences});
      });
}

}
