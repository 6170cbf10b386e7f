// Each target takes any bytes, and aborts if decant breaks a promise on them.
#pragma once

#include <cstdio>
#include <cstdlib>
#include <string_view>

namespace fuzz {

void text(std::string_view input);
void config(std::string_view input);
void paths(std::string_view input);

inline void expect(bool holds, std::string_view promise, std::string_view detail = {}) {
  if (holds) return;
  std::fprintf(stderr, "broken: %.*s\n", static_cast<int>(promise.size()), promise.data());
  if (!detail.empty()) std::fprintf(stderr, "%.*s\n", static_cast<int>(detail.size()), detail.data());
  std::abort();
}

/// Whatever the input was, a log can take this message as one short line.
inline void expect_readable(std::string_view message) {
  expect(!message.empty() && message.size() <= 1000, "a refusal has a short message", message);
  for (const char c : message) expect(c >= ' ' && c <= '~', "a message is printable", message);
}

}
