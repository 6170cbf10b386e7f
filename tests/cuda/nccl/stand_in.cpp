// NCCL for one rank, where there is no GPU. As a communicator that does not block may, it queues an all-gather only
// after it has been asked for its state twice. With DECANT_NCCL_FAILS set, that state is an error.
#include <nccl.h>

#include <cstddef>
#include <cstdlib>
#include <functional>

namespace {

std::function<cudaError_t()> pending;
int questions = 0;

}

// NOLINTBEGIN(readability-*): NCCL has named these, and their parameters

ncclResult_t ncclGetUniqueId(ncclUniqueId* /*id*/) { return ncclSuccess; }

ncclResult_t ncclCommInitRank(ncclComm_t* communicator, int ranks, ncclUniqueId /*id*/, int /*rank*/) {
  *communicator = reinterpret_cast<ncclComm_t>(&pending);
  return ranks == 1 ? ncclSuccess : ncclInvalidArgument;
}

ncclResult_t ncclCommDestroy(ncclComm_t /*communicator*/) { return ncclSuccess; }

ncclResult_t ncclCommCount(ncclComm_t /*communicator*/, int* count) {
  *count = 1;
  return ncclSuccess;
}

ncclResult_t ncclAllGather(const void* own, void* all, std::size_t count, ncclDataType_t type,
                           ncclComm_t /*communicator*/, cudaStream_t stream) {
  if (type != ncclUint8 || pending) return ncclInvalidUsage;
  pending = [=] { return cudaMemcpyAsync(all, own, count, cudaMemcpyDeviceToDevice, stream); };
  questions = 0;
  return ncclInProgress;
}

ncclResult_t ncclCommGetAsyncError(ncclComm_t /*communicator*/, ncclResult_t* state) {
  *state = ncclInProgress;
  if (++questions < 2) return ncclSuccess;
  *state = pending() == cudaSuccess && std::getenv("DECANT_NCCL_FAILS") == nullptr ? ncclSuccess : ncclRemoteError;
  pending = {};
  return ncclSuccess;
}

const char* ncclGetErrorString(ncclResult_t /*result*/) { return "remote error"; }
const char* ncclGetLastError(ncclComm_t /*communicator*/) { return "the peer has gone"; }

// NOLINTEND(readability-*)
