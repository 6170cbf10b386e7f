#include <decant/cuda.cuh>

#include "draw.hpp"

Tokens on_host_by_nvcc(const std::vector<float>& logits) { return on_host(logits); }

Tokens on_device(const std::vector<float>& logits) {
  float* copy = nullptr;
  decant::Token* tokens = nullptr;
  decant::Status* statuses = nullptr;
  cudaMalloc(&copy, logits.size() * sizeof *copy);
  cudaMalloc(&tokens, rows * sizeof *tokens);
  cudaMalloc(&statuses, rows * sizeof *statuses);
  cudaMemcpy(copy, logits.data(), logits.size() * sizeof *copy, cudaMemcpyHostToDevice);

  decant::Cuda gpu{nullptr};
  draw(gpu, {copy, rows, vocab}, {tokens, rows}, {statuses, rows});

  Tokens result(rows);
  cudaMemcpy(result.data(), tokens, rows * sizeof *tokens, cudaMemcpyDeviceToHost);
  cudaFree(copy);
  cudaFree(tokens);
  cudaFree(statuses);
  return result;
}
