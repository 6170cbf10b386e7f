// The back end that tests run on. They are compiled once, by the host's compiler, and linked twice: with
// `rig_host.cpp` and with `rig_cuda.cu`. So every back end faces the same tests, and each job is compiled once for it.
#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/core/backend.hpp"

namespace test {

/// Forwards to the linked back end, whose variant (instruction set, algorithm, launch shape) the environment chooses.
class Rig {
 public:
  using Handle = Rig;

  static constexpr bool serial = false;

  template <class T>
  class Buffer {
   public:
    Buffer() = default;
    Buffer(std::shared_ptr<void> memory, std::size_t size) : memory_(std::move(memory)), size_(size) {}

    T* data() const { return static_cast<T*>(memory_.get()); }
    std::size_t size() const { return memory_ ? size_ : 0; }

   private:
    std::shared_ptr<void> memory_;
    std::size_t size_ = 0;
  };

  /// The downloads so far, each of which waits for the back end.
  static inline std::size_t waits = 0;

  /// Such as "host, avx2 (native)".
  static std::string name();
  static bool is_device();

  /// Whether the work runs so slowly that tests should choose smaller inputs.
  static bool is_emulated();

  template <class T>
  static Buffer<T> allocate(std::size_t size) {
    return {allocate_bytes(size * sizeof(T)), size};
  }

  template <class T>
  static void upload(T* to, decant::Span<const T> from) {
    upload_bytes(to, from.data(), from.size() * sizeof(T));
  }

  template <class T>
  static void copy(T* to, decant::Span<const T> from) {
    copy_bytes(to, from.data(), from.size() * sizeof(T));
  }

  template <class T>
  static void download(T* to, decant::Span<const T> from) {
    ++waits;
    download_bytes(to, from.data(), from.size() * sizeof(T));
  }

  static std::optional<decant::Error> check(std::string_view name, const void* pointer);
  static void refuse_capture(std::string_view action);
  static void reserve(const decant::detail::Work& work, int sources);

  // Instantiated for the jobs that `rig_jobs.inl` lists.
  template <class Job>
  static void run(const decant::detail::Work& work, const Job& job);
  template <class Job, class Sequel>
  static void run(const decant::detail::Work& work, const Job& job, const Sequel& sequel);
  template <class Job>
  static void launch(std::int64_t tasks, const Job& job);

 private:
  static std::shared_ptr<void> allocate_bytes(std::size_t size);
  static void upload_bytes(void* to, const void* from, std::size_t size);
  static void copy_bytes(void* to, const void* from, std::size_t size);
  static void download_bytes(void* to, const void* from, std::size_t size);
};

inline Rig rig;

/// A copy of `values` in the back end's memory.
template <class T>
Rig::Buffer<T> placed(const std::vector<T>& values) {
  Rig::Buffer<T> buffer = Rig::allocate<T>(values.size());
  Rig::upload<T>(buffer.data(), values);
  return buffer;
}

template <class T>
std::vector<T> fetched(const Rig::Buffer<T>& buffer) {
  std::vector<T> values(buffer.size());
  Rig::download<T>(values.data(), buffer);
  return values;
}

}
