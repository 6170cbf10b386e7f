// The form of the two tables of built-in policies, `cut_table.hpp` and `engine/edit_table.hpp`.
//
// An entry names a policy, and says where each of its fields comes from, in their order: from a key, or from a function
// of the settings. The text forms, the validation, the copy that jobs read and the order of work all follow from that.
#pragma once

#include <cstdint>
#include <optional>
#include <string_view>
#include <type_traits>

#include "decant/core/limits.hpp"
#include "decant/core/numerics/floats.hpp"
#include "decant/core/tuple.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// Stands in a table where a user's own policies run.
struct UsersPolicies {};

/// A struct of settings as it is when no key is given.
template <class T>
T default_of() {
  if constexpr (requires { &T::seed; }) {
    return {.seed = 0};
  } else {
    return {};
  }
}

template <class T>
inline constexpr bool is_optional = false;
template <class T>
inline constexpr bool is_optional<std::optional<T>> = true;

/// nvcc rewrites a data member of this type, if it is spelt out, into a form that GCC warns about.
template <class Owner, class Field>
using MemberOf = Field Owner::*;

/// A field of the settings, with its name in the text forms. Giving it a value turns its entry on.
template <class Owner, class Field, class Convert>
struct Key {
  using Clause = Owner;

  std::string_view name;
  MemberOf<Owner, Field> member;
  Convert convert;     ///< From all the settings to what the policy takes; null if that is the field itself.
  std::int64_t limit;  ///< For a list: the most tokens in it.

  template <class Settings>
  const Field& in(const Settings& settings) const {
    if constexpr (std::is_same_v<Settings, Owner>) {
      return settings.*member;
    } else if constexpr (std::is_same_v<decltype(settings.edits), Owner>) {
      return settings.edits.*member;
    } else {
      return settings.thinking.*member;
    }
  }

  template <class Settings>
  bool is_given(const Settings& settings) const {
    const Field& value = in(settings);
    if constexpr (is_optional<Field>) {
      return value.has_value();
    } else if constexpr (requires { value.empty(); }) {
      return !value.empty();
    } else if constexpr (std::is_same_v<Field, float>) {
      return bits_of(value) != bits_of(default_of<Owner>().*member);  // -ffast-math may find a NaN equal.
    } else {
      return value != default_of<Owner>().*member;
    }
  }

  template <class Settings>
  decltype(auto) operator()(const Settings& settings) const {
    if constexpr (!std::is_null_pointer_v<Convert>) {
      return convert(settings);
    } else if constexpr (is_optional<Field>) {
      return *in(settings);
    } else {
      return in(settings);
    }
  }
};

template <class Owner, class Field, class Convert = std::nullptr_t>
constexpr Key<Owner, Field, Convert> key(std::string_view name, Field Owner::*member, Convert convert = {},
                                         std::int64_t limit = limits::list) {
  return {name, member, convert, limit};
}

template <class Argument>
concept IsKey = requires(const Argument& argument) {
  argument.name;
};

template <class P, class... Arguments>
struct Entry {
  using Policy = P;

  Tuple<Arguments...> arguments;

  template <class Fn>
  void each_key(Fn fn) const {
    arguments.each([&]<class Argument>([[maybe_unused]] const Argument& argument) {
      if constexpr (IsKey<Argument>) fn(argument);
    });
  }

  template <class Settings>
  bool is_on(const Settings& settings) const {
    bool on = false;
    each_key([&](const auto& given) { on = on || given.is_given(settings); });
    return on;
  }
};

template <class P, class... Arguments>
constexpr Entry<P, Arguments...> entry(const Arguments&... arguments) {
  return {tuple_of(arguments...)};
}

/// How a value is kept where jobs read it. Lists specialise this.
template <class Value>
struct StoredAs {
  using Type = Value;
};

// Left to itself, nvcc spells this one out by way of the deprecated `std::iterator`, and GCC warns.
template <>
struct StoredAs<bool> {
  using Type = bool;
};

template <class P, class... Values>
struct StoredEntry {
  using Policy = P;

  Tuple<Values...> values;
};

/// The values of a table's entries for one request, as a plain struct. An entry that is off costs the test of a bit.
template <class... Entries>
class StoredTable {
  static_assert(sizeof...(Entries) <= 32);

 public:
  /// With every entry off.
  StoredTable() = default;

  /// `store` turns a value into its `StoredAs` form.
  template <class Table, class Settings, class Store>
  StoredTable(const Table& table, const Settings& settings, Store store) {
    std::uint32_t bit = 1;
    table.each_beside(entries_, [&](const auto& given, auto& stored) {
      if (given.is_on(settings)) {
        on_ |= bit;
        given.arguments.each_beside(stored.values,
                                    [&](const auto& argument, auto& value) { value = store(argument(settings)); });
      }
      bit <<= 1;
    });
  }

  DECANT_HOST_DEVICE bool has_any() const { return on_ != 0; }

  /// A bit for each entry that is on.
  DECANT_HOST_DEVICE std::uint32_t on() const { return on_; }

  /// Calls `built_in(policy)` for each entry that is on, and `users()` at its place. `load` undoes `store`. A null
  /// table has every entry off.
  template <class Load, class BuiltIn, class Users>
  DECANT_HOST_DEVICE static void each(const StoredTable* table, const Load& load, const BuiltIn& built_in,
                                      const Users& users) {
    visit(table, table == nullptr ? 0 : table->on_, load, built_in, users, std::index_sequence_for<Entries...>());
  }

 private:
  template <class Load, class BuiltIn, class Users, std::size_t... indices>
  DECANT_HOST_DEVICE static void visit(const StoredTable* table, std::uint32_t on, const Load& load,
                                       const BuiltIn& built_in, const Users& users,
                                       std::index_sequence<indices...> /*indices*/) {
    (visit_one<indices, typename Entries::Policy>(table, on, load, built_in, users), ...);
  }

  template <std::size_t index, class P, class Load, class BuiltIn, class Users>
  DECANT_HOST_DEVICE static void visit_one([[maybe_unused]] const StoredTable* table, [[maybe_unused]] std::uint32_t on,
                                           [[maybe_unused]] const Load& load, [[maybe_unused]] const BuiltIn& built_in,
                                           [[maybe_unused]] const Users& users) {
    if constexpr (std::is_same_v<P, UsersPolicies>) {
      users();
    } else if ((on >> index & 1) != 0) {
      built_in(item<index>(table->entries_).values.apply([&](const auto&... values) { return P{load(values)...}; }));
    }
  }

  std::uint32_t on_ = 0;
  Tuple<Entries...> entries_{};
};

template <class Settings, class Argument>
using StoredValue =
    typename StoredAs<std::remove_cvref_t<std::invoke_result_t<const Argument&, const Settings&>>>::Type;

// These two only work out types.
template <class Settings, class P, class... Arguments>
StoredEntry<P, StoredValue<Settings, Arguments>...> stored_form(const Entry<P, Arguments...>& given);
template <class Settings, class... Entries>
StoredTable<decltype(stored_form<Settings>(std::declval<Entries>()))...> stored_form(const Tuple<Entries...>& table);

}}}
