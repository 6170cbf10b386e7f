// Reads a file of requests. `requests.txt` shows its form.
#pragma once

#include <cstdint>
#include <iomanip>
#include <istream>
#include <sstream>
#include <stdexcept>
#include <string>
#include <variant>
#include <vector>

#include "decant/decant.hpp"
#include "server/language.hpp"

namespace server {

/// One line of the file.
struct Order {
  int line = 0;
  std::int64_t arrival = 0;  ///< The step at which it comes.
  int completions = 1;
  bool has_grammar = false;
  std::vector<decant::Token> prompt{};
  decant::Request request{};
};

/// Throws what is wrong with it.
inline Order parse_order(int number, const std::string& line, const Language& language) {
  const auto require = [](bool holds, const std::string& otherwise) {
    if (!holds) throw std::runtime_error(otherwise);
  };
  Order order{.line = number};
  std::istringstream fields(line);
  std::string grammar;
  std::string prompt;
  std::string request;
  require(fields >> order.arrival && order.arrival >= 0 && order.arrival <= INT32_MAX,
          "it must begin with the step of its arrival, a whole number from 0 to 2147483647");
  require(fields >> order.completions && order.completions >= 1 && order.completions <= 256,
          "the arrival must be followed by the number of completions, from 1 to 256");
  fields >> grammar;
  require(grammar == "none" || grammar == "list", "the grammar is '" + grammar + "'; it must be none or list");
  require((fields >> std::ws).peek() == '"' && fields >> std::quoted(prompt),
          "the prompt must stand in straight double quotes");
  require(!std::getline(fields >> std::ws, request).fail(), "a request, such as greedy, must follow the prompt");

  order.has_grammar = grammar == "list";
  order.prompt = language.vocabulary.encode(prompt);
  if (order.prompt.empty()) order.prompt = {ngram::end_of_paragraph};
  order.request = decant::parse<decant::Request>(request);
  if (order.request.stop.eos.empty()) order.request.stop.eos = {ngram::end_of_paragraph};
  require(!std::holds_alternative<decant::Beam>(order.request.decoding), "this server runs no beam search");
  require(order.request.stop.max_new_tokens <= decant::default_max_new_tokens, "max_new_tokens may be at most 4096");
  if (const auto error = decant::validate(order.request, language.vocabulary.size())) require(false, error->what());
  return order;
}

/// Passes over blank lines and comments. Each bad line adds a message to `faults`.
inline std::vector<Order> read_orders(std::istream& file, const Language& language, std::vector<std::string>& faults) {
  std::vector<Order> orders;
  std::string line;
  for (int number = 1; std::getline(file, line); ++number) {
    if (line.starts_with("\xEF\xBB\xBF")) line.erase(0, 3);
    line.erase(0, line.find_first_not_of(" \t\r"));
    if (line.empty() || line[0] == '#') continue;
    try {
      orders.push_back(parse_order(number, line, language));
    } catch (const std::exception& error) {
      faults.push_back("line " + std::to_string(number) + ": " + error.what());
    }
  }
  return orders;
}

}
