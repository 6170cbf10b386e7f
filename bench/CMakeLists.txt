find_package(benchmark REQUIRED)
find_package(Threads REQUIRED)

add_executable(decant_bench
  bare_read.cpp beam.cpp cliffs.cpp harness.cpp llama_peer.cpp main.cpp requests.cpp row_set.cpp sampling.cpp server.cpp
  speculation.cpp threads.cpp)
target_include_directories(decant_bench PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(decant_bench PRIVATE decant::decant benchmark::benchmark Threads::Threads)
# The figures are those of a plain build, whatever the build type.
target_compile_options(decant_bench PRIVATE -O2)

add_executable(decant_scaling scaling.cpp ${PROJECT_SOURCE_DIR}/tests/host/allocation_counter.cpp)
target_include_directories(decant_scaling PRIVATE ${PROJECT_SOURCE_DIR}/tests)
target_link_libraries(decant_scaling PRIVATE decant::decant)
target_compile_options(decant_scaling PRIVATE -O2)

find_path(LLAMA_INCLUDE_DIR llama.h)
find_library(LLAMA_LIBRARY llama)
if(LLAMA_INCLUDE_DIR AND LLAMA_LIBRARY)
  target_include_directories(decant_bench SYSTEM PRIVATE ${LLAMA_INCLUDE_DIR})
  target_link_libraries(decant_bench PRIVATE ${LLAMA_LIBRARY})
  target_compile_definitions(decant_bench PRIVATE DECANT_BENCH_LLAMA)
else()
  message(STATUS "llama.cpp was not found, so it is not timed; add its prefix to CMAKE_PREFIX_PATH")
endif()
