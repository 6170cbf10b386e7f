#pragma once

#include <cstddef>
#include <string_view>

#include "decant/core/backend.hpp"
#include "decant/core/checks.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Asks the back end about arrays, once their sizes have passed.
template <Backend B>
class MemoryChecks : public Checks {
 public:
  explicit MemoryChecks(const B& backend) : backend_(backend) {}

  MemoryChecks& reaches(std::string_view name, const void* pointer) {
    if (passed() && pointer != nullptr) also(backend_.check(name, pointer));
    return *this;
  }

  template <class T>
  MemoryChecks& array(std::string_view name, Span<T> span, std::size_t expected) {
    size(name, span.size(), expected);
    if (passed()) also(backend_.check(name, span.data()));
    return *this;
  }

  template <class T>
  MemoryChecks& optional_array(std::string_view name, Span<T> span, std::size_t expected) {
    return span.empty() ? *this : array(name, span, expected);
  }

 private:
  const B& backend_;
};

}}}
