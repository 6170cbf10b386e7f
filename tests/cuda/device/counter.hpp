#pragma once

#include <dlfcn.h>

#include <catch2/catch.hpp>

namespace test {

/// How much one of the emulator's totals has grown since this was made. Tests that use it are hidden, and run as
/// [counts] where there is an emulator.
class Counter {
 public:
  explicit Counter(const char* field) : field_(field), start_(total()) {}

  unsigned long long operator()() const { return total() - start_; }

 private:
  unsigned long long total() const {
    const auto read = reinterpret_cast<unsigned long long (*)(const char*)>(dlsym(RTLD_DEFAULT, "ptxsimCounter"));
    REQUIRE(read != nullptr);
    return read(field_);
  }

  const char* field_;
  unsigned long long start_;
};

}
