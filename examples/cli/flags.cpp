#include "cli/flags.hpp"

#include <algorithm>
#include <cctype>
#include <charconv>
#include <cstddef>
#include <exception>
#include <iomanip>
#include <iostream>
#include <set>
#include <system_error>
#include <variant>

#include "decant/engine/text/parse.hpp"

namespace cli {
namespace {

std::int64_t parse_number(const std::string& name, std::string_view text, std::int64_t least, std::int64_t most) {
  std::int64_t number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc() || end != last || number < least || number > most) {
    throw UsageError(name + " is '" + std::string(text) + "'; it must be a whole number from " + std::to_string(least) +
                     " to " + std::to_string(most));
  }
  return number;
}

Flag choice_flag(const std::string& name, const std::string& first, const std::string& second, const std::string& help,
                 std::string& target) {
  return {name, first + "|" + second, help, [=, &target](std::string_view text) {
            if (text != first && text != second) {
              throw UsageError(name + " is '" + std::string(text) + "'; it must be " + first + " or " + second);
            }
            target = text;
          }};
}

std::vector<Flag> shared_flags(const Program& program, Options& options) {
  return {
      text_flag("--decoding", "LINE", "A request in its text form.", options.decoding),
      text_flag("--prompt", "TEXT", "What the model starts from.", options.prompt),
      {"--max-new-tokens", "N",
       "The length limit, in place of the line's. Default: " + std::to_string(options.default_max_new_tokens),
       [&options](std::string_view text) {
         options.max_new_tokens = parse_number("--max-new-tokens", text, 1, decant::limits::history);
       }},
      number_flag("--completions", "How many texts to draw.", 1, 256, options.completions),
      choice_flag("--speculative", "ratio", "match", "Draft tokens, and verify them in this way.", options.speculative),
      text_flag("--drafter", "NAME", program.drafters + ", or lookup to copy earlier text.", options.drafter),
      number_flag("--gamma", "The most drafts in a round.", 1, decant::limits::gamma, options.gamma),
      switch_flag("--debug", "Show each round: accepted, [-rejected-] and {+corrected+} tokens.", options.debug),
      choice_flag("--backend", "host", "cuda", "Where to sample. The text is the same. Default: host", options.backend),
      switch_flag("--ids", "Print token ids, which the lists of a line take, in place of text.", options.ids),
  };
}

void print_help(const Program& program, const std::vector<Flag>& flags) {
  constexpr int column = 28;
  std::cout << "Usage: " << program.name << " [FLAG]...\n" << program.about << "\n\n" << std::left;
  for (const Flag& flag : flags) {
    std::cout << "  " << std::setw(column) << flag.name + " " + flag.value << flag.help << '\n';
  }
  std::cout << "  " << std::setw(column) << "--help"
            << "Print this.\n"
               "\nLines to try:\n"
               "  greedy edits(no_repeat_ngram=3)\n"
               "  sampled(seed=42, temperature=0.8, top_p=0.9) stop(max_new_tokens=30) logprobs(kind=raw, top=3)\n"
               "  beam(width=4, results=3)\n"
               "\nThe text goes to standard output, and all else to standard error.\n";
}

/// A parsed request cannot tell a key that was left out from one that was given its default.
bool names_key(std::string_view line, std::string_view key) {
  std::string word;
  for (const char c : line) {
    const auto letter = static_cast<unsigned char>(c);
    if (std::isalnum(letter) != 0 || c == '_') {
      word += static_cast<char>(std::tolower(letter));
      continue;
    }
    if (word == key) return true;
    word.clear();
  }
  return false;
}

void check_together(const std::set<std::string_view>& given, const Options& options) {
  for (const std::string name : {"--drafter", "--gamma", "--debug"}) {
    if (given.contains(name) && options.speculative.empty()) throw UsageError(name + " needs --speculative");
  }
  if (!std::holds_alternative<decant::Beam>(request_of(options, {}).decoding)) return;
  if (!options.speculative.empty()) throw UsageError("--speculative does not go with a beam search");
  if (options.completions > 1) throw UsageError("--completions does not go with a beam search; use beam(results=N)");
}

}

Flag text_flag(const std::string& name, const std::string& value, const std::string& help, std::string& target) {
  return {name, value, help + " Default: " + target, [&target](std::string_view text) { target = text; }};
}

Flag number_flag(const std::string& name, const std::string& help, std::int64_t least, std::int64_t most,
                 std::int64_t& target) {
  return {name, "N", help + " Default: " + std::to_string(target),
          [=, &target](std::string_view text) { target = parse_number(name, text, least, most); }};
}

Flag switch_flag(const std::string& name, const std::string& help, bool& target) {
  return {name, "", help, [&target](std::string_view /*text*/) { target = true; }};
}

bool parse_flags(const Program& program, std::span<char* const> arguments, Options& options) {
  std::vector<Flag> flags = shared_flags(program, options);
  flags.insert(flags.begin(), program.flags.begin(), program.flags.end());

  std::set<std::string_view> given;
  for (std::size_t i = 1; i < arguments.size(); ++i) {
    const std::string_view argument = arguments[i];
    if (argument == "--help" || argument == "-h") {
      print_help(program, flags);
      return false;
    }
    const std::size_t equals = argument.find('=');
    const std::string_view name = argument.substr(0, equals);
    const auto flag = std::find_if(flags.begin(), flags.end(), [&](const Flag& known) { return known.name == name; });
    if (flag == flags.end()) throw UsageError("unknown flag '" + std::string(name) + "'");
    given.insert(name);
    if (flag->value.empty()) {
      if (equals != std::string_view::npos) throw UsageError(flag->name + " takes no value");
      flag->set({});
    } else if (equals != std::string_view::npos) {
      flag->set(argument.substr(equals + 1));
    } else {
      if (++i == arguments.size()) throw UsageError(flag->name + " needs a value");
      flag->set(arguments[i]);
    }
  }
  check_together(given, options);
  return true;
}

decant::Request request_of(const Options& options, const std::vector<decant::Token>& eos) {
  auto request = decant::parse<decant::Request>(options.decoding);
  if (!names_key(options.decoding, "eos")) request.stop.eos = eos;
  if (options.max_new_tokens || !names_key(options.decoding, "max_new_tokens")) {
    request.stop.max_new_tokens = options.max_new_tokens.value_or(options.default_max_new_tokens);
  }
  return request;
}

int guarded(std::string_view program, const std::function<void()>& body) {
  try {
    body();
    if (!std::cout.flush()) throw std::runtime_error("cannot write to standard output");
    return 0;
  } catch (const UsageError& error) {
    std::cerr << program << ": " << error.what() << ". Try --help.\n";
    return 2;
  } catch (const std::exception& error) {
    std::cerr << program << ": " << error.what() << '\n';
    return 1;
  }
}

}
