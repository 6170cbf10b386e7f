// What the examples print: text on standard output, and all else on standard error.
#pragma once

#include <chrono>
#include <cstddef>
#include <functional>
#include <string>
#include <string_view>
#include <vector>

#include "cli/flags.hpp"
#include "decant/search/speculate.hpp"

namespace cli {

/// The text that a token adds after another, which is `no_token` at the start of a text.
using Speller = std::function<std::string(decant::Token previous, decant::Token token)>;

/// One run of an example, in tokens.
struct Job {
  Options options;
  decant::Request request;
  std::vector<decant::Token> prompt;
  Speller spell;
  bool continues_prompt = true;  ///< False for an encoder-decoder model, whose output stands alone.
};

class Printer {
 public:
  /// Prints the settings and starts the clock. The job must outlive it.
  Printer(const Job& job, std::string_view backend);

  void on_token(const decant::Streamed& streamed);
  void on_round(const decant::RoundEvent& round);

  /// Prints what was not streamed, then the figures. Throws if the generation failed.
  void finish(const decant::Generation& generation);
  void finish(const decant::Speculation& speculation);

 private:
  decant::Token opening() const;
  std::string piece(decant::Token& previous, decant::Token token) const;
  void begin_text();
  void write(decant::Token token);
  void end_text();
  void print_heading(std::size_t index, const decant::Completion& completion) const;
  void print_logprobs(const decant::Completion& completion) const;

  const Job& job_;
  bool streams_;
  bool in_text_ = false;
  bool text_is_empty_ = true;
  std::string held_;  // White space, which waits until more text follows it.
  decant::Token previous_ = decant::no_token;
  std::vector<decant::Token> previous_in_round_;
  std::chrono::steady_clock::time_point start_;
};

}
