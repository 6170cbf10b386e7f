// The command line that the examples share.
#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

#include "decant/engine/request.hpp"
#include "decant/search/pass_costs.hpp"

namespace cli {

/// A mistake on the command line.
struct UsageError : std::runtime_error {
  using std::runtime_error::runtime_error;
};

/// What a program fills in before `parse_flags` are its defaults.
struct Options {
  std::string decoding{};
  std::string prompt{};
  std::string drafter{};

  std::int64_t default_max_new_tokens = 80;
  std::optional<std::int64_t> max_new_tokens{};
  std::vector<std::string> stop{};
  std::int64_t completions = 1;
  std::string speculative{};
  std::int64_t gamma = 5;
  bool auto_gamma = false;
  std::optional<decant::PassCosts> costs{};
  std::string backend = "host";
  bool debug = false;
  bool ids = false;
  bool has_prompt = false;  ///< The command line gave one.
};

/// The value of --drafter that needs no model.
inline constexpr std::string_view lookup_drafter = "lookup";

struct Flag {
  std::string name;
  std::string value;  ///< What --help calls the value; empty if the flag takes none.
  std::string help;
  std::function<void(std::string_view)> set;
};

Flag text_flag(const std::string& name, const std::string& value, const std::string& help, std::string& target);
Flag number_flag(const std::string& name, const std::string& help, std::int64_t least, std::int64_t most,
                 std::int64_t& target);
Flag switch_flag(const std::string& name, const std::string& help, bool& target);
Flag backend_flag(std::string& target);

/// Throws unless the flag names the back end that the program was built for.
void require_backend(const std::string& given, const std::string& built);

struct Program {
  std::string name;
  std::string about;
  std::string drafters{};     ///< What --drafter takes, beside `lookup`.
  std::vector<Flag> flags{};  ///< Its own, beside the shared ones.
};

/// Returns false if it printed the help instead. Throws `UsageError`, and `decant::Error` for a bad line.
/// Call it once, since `getopt_long` keeps its place in a global variable.
bool parse_flags(const Program& program, std::span<char* const> arguments, Options& options);

/// The same for a program that takes none of the shared flags.
bool parse_flags(const Program& program, std::span<char* const> arguments);

/// The line of --decoding, with the model's EOS ids and a short length limit unless it names its own.
decant::Request request_of(const Options& options, const std::vector<decant::Token>& eos);

/// Runs `body`, and turns what it throws into a message and an exit status.
int guarded(std::string_view program, const std::function<void()>& body);

}
