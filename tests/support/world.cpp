#include "support/world.hpp"

#include <algorithm>
#include <condition_variable>
#include <exception>
#include <mutex>
#include <stdexcept>
#include <thread>
#include <utility>

namespace test {
namespace {

/// A rank holds the lock unless it waits in an exchange.
class World {
 public:
  explicit World(std::size_t ranks) : messages_(ranks), records_(ranks) {}

  void live(std::size_t rank, const std::function<void(std::size_t, Link)>& body) {
    std::unique_lock lock(mutex_);
    try {
      body(rank, {static_cast<int>(messages_.size()), [&](auto own, auto all) { exchange(lock, rank, own, all); }});
    } catch (const decant::Error& error) {
      records_[rank].error = error;
    } catch (const std::exception& error) {
      fault_ = error.what();
    }
    has_left_ = true;
    changed_.notify_all();
  }

  std::vector<RankRecord> records() const {
    if (!fault_.empty()) throw std::logic_error(fault_);
    return records_;
  }

 private:
  void exchange(std::unique_lock<std::mutex>& lock, std::size_t rank, decant::Span<const std::byte> own,
                decant::Span<std::byte> all) {
    records_[rank].sent.push_back(own.size());
    messages_[rank].resize(own.size());
    Rig::download(messages_[rank].data(), own);
    const std::size_t round = rounds_;
    if (++arrived_ == messages_.size()) deliver();
    changed_.wait(lock, [&] { return rounds_ != round || has_left_; });
    if (rounds_ == round) fault_ = "rank " + std::to_string(rank) + " waits for a rank that has left";
    if (!fault_.empty()) throw std::logic_error(fault_);
    Rig::upload<std::byte>(all.data(), joined_);
  }

  void deliver() {
    joined_.clear();
    for (const std::vector<std::byte>& message : messages_) {
      if (message.size() != messages_[0].size()) fault_ = "the ranks' messages differ in size";
      joined_.insert(joined_.end(), message.begin(), message.end());
    }
    arrived_ = 0;
    ++rounds_;
    changed_.notify_all();
  }

  std::mutex mutex_;
  std::condition_variable changed_;
  std::vector<std::vector<std::byte>> messages_;
  std::vector<std::byte> joined_;
  std::vector<RankRecord> records_;
  std::size_t arrived_ = 0;
  std::size_t rounds_ = 0;
  bool has_left_ = false;
  std::string fault_;
};

}

std::vector<RankRecord> run_ranks(std::size_t ranks, const std::function<void(std::size_t, Link)>& body) {
  World world(ranks);
  std::vector<std::thread> threads;
  for (std::size_t rank = 0; rank < ranks; ++rank) threads.emplace_back([&, rank] { world.live(rank, body); });
  for (std::thread& thread : threads) thread.join();
  return world.records();
}

Partition partition_of(const std::vector<int>& lengths) {
  Partition partition;
  int first = 0;
  for (const int length : lengths) partition.push_back({std::exchange(first, first + length), length});
  for (decant::Shard& shard : partition) shard.vocab = first;
  return partition;
}

Partition random_partition(Cases& cases, std::size_t vocab, std::size_t ranks) {
  const bool even = cases.one_in(3);
  std::vector<std::size_t> ends{vocab};
  for (std::size_t rank = 1; rank < ranks; ++rank) {
    const std::size_t end = even ? vocab * rank / ranks : cases.below(vocab + 1);
    const std::size_t near_group = std::min(std::max<std::size_t>(end / 256 * 256 + cases.below(3), 1) - 1, vocab);
    ends.push_back(even ? end : cases.among({end, end, near_group, ends.back()}));
  }
  std::sort(ends.begin(), ends.end());
  std::vector<int> lengths;
  for (std::size_t i = 0; i < ranks; ++i) lengths.push_back(static_cast<int>(ends[i] - (i == 0 ? 0 : ends[i - 1])));
  Partition partition = partition_of(lengths);
  if (cases.one_in(3)) std::swap(partition[0], partition[cases.below(ranks)]);
  return partition;
}

std::string describe(const Partition& partition) {
  std::string text = "shards";
  for (const decant::Shard& shard : partition) text += decant::detail::concat(" ", shard.first, "+", shard.length);
  return text;
}

}
