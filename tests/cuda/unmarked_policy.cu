// Must not compile: the policy claims the device, but its function is the host's.
#include <decant/cuda.cuh>

struct Unmarked {
  static constexpr bool on_device = true;
  void cut(auto& kept) const { kept.keep_first(2); }
};

void step(decant::Cuda& gpu, const decant::Logits& logits, decant::Philox& rng) {
  decant::sample(gpu, logits, decant::chain(decant::Temperature{2}, decant::chain(Unmarked{})), rng, {}, {});
}
