// The names in the text forms. A line leaves out what has its default, so names and defaults never change.
#pragma once

#include <array>
#include <string_view>

#include "decant/engine/request.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class T>
struct Fields;

template <>
struct Fields<Greedy> {
  static constexpr std::string_view name = "greedy";
  static void each(auto /*field*/) {}
};

template <>
struct Fields<Sampled> {
  static constexpr std::string_view name = "sampled";
  static void each(auto field) {
    field("seed", &Sampled::seed);
    field("temperature", &Sampled::temperature);
    field("top_k", &Sampled::top_k);
    field("top_p", &Sampled::top_p);
    field("min_p", &Sampled::min_p);
    field("min_tokens", &Sampled::min_tokens);
    field("temperature_last", &Sampled::temperature_last);
    field("stream", &Sampled::stream);
    field("typical_p", &Sampled::typical_p);
    field("epsilon", &Sampled::epsilon);
    field("eta", &Sampled::eta);
    field("top_n_sigma", &Sampled::top_n_sigma);
    field("xtc_probability", &Sampled::xtc_probability);
    field("xtc_threshold", &Sampled::xtc_threshold);
  }
};

template <>
struct Fields<Beam> {
  static constexpr std::string_view name = "beam";
  static void each(auto field) {
    field("width", &Beam::width);
    field("results", &Beam::results);
    field("length_penalty", &Beam::length_penalty);
    field("length_form", &Beam::length_form);
    field("coverage", &Beam::coverage);
    field("early_stopping", &Beam::early_stopping);
    field("required", &Beam::required);
  }
};

template <>
struct Fields<Edits> {
  static constexpr std::string_view name = "edits";
  static void each(auto field) {
    field("token_biases", &Edits::token_biases);
    field("sequence_biases", &Edits::sequence_biases);
    field("repetition_penalty", &Edits::repetition_penalty);
    field("repetition_window", &Edits::repetition_window);
    field("frequency_penalty", &Edits::frequency_penalty);
    field("presence_penalty", &Edits::presence_penalty);
    field("dry_multiplier", &Edits::dry_multiplier);
    field("dry_base", &Edits::dry_base);
    field("dry_allowed_length", &Edits::dry_allowed_length);
    field("dry_window", &Edits::dry_window);
    field("dry_breakers", &Edits::dry_breakers);
    field("eos_penalty_start", &Edits::eos_penalty_start);
    field("eos_penalty_factor", &Edits::eos_penalty_factor);
    field("no_repeat_ngram", &Edits::no_repeat_ngram);
    field("bad_words", &Edits::bad_words);
    field("suppress", &Edits::suppress);
    field("suppress_first", &Edits::suppress_first);
    field("allowed_tokens", &Edits::allowed_tokens);
    field("allowed_sequences", &Edits::allowed_sequences);
    field("min_new_tokens", &Edits::min_new_tokens);
    field("forced_first", &Edits::forced_first);
    field("forced_last", &Edits::forced_last);
  }
};

template <>
struct Fields<Stop> {
  static constexpr std::string_view name = "stop";
  static void each(auto field) {
    field("eos", &Stop::eos);
    field("sequences", &Stop::sequences);
    field("max_new_tokens", &Stop::max_new_tokens);
  }
};

template <>
struct Fields<Logprobs> {
  static constexpr std::string_view name = "logprobs";
  static void each(auto field) {
    field("kind", &Logprobs::kind);
    field("top", &Logprobs::top);
  }
};

/// An enumeration's names, by value.
constexpr std::array<std::string_view, 2> names_of(LengthForm /*tag*/) { return {"power", "gnmt"}; }
constexpr std::array<std::string_view, 3> names_of(EarlyStopping /*tag*/) { return {"heuristic", "eager", "never"}; }
constexpr std::array<std::string_view, 3> names_of(LogprobKind /*tag*/) { return {"none", "raw", "processed"}; }

template <class T>
T default_of() {
  if constexpr (std::same_as<T, Sampled>) {
    return {.seed = 0};
  } else {
    return {};
  }
}

}}}
