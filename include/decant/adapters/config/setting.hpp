// Reads typed values from a JSON file, without exceptions.
#pragma once

#include <cstddef>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/adapters/config/json_text.hpp"
#include "decant/core/ascii.hpp"
#include "decant/core/token.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A value as a message shows it: short, and in ASCII.
inline std::string excerpt_of(const Json& value, std::size_t longest = 40) {
  const std::string text = value.dump(-1, ' ', true);
  return text.size() <= longest ? text : text.substr(0, longest) + "...";
}

inline std::string plain_word(std::string_view text) {
  const std::size_t first = text.find_first_not_of(' ');
  return first == text.npos ? std::string()
                            : plain_key(std::string(text.substr(first, text.find_last_not_of(' ') + 1 - first)));
}

/// A value of the file and its name, or nothing. A reading that fails notes the fault in `checks` and gives nothing.
class Setting {
 public:
  Setting(const Json* value, std::string name, Checks& checks)
      : value_(value), name_(std::move(name)), checks_(&checks) {}

  explicit operator bool() const { return value_ != nullptr; }
  const std::string& name() const { return name_; }
  bool starts_with(std::string_view prefix) const {
    return value_ != nullptr && value_->is_string() && value_->get_ref<const std::string&>().starts_with(prefix);
  }
  bool is(const Json& value) const { return value_ != nullptr && *value_ == value; }

  /// Null, false, or an empty list, object or string.
  bool is_blank() const { return value_ == nullptr || value_->empty() || is(false) || is(""); }

  bool flag(bool otherwise = false, std::string_view wanted = "true or false") const {
    return expect(&Json::is_boolean, wanted) ? value_->get<bool>() : otherwise;
  }

  /// A number past every f32 becomes an infinity.
  std::optional<float> real() const {
    if (!expect(&Json::is_number, "a number")) return {};
    const auto number = value_->get<double>();
    constexpr double overflows = 0x1.ffffffp127;
    if (number > -overflows && number < overflows) return narrow(number);
    return float_of(number < 0 ? banned_bits : infinity_bits);
  }

  /// Refuses a number above 1, which is most often a percentage.
  std::optional<float> probability() const {
    const std::optional<float> number = real();
    if (number > 1.0F) fail(ErrorCode::invalid_option, "be at most 1, since it is a probability and not a percentage");
    return number;
  }

  /// 4.0 counts as 4.
  std::optional<std::int64_t> whole(std::int64_t low, std::int64_t high) const {
    if (!expect(&Json::is_number, "a whole number")) return {};
    const auto number = value_->get<double>();
    if (number < static_cast<double>(low) || number > static_cast<double>(high)) {
      fail(ErrorCode::invalid_option, concat("lie in [", low, ", ", high, "]"));
      return {};
    }
    const auto result = static_cast<std::int64_t>(number);
    if (static_cast<double>(result) == number) return result;
    fail(ErrorCode::invalid_text, "be a whole number");
    return {};
  }

  /// Files spell "none" as -1 too.
  std::optional<Token> token() const {
    const std::int64_t id = whole(-1, limits::vocab - 1).value_or(-1);
    return id < 0 ? std::nullopt : std::optional(static_cast<Token>(id));
  }

  /// One token, or a list of them.
  std::vector<Token> tokens() const {
    std::vector<Token> ids;
    const auto add = [&](const Setting& item) {
      if (const std::optional<Token> id = item.token()) ids.push_back(*id);
    };
    if (value_ != nullptr && value_->is_array()) {
      each(add);
    } else if (expect(&Json::is_number, "a token id or a list of them")) {
      add(*this);
    }
    return ids;
  }

  /// One string, or a list of them.
  std::vector<std::string> strings() const {
    std::vector<std::string> list;
    const auto add = [&](const Setting& item) {
      if (item.is(not_a_number)) item.fail(ErrorCode::invalid_text, "be a string");
      if (item.expect(&Json::is_string, "a string, or a list of them")) list.push_back(item.value_->get<std::string>());
    };
    if (!is_blank()) value_->is_array() ? each(add) : add(*this);
    return list;
  }

  /// A name, alone or in a list of one: in lower case, and without spaces around it. It is empty if there is none.
  std::string word() const {
    if (is_blank()) return {};
    if (value_->is_array() && value_->size() == 1) return item(0).word();
    return expect(&Json::is_string, "one string") ? plain_word(value_->get_ref<const std::string&>()) : std::string();
  }

  /// Calls `visit(key, value)` for each member of an object.
  template <class Visit>
  void each_member(Visit visit) const {
    if (!expect(&Json::is_object, "an object")) return;
    for (const auto& [key, value] : value_->get_ref<const Json::object_t&>()) {
      visit(key, Setting(&value, concat(name_, ".", key.substr(0, 40)), *checks_));
    }
  }

  std::vector<Token> phrase() const {
    std::vector<Token> ids;
    each([&](const Setting& item) { ids.push_back(static_cast<Token>(item.whole(0, limits::vocab - 1).value_or(0))); });
    if (ids.empty()) fail(ErrorCode::invalid_option, "hold at least one token");
    return ids;
  }

  template <class Visit>
  void each(Visit visit) const {
    if (!expect(&Json::is_array, "a list")) return;
    for (std::size_t i = 0; i < value_->size() && checks_->passed(); ++i) visit(item(i));
  }

  std::pair<Setting, Setting> pair(std::string_view wanted) const {
    if (value_ != nullptr && value_->is_array() && value_->size() == 2) return {item(0), item(1)};
    fail(ErrorCode::invalid_text, concat("be ", wanted));
    const Setting nothing(nullptr, name_, *checks_);
    return {nothing, nothing};
  }

  /// Does nothing if there is no value.
  void fail(ErrorCode code, std::string_view rule) const {
    if (value_ != nullptr && checks_->passed()) checks_->that(false, code, name_, " is ", shown(), "; it must ", rule);
  }

 private:
  Setting item(std::size_t i) const { return {&(*value_)[i], concat(name_, "[", i, "]"), *checks_}; }

  bool expect(bool (Json::*has_type)() const noexcept, std::string_view wanted) const {
    if (value_ != nullptr && (value_->*has_type)()) return true;
    fail(ErrorCode::invalid_text, concat("be ", wanted));
    return false;
  }

  std::string shown() const { return is(not_a_number) ? "NaN" : excerpt_of(*value_); }

  const Json* value_;
  std::string name_;
  Checks* checks_;
};

}}}
