#pragma once

#include <fstream>
#include <sstream>
#include <stdexcept>
#include <string>

namespace ngram {

/// The order of the examples' model.
inline constexpr int order = 4;

/// The text that it is trained on. The build gives its path.
inline std::string training_text() {
  const std::ifstream file(DECANT_NGRAM_TEXT);
  if (!file) throw std::runtime_error("cannot read " DECANT_NGRAM_TEXT);
  std::ostringstream text;
  text << file.rdbuf();
  return text.str();
}

}
