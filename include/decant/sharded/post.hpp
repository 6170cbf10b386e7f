// A rank's line to the others: the communicator, and the memory that messages go through.
#pragma once

#include <algorithm>
#include <concepts>
#include <cstddef>
#include <cstdint>
#include <exception>
#include <utility>
#include <vector>

#include "decant/engine/memory.hpp"
#include "decant/sharded/messages.hpp"
#include "decant/sharded/slice.hpp"

namespace decant { inline namespace DECANT_ABI {

/// `size()` is the number of ranks. `all_gather(backend, own, all)` gives every rank the `own` of all, in the order of
/// the ranks. Both arrays lie in the back end's memory. On `Cuda` it queues the work on `backend.stream()`, and need
/// not wait. It reports a failure by an exception.
template <class C, class B>
concept CommunicatorFor = std::move_constructible<C> &&
    requires(C& communicator, B& backend, Span<const std::byte> own, Span<std::byte> all) {
  { communicator.size() } -> std::integral;
  communicator.all_gather(backend, own, all);
};

namespace limits {

inline constexpr std::int64_t ranks = 1024;  ///< Of a `Sharded`.

}

namespace detail::sharded {

/// Memory that grows. On the device a captured graph may hold any address that it has had, so none is given up.
template <Backend B>
class Room {
 public:
  std::byte* at_least(B& backend, std::size_t size) {
    if (buffers_.empty() || size > buffers_.back().size()) {
      const std::size_t doubled = B::serial || buffers_.empty() ? 0 : 2 * buffers_.back().size();
      BufferOf<B, std::byte> larger =
          backend.template allocate<std::byte>(greater<std::size_t>(greater(size, doubled), 8));
      if (B::serial) buffers_.clear();
      buffers_.push_back(std::move(larger));
    }
    return buffers_.back().data();
  }

 private:
  std::vector<BufferOf<B, std::byte>> buffers_;
};

template <Backend B>
struct Mailbox {
  Room<B> own;
  Room<B> all;
};

template <Backend B, CommunicatorFor<B> C>
class Post {
 public:
  /// All ranks make one together, and wait for each other.
  Post(B backend, C communicator, const Shard& shard)
      : backend_(std::move(backend)), communicator_(std::move(communicator)), shard_(shard) {
    Checks().within("the number of ranks", Count(communicator_.size()), 1, limits::ranks).raise();
    shards_.resize(static_cast<std::size_t>(communicator_.size()));
    placed_shards_ = backend_.template allocate<Shard>(ranks());
    const auto own = uploaded(backend_, std::vector{shard});
    all_gather(own.data(), placed_shards_.data(), sizeof(Shard));
    backend_.download(shards_.data(), Span<const Shard>(placed_shards_));
    const auto is_own = [&](const Shard& each) {
      return each.first == shard.first && each.length == shard.length && each.vocab == shard.vocab;
    };
    Checks()
        .that(std::any_of(shards_.begin(), shards_.end(), is_own), ErrorCode::communicator,
              "the communicator's all_gather did not give this rank its own message")
        .also(validate_partition(shards_))
        .raise();
    for (const Shard& each : shards_) longest_ = greater<std::int64_t>(longest_, each.length);
    in_place_ = B::serial && longest_ >= least_in_place;
    for (std::size_t rank = 0; rank < ranks(); ++rank) {
      in_place_ = in_place_ && (shards_[rank].length == 0 || shards_[rank].first == Count(rank) * longest_);
    }
  }

  B& backend() { return backend_; }
  const Shard& shard() const { return shard_; }
  std::size_t ranks() const { return shards_.size(); }
  std::int64_t longest_shard() const { return longest_; }
  const Shard* placed_shards() const { return placed_shards_.data(); }

  /// Whether an all-gather of one row's slices, each padded to the longest, gives that row and then some `overhang`.
  /// Short slices are not worth an exchange each.
  bool gathers_in_place() const { return in_place_; }
  std::int64_t overhang() const { return in_place_ ? Count(ranks()) * longest_ - shard_.vocab : 0; }

  /// Room for a message from each rank about each of so many tasks.
  template <class Message>
  Mail<Message> mail_in(Mailbox<B>& box, std::int64_t tasks) {
    const std::size_t size = static_cast<std::size_t>(tasks) * sizeof(Message);
    return {reinterpret_cast<Message*>(box.own.at_least(backend_, size)),
            reinterpret_cast<const Message*>(box.all.at_least(backend_, size * ranks())), tasks, ranks()};
  }

  template <class Message>
  void exchange(const Mail<Message>& mail) {
    // NOLINTNEXTLINE(*-const-cast): only the jobs must not write there
    all_gather(mail.own, const_cast<Message*>(mail.all), static_cast<std::size_t>(mail.tasks) * sizeof(Message));
  }

  /// Exchanges one survey that the host has written, and waits for those of all ranks.
  std::vector<Survey> meet(Mailbox<B>& box, const Survey& own) {
    const Mail<Survey> mail = mail_in<Survey>(box, 1);
    backend_.upload(mail.own, Span<const Survey>(&own, 1));
    exchange(mail);
    std::vector<Survey> all(ranks());
    backend_.download(all.data(), Span<const Survey>(mail.all, ranks()));
    return all;
  }

  void all_gather(const void* own, void* all, std::size_t size) {
    const Span<const std::byte> from(static_cast<const std::byte*>(own), size);
    const Span<std::byte> to(static_cast<std::byte*>(all), size * ranks());
#if DECANT_EXCEPTIONS
    try {
      communicator_.all_gather(backend_, from, to);
    } catch (const std::exception& error) {
      raise(ErrorCode::communicator, "the communicator failed: ", error.what());
    }
#else
    communicator_.all_gather(backend_, from, to);
#endif
  }

 private:
  static constexpr std::int64_t least_in_place = 8192;

  B backend_;
  C communicator_;
  Shard shard_;
  std::vector<Shard> shards_;
  BufferOf<B, Shard> placed_shards_;
  std::int64_t longest_ = 0;
  bool in_place_ = false;
};

}
}}
