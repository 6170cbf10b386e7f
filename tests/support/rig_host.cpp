// The rig on `decant::Host`.
#include "support/rig_host.hpp"

#include <cstring>

#include "support/rig.hpp"
#include "support/rig_jobs.hpp"

namespace test {

bool Rig::is_device() { return false; }
bool Rig::is_emulated() { return false; }

std::optional<decant::Error> Rig::check(std::string_view name, const void* pointer) {
  return decant::Host::check(name, pointer);
}

void Rig::refuse_capture(std::string_view /*action*/) {}

void Rig::reserve(const decant::detail::Work& work, int sources) { rig_host().reserve(work, sources); }

std::shared_ptr<void> Rig::allocate_bytes(std::size_t size) {
  const auto buffer = std::make_shared<decant::Host::Buffer<std::byte>>(size);
  // A test that reads what nothing wrote should fail. Huge buffers stay untouched, and so take no memory.
  if (size <= 1U << 26) std::memset(buffer->data(), 0x7b, size);
  return {buffer, buffer->data()};
}

void Rig::copy_bytes(void* to, const void* from, std::size_t size) {
  if (size > 0) std::memcpy(to, from, size);
}

void Rig::upload_bytes(void* to, const void* from, std::size_t size) { copy_bytes(to, from, size); }
void Rig::download_bytes(void* to, const void* from, std::size_t size) { copy_bytes(to, from, size); }

template <class Job>
void Rig::run(const decant::detail::Work& work, const Job& job) {
  rig_host().run(work, job);
}

template <class Job, class Sequel>
void Rig::run(const decant::detail::Work& work, const Job& job, const Sequel& sequel) {
  rig_host().run(work, job, sequel);
}

template <class Job>
void Rig::launch(std::int64_t tasks, const Job& job) {
  decant::Host::launch(tasks, job);
}

#define DECANT_RIG_RUN(...) template void Rig::run(const decant::detail::Work&, const __VA_ARGS__&);
#define DECANT_RIG_STEP(...)                                                                         \
  template void Rig::run(const decant::detail::Work&, const decant::detail::SampleJob<__VA_ARGS__>&, \
                         const decant::detail::AdvanceJob<__VA_ARGS__>&);
#define DECANT_RIG_LAUNCH(...) template void Rig::launch(std::int64_t, const __VA_ARGS__&);
#ifdef DECANT_RIG_JOBS  // A shorter list, for a program that needs only some.
#include DECANT_RIG_JOBS
#else
#include "support/rig_jobs.inl"
#include "support/rig_own_jobs.inl"
#include "support/rig_sharded_jobs.inl"
#endif

}
