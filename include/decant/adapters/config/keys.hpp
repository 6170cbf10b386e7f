// Finds the settings of a file, however their keys are spelt and nested, and keeps track of which were used.
#pragma once

#include <algorithm>
#include <cstddef>
#include <initializer_list>
#include <map>
#include <set>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "decant/adapters/config/setting.hpp"
#include "decant/adapters/config/types.hpp"
#include "decant/core/ascii.hpp"

namespace decant { inline namespace DECANT_ABI { namespace detail {

/// A key is looked for in each layer of the file in turn: the chosen group, then the top level. In the `config.json` of
/// a composite model, each of these is followed by its text decoder's settings.
class ConfigKeys {
 public:
  ConfigKeys(const Json& file, const ConfigOptions& options, Checks& checks)
      : file_(file), group_(options.group), checks_(checks) {
    for (const std::string& key : options.ignore) ignored_.insert(plain_key(key));
    if (const Json* group = find_group()) add_layers(*group, group_ + ".");
    add_layers(file, "");
  }

  /// The setting that has one of these names. Two names or spellings of it in one layer must agree. Unless it
  /// is `used`, it is listed as passed over.
  Setting get(std::initializer_list<const char*> names, bool used = true) {
    asked_.insert(names.begin(), names.end());
    for (Layer& layer : layers_) {
      Setting found(nullptr, *names.begin(), checks_);
      for (const char* name : names) {
        if (ignored_.contains(name)) continue;
        for (auto [at, end] = layer.entries.equal_range(name); at != end; ++at) {
          Entry& entry = at->second;
          if (entry.value->is_null()) continue;
          if (used) entry.used = true;
          const Setting setting(entry.value, layer.prefix + *entry.key, checks_);
          if (found && !found.is(*entry.value)) {
            setting.fail(ErrorCode::invalid_text, concat("equal ", found.name(), ", which is the same setting"));
          }
          found = setting;
        }
      }
      if (found) return found;
    }
    return {nullptr, *names.begin(), checks_};
  }

  /// transformers' name, then those of other engines. In a model's `config.json` these describe the model, if anything.
  Setting get_with_aliases(std::initializer_list<const char*> names, bool used = true) {
    return describes_model() ? get(*names.begin(), used) : get(names, used);
  }

  Setting get(const char* name, bool used = true) { return get({name}, used); }

  /// A key that describes the file, and is no setting.
  Setting metadata(const char* name, bool used = true) {
    Setting setting = get(name, used);
    asked_.erase(name);
    return setting;
  }

  /// Whether the file spells out `null` for this key.
  bool has_null(const char* name) const {
    return !ignored_.contains(name) && std::any_of(layers_.begin(), layers_.end(), [&](const Layer& layer) {
      const auto found = layer.entries.find(name);
      return found != layer.entries.end() && found->second.value->is_null();
    });
  }

  /// Whether this is a model's `config.json`, which transformers reads by slightly different rules.
  bool describes_model() const {
    return file_.contains("architectures") || layers_.front().entries.contains("model_type");
  }

  /// Lists a setting as passed over, though some of it may have been used.
  void pass_over(const Setting& setting) { partly_used_.push_back(setting.name()); }

  /// Call this and the next after every `get`. A file whose settings all lie in groups must not pass for an empty one.
  void require_settings() const {
    // The parts of a model often carry defaults that nothing reads.
    if (group_.empty() && file_.contains("architectures")) return;
    for (const Layer& layer : layers_) {
      const bool chosen = group_.empty() || layer.prefix.starts_with(group_ + ".");
      if (chosen && holds_settings(*layer.object)) return;
    }
    constexpr int most_named = 8;
    constexpr std::size_t longest_name = 80;
    std::string groups;
    int count = 0;
    for (const Layer& layer : layers_) {
      for (const auto& [name, entry] : layer.entries) {
        if (ignored_.contains(name) || is_layer(entry.value) || !holds_settings(*entry.value)) continue;
        if (++count <= most_named)
          groups += concat(count == 1 ? "" : ", ", excerpt_of(layer.prefix + *entry.key, longest_name));
      }
    }
    checks_.that(count == 0, ErrorCode::invalid_option, "the settings lie in the groups ", groups,
                 count > most_named ? " and more" : "", "; choose one with ConfigOptions::group");
    checks_.that(group_.empty(), ErrorCode::invalid_option, "the group '", group_, "' holds no settings");
  }

  std::vector<std::string> passed_over() const {
    std::vector<std::string> keys = partly_used_;
    for (const Layer& layer : layers_) {
      for (const auto& [name, entry] : layer.entries) {
        if (!entry.used && !entry.value->is_null() && !is_layer(entry.value)) keys.push_back(layer.prefix + *entry.key);
      }
    }
    std::sort(keys.begin(), keys.end());
    return keys;
  }

 private:
  struct Entry {
    const std::string* key;  // As the file spells it.
    const Json* value;
    bool used;
  };

  struct Layer {
    const Json* object;
    std::string prefix;
    std::multimap<std::string, Entry> entries;  // By their plain keys.
  };

  const Json* find_group() {
    if (group_.empty()) return nullptr;
    const Json* object = &file_;
    for (std::size_t start = 0; start <= group_.size();) {
      const std::size_t end = lesser(group_.find('.', start), group_.size());
      const auto found = object->find(group_.substr(start, end - start));
      if (found == object->end() || !found->is_object()) {
        checks_.that(false, ErrorCode::invalid_option, "the file has no group '", group_, "'");
        return nullptr;
      }
      object = &*found;
      start = end + 1;
    }
    return object;
  }

  void add_layers(const Json& object, const std::string& prefix) {
    add_layer(object, prefix);
    for (const char* part : {"decoder", "generator", "text_config"}) {
      const auto inner = object.find(part);
      if (inner != object.end() && inner->is_object() && !inner->empty()) {
        return add_layer(*inner, concat(prefix, part, "."));
      }
    }
  }

  void add_layer(const Json& object, std::string prefix) {
    if (is_layer(&object)) return;
    Layer& layer = layers_.emplace_back(Layer{&object, std::move(prefix), {}});
    for (const auto& [key, value] : object.get_ref<const Json::object_t&>()) {
      layer.entries.emplace(plain_key(key), Entry{&key, &value, false});
    }
  }

  bool is_layer(const Json* value) const {
    return std::any_of(layers_.begin(), layers_.end(), [&](const Layer& layer) { return layer.object == value; });
  }

  bool holds_settings(const Json& value) const {
    if (!value.is_object()) return false;
    const auto& members = value.get_ref<const Json::object_t&>();
    return std::any_of(members.begin(), members.end(), [&](const auto& member) {
      // Nearly every file has these, and they say nothing of how it decodes.
      constexpr std::string_view common[] = {"bos_token_id", "decoder_start_token_id", "eos_token_id", "pad_token_id",
                                             "use_cache"};
      const std::string key = plain_key(member.first);
      return !member.second.is_null() && asked_.contains(key) && std::count(common, std::end(common), key) == 0;
    });
  }

  const Json& file_;
  const std::string& group_;
  Checks& checks_;
  std::vector<Layer> layers_;
  std::set<std::string> ignored_;
  std::set<std::string> asked_;  // The names of all settings, as the reader has asked for them.
  std::vector<std::string> partly_used_;
};

}}}
