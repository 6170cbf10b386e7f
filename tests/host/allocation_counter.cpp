// Replaces `operator new`, for `support/allocations.hpp`. The standard library's array forms call these.
#include <atomic>
#include <cstdint>
#include <cstdlib>
#include <cstring>
#include <new>

#include "support/allocations.hpp"

#if __has_include(<sanitizer/asan_interface.h>)
#include <sanitizer/asan_interface.h>
#else
#define ASAN_POISON_MEMORY_REGION(address, size)
#define ASAN_UNPOISON_MEMORY_REGION(address, size)
#endif

namespace {

std::atomic<std::size_t> count{0};
std::atomic<std::size_t> bytes{0};
std::atomic<std::size_t> live{0};
std::atomic<std::size_t> peak{0};
std::atomic<std::size_t> first_refused{SIZE_MAX};

constexpr std::size_t usual = __STDCPP_DEFAULT_NEW_ALIGNMENT__;

std::size_t header_for(std::align_val_t alignment) {
  return static_cast<std::size_t>(alignment) > usual ? static_cast<std::size_t>(alignment) : usual;
}

// Not every `delete` is told the size, so a header holds it. It is poisoned, or ASan would miss a read before a block.
void* counted(std::size_t size, std::size_t header) noexcept {
  bytes += size;
  void* block = nullptr;
  if (count++ >= first_refused || size > SIZE_MAX - header) return nullptr;
  if (posix_memalign(&block, header, header + size) != 0) return nullptr;
  std::memcpy(block, &size, sizeof size);
  ASAN_POISON_MEMORY_REGION(block, header);
  const std::size_t now = live += size;
  for (std::size_t most = peak; most < now && !peak.compare_exchange_weak(most, now);) {
  }
  return static_cast<char*>(block) + header;
}

void release(void* memory, std::size_t header) noexcept {
  if (memory == nullptr) return;
  void* const block = static_cast<char*>(memory) - header;
  ASAN_UNPOISON_MEMORY_REGION(block, header);
  std::size_t size = 0;
  std::memcpy(&size, block, sizeof size);
  live -= size;
  std::free(block);
}

void* or_throw(void* memory) { return memory != nullptr ? memory : throw std::bad_alloc(); }

}

test::Allocations test::allocations_so_far() { return {count, bytes}; }
std::size_t test::live_bytes() { return live; }
std::size_t test::take_peak_bytes() { return peak.exchange(live); }

test::Ration::Ration(std::size_t allocations) { first_refused = count + allocations; }
test::Ration::~Ration() { first_refused = SIZE_MAX; }

void* operator new(std::size_t size) { return or_throw(counted(size, usual)); }
void* operator new(std::size_t size, const std::nothrow_t& /*tag*/) noexcept { return counted(size, usual); }
void* operator new(std::size_t size, std::align_val_t alignment) {
  return or_throw(counted(size, header_for(alignment)));
}
void* operator new(std::size_t size, std::align_val_t alignment, const std::nothrow_t& /*tag*/) noexcept {
  return counted(size, header_for(alignment));
}

void operator delete(void* memory) noexcept { release(memory, usual); }
void operator delete(void* memory, std::size_t /*size*/) noexcept { release(memory, usual); }
void operator delete(void* memory, std::align_val_t alignment) noexcept { release(memory, header_for(alignment)); }
void operator delete(void* memory, std::size_t /*size*/, std::align_val_t alignment) noexcept {
  release(memory, header_for(alignment));
}
