# The Python module. pip runs this: see pyproject.toml.
cmake_minimum_required(VERSION 3.21)
project(decant_python LANGUAGES CXX)

set(DECANT_PYTHON_CUDA "$ENV{DECANT_PYTHON_CUDA}" CACHE STRING "ON, OFF, or empty to build the CUDA side if there is an nvcc")
option(DECANT_WERROR "Make warnings errors" OFF)

find_package(Python 3.10 REQUIRED COMPONENTS Interpreter Development.Module)
find_package(nanobind CONFIG REQUIRED)
find_path(DECANT_JSON_DIR nlohmann/json.hpp PATH_SUFFIXES nlohmann_json/include REQUIRED)
add_subdirectory(../.. decant EXCLUDE_FROM_ALL)

set(with_cuda ${DECANT_PYTHON_CUDA})
if(DECANT_PYTHON_CUDA STREQUAL "")
  include(CheckLanguage)
  check_language(CUDA)
  set(with_cuda ${CMAKE_CUDA_COMPILER})
endif()
if(with_cuda)
  # Machine code for this machine's GPU. Without one, PTX that a driver can compile for any.
  if(NOT DEFINED CMAKE_CUDA_ARCHITECTURES AND NOT DEFINED ENV{CUDAARCHS})
    execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
      RESULT_VARIABLE no_gpu OUTPUT_VARIABLE capabilities ERROR_QUIET)
    string(REPLACE . "" capabilities "${capabilities}")
    string(REGEX MATCHALL [0-9]+ CMAKE_CUDA_ARCHITECTURES "${capabilities}")
    list(REMOVE_DUPLICATES CMAKE_CUDA_ARCHITECTURES)
    if(no_gpu OR NOT CMAKE_CUDA_ARCHITECTURES)
      set(CMAKE_CUDA_ARCHITECTURES 75-virtual)
    endif()
  endif()
  enable_language(CUDA)
  if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.4)
    message(FATAL_ERROR "decant needs nvcc 12.4 or later. To leave out the CUDA side, set DECANT_PYTHON_CUDA=OFF.")
  endif()
endif()

set(callers src/batch.cpp src/beams.cpp src/sample.cpp src/score.cpp)  # Those that run a back end.
nanobind_add_module(_core NOMINSIZE NB_SUPPRESS_WARNINGS ${callers}
  src/arrays.cpp src/config.cpp src/module.cpp src/request.cpp src/results.cpp src/text_stream.cpp)
target_link_libraries(_core PRIVATE decant::compiled)
target_include_directories(_core SYSTEM PRIVATE ${DECANT_JSON_DIR})
if(DECANT_WERROR)
  target_compile_options(_core PRIVATE "$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wconversion;-Werror>"
                                       $<$<COMPILE_LANGUAGE:CUDA>:-Werror=all-warnings>)
endif()
set_target_properties(decant_compiled PROPERTIES CXX_VISIBILITY_PRESET hidden)
if(NOT MSVC)
  # The level at which the library is tested and timed.
  target_compile_options(decant_compiled PRIVATE -O2)
  target_compile_options(_core PRIVATE $<$<COMPILE_LANGUAGE:CXX>:-O2>)
endif()
if(with_cuda)
  set_source_files_properties(${callers} PROPERTIES LANGUAGE CUDA)
  set_target_properties(_core PROPERTIES CUDA_VISIBILITY_PRESET hidden)
  target_link_libraries(_core PRIVATE decant::cuda)
  target_compile_definitions(_core PRIVATE DECANT_PYTHON_CUDA)
endif()

install(TARGETS _core LIBRARY DESTINATION decant)
