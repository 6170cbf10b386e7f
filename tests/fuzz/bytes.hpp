#pragma once

#include <bit>
#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <string_view>

namespace fuzz {

/// Reads choices from a fuzzer's input. Past its end, every byte is 0.
class Bytes {
 public:
  explicit Bytes(std::string_view input) : rest_(input) {}

  bool empty() const { return rest_.empty(); }

  /// Little-endian.
  std::uint64_t number(int size) {
    std::uint64_t value = 0;
    for (int i = 0; i < size && !rest_.empty(); ++i, rest_.remove_prefix(1)) {
      value |= std::uint64_t{static_cast<unsigned char>(rest_.front())} << 8 * i;
    }
    return value;
  }

  /// n is at most 65,536.
  std::size_t below(std::size_t n) { return static_cast<std::size_t>(number(n <= 256 ? 1 : 2) % n); }
  bool one_in(std::size_t n) { return below(n) == n - 1; }
  int nudge() { return static_cast<std::int8_t>(number(1)); }
  float any_float() { return std::bit_cast<float>(static_cast<std::uint32_t>(number(4))); }

  template <class T>
  T among(std::initializer_list<T> values) {
    return values.begin()[below(values.size())];
  }

 private:
  std::string_view rest_;
};

}
