// What `decant::Cuda` asks of the CUDA runtime, and when. A trivial job keeps this quick to compile.
#include <catch2/catch.hpp>
#include <cstddef>
#include <decant/cuda.cuh>
#include <memory>
#include <optional>
#include <thread>
#include <type_traits>
#include <utility>
#include <vector>

#include "cuda/runtime/mock.hpp"
#include "support/refusal.hpp"

namespace test { namespace {

using decant::Cuda;
using decant::CudaAlgorithm;
using decant::ErrorCode;
using decant::Token;
using decant::detail::device::require;

constexpr int vocab = 300;

/// Writes the id of the best logit.
struct BestJob {
  static constexpr int sources = 1;

  decant::Logits logits;
  Token* token;

  DECANT_HOST_DEVICE decant::detail::Source source(std::int64_t task, int /*which*/) const {
    return decant::detail::source_of(logits, task);
  }

  DECANT_HOST_DEVICE void operator()(std::int64_t /*task*/, auto& row) const {
    const Token best = row.status() == decant::Status::ok ? decant::detail::token_in(row.top()) : -1;
    row.team().once([&] { *token = best; });
  }
};

struct IdleJob {
  DECANT_HOST_DEVICE void operator()(std::int64_t /*task*/, auto& /*team*/) const {}
};

/// A row with one best token, and room for the answer, in pinned memory that the mock does not count.
class Question {
 public:
  explicit Question(Token best) {
    void* memory = nullptr;
    require(cudaMallocHost(&memory, sizeof(Arrays)), "allocating");
    arrays_ = {new (memory) Arrays{}, cudaFreeHost};
    arrays_->logits[best] = 1;
  }

  void ask(const Cuda::Handle& gpu) const {
    gpu.run({1, vocab}, BestJob{{arrays_->logits, 1, vocab}, &arrays_->token});
  }

  /// Takes the answer away. It is -1 if no job has run.
  Token answer() const {
    require(cudaDeviceSynchronize(), "waiting");
    return std::exchange(arrays_->token, -1);
  }

 private:
  struct Arrays {
    float logits[vocab];
    Token token = -1;
  };

  std::shared_ptr<Arrays> arrays_;
};

std::shared_ptr<CUstream_st> make_stream() {
  cudaStream_t stream = nullptr;
  require(cudaStreamCreateWithFlags(&stream, cudaStreamNonBlocking), "creating a stream");
  return {stream, cudaStreamDestroy};
}

/// Calls `fn` while the stream is captured in the strictest mode. The capture must survive, and stay empty.
template <class Fn>
void during_capture(cudaStream_t stream, const Fn& fn) {
  REQUIRE(cudaStreamBeginCapture(stream, cudaStreamCaptureModeGlobal) == cudaSuccess);
  CHECK_NOTHROW(fn());
  cudaGraph_t graph = nullptr;
  REQUIRE(cudaStreamEndCapture(stream, &graph) == cudaSuccess);
  std::size_t nodes = 0;
  REQUIRE(cudaGraphGetNodes(graph, nullptr, &nodes) == cudaSuccess);
  CHECK(nodes == 0);
  cudaGraphDestroy(graph);
}

/// Runs `fn` on a new thread, and waits for it.
template <class Fn>
void on_another_thread(const Fn& fn) {
  std::optional<decant::Error> error;
  std::thread([&] { error = refusal_of(fn); }).join();
  decant::detail::raise_if(error);
}

decant::Batch<Cuda> occupied_batch(Cuda& gpu) {
  decant::Batch batch(gpu, 2, vocab);
  batch.admit({}, std::vector<Token>{1, 2});
  return batch;
}

struct Runtime {
  Runtime() { reset_mock(); }

  /// Once all is destroyed, nothing is left and no rule was broken.
  static void check_clean() {
    CHECK(mock.live == 0);
    CHECK(mock.unordered == 0);
    CHECK(mock.on_wrong_device == 0);
    CHECK(mock.unsafe == 0);
    CHECK(cudaGetLastError() == cudaSuccess);
  }

  const std::shared_ptr<CUstream_st> owned_stream = make_stream();
  cudaStream_t stream = owned_stream.get();
  const Question question{7};
};

static_assert(std::movable<Cuda> && !std::copy_constructible<Cuda>);
static_assert(std::copyable<Cuda::Handle> && std::constructible_from<Cuda::Handle, const Cuda&>);

// A temporary container cannot be lent.
using LentWorkspace = decltype(decant::CudaOptions::workspace);
static_assert(std::is_convertible_v<std::vector<std::byte>&, LentWorkspace> &&
              !std::is_convertible_v<std::vector<std::byte>, LentWorkspace>);

TEST_CASE_METHOD(Runtime, "A handle works after its Cuda is moved and destroyed, and frees all in the end") {
  {
    Cuda first{stream};
    const Cuda::Handle handle(first);
    question.ask(Cuda(std::move(first)));
    CHECK(question.answer() == 7);
    question.ask(handle);
    CHECK(question.answer() == 7);
    CHECK(mock.live == 1);
  }
  check_clean();
}

TEST_CASE_METHOD(Runtime, "Any use of a Cuda that was moved from is an Error, until it is assigned to") {
  Cuda gpu{stream};
  Cuda other = std::move(gpu);
  // NOLINTBEGIN(bugprone-use-after-move)
  for (const auto& error : {refusal_of([&] { question.ask(gpu); }), refusal_of([&] { gpu.stream(); }),
                            refusal_of([&] { gpu.reserve(1, 1); }), refusal_of([&] { occupied_batch(gpu); }),
                            refusal_of([&] { gpu.launch(1, IdleJob{}); }), gpu.check("logits", &gpu)}) {
    check_refusal(error, ErrorCode::invalid_state, {"moved from"});
  }
  // NOLINTEND(bugprone-use-after-move)
  gpu = std::move(other);
  question.ask(gpu);
  CHECK(question.answer() == 7);
}

TEST_CASE_METHOD(Runtime, "A back end is made, grows, copies and dies while another stream is captured") {
  mock.has_memory_pools = GENERATE(true, false);
  const bool same_thread = GENERATE(true, false);
  const auto live_and_die = [&] {
    Cuda gpu{stream};
    question.ask(gpu);
    gpu.reserve(4, 9999);
    occupied_batch(gpu).progress(0);
    question.ask(gpu);
  };
  during_capture(make_stream().get(), [&] { same_thread ? live_and_die() : on_another_thread(live_and_die); });
  CHECK(question.answer() == 7);
  check_clean();
}

TEST_CASE_METHOD(Runtime, "A batch that dies while its own stream is captured is freed afterwards") {
  mock.has_memory_pools = GENERATE(true, false);
  {
    Cuda gpu{stream};
    std::optional batch = occupied_batch(gpu);
    during_capture(stream, [&] { batch.reset(); });

    SECTION("by the next allocation") {
      const auto buffer = gpu.allocate<int>(1);
      CHECK(mock.live == 2);  // With the workspace.
    }
    SECTION("or with the back end") { CHECK(mock.live > 2); }
  }
  check_clean();
}

TEST_CASE_METHOD(Runtime, "A back end that dies while its own stream is captured is freed by the next on that stream") {
  mock.has_memory_pools = GENERATE(true, false);
  std::optional<Cuda> gpu(stream);
  question.ask(*gpu);
  during_capture(stream, [&] { gpu.reset(); });
  CHECK(question.answer() == 7);

  // Another stream is not ordered after the work that used the memory.
  const auto other_stream = make_stream();
  Cuda other{other_stream.get()};
  other.reserve(1, 1);
  CHECK(mock.live == 2);
  Cuda{stream}.reserve(1, 1);
  CHECK(mock.live == 1);
  CHECK(mock.unordered == 0);
}

TEST_CASE_METHOD(Runtime, "The default stream is left alone while a blocking stream is captured") {
  {
    Cuda gpu{nullptr};
    auto buffer = gpu.allocate<int>(1);
    mock.blocking_capture = true;
    check_refusal(refusal_of([&] { gpu.launch(1, IdleJob{}); }), ErrorCode::invalid_state, {"default stream"});
    buffer = {};
    CHECK(mock.live == 1);
    mock.blocking_capture = false;
  }
  check_clean();
}

TEST_CASE_METHOD(Runtime, "The caller's last error fails no call, and only Sort clears it") {
  const CudaAlgorithm algorithm = GENERATE(CudaAlgorithm::select, CudaAlgorithm::sort);
  void* memory = nullptr;
  REQUIRE(cudaMalloc(&memory, std::size_t{1} << 50) == cudaErrorMemoryAllocation);
  {
    Cuda gpu{stream, {.algorithm = algorithm}};
    occupied_batch(gpu).progress(0);
    question.ask(gpu);
  }
  CHECK(question.answer() == 7);
  CHECK(cudaGetLastError() == (algorithm == CudaAlgorithm::sort ? cudaSuccess : cudaErrorMemoryAllocation));
}

TEST_CASE_METHOD(Runtime, "An upload does not wait, and needs its source no longer than the call") {
  Cuda gpu{stream};
  const auto buffer = gpu.allocate<int>(64);
  mock.late_copies = true;
  std::vector<int> source(16);
  std::vector<int> expected;
  for (int part = 0; part < 4; ++part) {
    source.assign(16, part);
    gpu.upload<int>(buffer.data() + expected.size(), source);
    expected.insert(expected.end(), source.begin(), source.end());
  }
  source.assign(16, -1);
  CHECK(mock.waits == 0);
  std::vector<int> arrived(64);
  gpu.download<int>(arrived.data(), buffer);
  CHECK(arrived == expected);
}

TEST_CASE_METHOD(Runtime, "An upload outlives its back end") {
  const auto buffer = Cuda{stream}.allocate<int>(4);
  const std::vector<int> source{1, 2, 3, 4};
  mock.late_copies = true;
  Cuda{stream}.upload<int>(buffer.data(), source);
  std::vector<int> arrived(4);
  Cuda{stream}.download<int>(arrived.data(), buffer);
  CHECK(arrived == source);
}

TEST_CASE_METHOD(Runtime, "While another device is current, calls are refused and destructors work") {
  {
    Cuda gpu{GENERATE(true, false) ? stream : nullptr};
    const auto buffer = gpu.allocate<int>(1);
    question.ask(gpu);
    mock.device = 1;
    int value = 0;
    for (const auto& error :
         {refusal_of([&] { question.ask(gpu); }), refusal_of([&] { gpu.launch(1, IdleJob{}); }),
          refusal_of([&] { gpu.reserve(9, 9999); }), refusal_of([&] { gpu.allocate<int>(1); }), refusal_of([&] {
            gpu.upload<int>(buffer.data(), {&value, 1});
          }),
          refusal_of([&] { gpu.copy<int>(buffer.data(), buffer); }),
          refusal_of([&] { gpu.download<int>(&value, buffer); }), gpu.check("logits", buffer.data())}) {
      check_refusal(error, ErrorCode::invalid_state, {"device 1 is current", "made on device 0"});
    }
  }
  CHECK(mock.device == 1);
  CHECK(question.answer() == 7);
  check_clean();
}

TEST_CASE_METHOD(Runtime, "An array on a device that cannot be reached is refused by name") {
  const Cuda gpu{stream};
  const auto buffer = gpu.allocate<float>(vocab);
  CHECK_FALSE(gpu.check("logits", buffer.data()));
  mock.foreign = buffer.data();
  check_refusal(gpu.check("logits", buffer.data()), ErrorCode::invalid_shape, {"logits", "memory of device 1"});
}

TEST_CASE_METHOD(Runtime, "Threads that take turns on cudaStreamPerThread are ordered after each other") {
  mock.has_memory_pools = GENERATE(true, false);
  {
    Cuda gpu{cudaStreamPerThread};
    question.ask(gpu);
    on_another_thread([&] { question.ask(gpu); });
    on_another_thread([&] { gpu.reserve(4, 9999); });
    on_another_thread([&] { gpu.launch(1, IdleJob{}); });
    during_capture(cudaStreamPerThread, [&] { gpu.launch(0, IdleJob{}); });
  }
  CHECK(question.answer() == 7);
  check_clean();
}

TEST_CASE_METHOD(Runtime, "Calls from two threads at once do not mix in the workspace") {
  const Cuda gpu{stream};
  std::vector<Question> questions;
  questions.reserve(16);
  for (Token best = 0; best < 16; ++best) questions.emplace_back(best);
  mock.slow_launches = true;
  const auto ask_from = [&](std::size_t first) {
    for (std::size_t i = first; i < questions.size(); i += 2) questions[i].ask(gpu);
  };
  std::thread other(ask_from, 1);
  ask_from(0);
  other.join();
  for (std::size_t i = 0; i < questions.size(); ++i) CHECK(questions[i].answer() == static_cast<Token>(i));
}

TEST_CASE_METHOD(Runtime, "Once the runtime has shut down, a call is an Error and a destructor is quiet") {
  {
    Cuda gpu{stream};
    const auto batch = occupied_batch(gpu);
    mock.shut_down = true;
    check_refusal(refusal_of([&] { question.ask(gpu); }), ErrorCode::device,
                  {cudaGetErrorString(cudaErrorCudartUnloading)});
  }
  mock.shut_down = false;
  Cuda{stream}.reserve(1, 1);  // It frees what the other could not.
  check_clean();
}

TEST_CASE_METHOD(Runtime, "A lent workspace may hold no array of a call, and must not have been freed") {
  const std::size_t size = Cuda::workspace_size(1, vocab);
  std::byte* memory = nullptr;
  REQUIRE(cudaMalloc(&memory, size + 1) == cudaSuccess);
  const Cuda gpu{stream, {.workspace = decant::Span<std::byte>(memory, size)}};
  check_refusal(gpu.check("logits", memory), ErrorCode::invalid_shape, {"logits", "in the workspace"});
  check_refusal(gpu.check("tokens", memory + size - 1), ErrorCode::invalid_shape, {"tokens", "in the workspace"});
  CHECK_FALSE(gpu.check("tokens", memory + size));
  question.ask(gpu);
  CHECK(question.answer() == 7);

  REQUIRE(cudaFree(memory) == cudaSuccess);
  check_refusal(refusal_of([&] { question.ask(gpu); }), ErrorCode::invalid_shape, {"workspace", "freed"});
}

TEST_CASE_METHOD(Runtime, "A crew works whatever its workspace holds") {
  const std::size_t size = Cuda::workspace_size(1, vocab);
  std::byte* memory = nullptr;
  REQUIRE(cudaMalloc(&memory, size) == cudaSuccess);
  const std::shared_ptr<void> owner(memory, cudaFree);
  const int blocks = GENERATE(4, 10);
  const Cuda gpu{stream, {.blocks_per_row = blocks, .workspace = decant::Span<std::byte>(memory, size)}};
  for (const int byte : {0, 1, 0x80, 0xff}) {
    REQUIRE(cudaMemsetAsync(memory, byte, size, stream) == cudaSuccess);
    for (int call = 0; call < 2; ++call) {
      question.ask(gpu);
      CHECK(question.answer() == 7);
      CHECK(mock.blocks == static_cast<unsigned>(blocks));
    }
  }
}

TEST_CASE_METHOD(Runtime, "Where blocks cannot be launched together, one does the row") {
  (GENERATE(false, true) ? mock.has_whole_device : mock.launches_cooperatively) = false;
  question.ask(Cuda{stream, {.blocks_per_row = 10}});
  CHECK(question.answer() == 7);
  CHECK(mock.blocks == 1);
  check_clean();
}

TEST_CASE_METHOD(Runtime, "A step on an ordinary stream asks three questions, and uses no event") {
  Cuda gpu{stream};
  gpu.reserve(1, vocab);
  reset_mock();
  question.ask(gpu);
  gpu.launch(1, IdleJob{});
  CHECK(mock.queries == 3);  // The device for each, and the capture for the workspace.
  CHECK(mock.event_calls + mock.waits + mock.live == 0);
  CHECK(question.answer() == 7);
}

}}
