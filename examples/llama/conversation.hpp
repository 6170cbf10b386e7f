// A conversation on the terminal. Stop strings, streaming, cancelling and the cache between turns are all decant's.
#pragma once

#include "cli/decode.hpp"
//
#include <csignal>
#include <cstdint>
#include <iostream>
#include <optional>
#include <string>
#include <vector>

#include "engine.hpp"

namespace example {

inline volatile std::sig_atomic_t interrupted = 0;  // NOLINT(*-non-const-global-variables): a signal sets it

/// The next line that is not blank, or nothing at the end of the input.
inline std::optional<std::string> next_message() {
  for (std::string line; std::cerr << "> ", std::getline(std::cin, line);) {
    line.erase(line.find_last_not_of(" \t\r") + 1);
    if (!line.empty()) return line;
  }
  return {};
}

/// Answers each line of standard input. A prompt may have up to `room` tokens; older turns are dropped to fit.
template <decant::Backend Backend, decant::CachedModel Model>
void converse(Backend& backend, cli::Job job, const Engine& engine, std::int64_t room, Model& model, Model* drafter) {
  decant::PrefixCache<Model&> kept(model);
  std::optional<decant::PrefixCache<Model&>> kept_drafter;
  if (drafter != nullptr) kept_drafter.emplace(*drafter);

  job.should_cancel = [] { return interrupted != 0; };
  if (std::signal(SIGINT, [](int /*signal*/) { interrupted = 1; }) != SIG_ERR) {
    std::cerr << "Type a message. Ctrl-C ends a reply, and Ctrl-D the conversation.\n";
  }

  std::vector<std::string> messages;
  while (const std::optional<std::string> message = next_message()) {
    interrupted = 0;
    if (std::ssize(engine.tokenize(engine.chat({*message}))) > room) {
      std::cerr << "That message is too long: a prompt may have " << room << " tokens.\n";
      continue;
    }
    messages.push_back(*message);
    while (std::ssize(job.prompt = engine.tokenize(engine.chat(messages))) > room) {
      messages.erase(messages.begin(), messages.begin() + 2);
    }
    const decant::Generation reply = cli::decode_on(backend, job, kept, kept_drafter ? &*kept_drafter : nullptr);
    messages.push_back(reply.completions.at(0).text);
  }
  std::cerr << '\n';
}

}
