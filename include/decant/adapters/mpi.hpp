// MPI as the communicator of a `Sharded<Host>`.
#pragma once

#include <mpi.h>

#include <climits>
#include <cstddef>
#include <memory>
#include <string_view>

#include "decant/sharded.hpp"

namespace decant { inline namespace DECANT_ABI {

/// It works on a duplicate of the given communicator, so that its messages meet none of yours, and so that an error
/// comes back to it in place of ending the program. All ranks make theirs together, and destroy it together.
class MpiCommunicator {
 public:
  explicit MpiCommunicator(MPI_Comm ranks) {
    detail::Checks()
        .that(is_running(), ErrorCode::communicator, "MPI is not running; call MPI_Init first")
        .that(ranks != MPI_COMM_NULL, ErrorCode::communicator, "the communicator is MPI_COMM_NULL")
        .raise();
    ranks_.reset(new MPI_Comm(MPI_COMM_NULL));
    require(MPI_Comm_dup(ranks, ranks_.get()));
    require(MPI_Comm_set_errhandler(*ranks_, MPI_ERRORS_RETURN));
    require(MPI_Comm_size(*ranks_, &size_));
  }

  int size() const { return size_; }

  void all_gather(const Host& /*backend*/, Span<const std::byte> own, Span<std::byte> all) const {
    detail::Checks()
        .that(ranks_ != nullptr, ErrorCode::communicator, "this MpiCommunicator has been moved from")
        .that(is_running(), ErrorCode::communicator, "MPI has been finalised")
        .within("the bytes in one message of MPI", Count(own.size()), 0, INT_MAX, ErrorCode::communicator)
        .raise();
    const auto count = static_cast<int>(own.size());
    require(MPI_Allgather(own.data(), count, MPI_BYTE, all.data(), count, MPI_BYTE, *ranks_));
  }

 private:
  struct Free {
    void operator()(MPI_Comm* ranks) const {
      if (*ranks != MPI_COMM_NULL && is_running()) MPI_Comm_free(ranks);
      delete ranks;
    }
  };

  static bool is_running() {
    int started = 0;
    int ended = 0;
    MPI_Initialized(&started);
    MPI_Finalized(&ended);
    return started != 0 && ended == 0;
  }

  static void require(int result) {
    if (result == MPI_SUCCESS) return;
    char text[MPI_MAX_ERROR_STRING];
    int length = 0;
    MPI_Error_string(result, text, &length);
    int kind = 0;
    MPI_Error_class(result, &kind);
    detail::raise(ErrorCode::communicator, std::string_view(text, static_cast<std::size_t>(length)),
                  kind == MPI_ERR_TRUNCATE ? "; do all ranks have the same number of rows?" : "");
  }

  std::unique_ptr<MPI_Comm, Free> ranks_;
  int size_ = 0;
};

}}
