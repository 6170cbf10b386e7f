// What the device's own tests can ask of the rig. It needs no nvcc.
#pragma once

#include <cuda_runtime_api.h>

namespace test {

/// At first DECANT_CUDA_ALGORITHM and DECANT_CUDA_BLOCKS_PER_ROW choose these.
struct Variant {
  bool sort = false;
  int blocks_per_row = 0;
};

/// Puts the rig on a new back end, with an empty workspace, for as long as it lives.
class ScopedVariant {
 public:
  explicit ScopedVariant(Variant variant);
  ScopedVariant(const ScopedVariant&) = delete;
  ScopedVariant& operator=(const ScopedVariant&) = delete;
  ~ScopedVariant();
};

/// It does not synchronise with the default stream, so on a GPU work that strays from it races.
cudaStream_t rig_stream();

}
