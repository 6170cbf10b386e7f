// What a call writes: one block of the back end's memory, whose parts Python sees as arrays.
#pragma once

#include <cstddef>
#include <cstdint>
#include <initializer_list>
#include <memory>
#include <utility>

#include "arrays.hpp"
#include "decant/engine/speculation/verdict.hpp"
#include "decant/search/beam/state.hpp"

namespace binding {

/// Which reports some requests ask for.
struct Wants {
  bool reports = false;
  bool processed = false;
  bool entropy = false;
  bool kept = false;
  std::int64_t top = 0;
  std::int64_t named = 0;

  static Wants of(const decant::Logprobs& logprobs);
  Wants operator|(const Wants& other) const;
  bool operator==(const Wants&) const = default;
};

struct Shape {
  std::int64_t sequences = 0;
  std::int64_t places = 0;  ///< For each sequence, in a round or as the beams of a prompt. 0 is one, with no dimension.
  std::int64_t vocab = 0;
  Wants wants{};

  bool operator==(const Shape&) const = default;
};

class Block {
 public:
  const Shape& shape() const { return shape_; }
  std::shared_ptr<const void> memory() const { return memory_; }

  /// Throws unless a call with these arrays, whose results have that shape, can write here again.
  void check_reuse(const Arrays& arrays, const Shape& shape) const;

  /// A field of each element of an array in the block. Its dimensions of 0 are left out.
  nb::object view(const void* field, std::size_t element_size, bool is_float,
                  std::initializer_list<std::int64_t> extents) const;

 protected:
  Block(const Arrays& arrays, const Shape& shape) : shape_(shape), place_(arrays.place()), library_(arrays.library()) {}

  /// `lay_out()` takes each array of the block. It runs twice: to measure them, and to place them.
  template <decant::Backend B, class LayOut>
  void allocate(B& backend, LayOut lay_out) {
    lay_out();
    const auto buffer = std::make_shared<typename B::template Buffer<std::uint32_t>>(
        backend.template allocate<std::uint32_t>(std::exchange(words_, 0)));
    memory_ = {buffer, buffer->data()};
    lay_out();
  }

  template <class T>
  void take(decant::Span<T>& array, std::int64_t size) {
    static_assert(alignof(T) == sizeof(std::uint32_t));
    if (memory_ && size > 0) array = {reinterpret_cast<T*>(memory_.get() + words_), size};
    words_ += static_cast<std::size_t>(size) * sizeof(T) / sizeof(std::uint32_t);
  }

 private:
  Shape shape_;
  Place place_;
  Library library_;
  std::shared_ptr<std::uint32_t> memory_;
  std::size_t words_ = 0;
};

class Step : public Block {
 public:
  template <decant::Backend B>
  Step(B& backend, const Arrays& arrays, const Shape& shape) : Block(arrays, shape) {
    allocate(backend, [&] { lay_out(); });
  }

  const decant::VerifyOutputs& arrays() const { return arrays_; }

 private:
  void lay_out();

  decant::VerifyOutputs arrays_{.padding = decant::no_token};
};

/// A `Step` whose shape has places.
struct Round : Step {
  using Step::Step;
};

class BeamStep : public Block {
 public:
  template <decant::Backend B>
  BeamStep(B& backend, const Arrays& arrays, const Shape& shape) : Block(arrays, shape) {
    allocate(backend, [&] {
      take(arrays_.tokens, shape.sequences * shape.places);
      take(arrays_.parents, shape.sequences * shape.places);
      take(arrays_.progress, shape.sequences);
    });
  }

  const decant::BeamOutputs& arrays() const { return arrays_; }

 private:
  decant::BeamOutputs arrays_;
};

}
