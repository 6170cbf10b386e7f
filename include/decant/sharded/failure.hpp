// How a rank whose call has thrown tells the others.
#pragma once

#include <cstddef>
#include <cstdint>
#include <exception>
#include <string_view>
#include <utility>

#include "decant/core/checks.hpp"
#include "decant/sharded/messages.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail::sharded {

/// Runs `body()`. If that throws, it calls `tell(cause)` before the exception goes on, unless the communicator is what
/// has failed.
template <class Body, class Tell>
auto telling_of_failure(const Body& body, [[maybe_unused]] const Tell& tell) {
#if DECANT_EXCEPTIONS
  try {
    return body();
  } catch (const Error& error) {
    if (error.code() != ErrorCode::communicator) tell(error.what());
    throw;
  } catch (const std::exception& error) {
    tell(error.what());
    throw;
  } catch (...) {
    tell("an exception");
    throw;
  }
#else
  return body();
#endif
}

/// Keeps an exception for later.
class HeldException {
 public:
  /// Once one is held, it runs nothing more.
  template <class Fn>
  void run(const Fn& fn) {
#if DECANT_EXCEPTIONS
    try {
      if (!held_) fn();
    } catch (...) {
      held_ = std::current_exception();
      if (!held_) throw;  // The thread is being cancelled.
    }
#else
    fn();
#endif
  }

  void rethrow() {
    if (held_) std::rethrow_exception(std::exchange(held_, nullptr));
  }

 private:
  std::exception_ptr held_;
};

template <class B>
bool is_captured([[maybe_unused]] B& backend) {
#if DECANT_EXCEPTIONS
  try {
    backend.refuse_capture("waiting");
  } catch (const Error&) {
    return true;
  }
#endif
  return false;
}

/// The cause stands where the tokens would.
inline Survey survey_of_failure(std::string_view cause) {
  Survey survey{};
  survey.header.call_failed = true;
  cause.copy(reinterpret_cast<char*>(survey.ranks), sizeof survey.ranks);
  return survey;
}

/// For surveys in the host's memory.
inline void raise_any_failure(const Mail<Survey>& surveys) {
  for (std::size_t peer = 0; peer < surveys.ranks; ++peer) {
    const Survey& survey = surveys.from(peer, 0);
    if (!survey.header.call_failed) continue;
    const std::string_view text(reinterpret_cast<const char*>(survey.ranks), sizeof survey.ranks);
    raise(ErrorCode::invalid_state, "the call failed on rank ", peer, ": ", text.substr(0, text.find('\0')));
  }
}

/// Writes what a rank sends in place of its messages, which have this size.
struct FailureJob {
  std::byte* messages;
  std::size_t size;

  template <class Team>
  DECANT_HOST_DEVICE void operator()(std::int64_t task, Team& team) const {
    team.once([&] { *reinterpret_cast<Header*>(messages + static_cast<std::size_t>(task) * size) = {0, true}; });
  }
};

}}}
