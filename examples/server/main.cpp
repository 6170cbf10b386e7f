// The program behind examples/server/run.

#include "server/server.hpp"
//
#include <cstddef>
#include <cstdint>
#include <fstream>
#include <iomanip>
#include <iostream>
#include <random>
#include <stdexcept>
#include <string>
#include <vector>

#include "cli/flags.hpp"

namespace {

struct Settings {
  std::string requests = DECANT_SERVER_REQUESTS;
  std::int64_t slots = 4;
  std::int64_t schedule = 0;
  std::string backend = "host";
  bool ids = false;
};

void print(const server::Sequence& sequence, const Settings& settings) {
  std::cout << "line " << sequence.order->line << ", completion " << sequence.completion + 1 << ", "
            << (sequence.status == decant::Status::ok ? to_string(sequence.stop) : to_string(sequence.status)) << ':';
  if (settings.ids) {
    for (const decant::Token token : sequence.output) std::cout << ' ' << token;
  } else {
    std::cout << sequence.text.text();
  }
  std::cout << '\n';
}

void run(const Settings& settings) {
  const server::Language language;
  std::ifstream file(settings.requests);
  std::vector<std::string> faults;
  const std::vector<server::Order> orders = server::read_orders(file, language, faults);
  if (!file.eof()) throw std::runtime_error("cannot read " + settings.requests);
  for (const std::string& fault : faults) std::cerr << settings.requests << ": " << fault << '\n';

  std::mt19937 schedule(static_cast<std::uint32_t>(settings.schedule));
  int preemptions = 0;
  server::Server(language, static_cast<std::size_t>(settings.slots))
      .serve(
          orders, [&](const server::Sequence& /*sequence*/) { return schedule() % 8 == 0; },
          [&](const server::Sequence& sequence) {
            print(sequence, settings);
            preemptions += sequence.preemptions;
          });
  std::cerr << "served " << orders.size() << " requests, with " << preemptions << " preemptions\n";
  if (!faults.empty()) throw std::runtime_error("not every line was served");
}

}

int main(int argc, char** argv) {
  return cli::guarded("examples/server/run", [&] {
    Settings settings;
    const cli::Program program{
        .name = "examples/server/run",
        .about = "Serves a file of requests with continuous batching, on the n-gram model.",
        .flags = {cli::text_flag("--requests", "FILE", "One on each line.", settings.requests),
                  cli::number_flag("--slots", "How many completions run at once.", 1, 1024, settings.slots),
                  cli::number_flag("--schedule", "A seed for whom to preempt. It changes no text.", 0, UINT32_MAX,
                                   settings.schedule),
                  cli::backend_flag(settings.backend),
                  cli::switch_flag("--ids", "Print token ids in place of text.", settings.ids)}};
    if (!cli::parse_flags(program, {argv, static_cast<std::size_t>(argc)})) return;
    cli::require_backend(settings.backend, server::Device::Backend::serial ? "host" : "cuda");
    run(settings);
  });
}
