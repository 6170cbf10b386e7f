// Holds the server example, under random schedules, to each request run alone.

#include "server/server.hpp"
//
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <map>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/flags.hpp"
#include "ngram/decoder.hpp"

namespace {

void require(bool holds, const std::string& otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

decant::Generation run_alone(const server::Language& language, const server::Order& order) {
  ngram::Decoder model(language.model);
  decant::GenerateOptions options{.completions = order.completions};
  options.spell = decant::Speller::with_previous([&](decant::Token previous, decant::Token token) {
    return language.vocabulary.piece(previous == decant::no_token ? order.prompt.back() : previous, token);
  });
  if (order.has_grammar) options.constraint = server::ListGrammar(language.vocabulary);
  return decant::generate(model, order.prompt, order.request, options);
}

void check_schedules(int count) {
  const server::Language language;
  std::ifstream file(DECANT_SERVER_REQUESTS);
  std::vector<std::string> faults;
  std::vector<server::Order> orders = server::read_orders(file, language, faults);
  require(faults.empty() && !orders.empty(), "the example's file has a bad line, or none");
  std::map<int, decant::Generation> alone;
  std::size_t completions = 0;
  for (const server::Order& order : orders) {
    alone[order.line] = run_alone(language, order);
    completions += alone[order.line].completions.size();
  }

  int preemptions = 0;
  for (int seed = 0; seed < count; ++seed) {
    std::mt19937 random(static_cast<std::uint32_t>(seed));
    for (server::Order& order : orders) order.arrival = static_cast<std::int64_t>(random() % 40);
    const auto rarity = 1 + random() % 6;
    std::size_t served = 0;
    server::Server(language, 1 + random() % 7)
        .serve(
            orders, [&](const server::Sequence& /*sequence*/) { return random() % rarity == 0; },
            [&](const server::Sequence& sequence) {
              const decant::Completion& expected =
                  alone[sequence.order->line].completions.at(static_cast<std::size_t>(sequence.completion));
              require(sequence.output == expected.tokens && sequence.stop == expected.stop &&
                          sequence.text.text() == expected.text,
                      "line " + std::to_string(sequence.order->line) + " differs in schedule " + std::to_string(seed));
              preemptions += sequence.preemptions;
              ++served;
            });
    require(served == completions, "a completion was lost in schedule " + std::to_string(seed));
  }
  require(preemptions > count, "too few sequences were preempted");
}

}

int main() {
  return cli::guarded("the server's test", [] { check_schedules(25); });
}
