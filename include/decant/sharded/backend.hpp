#pragma once

#include <cstddef>
#include <cstdint>
#include <memory>
#include <optional>
#include <string_view>
#include <utility>

#include "decant/sharded/protocol.hpp"

namespace decant { inline namespace DECANT_ABI {
namespace detail::sharded {

/// The side of `Sharded` that `core/backend.hpp` describes. It takes whole rows, which only a `Protocol::call` can
/// give. Copies share one state.
template <Backend B, CommunicatorFor<B> C>
class Collective {
 public:
  using Handle = Collective;

  static constexpr bool serial = B::serial;

  template <class T>
  using Buffer = BufferOf<B, T>;

  template <class T>
  Buffer<T> allocate(std::size_t size) const {
    return local().template allocate<T>(size);
  }

  template <class T>
  void copy(T* to, Span<const T> from) const {
    local().copy(to, from);
  }

  template <class T>
  void upload(T* to, Span<const T> from) const {
    local().upload(to, from);
  }

  template <class T>
  void download(T* to, Span<const T> from) const {
    local().download(to, from);
  }

  std::optional<Error> check(std::string_view name, const void* pointer) const { return local().check(name, pointer); }
  void refuse_capture(std::string_view action) const { local().refuse_capture(action); }

  void reserve(const Work& work, int sources) const {
    local().reserve(work, sources);
    protocol().reserve(work.tasks, Route::two_exchanges);
  }

  template <class Job, class Sequel = NoSequel>
  void run(const Work& work, const Job& job, const Sequel& sequel = {}) const {
    protocol().run(work, job, sequel);
  }

  template <class Job>
  void launch(std::int64_t tasks, const Job& job) const {
    local().launch(tasks, job);
  }

  B& local() const { return protocol().backend(); }

  Protocol<B, C>& protocol() const {
    if (!protocol_) raise(moved_from("Sharded"));
    return *protocol_;
  }

 protected:
  Collective(B backend, C communicator, const Shard& shard)
      : protocol_(std::make_shared<Protocol<B, C>>(std::move(backend), std::move(communicator), shard)) {}

 private:
  std::shared_ptr<Protocol<B, C>> protocol_;
};

}

/// A back end for one rank of a vocabulary that is split among several. Its calls take this rank's slice of the logits,
/// and all else by the ids of the whole vocabulary. Every rank gets what one back end would give for the whole rows.
///
/// All ranks must make the same calls, with the same number of rows. One thread at a time may use it.
template <Backend B, CommunicatorFor<B> C>
class Sharded : public detail::sharded::Collective<B, C> {
  using Base = detail::sharded::Collective<B, C>;

 public:
  /// All ranks make theirs together, and wait for each other. Unless their shards hold each id once, all throw `Error`.
  Sharded(B backend, C communicator, const Shard& shard) : Base(std::move(backend), std::move(communicator), shard) {}

  Sharded(Sharded&&) noexcept = default;
  Sharded& operator=(Sharded&&) noexcept = default;

  using Base::reserve;

  B& local() const { return Base::local(); }
  const Shard& shard() const { return this->protocol().shard(); }

  /// Later calls take this route, in place of the one that decant would choose. The host heeds only `gather`.
  void set_route(std::optional<Route> route) { this->protocol().set_route(route); }

  /// After this, no call with up to so many rows of up to 32 bits allocates on that route, unless it has a drafter's
  /// logits.
  void reserve(Count rows, Route route = Route::two_exchanges) {
    detail::Checks().within("rows", rows, 1, limits::rows, ErrorCode::invalid_shape).raise();
    local().reserve({rows, shard().vocab, true}, route == Route::gather ? 2 : 1);
    this->protocol().reserve(rows, route);
  }
};

template <class B, class C>
inline constexpr bool detail::takes_slices<detail::sharded::Collective<B, C>> = true;

template <class B, class C>
inline constexpr bool detail::takes_slices<Sharded<B, C>> = true;

}}
