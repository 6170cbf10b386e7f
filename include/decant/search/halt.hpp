#pragma once

#include "decant/search/generation.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Whether a whole call of `generate` or `speculate` must end now, and why. The first reason stands.
class Halt {
 public:
  explicit Halt(const GenerateOptions& options) : options_(options) {}

  explicit operator bool() const { return reason_ != StopReason::none; }
  StopReason reason() const { return reason_; }
  Status status() const { return reason_ == StopReason::error ? Status::model_failed : Status::ok; }

  /// Asks the caller. It comes before each pass of a model.
  bool allows_pass() {
    if (!*this && options_.should_cancel && options_.should_cancel()) reason_ = StopReason::cancelled;
    return !*this;
  }

  void heed(Flow flow) {
    if (!*this && flow == Flow::end_call) reason_ = StopReason::cancelled;
  }

  /// `on_text` has ended the call, and gets nothing more.
  void hush() { hushed_ = true; }
  bool is_hushed() const { return hushed_; }

  void fail() { reason_ = StopReason::error; }

 private:
  const GenerateOptions& options_;
  StopReason reason_ = StopReason::none;
  bool hushed_ = false;
};

}}}
