// Lets a model that computes whole rows stand in for one whose last layer is split among the ranks of MPI.
#pragma once

#include <cstddef>
#include <cstdint>
#include <cstdio>

#include "decant/adapters/mpi.hpp"

namespace cli {

/// Keeps MPI running. Every rank has the same to say, so only the first is heard.
class MpiSession {
 public:
  MpiSession() {
    MPI_Init(nullptr, nullptr);
    if (rank() == 0) return;
    for (std::FILE* const stream : {stdout, stderr}) {
      if (std::freopen("/dev/null", "w", stream) == nullptr) MPI_Abort(MPI_COMM_WORLD, 1);
    }
  }
  MpiSession(const MpiSession&) = delete;
  MpiSession& operator=(const MpiSession&) = delete;
  ~MpiSession() { MPI_Finalize(); }

  static int rank() { return ask(MPI_Comm_rank); }
  static int ranks() { return ask(MPI_Comm_size); }

  static decant::Shard even_shard(std::int64_t vocab) {
    const std::int64_t first = vocab * rank() / ranks();
    return {.first = first, .length = vocab * (rank() + 1) / ranks() - first, .vocab = vocab};
  }

 private:
  static int ask(int (*question)(MPI_Comm, int*)) {
    int answer = 0;
    question(MPI_COMM_WORLD, &answer);
    return answer;
  }
};

/// A cached model that shows only this rank's slice of its f32 logits.
template <decant::CachedModel Model>
class Sliced {
 public:
  Sliced(Model& model, decant::Shard shard) : model_(model), shard_(shard) {}

  auto vocab_size() const { return model_.vocab_size(); }

  decant::Logits forward(decant::Span<const decant::Feed> feeds, int positions) {
    const decant::Logits whole = model_.forward(feeds, positions);
    return {static_cast<const float*>(whole.data()) + shard_.first, whole.rows(), shard_.length, whole.stride()};
  }

  void reset(std::int32_t sequences) { model_.reset(sequences); }
  bool truncate(std::int32_t sequence, std::size_t length) { return model_.truncate(sequence, length); }
  void reorder(decant::Span<const std::int32_t> parents) { model_.reorder(parents); }

 private:
  Model& model_;
  decant::Shard shard_;
};

}
