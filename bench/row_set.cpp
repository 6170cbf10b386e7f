#include "row_set.hpp"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdlib>
#include <cstring>
#include <filesystem>
#include <fstream>

#include "decant/core/view.hpp"
#include "support/rows.hpp"

namespace bench {
namespace {

constexpr std::size_t real_rows = 32;

std::filesystem::path real_folder() {
  const char* const folder = std::getenv("DECANT_LOGITS");  // NOLINT(concurrency-mt-unsafe)
  return folder == nullptr ? "" : folder;
}

/// The worst row known. Nearly all its logits take one of two neighbouring values, and a few lie ever farther below, so
/// that each histogram leaves the crowd in one bin. The order is random, and no maximum rules anything out.
void nest(std::vector<float>& row) {
  const auto one = std::bit_cast<std::uint32_t>(1.0F);
  for (float& logit : row) logit = std::bit_cast<float>(one + (logit > 0 ? 1 : 0));
  row[1] = std::bit_cast<float>(one + 2);
  row[2] = std::bit_cast<float>(one + (1 << 12));
  row[3] = std::bit_cast<float>(one + (1 << 23));
  row[4] = -1;
}

/// Widened, a real row gets more rare tokens: copies of the logits in its lower half.
std::vector<float> real_row(const std::filesystem::path& path, int vocab, std::size_t index) {
  const std::size_t bytes = std::filesystem::file_size(path) / real_rows;
  std::vector<float> row(bytes / sizeof(float));
  std::ifstream(path, std::ios::binary)
      .seekg(static_cast<std::streamoff>(index % real_rows * bytes))
      .read(reinterpret_cast<char*>(row.data()), static_cast<std::streamsize>(bytes));
  std::vector<float> sorted = row;
  std::sort(sorted.begin(), sorted.end());
  for (std::uint64_t state = index; row.size() < static_cast<std::size_t>(vocab);) {
    row.push_back(sorted[rows::splitmix64(state) % (sorted.size() / 2)]);
  }
  return row;
}

std::vector<float> make_row(const std::string& shape, int vocab, std::size_t index) {
  const std::filesystem::path real = real_folder() / (shape + ".f32");
  if (!real_folder().empty() && std::filesystem::exists(real)) return real_row(real, vocab, index);
  if (shape == "mixed") return make_row(index % 2 == 0 ? "peaked" : "broad", vocab, index);
  std::vector<float> row = rows::make(shape, vocab, 1000 + index);
  if (shape == "sorted") std::sort(row.begin(), row.end());
  if (shape == "equal") std::fill(row.begin(), row.end(), row[0]);
  if (shape == "nested") nest(row);
  for (std::size_t i = 0; shape == "banned" && i < row.size(); ++i) {
    if (i < row.size() / 2 || i % 2048 != index % 2048) row[i] = decant::detail::banned();
  }
  return row;
}

/// Rounds toward zero, and flushes what an f16 holds only as a subnormal.
std::uint16_t shorten(float value, decant::Element element) {
  const auto bits = std::bit_cast<std::uint32_t>(value);
  if (element == decant::Element::bf16) return static_cast<std::uint16_t>(bits >> 16);
  if (std::abs(value) < 0x1p-14F) return 0;
  return static_cast<std::uint16_t>((bits >> 16 & 0x8000) | ((bits & 0x7fffffff) - 0x38000000) >> 13);
}

}

RowSet::RowSet(const std::string& shape, int vocab, decant::Element element, std::size_t count, float jitter)
    : count_(count), vocab_(make_row(shape, vocab, 0).size()), element_(element) {
  const std::size_t size = decant::detail::size_of(element);
  memory_.resize(count * vocab_ * size / sizeof(Line) + 1);
  auto* out = reinterpret_cast<std::byte*>(memory_.data());
  std::uint64_t state = 1;
  for (std::size_t index = 0; index < count; ++index) {
    for (float value : make_row(shape, vocab, index)) {
      if (jitter != 0) value += jitter * (static_cast<float>(rows::splitmix64(state) >> 40) * 0x1p-23F - 1);
      const std::uint16_t half = shorten(value, element);
      const double wide = value;
      std::memcpy(out,
                  size == 2   ? static_cast<const void*>(&half)
                  : size == 4 ? static_cast<const void*>(&value)
                              : &wide,
                  size);
      out += size;
    }
  }
}

decant::Logits RowSet::logits(std::size_t first, std::size_t rows) const {
  const decant::Logits all(memory_.data(), element_, count_, vocab_);
  return {all.row(decant::Count(first)), element_, rows, vocab_};
}

decant::Span<const float> RowSet::floats(std::size_t row) const {
  return {static_cast<const float*>(logits(row).data()), vocab_};
}

std::vector<float> RowSet::widened(std::size_t row) const {
  std::vector<float> values(vocab_);
  for (std::size_t i = 0; i < vocab_; ++i) values[i] = decant::detail::load_logit(logits(row).data(), element_, i);
  return values;
}

std::vector<std::string> real_shapes() {
  std::vector<std::string> shapes;
  if (real_folder().empty()) return shapes;
  for (const auto& entry : std::filesystem::directory_iterator(real_folder())) {
    if (entry.path().extension() == ".f32") shapes.push_back(entry.path().stem().string());
  }
  std::sort(shapes.begin(), shapes.end());
  return shapes;
}

}
