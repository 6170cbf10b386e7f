// Debug assertions stop a program that is compiled with them, and do nothing in any other.
#include <catch2/catch.hpp>

#include "decant/core/assert.hpp"
#include "decant/core/span.hpp"

#ifndef DECANT_DEBUG_ASSERTS

TEST_CASE("without DECANT_DEBUG_ASSERTS, an assertion's condition is not evaluated") {
  int evaluations = 0;
  const auto fails = [&] { return ++evaluations < 0; };
  DECANT_ASSERT(fails());
  CHECK(evaluations == 0);
}

#elif __has_include(<sys/wait.h>)
#include <sys/wait.h>
#include <unistd.h>

#include <csignal>
#include <string>

namespace {

struct Ending {
  bool aborted;
  std::string errors;
};

/// How a child process ends that reads this element of a span of two. The array is longer, so no sanitizer objects.
Ending after_reading(int index) {
  int ends[2];
  REQUIRE(pipe(ends) == 0);
  const pid_t child = fork();
  REQUIRE(child >= 0);
  if (child == 0) {
    std::signal(SIGABRT, SIG_DFL);  // In place of Catch2's handler.
    dup2(ends[1], STDERR_FILENO);
    const int values[3]{};
    _exit(decant::Span<const int>(values, 2)[index]);
  }
  close(ends[1]);
  std::string errors;
  for (char next = 0; read(ends[0], &next, 1) == 1;) errors += next;
  close(ends[0]);
  int status = 0;
  REQUIRE(waitpid(child, &status, 0) == child);
  return {WIFSIGNALED(status) && WTERMSIG(status) == SIGABRT, errors};
}

}

TEST_CASE("a false assertion stops the program, and prints its file, line and condition", "[assertions]") {
  const Ending inside = after_reading(1);
  CHECK_FALSE(inside.aborted);
  CHECK(inside.errors.empty());

  const Ending outside = after_reading(2);
  CHECK(outside.aborted);
  CHECK_THAT(outside.errors, Catch::Matches(".*span\\.hpp:[0-9]+: decant: assertion failed: .*index.* < size_\n"));
}

#endif
