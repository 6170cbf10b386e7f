option(DECANT_EXAMPLES_CUDA "Also build the examples for the CUDA back end, which needs nvcc" OFF)
option(DECANT_EXAMPLES_MPI "Also build the n-gram example for several ranks, which needs MPI" OFF)

if(DECANT_EXAMPLES_CUDA)
  # PTX and the shared runtime: the driver compiles it for whichever GPU there is, and an emulator can run it.
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    set(CMAKE_CUDA_ARCHITECTURES 75-virtual CACHE STRING "The GPUs to build for")
  endif()
  set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
  enable_language(CUDA)
endif()

if(NOT CMAKE_BUILD_TYPE AND NOT CMAKE_CONFIGURATION_TYPES)
  if(BUILD_TESTING)
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:${DECANT_TEST_OPTIMIZATION}>)
  else()
    add_compile_options($<$<COMPILE_LANGUAGE:CXX>:-O2>)
  endif()
endif()

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${CMAKE_CURRENT_BINARY_DIR})

add_library(decant_example_cli STATIC cli/flags.cpp cli/printer.cpp)
target_include_directories(decant_example_cli PUBLIC ${CMAKE_CURRENT_SOURCE_DIR})
target_link_libraries(decant_example_cli PUBLIC decant::decant)

# Builds `source` as the program `name`, and with nvcc as `name`_cuda. Both link the remaining arguments.
function(decant_add_example name source)
  add_executable(${name} ${source})
  target_link_libraries(${name} PRIVATE decant_example_cli ${ARGN})
  if(DECANT_EXAMPLES_CUDA)
    # A source file has one language in a folder, so nvcc gets one that includes it.
    set(wrapper ${CMAKE_CURRENT_BINARY_DIR}/${name}.cu)
    file(CONFIGURE OUTPUT ${wrapper} CONTENT "#include \"${CMAKE_CURRENT_SOURCE_DIR}/${source}\"\n")
    add_executable(${name}_cuda ${wrapper})
    target_link_libraries(${name}_cuda PRIVATE decant_example_cli decant::cuda ${ARGN})
  endif()
endfunction()

add_library(decant_ngram_text INTERFACE)
target_compile_definitions(decant_ngram_text INTERFACE DECANT_NGRAM_TEXT="${CMAKE_CURRENT_SOURCE_DIR}/ngram/text.txt")
decant_add_example(decant_ngram ngram/main.cpp decant_ngram_text)
if(BUILD_TESTING AND NOT CMAKE_BUILD_TYPE)
  target_compile_options(decant_ngram PRIVATE -O1)  # Its test trains the model some fifty times.
endif()

if(DECANT_EXAMPLES_MPI)
  set(MPI_CXX_SKIP_MPICXX ON)
  find_package(MPI REQUIRED COMPONENTS CXX)
endif()
if(TARGET MPI::MPI_CXX)
  add_executable(decant_ngram_mpi ngram/main.cpp)
  target_compile_definitions(decant_ngram_mpi PRIVATE DECANT_EXAMPLE_MPI)
  target_link_libraries(decant_ngram_mpi PRIVATE decant_example_cli decant_ngram_text MPI::MPI_CXX)
endif()

add_library(decant_server_files INTERFACE)
target_link_libraries(decant_server_files INTERFACE decant_ngram_text)
target_compile_definitions(decant_server_files INTERFACE
  DECANT_SERVER_REQUESTS="${CMAKE_CURRENT_SOURCE_DIR}/server/requests.txt")
decant_add_example(decant_server server/main.cpp decant_server_files)

add_executable(decant_own_policy own_policy.cpp)
target_link_libraries(decant_own_policy PRIVATE decant::decant)

add_executable(decant_whisper whisper/main.cpp)
target_link_libraries(decant_whisper PRIVATE decant::decant)

add_subdirectory(llama)

if(BUILD_TESTING)
  add_subdirectory(tests)
endif()
