#pragma once

#include <cstddef>
#include <optional>

#include "decant/host/executor.hpp"
#include "decant/host/isa.hpp"

namespace decant { inline namespace DECANT_ABI {

struct HostOptions {
  Count threads = 1;           ///< The most tasks that a call is split into.
  ParallelFor parallel_for{};  ///< Needed for more than one thread. decant starts none of its own.
  std::optional<Isa> isa{};    ///< By default the one that DECANT_ISA names, or else the fastest.
};

/// The CPU back end. It holds scratch memory, so one thread at a time may use it. A call allocates only if it needs
/// more than any before it. A `Batch` or a `BeamSearch` shares that memory, and goes on if the `Host` is moved or gone.
class Host : public detail::host::Executor {
 public:
  Host() : Host(HostOptions{}) {}

  explicit Host(const HostOptions& options) : Host(checked_isa(options), options) {}

  Host(Host&&) = default;
  Host& operator=(Host&&) = default;

  Isa isa() const { return isa_; }

 private:
  Host(Isa isa, const HostOptions& options)
      : Executor(*detail::host::kernels_for(isa), static_cast<std::size_t>(options.threads), options.parallel_for),
        isa_(isa) {}

  static Isa checked_isa(const HostOptions& options) {
    if (!options.isa) detail::raise_if(detail::host::validate_default_isa());
    const Isa isa = options.isa ? *options.isa : *detail::host::default_isa();
    if (!is_supported(isa)) detail::raise(detail::host::unavailable("isa", to_string(isa)));
    detail::Checks()
        .within("threads", options.threads, 1, 4096)
        .that(options.threads == 1 || options.parallel_for, ErrorCode::invalid_option, "threads is ", options.threads,
              "; more than 1 needs a parallel_for")
        .raise();
    return isa;
  }

  Isa isa_;
};

}}
