# A project of its own, so that no other build looks for CUDA. `run` builds it.
cmake_minimum_required(VERSION 3.24)
set(CMAKE_CUDA_ARCHITECTURES native CACHE STRING "What to compile for")
set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
project(decant_gpu_bench CXX CUDA)

find_package(benchmark REQUIRED)
add_subdirectory(../.. decant)

add_executable(decant_gpu_bench main.cu host_peer.cpp)
target_include_directories(decant_gpu_bench PRIVATE ../../tests)
target_link_libraries(decant_gpu_bench PRIVATE decant::cuda benchmark::benchmark)
target_compile_options(decant_gpu_bench PRIVATE -O2)
