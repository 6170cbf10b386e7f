// Stands between the tests and the CUDA runtime, by the linker's --wrap. It plays what one device cannot show, and what
// CUDA's documentation allows but a given runtime may never do.
#pragma once

#include <cuda_runtime_api.h>

namespace test {

struct Mock {
  // What it plays.
  int device = 0;                 ///< The current device. All work really runs on device 0.
  const void* foreign = nullptr;  ///< An address that lies on device 1, out of reach.
  bool has_memory_pools = true;
  bool launches_cooperatively = true;
  bool has_whole_device = true;   ///< Otherwise no cooperative launch fits.
  bool blocking_capture = false;  ///< A blocking stream is captured, so the legacy stream is unusable.
  bool late_copies = false;       ///< A copy reads its source only when the host waits for it.
  bool slow_launches = false;     ///< A launch gives other threads time to run.
  bool shut_down = false;         ///< The runtime has been unloaded.

  // What it counts.
  int live = 0;             ///< Allocations, less frees.
  unsigned blocks = 0;      ///< In the last launch.
  int unordered = 0;        ///< Launches and frees that nothing orders after the last launch.
  int on_wrong_device = 0;  ///< Launches and frees while device 0 is not current.
  int unsafe = 0;           ///< Calls that would break another stream's capture.
  int waits = 0;            ///< Times that the host waited.
  int queries = 0;          ///< Questions about the device, a stream or a pointer.
  int event_calls = 0;      ///< Events recorded, or waited for by a stream.
};

extern Mock mock;

/// Starts a test with the default `mock`, and with no earlier work to be ordered after.
void reset_mock();

}
