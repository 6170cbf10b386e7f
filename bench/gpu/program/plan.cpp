// decant_gpu_plan: checks a command line of decant_gpu_bench, and prints a line of JSON for each figure that it asks
// for. With `--save-rows FOLDER` it writes the logits there instead, as VOCAB-ROWS.f32. It builds in seconds.
#include <exception>
#include <fstream>
#include <iostream>
#include <stdexcept>
#include <string>
#include <vector>

#include "options.hpp"
#include "record.hpp"
#include "script.hpp"

namespace bench { namespace {

/// The request of a case that a peer could copy: a step of one request, with no mask. Otherwise empty.
std::string line_of(const Case& which) {
  const bool plain = which.kind == Kind::step && which.requests.size() == 1;
  return std::string(plain && which.requests[0].mask == served::Mask::none ? which.requests[0].line : "");
}

template <class Value>
std::vector<Record> with_each(const std::vector<Record>& records, const std::string& key,
                              const std::vector<Value>& values) {
  std::vector<Record> results;
  for (const Record& record : records) {
    for (const Value& value : values) results.push_back(record.with(key, value));
  }
  return results;
}

void print_figures(const Options& options) {
  for (const Case& which : options.cases) {
    const Record heading =
        Record().with("case", which.name).with("line", line_of(which)).with("bare", which.is_bare() ? 1 : 0);
    std::vector<Record> figures;
    for (const int rows : options.rows)
      figures.push_back(heading.with("rows", rows).with("positions", options.positions_for(rows)));
    figures = with_each(figures, "vocab", options.vocabs);
    figures = with_each(figures, "element", options.elements);
    figures = with_each(figures, "l2", options.caches);
    for (const Record& figure : with_each(figures, "launch", options.launches)) figure.print();
  }
}

void save_rows(const Options& options) {
  for (const int vocab : options.vocabs) {
    for (const int count : options.rows) {
      const std::string path = options.rows_folder + "/" + std::to_string(vocab) + "-" + std::to_string(count) + ".f32";
      std::ofstream file(path, std::ios::binary);
      const Rows rows(options, vocab, static_cast<std::size_t>(count));
      for (const std::vector<float>& row : rows.all) {
        file.write(reinterpret_cast<const char*>(row.data()), static_cast<std::streamsize>(row.size() * sizeof(float)));
      }
      if (!file.flush()) throw std::runtime_error("cannot write " + path);
    }
  }
}

}}

int main(int argc, char** argv) try {
  const bench::Options options = bench::parse_options({argv + 1, argv + argc});
  if (options.rows_folder.empty()) {
    bench::print_figures(options);
  } else {
    bench::save_rows(options);
  }
} catch (const std::exception& error) {
  std::cerr << error.what() << '\n';
  return 2;
}
