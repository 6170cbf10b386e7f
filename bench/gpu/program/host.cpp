#include "host.hpp"

#include <cstddef>
#include <cstring>
#include <memory>
#include <stdexcept>
#include <string>
#include <thread>

#include "workloads.hpp"

namespace bench {
namespace {

class HostMemory final : public Memory {
 public:
  std::shared_ptr<void> allocate(std::size_t bytes) override {
    return {::operator new(bytes), [](void* memory) { ::operator delete(memory); }};
  }

  void copy(void* to, const void* from, std::size_t bytes) override { std::memcpy(to, from, bytes); }
};

void run_on_threads(int count, decant::Task task) {
  std::vector<std::jthread> threads;
  for (int i = 1; i < count; ++i) threads.emplace_back(task, i);
  task(0);
}

std::unique_ptr<Workload> workload_of(Memory& memory, Script& script) {
  using decant::Host;
  auto host = std::make_unique<Host>(decant::HostOptions{.threads = 4, .parallel_for = run_on_threads});
  if (script.kind == Kind::step) return std::make_unique<Stepping<Host>>(std::move(host), memory, script);
  if (script.kind == Kind::tree) return std::make_unique<VerifyingTrees<Host>>(std::move(host), memory, script);
  if (script.kind == Kind::beam) return std::make_unique<Searching<Host>>(std::move(host), memory, script);
  return std::make_unique<Verifying<Host>>(std::move(host), memory, script);
}

}

std::vector<Answer> play_on_host(Script& script) {
  HostMemory memory;
  const std::unique_ptr<Workload> workload = workload_of(memory, script);
  workload->restart();
  std::vector<Answer> answers;
  for (std::size_t step = 0; step < script.steps; ++step) {
    workload->prepare(step);
    workload->step();
    if (!workload->is_busy()) throw std::runtime_error("a sequence ends on the host, in step " + std::to_string(step));
    answers.push_back(workload->answer());
  }
  return answers;
}

}
