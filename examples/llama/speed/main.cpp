// The program behind examples/llama/measure.

#include <exception>
#include <iomanip>
#include <iostream>
#include <stdexcept>
#include <string>

#include "speed.hpp"

int main(int argc, char** argv) {
  try {
    if (argc != 2 && argc != 5)
      throw std::runtime_error("Usage: decant_llama_speed MODEL [DRAFTER DRAFT_COST CHECK_COST]");
    std::cout << std::fixed << std::setprecision(1);
    const example::Engine engine(argv[1]);
    if (argc == 2) {
      example::time_sampling(engine);
    } else {
      example::time_speculation(engine, example::Engine(argv[2]), {std::stof(argv[3]), std::stof(argv[4])});
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
