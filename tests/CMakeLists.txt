option(DECANT_TEST_TOOLCHAINS "Also test with other compilers, flags and build systems, CUDA among them" ON)
option(DECANT_TEST_SLOW "Also run the tests with the label slow: long CUDA tests, and some that build a project" ON)
option(DECANT_TEST_SANITIZERS "With Clang, also replay the fuzzers and run ThreadSanitizer" OFF)
option(DECANT_TEST_QUICK "Set up only the program of tests/run --quick" OFF)
set(DECANT_TEST_OPTIMIZATION -Og CACHE STRING "The optimisation of test bodies, which trades run time for build time")
set(DECANT_CUDA_EMULATOR "$ENV{DECANT_CUDA_EMULATOR}" CACHE FILEPATH "A launcher that runs CUDA programs without a GPU")

# The exit status of a test that this machine cannot run.
set(DECANT_SKIPPED 77)

find_package(Threads REQUIRED)
include(dependencies.cmake)

# What every test is compiled with.
add_library(decant_test_options INTERFACE)
target_include_directories(decant_test_options INTERFACE ${CMAKE_CURRENT_SOURCE_DIR} ${PROJECT_SOURCE_DIR}/examples)
target_compile_definitions(decant_test_options INTERFACE DECANT_TEST_DATA="${CMAKE_CURRENT_SOURCE_DIR}/data")
target_link_libraries(decant_test_options INTERFACE
  decant::decant Catch2::Catch2 nlohmann_json::nlohmann_json Threads::Threads)

# Helpers that are compiled once. Those that do the heavy work of a test, such as the reference, belong here.
file(GLOB support_sources CONFIGURE_DEPENDS support/*.cpp)
list(FILTER support_sources EXCLUDE REGEX "/(main|rig_host|rig_native)\\.cpp$")
if(DECANT_TEST_QUICK)
  include(quick.cmake)
  return()
endif()
add_library(decant_test_support STATIC ${support_sources})
target_link_libraries(decant_test_support PUBLIC decant_test_options)
target_compile_options(decant_test_support PRIVATE -O1)
# These only drive the library's loops, which take long to optimise.
set_source_files_properties(support/ranks.cpp support/scenes.cpp support/turns.cpp PROPERTIES
  COMPILE_OPTIONS ${DECANT_TEST_OPTIMIZATION})

add_library(decant_test_main STATIC support/main.cpp)
target_link_libraries(decant_test_main PUBLIC decant_test_support)

add_library(decant_rig_host OBJECT support/rig_host.cpp support/rig_native.cpp)
target_link_libraries(decant_rig_host PUBLIC decant_test_options)
target_compile_options(decant_rig_host PRIVATE -O2)

file(GLOB_RECURSE rig_sources CONFIGURE_DEPENDS rig/*.cpp)
add_library(decant_rig_tests OBJECT ${rig_sources})
target_link_libraries(decant_rig_tests PUBLIC decant_test_support)
target_compile_options(decant_rig_tests PRIVATE ${DECANT_TEST_OPTIMIZATION})
target_precompile_headers(decant_rig_tests PRIVATE support/precompiled.hpp)

file(GLOB_RECURSE host_sources CONFIGURE_DEPENDS host/*.cpp)
add_library(decant_host_only_tests OBJECT ${host_sources})
target_link_libraries(decant_host_only_tests PUBLIC decant_test_support)
target_compile_options(decant_host_only_tests PRIVATE ${DECANT_TEST_OPTIMIZATION})
target_precompile_headers(decant_host_only_tests REUSE_FROM decant_rig_tests)

# The linker keeps the first copy of an inline function, so the rig's optimised objects come first.
add_executable(decant_rig $<TARGET_OBJECTS:decant_rig_host> $<TARGET_OBJECTS:decant_rig_tests>)
target_link_libraries(decant_rig PRIVATE decant_test_main)
add_executable(decant_host $<TARGET_OBJECTS:decant_rig_host> $<TARGET_OBJECTS:decant_host_only_tests>)
target_link_libraries(decant_host PRIVATE decant_test_main)

# Registers a Catch2 program as `name`, and its [conformance] cases as `name.conformance`.
function(decant_add_suite name program environment)
  add_test(NAME ${name} COMMAND ${program} "~[conformance]~[.]")
  add_test(NAME ${name}.conformance COMMAND ${program} --warn NoTests "[conformance]")
  set_tests_properties(${name} ${name}.conformance PROPERTIES
    ENVIRONMENT "${environment}" SKIP_RETURN_CODE ${DECANT_SKIPPED})
  set_tests_properties(${name}.conformance PROPERTIES LABELS conformance)
endfunction()

# Registers a test that this machine lacks the tools for.
function(decant_skip name reason)
  add_test(NAME ${name} COMMAND ${CMAKE_COMMAND} -E echo "skipped: ${reason}")
  set_tests_properties(${name} PROPERTIES SKIP_REGULAR_EXPRESSION skipped)
endfunction()

set(paths scalar)
if(CMAKE_SYSTEM_PROCESSOR MATCHES "x86_64|AMD64")
  list(APPEND paths avx2 avx512)
elseif(CMAKE_SYSTEM_PROCESSOR MATCHES "aarch64|arm64")
  list(APPEND paths neon)
endif()
foreach(path IN LISTS paths)
  decant_add_suite(rig.${path} decant_rig DECANT_ISA=${path})
endforeach()
add_test(NAME host COMMAND decant_host)
add_test(NAME isa.scalar COMMAND decant_host "[isa]")
set_tests_properties(isa.scalar PROPERTIES ENVIRONMENT DECANT_ISA=scalar)

# Any build under Clang lists those programs, for clang-tidy.
if(NOT DECANT_TEST_SANITIZERS)
  set(unless_sanitized EXCLUDE_FROM_ALL)
endif()

set(folders adapters load)
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  list(APPEND folders fuzz)
endif()
if(DECANT_TEST_TOOLCHAINS)
  list(APPEND folders toolchains packaging cuda)
endif()
foreach(folder IN LISTS folders)
  add_subdirectory(${folder})
endforeach()

# One target, so that Make builds these in parallel, and without the examples.
if(DECANT_TEST_SANITIZERS)
  add_custom_target(decant_sanitized)
  add_dependencies(decant_sanitized
    decant_rig decant_host decant_threads decant_fuzz_text decant_fuzz_config decant_fuzz_paths)
endif()
