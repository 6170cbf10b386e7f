#include "cli/flags.hpp"

#include <fnmatch.h>
#include <getopt.h>

#include <charconv>
#include <cstddef>
#include <exception>
#include <iomanip>
#include <iostream>
#include <set>
#include <sstream>
#include <system_error>
#include <variant>

#include "decant/engine/text/parse.hpp"

namespace cli {
namespace {

std::int64_t parse_number(const std::string& name, std::string_view text, std::int64_t least, std::int64_t most,
                          const std::string& or_else = "") {
  std::int64_t number = 0;
  const char* const last = text.data() + text.size();
  const auto [end, error] = std::from_chars(text.data(), last, number);
  if (error != std::errc() || end != last || number < least || number > most) {
    throw UsageError(name + " is '" + std::string(text) + "'; it must be " + or_else + "a whole number from " +
                     std::to_string(least) + " to " + std::to_string(most));
  }
  return number;
}

decant::PassCosts parse_costs(std::string_view text) {
  decant::PassCosts costs;
  char comma = 0;
  std::istringstream fields{std::string(text)};
  if (!(fields >> costs.draft >> comma >> costs.check) || comma != ',' || fields >> comma || costs.draft < 0 ||
      costs.check < 0) {
    throw UsageError("--costs is '" + std::string(text) + "'; it must be two numbers of at least 0, as in 0.1,0.25");
  }
  return costs;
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
      {"--stop", "TEXT", "End the text before this string. It may be given several times.",
       [&options](std::string_view text) { options.stop.emplace_back(text); }},
      number_flag("--completions", "How many texts to draw.", 1, 256, options.completions),
      choice_flag("--speculative", "ratio", "match", "Draft tokens, and verify them in this way.", options.speculative),
      text_flag("--drafter", "NAME", program.drafters + ", or lookup to copy earlier text.", options.drafter),
      {"--gamma", "N|auto", "The most drafts in a round; auto takes as many as pay, up to 15. Default: 5",
       [&options](std::string_view text) {
         options.auto_gamma = text == "auto";
         options.gamma = options.auto_gamma ? 15 : parse_number("--gamma", text, 1, decant::limits::gamma, "auto or ");
       }},
      {"--costs", "DRAFT,CHECK",
       "For auto: the times to make and to check a draft, where a plain pass takes 1. Default: measured, or by ratio "
       "0.1,0.1 (0,0.1 for lookup)",
       [&options](std::string_view text) { options.costs = parse_costs(text); }},
      switch_flag("--debug", "Show each round: accepted, [-rejected-] and {+corrected+} tokens.", options.debug),
      backend_flag(options.backend),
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
            << "Print this.\n";
}

void print_lines_to_try() {
  std::cout << "\nLines to try:\n"
               "  greedy edits(no_repeat_ngram=3)\n"
               "  sampled(seed=42, temperature=0.8, top_p=0.9) stop(max_new_tokens=30) logprobs(kind=raw, top=3)\n"
               "  beam(width=4, results=3)\n"
               "\nThe text goes to standard output, and all else to standard error.\n";
}

/// A parsed request cannot tell a key that was left out from one that was given its default, so this looks for the key
/// in the line, which must be valid. `key` is a shell pattern.
bool names_key(const std::string& line, const std::string& key) {
  std::istringstream rest(line);
  std::string unquoted;
  for (std::string skipped; rest.peek() != EOF;) {
    const auto next = static_cast<char>(rest.peek());
    if (next == '"' || next == '\'') {
      rest >> std::quoted(skipped, next);
    } else {
      unquoted += static_cast<char>(rest.get());
    }
  }
  return fnmatch(("*[(,[:space:]]" + key + "[=[:space:]]*").c_str(), unquoted.c_str(), FNM_CASEFOLD) == 0;
}

/// `getopt_long` returns this plus a flag's index. Lower codes are those of one-letter flags and of mistakes.
constexpr int first_flag_code = 256;

std::vector<option> getopt_table(const std::vector<Flag>& flags) {
  std::vector<option> table{{"help", no_argument, nullptr, 'h'}};
  int code = first_flag_code;
  for (const Flag& flag : flags) {
    const char* const without_dashes = flag.name.c_str() + 2;
    table.push_back({without_dashes, flag.value.empty() ? no_argument : required_argument, nullptr, code++});
  }
  table.emplace_back();  // Zeros end the table.
  return table;
}

/// Gives the names of those that were set, or nothing if it printed the help.
std::optional<std::set<std::string>> set_flags(const Program& program, const std::vector<Flag>& flags,
                                               std::span<char* const> arguments) {
  const std::vector<option> table = getopt_table(flags);
  const auto count = static_cast<int>(arguments.size());
  std::set<std::string> given;
  while (optind < count) {
    const std::string argument = arguments[static_cast<std::size_t>(optind)];
    // "+" keeps the arguments in order, and ":" leaves the messages to this function.
    const int code = getopt_long(count, arguments.data(), "+:h", table.data(), nullptr);
    if (code == 'h') {
      print_help(program, flags);
      return {};
    }
    const bool mistake = code == ':' || code == '?';
    const auto index = static_cast<std::size_t>((mistake ? optopt : code) - first_flag_code);
    // An abbreviation is refused, since the launching scripts would overlook it when they read --backend or --model.
    if (index >= flags.size() || !argument.starts_with(flags[index].name)) {
      throw UsageError("unknown flag '" + argument.substr(0, argument.find('=')) + "'");
    }
    const Flag& flag = flags[index];
    if (mistake) throw UsageError(flag.name + (code == ':' ? " needs a value" : " takes no value"));
    flag.set(flag.value.empty() ? "" : optarg);
    given.insert(flag.name);
  }
  return given;
}

void check_together(const std::set<std::string>& given, const Options& options) {
  for (const std::string name : {"--drafter", "--gamma", "--debug"}) {
    if (given.contains(name) && options.speculative.empty()) throw UsageError(name + " needs --speculative");
  }
  if (options.costs && !options.auto_gamma) throw UsageError("--costs needs --gamma auto");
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

Flag backend_flag(std::string& target) {
  return choice_flag("--backend", "host", "cuda", "Where to sample. The text is the same. Default: host", target);
}

void require_backend(const std::string& given, const std::string& built) {
  if (given != built) throw std::runtime_error("this program was built for --backend " + built);
}

bool parse_flags(const Program& program, std::span<char* const> arguments, Options& options) {
  std::vector<Flag> flags = shared_flags(program, options);
  flags.insert(flags.begin(), program.flags.begin(), program.flags.end());
  const std::optional<std::set<std::string>> given = set_flags(program, flags, arguments);
  if (!given) {
    print_lines_to_try();
    return false;
  }
  options.has_prompt = given->contains("--prompt");
  check_together(*given, options);
  return true;
}

bool parse_flags(const Program& program, std::span<char* const> arguments) {
  return set_flags(program, program.flags, arguments).has_value();
}

decant::Request request_of(const Options& options, const std::vector<decant::Token>& eos) {
  auto request = decant::parse<decant::Request>(options.decoding);
  if (!names_key(options.decoding, "eos")) request.stop.eos = eos;
  if (options.max_new_tokens || !names_key(options.decoding, "max[-_]new[-_]tokens")) {
    request.stop.max_new_tokens = options.max_new_tokens.value_or(options.default_max_new_tokens);
  }
  request.stop.strings.insert(request.stop.strings.end(), options.stop.begin(), options.stop.end());
  if (const std::optional<decant::Error> error = decant::validate(request)) throw UsageError(error->what());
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
