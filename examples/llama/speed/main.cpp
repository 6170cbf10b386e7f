// The program behind examples/llama/measure.

#include <exception>
#include <iomanip>
#include <iostream>
#include <stdexcept>

#include "speed.hpp"

int main(int argc, char** argv) {
  try {
    if (argc != 2 && argc != 3) throw std::runtime_error("Usage: decant_llama_speed MODEL.gguf [DRAFTER.gguf]");
    std::cout << std::fixed << std::setprecision(1);
    const example::Engine engine(argv[1]);
    if (argc == 2) {
      example::time_sampling(engine);
    } else {
      example::time_speculation(engine, example::Engine(argv[2]));
    }
  } catch (const std::exception& error) {
    std::cerr << error.what() << '\n';
    return 1;
  }
}
