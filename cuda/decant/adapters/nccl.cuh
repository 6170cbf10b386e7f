// NCCL as the communicator of a `Sharded<Cuda>`.
#pragma once

#include <nccl.h>

#include <cstddef>
#include <thread>

#include "decant/cuda.cuh"
#include "decant/sharded.hpp"

namespace decant { inline namespace DECANT_ABI {

/// It uses the given communicator, which must outlive it and be on the back end's device. An exchange is one
/// `ncclAllGather` on the back end's stream, so the host does not wait for it, and a graph can capture it.
class NcclCommunicator {
 public:
  explicit NcclCommunicator(ncclComm_t ranks) : ranks_(ranks) {
    detail::Checks().that(ranks != nullptr, ErrorCode::communicator, "the NCCL communicator is null").raise();
    require(ncclCommCount(ranks_, &size_));
  }

  int size() const { return size_; }

  void all_gather(const Cuda& backend, Span<const std::byte> own, Span<std::byte> all) const {
    require(ncclAllGather(own.data(), all.data(), own.size(), ncclUint8, ranks_, backend.stream()));
  }

 private:
  /// A communicator that does not block may return before its kernel is on the stream, where the next must follow it.
  void require(ncclResult_t result) const {
    while (result == ncclInProgress) {
      std::this_thread::yield();
      if (const ncclResult_t asked = ncclCommGetAsyncError(ranks_, &result); asked != ncclSuccess) result = asked;
    }
    if (result == ncclSuccess) return;
    detail::raise(ErrorCode::communicator, ncclGetErrorString(result), ": ", ncclGetLastError(ranks_));
  }

  ncclComm_t ranks_;
  int size_ = 0;
};

}}
