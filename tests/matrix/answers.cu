// Checks the stored answers on `decant::Cuda`.
#include "decant/cuda.cuh"
#include "matrix/checks.hpp"
#include "matrix/program.hpp"

int main(int argc, char** argv) {
  const matrix::Scope scope = matrix::start(argc, argv);
  decant::Cuda device(cudaStreamPerThread);
  std::printf("path: cuda\n");
  matrix::Tally tally;
  matrix::check_all(device, scope, tally);
  return matrix::finish(tally);
}
