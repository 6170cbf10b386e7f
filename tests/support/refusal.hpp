#pragma once

#include <catch2/catch.hpp>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

#include "decant/core/error.hpp"

namespace test {

/// The Error that `fn` throws, if any.
template <class Fn>
std::optional<decant::Error> refusal_of(const Fn& fn) {
  try {
    fn();
  } catch (const decant::Error& error) {
    return error;
  }
  return {};
}

/// Checks that there is an Error with this code, whose message holds each of the parts.
inline void check_refusal(const std::optional<decant::Error>& error, decant::ErrorCode code,
                          std::initializer_list<std::string_view> parts) {
  INFO("wanted: " << *parts.begin());
  REQUIRE(error.has_value());
  CHECK(error->code() == code);
  for (const std::string_view part : parts) CHECK_THAT(error->what(), Catch::Contains(std::string(part)));
}

}
