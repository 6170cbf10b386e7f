#pragma once

#include <catch2/catch.hpp>

#include "cuda/rig_cuda.hpp"

namespace test {

/// What `queue()` puts on the rig's stream, captured in the strictest mode.
class Graph {
 public:
  template <class Queue>
  explicit Graph(const Queue& queue) {
    REQUIRE(cudaStreamBeginCapture(rig_stream(), cudaStreamCaptureModeGlobal) == cudaSuccess);
    CHECK_NOTHROW(queue());
    cudaGraph_t graph = nullptr;
    REQUIRE(cudaStreamEndCapture(rig_stream(), &graph) == cudaSuccess);
    REQUIRE(cudaGraphInstantiate(&executable_, graph, 0) == cudaSuccess);
    cudaGraphDestroy(graph);
  }

  Graph(const Graph&) = delete;
  Graph& operator=(const Graph&) = delete;
  ~Graph() { cudaGraphExecDestroy(executable_); }

  void replay() const { REQUIRE(cudaGraphLaunch(executable_, rig_stream()) == cudaSuccess); }

 private:
  cudaGraphExec_t executable_ = nullptr;
};

}
