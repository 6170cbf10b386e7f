#include "cli/printer.hpp"

#include <cstdlib>
#include <iomanip>
#include <iostream>
#include <sstream>
#include <stdexcept>
#include <variant>

#if __has_include(<unistd.h>)
#include <unistd.h>
#endif

#include "decant/engine/text/print.hpp"

namespace cli {
namespace {

using decant::Token;

bool wants_colour() {
#if __has_include(<unistd.h>)
  const char* const refusal = std::getenv("NO_COLOR");  // NOLINT(concurrency-mt-unsafe)
  return isatty(STDERR_FILENO) != 0 && (refusal == nullptr || *refusal == '\0');
#else
  return false;
#endif
}

std::string coloured(const std::string& text, const std::string& code) {
  return wants_colour() && !text.empty() ? "\033[" + code + "m" + text + "\033[0m" : text;
}

std::string on_one_line(std::string_view text) {
  std::string line;
  for (const char c : text) line += c == '\n' ? std::string("\\n") : std::string(1, c);
  return line;
}

std::string fixed(double value, int decimals) {
  std::ostringstream text;
  text << std::fixed << std::setprecision(decimals) << value;
  return text.str();
}

/// Only a lone text can appear as it comes.
bool streams(const Job& job) {
  const auto* beam = std::get_if<decant::Beam>(&job.request.decoding);
  return job.options.completions == 1 && !job.options.debug && (beam == nullptr || beam->results == 1);
}

}

void print_settings(const Job& job, std::string_view backend) {
  std::cerr << "decoding: " << decant::to_string(job.request) << "\nbackend: " << backend << '\n';
}

Printer::Printer(const Job& job)
    : job_(job),
      streams_(streams(job)),
      cuts_text_(!job.request.stop.strings.empty() && !job.options.ids),
      previous_in_round_(static_cast<std::size_t>(job.options.completions), opening()) {
  if (job.options.ids) {
    std::cerr << "prompt:";
    for (const Token token : job.prompt) std::cerr << ' ' << token;
    std::cerr << '\n';
  }
  start_ = std::chrono::steady_clock::now();
}

decant::GenerateOptions Printer::options() {
  decant::GenerateOptions options{.completions = job_.options.completions, .should_cancel = job_.should_cancel};
  options.spell = decant::Speller::with_previous([this](Token previous, Token token) {
    return job_.spell(previous == decant::no_token ? opening() : previous, token);
  });
  if (!streams_) return options;
  options.on_token = [this](const decant::Streamed& next) {
    begin_text();
    if (!cuts_text_) write(piece(previous_, next.token));
  };
  if (cuts_text_) options.on_text = [this](const decant::StreamedText& next) { write(next.text); };
  return options;
}

void Printer::on_round(const decant::RoundEvent& round) {
  if (!job_.options.debug) return;
  const auto text_of = [&](Token& previous, decant::Span<const Token> tokens) {
    std::string text;
    for (const Token token : tokens) text += piece(previous, token);
    return on_one_line(text);
  };
  Token& previous = previous_in_round_[static_cast<std::size_t>(round.completion)];
  std::string line = coloured(text_of(previous, round.accepted), "32");
  if (!round.rejected.empty()) {
    Token before_rejected = previous;
    line += coloured("[-" + text_of(before_rejected, round.rejected) + "-]", "31");
  }
  if (round.corrected != decant::no_token) {
    line += coloured("{+" + text_of(previous, {&round.corrected, 1}) + "+}", "36");
  }
  const std::string which = job_.options.completions > 1 ? " of " + std::to_string(round.completion + 1) : "";
  std::cerr << "round" << which << ": " << line << '\n';
}

void Printer::finish(const decant::Generation& generation) {
  const double seconds = std::chrono::duration<double>(std::chrono::steady_clock::now() - start_).count();
  std::size_t tokens = 0;
  if (in_text_) end_text();
  for (std::size_t i = 0; i < generation.completions.size(); ++i) {
    const decant::Completion& completion = generation.completions[i];
    tokens += completion.tokens.size();
    if (i > 0 && !job_.options.ids) std::cout << '\n';
    print_heading(i, completion);
    if (!streams_) {
      begin_text();
      std::string whole;
      for (const Token token : completion.tokens) whole += piece(previous_, token);
      write(cuts_text_ ? completion.text : whole);
      end_text();
    }
    print_logprobs(completion);
  }
  if (generation.status == decant::Status::no_candidate) throw std::runtime_error("no text meets the request");
  if (generation.status != decant::Status::ok) {
    throw std::runtime_error("decoding failed with the status " + std::string(decant::to_string(generation.status)));
  }
  std::cerr << "speed: " << tokens << " tokens in " << fixed(seconds * 1000, 1) << " ms, "
            << fixed(static_cast<double>(tokens) / seconds, 1) << " tokens/s\n";
}

void Printer::finish(const decant::Speculation& speculation) {
  finish(static_cast<const decant::Generation&>(speculation));
  std::cerr << "acceptance rate: " << fixed(speculation.acceptance_rate(), 3) << " (" << speculation.accepted << " of "
            << speculation.drafted << " drafts, " << speculation.target_passes << " passes of the target)\n";
}

Token Printer::opening() const {
  return job_.continues_prompt && !job_.prompt.empty() ? job_.prompt.back() : decant::no_token;
}

std::string Printer::piece(Token& previous, Token token) const {
  std::string text = job_.options.ids ? " " + std::to_string(token) : job_.spell(previous, token);
  previous = token;
  return text;
}

void Printer::begin_text() {
  if (in_text_) return;
  const std::string lead = job_.continues_prompt && !job_.options.ids ? job_.options.prompt : "";
  std::cout << lead;
  in_text_ = true;
  text_is_empty_ = lead.empty();
  held_.clear();
  previous_ = opening();
}

void Printer::write(std::string_view text) {
  constexpr std::string_view blanks = " \n";
  held_ += text;
  if (text_is_empty_) held_.erase(0, held_.find_first_not_of(blanks));
  const std::size_t last = held_.find_last_not_of(blanks);
  if (last == std::string::npos) return;
  std::cout << held_.substr(0, last + 1) << std::flush;
  held_.erase(0, last + 1);
  text_is_empty_ = false;
}

void Printer::end_text() {
  std::cout << '\n' << std::flush;
  in_text_ = false;
}

void Printer::print_heading(std::size_t index, const decant::Completion& completion) const {
  if (std::holds_alternative<decant::Beam>(job_.request.decoding)) {
    std::cerr << "result " << index + 1 << ": score " << fixed(completion.score, 4) << ", log-probability "
              << fixed(completion.logprob, 4) << ", ended by " << decant::to_string(completion.stop) << '\n';
  } else if (job_.options.completions > 1) {
    std::cerr << "completion " << index + 1 << ": ended by " << decant::to_string(completion.stop) << '\n';
  }
}

void Printer::print_logprobs(const decant::Completion& completion) const {
  const auto entry = [&](Token previous, Token token, float logprob) {
    return "'" + on_one_line(piece(previous, token)) + "' " + fixed(static_cast<double>(logprob), 3);
  };
  Token previous = opening();
  for (const std::vector<Token>& kept : completion.kept) std::cerr << "kept: " << kept.size() << " tokens\n";
  if (job_.request.logprobs.kind == decant::LogprobKind::none) return;
  for (std::size_t i = 0; i < completion.logprobs.size(); ++i) {
    std::cerr << "logprob: " << entry(previous, completion.tokens[i], completion.logprobs[i]);
    if (i < completion.ranks.size()) std::cerr << ", rank " << completion.ranks[i];
    const auto figure = [&](std::string_view name, const std::vector<float>& values) {
      if (i < values.size()) std::cerr << ", " << name << ' ' << fixed(static_cast<double>(values[i]), 3);
    };
    figure("processed", completion.processed_logprobs);
    figure("entropy", completion.entropies);
    const auto list = [&](std::string_view name, const std::vector<std::vector<decant::TokenLogprob>>& lists) {
      if (i >= lists.size()) return;
      std::cerr << "; " << name << ':';
      for (const auto& [token, logprob] : lists[i]) std::cerr << ' ' << entry(previous, token, logprob);
    };
    list("best", completion.top);
    list("named", completion.named);
    std::cerr << '\n';
    previous = completion.tokens[i];
  }
}

}
