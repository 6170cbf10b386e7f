#include "bare_read.hpp"

#include <cstring>

#include "decant/host/isa.hpp"

namespace bench {
namespace {

using Bytes16 = std::uint64_t __attribute__((vector_size(16)));

/// It prefetches `ahead` bytes on, once in `every` bytes.
/// It may skip the last 255 bytes, which flatters the read and not what is compared with it.
template <class Vector, std::size_t ahead, std::size_t every = 64>
[[gnu::always_inline]] inline std::uint64_t read_as(const void* data, std::size_t bytes) {
  constexpr std::size_t block = 256;
  const auto* const first = static_cast<const char*>(data);
  Vector sums[4] = {};
  for (std::size_t start = 0; start + block <= bytes; start += block) {
#pragma GCC unroll 16
    for (std::size_t i = 0; i < block / sizeof(Vector); ++i) {
      const char* const address = first + start + i * sizeof(Vector);
      if (ahead != 0 && i * sizeof(Vector) % 64 == 0 && (every == 64 || (i == 0 && start % every == 0)))
        __builtin_prefetch(address + ahead);
      Vector loaded;
      std::memcpy(&loaded, address, sizeof loaded);
      sums[i % 4] |= loaded;
    }
  }
  const Vector all = sums[0] | sums[1] | sums[2] | sums[3];
  std::uint64_t result = 0;
  for (std::size_t i = 0; i < sizeof(Vector) / 8; ++i) result |= all[i];
  return result;
}

template <std::size_t ahead>
std::uint64_t read_16(const void* data, std::size_t bytes) {
  return read_as<Bytes16, ahead>(data, bytes);
}

#if DECANT_X86
using Bytes32 = std::uint64_t __attribute__((vector_size(32)));
using Bytes64 = std::uint64_t __attribute__((vector_size(64)));

template <std::size_t ahead, std::size_t every = 64>
[[gnu::target("avx2")]] std::uint64_t read_32(const void* data, std::size_t bytes) {
  return read_as<Bytes32, ahead, every>(data, bytes);
}

template <std::size_t ahead, std::size_t every = 64>
[[gnu::target("avx512f")]] std::uint64_t read_64(const void* data, std::size_t bytes) {
  return read_as<Bytes64, ahead, every>(data, bytes);
}
#endif

}

std::vector<BareRead> bare_reads() {
  std::vector<BareRead> reads{read_16<0>, read_16<4096>};
#if DECANT_X86
  if (decant::is_supported(decant::Isa::avx2))
    reads.insert(reads.end(), {read_32<0>, read_32<4096>, read_32<8192>, read_32<8192, 1024>});
  if (decant::is_supported(decant::Isa::avx512))
    reads.insert(reads.end(), {read_64<0>, read_64<4096>, read_64<8192>, read_64<8192, 1024>});
#endif
  return reads;
}

}
