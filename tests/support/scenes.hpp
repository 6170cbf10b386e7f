// Seeded calls of every kind, which can be played on whole rows or on a rank's slices. Both must write the same bits.
#pragma once

#include <cstddef>
#include <cstdint>
#include <map>
#include <string>
#include <vector>

#include "support/turns.hpp"
#include "support/world.hpp"

namespace test {

enum class Call { decoding, chain, step, score, verify, batch, loop };

struct Scene {
  Call call = Call::step;
  std::vector<Turn> turns{};  ///< With rows of one length.
  Layout layout{};
  std::uint64_t seed = 0;  ///< For all else that the call needs.
  bool every_output = false;

  std::size_t vocab() const { return turns.at(0).row.size(); }
};

Scene random_scene(Call call, std::size_t vocab, std::uint64_t seed);
std::string describe(const Scene& scene);

/// The bits of each array that the calls wrote.
using Transcript = std::map<std::string, std::vector<std::int32_t>>;

/// Empty if they agree.
std::string difference(const Transcript& actual, const Transcript& expected);

/// On the rig, with whole rows.
Transcript play(const Scene& scene);

Transcript play(const Scene& scene, Rank<decant::Host>& backend);
Transcript play(const Scene& scene, Rank<Rig>& backend);

/// Whether `Rank<B>` can run in this program. The `Host` cannot read the device's memory.
template <class B>
bool can_play() {
  return !B::serial || !Rig::is_device();
}

}
