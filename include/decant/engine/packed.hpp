// Lists as they lie in a block of bytes that can be copied anywhere: by their offsets from its start.
#pragma once

#include <cstddef>
#include <cstdint>
#include <vector>

#include "decant/core/checksum.hpp"
#include "decant/policy/edits/phrases.hpp"
#include "decant/policy/table.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

template <class T>
struct Packed {
  static_assert(sizeof(T) == 4, "lists lie end to end, with no padding");

  std::uint32_t offset = 0;  ///< In bytes.
  std::uint32_t size = 0;
};

struct PackedPhrases {
  Packed<Token> tokens;
  Packed<std::int32_t> ends;
};

template <class T>
struct StoredAs<std::vector<T>> {
  using Type = Packed<T>;
};

template <>
struct StoredAs<PhraseList> {
  using Type = PackedPhrases;
};

/// Appends lists to a block. A number needs no packing. Both go into the checksum.
struct Packer {
  std::vector<std::byte>& block;
  Checksum& checksum;

  template <class Number>
  Number operator()(const Number& number) const {
    checksum.add(number);
    return number;
  }

  template <class T>
  Packed<T> operator()(const std::vector<T>& list) const {
    return add<T>(list);
  }

  DECANT_LAZY
  PackedPhrases operator()(const PhraseList& list) const {
    const Phrases phrases = list;
    return {add(phrases.tokens), add(phrases.ends)};
  }

  template <class T>
  Packed<T> add(Span<const T> list) const {
    const Packed<T> packed{static_cast<std::uint32_t>(block.size()), static_cast<std::uint32_t>(list.size())};
    const auto* const first = reinterpret_cast<const std::byte*>(list.data());
    block.insert(block.end(), first, first + list.size() * sizeof(T));
    checksum.add(list.size());
    for (const T item : list) checksum.add(item);
    return packed;
  }
};

/// Views what a `Packer` wrote, wherever the block now lies.
struct Unpacker {
  const void* block;

  template <class Number>
  DECANT_HOST_DEVICE Number operator()(const Number& number) const {
    return number;
  }

  template <class T>
  DECANT_HOST_DEVICE Span<const T> operator()(const Packed<T>& list) const {
    return {reinterpret_cast<const T*>(static_cast<const std::byte*>(block) + list.offset), list.size};
  }

  DECANT_HOST_DEVICE Phrases operator()(const PackedPhrases& list) const {
    return {(*this)(list.tokens), (*this)(list.ends)};
  }
};

}}}
