// The stored answers: tables with a heading, whose last column is the answer.
#pragma once

#include <charconv>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <string>
#include <string_view>
#include <vector>

namespace matrix {

/// Ends the program, which may have been built without exceptions.
[[noreturn]] inline void give_up(const std::string& reason) {
  std::printf("%s\n", reason.c_str());
  std::exit(2);
}

inline std::vector<std::string> split(std::string_view text, char separator) {
  std::vector<std::string> parts(1);
  for (const char c : text) {
    if (c == separator) {
      parts.emplace_back();
    } else if (c != '\r') {
      parts.back() += c;
    }
  }
  return parts;
}

struct Scope {
  std::string folder;  ///< Where the tables lie.
  int most_vocab = 0;  ///< Longer rows are left out, for builds that run slowly.
};

struct Entry {
  std::string place;  ///< The file's name and the line's number.
  std::vector<std::string> columns;

  const std::string& answer() const { return columns.back(); }

  template <class T>
  T number(std::size_t column) const {
    const std::string& text = columns[column];
    T value{};
    const char* const end = text.data() + text.size();
    if (text.empty() || std::from_chars(text.data(), end, value).ptr != end) give_up(place + ": bad number " + text);
    return value;
  }
};

inline std::vector<Entry> read_table(const std::string& folder, const std::string& name) {
  std::FILE* const file = std::fopen((folder + "/" + name).c_str(), "rb");
  if (file == nullptr) give_up(folder + "/" + name + " is missing");
  std::string text;
  for (int c = 0; (c = std::fgetc(file)) != EOF;) text += static_cast<char>(c);
  std::fclose(file);

  const std::vector<std::string> lines = split(text, '\n');
  std::vector<Entry> entries;
  for (std::size_t i = 1; i < lines.size(); ++i) {
    if (lines[i].empty()) continue;
    entries.push_back({name + ":" + std::to_string(i + 1), split(lines[i], '\t')});
    if (entries.back().columns.size() != split(lines[0], '\t').size()) give_up(entries.back().place + ": bad columns");
  }
  if (entries.empty()) give_up(name + " has no answers");
  return entries;
}

inline std::string hex(std::uint64_t bits, int digits) {
  std::string text;
  while (digits-- > 0) text += "0123456789abcdef"[bits >> 4 * digits & 15];
  return text;
}

/// Counts comparisons and prints those that fail, in the form that `--record` reads.
struct Tally {
  int compared = 0;
  int wrong = 0;

  void expect(const std::string& place, const std::string& found, const std::string& stored) {
    ++compared;
    if (found == stored) return;
    ++wrong;
    std::printf("%s\tfound\t%s\tstored\t%s\n", place.c_str(), found.c_str(), stored.c_str());
  }
};

}
