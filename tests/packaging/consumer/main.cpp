#include <cstdio>
#include <decant/decant.hpp>
#include <vector>

int main() {
  const std::vector<float> row{1, 3, 2};
  std::printf("decant %d.%d.%d picked %d\n", DECANT_VERSION_MAJOR, DECANT_VERSION_MINOR, DECANT_VERSION_PATCH,
              decant::sample(row, decant::Sampled{.seed = 1, .top_p = 0.5F}, 0));
}
