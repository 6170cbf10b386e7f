// The names in the text forms. A line leaves out what has its default, so names and defaults never change.
#pragma once

#include <array>
#include <concepts>
#include <string_view>

#include "decant/engine/edit_table.hpp"
#include "decant/policy/cut_table.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class Clause, class Table, class Field>
void each_key_of(const Table& table, Field& field) {
  table.each([&](const auto& entry) {
    entry.each_key([&]<class Given>([[maybe_unused]] const Given& key) {
      if constexpr (std::same_as<typename Given::Clause, Clause>) field(key.name, key.member);
    });
  });
}

/// `each(field)` calls `field(key, member)` for every key of a clause.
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
    field("min_tokens", &Sampled::min_tokens);
    field("temperature_last", &Sampled::temperature_last);
    field("stream", &Sampled::stream);
    each_key_of<Sampled>(cut_table, field);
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
    field("renormalize", &Beam::renormalize);
  }
};

template <>
struct Fields<Edits> {
  static constexpr std::string_view name = "edits";
  static void each(auto field) {
    each_key_of<Edits>(edit_table, field);
    field("placeholders", &Edits::placeholders);
    field("source", &Edits::source);
  }
};

template <>
struct Fields<Thinking> {
  static constexpr std::string_view name = "thinking";
  static void each(auto field) { each_key_of<Thinking>(edit_table, field); }
};

template <>
struct Fields<Stop> {
  static constexpr std::string_view name = "stop";
  static void each(auto field) {
    field("eos", &Stop::eos);
    field("sequences", &Stop::sequences);
    field("max_new_tokens", &Stop::max_new_tokens);
    field("strings", &Stop::strings);
    field("after_minimum", &Stop::after_minimum);
  }
};

template <>
struct Fields<Logprobs> {
  static constexpr std::string_view name = "logprobs";
  static void each(auto field) {
    field("kind", &Logprobs::kind);
    field("top", &Logprobs::top);
    field("tokens", &Logprobs::tokens);
    field("entropy", &Logprobs::entropy);
    field("kept", &Logprobs::kept);
  }
};

/// An enumeration's names, by value.
constexpr std::array<std::string_view, 2> names_of(LengthForm /*tag*/) { return {"power", "gnmt"}; }
constexpr std::array<std::string_view, 3> names_of(EarlyStopping /*tag*/) { return {"heuristic", "eager", "never"}; }
constexpr std::array<std::string_view, 4> names_of(LogprobKind /*tag*/) { return {"none", "raw", "processed", "both"}; }

}}}
