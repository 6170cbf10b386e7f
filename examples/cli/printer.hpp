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

/// One run of an example, in tokens.
struct Job {
  Options options;
  decant::Request request;
  std::vector<decant::Token> prompt;
  /// Gives a token's text after the previous one, which is `no_token` only at the start of a whole text.
  std::function<std::string(decant::Token, decant::Token)> spell;
  bool continues_prompt = true;  ///< False for an encoder-decoder model, whose output stands alone.
  std::function<bool()> should_cancel{};
};

void print_settings(const Job& job, std::string_view backend);

class Printer {
 public:
  /// Starts the clock. The job must outlive it.
  explicit Printer(const Job& job);

  /// Options that stream to this printer.
  decant::GenerateOptions options();

  void on_round(const decant::RoundEvent& round);

  /// Prints what was not streamed, then the figures. Throws if the generation failed.
  void finish(const decant::Generation& generation);
  void finish(const decant::Speculation& speculation);

 private:
  decant::Token opening() const;
  std::string piece(decant::Token& previous, decant::Token token) const;
  void begin_text();
  void write(std::string_view text);
  void end_text();
  void print_heading(std::size_t index, const decant::Completion& completion) const;
  void print_logprobs(const decant::Completion& completion) const;

  const Job& job_;
  bool streams_;
  bool cuts_text_;  // A stop string may end it inside a token.
  bool in_text_ = false;
  bool text_is_empty_ = true;
  std::string held_;  // White space, which waits until more text follows it.
  decant::Token previous_ = decant::no_token;
  std::vector<decant::Token> previous_in_round_;
  std::chrono::steady_clock::time_point start_;
};

}
