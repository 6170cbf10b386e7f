#pragma once

#include <catch2/catch.hpp>

#include "cuda/device/steps.hpp"
#include "support/rig.hpp"

namespace test {

/// The same step on the host and on the device, which must write the same bits.
template <template <class> class Step>
class Twins {
 public:
  explicit Twins(Shape shape) : on_host_(host_, shape), on_device_(rig, shape) {}

  Step<Rig>& on_device() { return on_device_; }

  /// `queue()` stands for the device's step.
  template <class Queue>
  void compare(int seed, const Queue& queue) {
    on_host_.feed(seed);
    on_host_.step();
    on_device_.feed(seed);
    queue();
    CAPTURE(seed);
    REQUIRE(on_device_.results() == on_host_.results());
  }

  void compare(int seed) {
    compare(seed, [&] { on_device_.step(); });
  }

 private:
  decant::Host host_;
  Step<decant::Host> on_host_;
  Step<Rig> on_device_;
};

}
