// ranks CARDS VOCAB ROWS: a batch on a vocabulary that is split among the cards, with one process for each, as NCCL
// advises. It holds the tokens of a captured step to the host's, and times the step beside one that gathers.
#include <sys/wait.h>
#include <thrust/device_vector.h>
#include <unistd.h>

#include <algorithm>
#include <cstdio>
#include <decant/adapters/nccl.cuh>
#include <exception>
#include <stdexcept>
#include <string>
#include <vector>

#include "support/rows.hpp"

namespace {

using decant::Token;
using decant::detail::device::require;

constexpr int steps = 8;
constexpr const char* lines[] = {"greedy", "sampled(seed=1, top_k=40) edits(repetition_penalty=1.2)",
                                 "sampled(seed=2, temperature=0.8, top_p=0.9)"};

struct Setting {
  int ranks;
  int vocab;
  int rows;
  int rank = 0;
};

void expect(bool holds, const char* otherwise) {
  if (!holds) throw std::runtime_error(otherwise);
}

/// Each slot's output once `step()` has run so many times.
std::vector<std::vector<Token>> outputs_of(auto& batch, const auto& step) {
  std::vector<decant::Slot> slots;
  for (int row = 0; row < batch.capacity(); ++row) {
    slots.push_back(batch.admit(decant::parse<decant::Request>(lines[row % 3]), std::vector<Token>{row}));
  }
  step();
  std::vector<std::vector<Token>> outputs;
  for (const decant::Slot slot : slots) outputs.push_back(batch.output(slot));
  batch.release(slots);
  return outputs;
}

std::vector<std::vector<Token>> on_host(const std::vector<float>& logits, const Setting& setting) {
  decant::Host host;
  decant::Batch batch(host, setting.rows, setting.vocab);
  std::vector<Token> tokens(setting.rows);
  std::vector<decant::Status> statuses(setting.rows);
  return outputs_of(batch, [&] {
    for (int step = 0; step < steps; ++step) batch.step({logits, setting.rows, setting.vocab}, {tokens, statuses});
  });
}

/// Captures `queue()`, and replays it. Gives the time in µs of the last replay.
float replay(cudaStream_t stream, const auto& queue) {
  cudaGraph_t graph = nullptr;
  cudaGraphExec_t executable = nullptr;
  require(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal), "capturing");
  queue();
  require(cudaStreamEndCapture(stream, &graph), "capturing");
  require(cudaGraphInstantiate(&executable, graph, 0), "instantiating");
  cudaEvent_t events[2];
  for (cudaEvent_t& event : events) require(cudaEventCreate(&event), "making an event");
  for (int step = 0; step < steps; ++step) {
    cudaEventRecord(events[0], stream);
    require(cudaGraphLaunch(executable, stream), "replaying");
  }
  cudaEventRecord(events[1], stream);
  require(cudaStreamSynchronize(stream), "waiting");
  float milliseconds = 0;
  cudaEventElapsedTime(&milliseconds, events[0], events[1]);
  cudaGraphExecDestroy(executable);
  cudaGraphDestroy(graph);
  return milliseconds * 1000;
}

void run(const Setting& setting, ncclComm_t communicator, cudaStream_t stream) {
  const int ranks = setting.ranks;
  const int rank = setting.rank;
  const int vocab = setting.vocab;
  const int slots = setting.rows;
  // doc: nccl
  const int width = (vocab + ranks - 1) / ranks;  // or however your layer is padded
  const int first = rank * width;
  const int length = std::clamp(vocab - first, 0, width);
  decant::Sharded gpus(decant::Cuda(stream), decant::NcclCommunicator(communicator), {first, length, vocab});
  decant::Batch batch(gpus, slots, vocab);
  // doc: end

  std::vector<float> whole;
  std::vector<float> own;
  for (int row = 0; row < slots; ++row) {
    const std::vector<float> values = rows::make("broad", vocab, row);
    whole.insert(whole.end(), values.begin(), values.end());
    own.insert(own.end(), values.begin() + first, values.begin() + first + length);
    own.resize(own.size() + width - length, 100);
  }
  const thrust::device_vector<float> logits(own);
  thrust::device_vector<Token> tokens(slots);
  thrust::device_vector<decant::Status> statuses(slots);
  require(cudaDeviceSynchronize(), "uploading");

  const std::vector<std::vector<Token>> expected = on_host(whole, setting);
  for (const decant::Route route : {decant::Route::two_exchanges, decant::Route::gather}) {
    gpus.reserve(slots, route);
    gpus.set_route(route);
    float time = 0;
    const auto actual = outputs_of(batch, [&] {
      time = replay(stream, [&] {
        // doc: nccl_step
        batch.step({logits, slots, width}, {tokens, statuses});
        // doc: end
      });
    });
    expect(actual == expected, "the cards' tokens are not the host's");
    if (rank == 0)
      std::printf("%d cards, %s: %.1f us\n", ranks, route == decant::Route::gather ? "gathered" : "sharded", time);
  }
}

/// The first rank hands out NCCL's id through the pipe.
void join_and_run(const Setting& setting, const int (&pipe_ends)[2]) {
  require(cudaSetDevice(setting.rank), "choosing the card");
  ncclUniqueId id{};
  if (setting.rank == 0) {
    expect(ncclGetUniqueId(&id) == ncclSuccess, "NCCL gave no id");
    for (int rank = 1; rank < setting.ranks; ++rank)
      expect(write(pipe_ends[1], &id, sizeof id) == sizeof id, "writing");
  } else {
    expect(read(pipe_ends[0], &id, sizeof id) == sizeof id, "reading");
  }
  ncclComm_t communicator = nullptr;
  expect(ncclCommInitRank(&communicator, setting.ranks, id, setting.rank) == ncclSuccess, "NCCL did not start");
  cudaStream_t stream = nullptr;
  require(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "making a stream");
  run(setting, communicator, stream);
  ncclCommDestroy(communicator);
}

}

int main(int argc, char** argv) try {
  expect(argc == 4, "usage: ranks CARDS VOCAB ROWS");
  Setting setting{std::stoi(argv[1]), std::stoi(argv[2]), std::stoi(argv[3])};
  int pipe_ends[2];
  expect(pipe(pipe_ends) == 0, "no pipe");
  for (int rank = 1; rank < setting.ranks && setting.rank == 0; ++rank) setting.rank = fork() == 0 ? rank : 0;
  alarm(120);  // A rank that has failed leaves the others waiting.
  join_and_run(setting, pipe_ends);
  for (int status = 0; wait(&status) > 0;) expect(status == 0, "another rank has failed");
} catch (const std::exception& error) {
  std::fprintf(stderr, "%s\n", error.what());
  return 1;
}
