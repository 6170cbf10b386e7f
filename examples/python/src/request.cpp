// `Request`. Its keywords are the keys of the text form, and the text form's parser reads their values.
#include <nanobind/operators.h>
#include <nanobind/stl/string.h>
#include <nanobind/stl/string_view.h>

#include <concepts>
#include <cstddef>
#include <string>
#include <string_view>
#include <type_traits>
#include <utility>
#include <variant>
#include <vector>

#include "decant/engine/text/parse.hpp"
#include "decant/engine/text/print.hpp"
#include "module.hpp"

namespace binding {
namespace {

using decant::Beam;
using decant::Request;
using decant::Sampled;
using decant::detail::Fields;

/// A Python value as a line would spell it.
std::string spelling_of(const std::string& key, nb::handle value, int depth = 0) {
  if (depth > 2) refuse(ErrorCode::invalid_option, key, " has lists that are nested too deeply");
  if (nb::hasattr(value, "tolist")) return spelling_of(key, value.attr("tolist")(), depth);
  if (nb::isinstance<nb::str>(value)) return decant::detail::in_quotes(nb::cast<std::string>(value));
  if (value.is_none() || PyLong_Check(value.ptr()) || PyFloat_Check(value.ptr())) return nb::str(value).c_str();
  if (nb::isinstance<nb::bytes>(value) || !nb::isinstance<nb::iterable>(value)) {
    refuse_type(key.c_str(), value, "a number, a string, a list or a dict");
  }
  const bool is_mapping = nb::hasattr(value, "keys");
  std::string text;
  for (const nb::handle item : value) {
    // JSON gives the ids of a dict as strings.
    const bool is_id = is_mapping && nb::isinstance<nb::str>(item) && nb::cast<bool>(item.attr("isdigit")());
    text += is_id ? nb::str(item).c_str() : spelling_of(key, item, depth + 1);
    if (is_mapping) text += ": " + spelling_of(key, value[item], depth + 1);
    text += ", ";
  }
  return "[" + text + "]";
}

template <class T>
nb::object python_value(const T& value) {
  if constexpr (std::is_enum_v<T>) {
    return nb::cast(decant::detail::names_of(value).at(static_cast<std::size_t>(value)));
  } else if constexpr (std::same_as<T, decant::Count>) {
    return nb::cast(std::int64_t{value});
  } else if constexpr (std::same_as<T, decant::Seed>) {
    return nb::cast(std::uint64_t{value});
  } else if constexpr (std::same_as<T, float>) {
    return nb::float_(nb::cast(decant::detail::concat(value)));  // 0.9, and not 0.8999999761581421.
  } else if constexpr (requires { value.has_value(); }) {
    return value ? python_value(*value) : nb::none();
  } else if constexpr (requires { value[0].bias; }) {
    nb::dict biases;
    for (const auto& [subject, bias] : value) {
      const nb::object key = python_value(subject);
      biases[key] = biases.attr("get")(key, 0) + python_value(bias);
    }
    return biases;
  } else if constexpr (!std::same_as<T, std::string> && requires { value.size(); }) {
    nb::list items;
    for (const auto& item : value) items.append(python_value(item));
    return nb::tuple(items);
  } else {
    return nb::cast(value);
  }
}

/// Calls `use(field, its default)` for the clause's field of that name, and says whether there is one.
template <class Clause, class Use>
bool with_field(Clause& clause, std::string_view key, Use use) {
  using Plain = std::remove_const_t<Clause>;
  bool found = false;
  Fields<Plain>::each([&](std::string_view name, auto member) {
    if (name != key) return;
    use(clause.*member, decant::detail::default_of<Plain>().*member);
    found = true;
  });
  return found;
}

/// Changes a request by keywords.
class Builder {
 public:
  explicit Builder(Request base) : request_(std::move(base)) {}

  void set(const std::string& key, nb::handle value) {
    if (set_clause(request_.edits, key, value) || set_clause(request_.stop, key, value) ||
        set_clause(request_.logprobs, key, value) || set_clause(request_.thinking, key, value) ||
        set_strategy<Sampled>(key, value) || set_strategy<Beam>(key, value)) {
      return;
    }
    if (key == "stop" || key == "logprobs") {
      refuse(ErrorCode::invalid_option, key, " takes a dict, such as ",
             key == "stop" ? R"({"strings": ["\n"]})" : R"({"kind": "raw", "top": 5})");
    }
    const std::string message = decant::detail::misplaced_key(key, true);
    refuse(ErrorCode::invalid_option,
           message.empty() ? "unknown key '" + key + "'" : message.substr(0, message.find(" in the clause")));
  }

  Request finish() {
    const Sampled* const sampled = std::get_if<Sampled>(&request_.decoding);
    const bool is_greedy = sampled != nullptr && sampled->temperature == 0 && sampled->dynatemp_range == 0;
    if (!seeded_ && sampled != nullptr && !is_greedy) {
      refuse(ErrorCode::invalid_option, "sampling needs a seed, as in Request(seed=42, top_p=0.9)");
    }
    decant::detail::raise_if(validate(request_));
    if (!seeded_ && is_greedy) request_.decoding = decant::Greedy{};
    return std::move(request_);
  }

 private:
  template <class Clause>
  static bool set_field(Clause& clause, const std::string& key, nb::handle value) {
    return with_field(clause, key, [&](auto& field, const auto& unset) {
      const std::string text = spelling_of(key, value);
      decant::detail::TextReader reader(text);
      field = unset;
      if (!reader.accept_none()) decant::detail::parse_value(reader, key, field);
      if (!reader.at_end()) reader.fail("it must be one value");
      if (!reader.failed()) return;
      using Field = std::remove_reference_t<decltype(field)>;
      const bool takes_text = std::is_enum_v<Field> || std::same_as<Field, std::vector<std::string>>;
      const std::string cause = !takes_text && text.find('"') != std::string::npos
                                    ? "it takes numbers or token ids, and no str"
                                    : reader.error()->what();
      refuse(ErrorCode::invalid_option, key, "=", std::string(nb::repr(value).c_str()).substr(0, 60), ": ",
             cause.substr(0, cause.rfind(" (at column")));
    });
  }

  /// The key is one of the clause's, or its name with a dict of them.
  template <class Clause>
  static bool set_clause(Clause& clause, const std::string& key, nb::handle value) {
    if (key != Fields<Clause>::name || !(value.is_none() || nb::isinstance<nb::dict>(value))) {
      return set_field(clause, key, value);
    }
    clause = {};
    for (const auto [name, item] : value.is_none() ? nb::dict() : nb::borrow<nb::dict>(value)) {
      if (set_field(clause, nb::str(name).c_str(), item)) continue;
      refuse(ErrorCode::invalid_option, key, " has no key '", nb::str(name).c_str(), "'");
    }
    return true;
  }

  template <class Strategy>
  bool set_strategy(const std::string& key, nb::handle value) {
    Strategy* const held = std::get_if<Strategy>(&request_.decoding);
    Strategy fresh = decant::detail::default_of<Strategy>();
    if (!set_field(held == nullptr ? fresh : *held, key, value)) return false;
    if (key == "seed") seeded_ = !value.is_none();
    if (held != nullptr || value.is_none()) return true;
    if (request_.decoding != decant::Greedy{}) {
      refuse(ErrorCode::invalid_option, "the key '", key, "' belongs to ", Fields<Strategy>::name,
             "(...), and a request either samples or searches with beams");
    }
    request_.decoding = fresh;
    return true;
  }

  Request request_;
  bool seeded_ = std::holds_alternative<Sampled>(request_.decoding);
};

void construct(Request* self, nb::handle base, const nb::kwargs& options) {
  Builder builder(base.is_none() ? Request() : *RequestArgument(base));
  // A whole clause comes first, so that it replaces none of the other keywords.
  for (const bool clauses : {true, false}) {
    for (const auto [name, value] : options) {
      const std::string key = nb::str(name).c_str();
      if (clauses == (key == "edits" || key == "stop" || key == "logprobs" || key == "thinking"))
        builder.set(key, value);
    }
  }
  new (self) Request(builder.finish());
}

nb::object option_of(const Request& request, std::string_view key) {
  nb::object value;
  const auto look = [&](const auto& clause) {
    return with_field(clause, key, [&](const auto& field, const auto& /*unset*/) { value = python_value(field); });
  };
  if (std::visit(look, request.decoding) || look(request.edits) || look(request.stop) || look(request.logprobs) ||
      look(request.thinking)) {
    return value;
  }
  throw nb::attribute_error(decant::detail::concat("this request has no option '", key, "'").c_str());
}

std::string line_of(const Request& request) { return decant::to_string(request); }

}

RequestArgument::RequestArgument(nb::handle given) {
  if (nb::isinstance<nb::str>(given)) {
    parsed_ = decant::parse<Request>(nb::cast<std::string_view>(given));
  } else if (given.is_none() || !nb::try_cast(given, held_, false)) {
    refuse_type("request", given, "a decant.Request, or its line");
  }
}

void bind_request(nb::module_& core) {
  nb::class_<Request>(core, "Request", "All that decides a prompt's output. It cannot be changed.")
      .def("__init__", construct, "base"_a.none() = nb::none(), "options"_a)
      .def("__getattr__", option_of)
      .def("__str__", line_of)
      .def("__repr__", [](const Request& request) { return nb::str("decant.Request({!r})").format(line_of(request)); })
      .def("__hash__", [](const Request& request) { return std::hash<std::string>()(line_of(request)) / 2; })
      .def(
          "__eq__", [](const Request& a, const Request& b) { return line_of(a) == line_of(b); }, nb::is_operator())
      .def("__reduce__", [](const Request& request) {
        return nb::make_tuple(nb::type<Request>(), nb::make_tuple(line_of(request)));
      });
}

}
