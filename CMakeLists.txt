cmake_minimum_required(VERSION 3.21)

file(READ include/decant/core/config.hpp decant_config)
string(REGEX MATCH "MAJOR ([0-9]+)[^0-9]+MINOR ([0-9]+)[^0-9]+PATCH ([0-9]+)" decant_version "${decant_config}")
project(decant
  VERSION ${CMAKE_MATCH_1}.${CMAKE_MATCH_2}.${CMAKE_MATCH_3}
  DESCRIPTION "Turns a language model's logits into tokens"
  LANGUAGES CXX)

option(DECANT_INSTALL "Install decant's headers and CMake package" ${PROJECT_IS_TOP_LEVEL})
option(DECANT_BUILD_EXAMPLES "Build the examples" OFF)
option(DECANT_BUILD_BENCHMARKS "Build the benchmarks, which need Google Benchmark" OFF)

include(GNUInstallDirs)

add_library(decant INTERFACE)
add_library(decant::decant ALIAS decant)
target_compile_features(decant INTERFACE cxx_std_20)
target_include_directories(decant INTERFACE
  $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/include>
  $<INSTALL_INTERFACE:${CMAKE_INSTALL_INCLUDEDIR}>)

# Unoptimised, a file with many of decant's calls outgrows the usual format of a Windows object.
target_compile_options(decant INTERFACE "$<$<AND:$<PLATFORM_ID:Windows>,$<COMPILE_LANG_AND_ID:CXX,GNU>>:-Wa,-mbig-obj>")

include(include/decant/compiled.cmake)

# This looks for no toolkit: CMake links the CUDA runtime of the consumer's choice to any target with CUDA sources.
add_library(decant_cuda INTERFACE)
add_library(decant::cuda ALIAS decant_cuda)
set_target_properties(decant_cuda PROPERTIES EXPORT_NAME cuda)
target_link_libraries(decant_cuda INTERFACE decant)
target_include_directories(decant_cuda INTERFACE $<BUILD_INTERFACE:${PROJECT_SOURCE_DIR}/cuda>)
# A flag in place of cuda_std_20, which CMake cannot give to nvcc before 3.25.2.
target_compile_options(decant_cuda INTERFACE
  $<$<AND:$<COMPILE_LANG_AND_ID:CUDA,NVIDIA>,$<VERSION_LESS:0$<TARGET_PROPERTY:CUDA_STANDARD>,20>>:-std=c++20>)

if(DECANT_INSTALL)
  include(CMakePackageConfigHelpers)
  set(decant_package_dir ${CMAKE_INSTALL_DATADIR}/cmake/decant)
  write_basic_package_version_file(decant-config-version.cmake COMPATIBILITY AnyNewerVersion ARCH_INDEPENDENT)
  install(DIRECTORY include/decant cuda/decant DESTINATION ${CMAKE_INSTALL_INCLUDEDIR} OPTIONAL)
  install(TARGETS decant decant_cuda EXPORT decant)
  install(EXPORT decant NAMESPACE decant:: FILE decant-targets.cmake DESTINATION ${decant_package_dir})
  file(WRITE ${PROJECT_BINARY_DIR}/package/decant-config.cmake [[
include(${CMAKE_CURRENT_LIST_DIR}/decant-targets.cmake)
get_target_property(decant_INCLUDE_DIR decant::decant INTERFACE_INCLUDE_DIRECTORIES)
if(CMAKE_CXX_COMPILER_LOADED)
  include(${decant_INCLUDE_DIR}/decant/compiled.cmake)
endif()
]])
  install(FILES ${PROJECT_BINARY_DIR}/package/decant-config.cmake ${PROJECT_BINARY_DIR}/decant-config-version.cmake
          DESTINATION ${decant_package_dir})
  install(FILES LICENSE DESTINATION ${CMAKE_INSTALL_DOCDIR})
endif()

if(PROJECT_IS_TOP_LEVEL)
  option(BUILD_TESTING "Build the tests" ON)
  option(DECANT_WERROR "Make the warnings in decant's own programs errors" OFF)
  set(CMAKE_CXX_EXTENSIONS OFF)
  if(CMAKE_CXX_COMPILER_ID MATCHES "GNU|Clang" AND NOT MSVC)
    add_compile_options("$<$<COMPILE_LANGUAGE:CXX>:-Wall;-Wextra;-Wpedantic;-Wconversion>"
                        $<$<AND:$<COMPILE_LANGUAGE:CXX>,$<BOOL:${DECANT_WERROR}>>:-Werror>)
  endif()
  if((BUILD_TESTING AND NOT DECANT_TEST_QUICK) OR DECANT_BUILD_BENCHMARKS)
    set(MPI_CXX_SKIP_MPICXX ON)
    find_package(MPI QUIET COMPONENTS CXX)
  endif()
  if(BUILD_TESTING)
    enable_testing()
    add_subdirectory(tests)
  endif()
endif()

# The examples have tests, and the docs quote them.
if(DECANT_BUILD_EXAMPLES OR (PROJECT_IS_TOP_LEVEL AND BUILD_TESTING AND NOT DECANT_TEST_QUICK))
  add_subdirectory(examples)
endif()
if(DECANT_BUILD_BENCHMARKS)
  add_subdirectory(bench)
endif()
