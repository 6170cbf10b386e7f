find_package(benchmark REQUIRED)
find_package(Threads REQUIRED)

# The figures are those of a plain build, whatever the build type.
set(DECANT_BENCH_OPTIMIZATION -O2 CACHE STRING "Less suits a build that only checks that the benchmarks compile")
add_library(decant_bench_server STATIC row_set.cpp server.cpp)
target_include_directories(decant_bench_server PUBLIC ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(decant_bench_server PUBLIC decant::compiled)
target_compile_options(decant_bench_server PUBLIC ${DECANT_BENCH_OPTIMIZATION})
target_compile_options(decant_compiled PRIVATE ${DECANT_BENCH_OPTIMIZATION})

add_executable(decant_bench
  bare_read.cpp beam.cpp cliffs.cpp harness.cpp llama_peer.cpp main.cpp requests.cpp sampling.cpp speculation.cpp
  threads.cpp)
target_link_libraries(decant_bench PRIVATE decant_bench_server benchmark::benchmark Threads::Threads)

add_executable(decant_sweep sweep.cpp)
target_link_libraries(decant_sweep PRIVATE decant_bench_server)

add_executable(decant_scaling scaling.cpp ${PROJECT_SOURCE_DIR}/tests/host/allocation_counter.cpp)
target_include_directories(decant_scaling PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(decant_scaling PRIVATE decant::compiled)
target_compile_options(decant_scaling PRIVATE ${DECANT_BENCH_OPTIMIZATION})

if(TARGET MPI::MPI_CXX)
  add_executable(decant_sharded_bench sharded.cpp)
  target_link_libraries(decant_sharded_bench PRIVATE decant_bench_server MPI::MPI_CXX)
endif()

find_path(LLAMA_INCLUDE_DIR llama.h)
find_library(LLAMA_LIBRARY llama)
if(LLAMA_INCLUDE_DIR AND LLAMA_LIBRARY)
  target_include_directories(decant_bench SYSTEM PRIVATE ${LLAMA_INCLUDE_DIR})
  target_link_libraries(decant_bench PRIVATE ${LLAMA_LIBRARY})
  target_compile_definitions(decant_bench PRIVATE DECANT_BENCH_LLAMA)
else()
  message(STATUS "llama.cpp was not found, so it is not timed; add its prefix to CMAKE_PREFIX_PATH")
endif()
