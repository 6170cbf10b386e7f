# libFuzzer targets, which `run` builds. They need Clang.
option(DECANT_FUZZ_COVERAGE "Compile the back end again for the fuzzers, so that its branches guide them" OFF)

if(DECANT_FUZZ_COVERAGE)
  set(rig decant_fuzz_rig)
  add_library(${rig} OBJECT EXCLUDE_FROM_ALL ../support/rig_host.cpp ../support/rig_native.cpp)
  target_link_libraries(${rig} PRIVATE decant_test_options)
  target_compile_definitions(${rig} PRIVATE DECANT_RIG_JOBS="fuzz/jobs.inl")
  # Tracing each comparison of a kernel would take most of the time, and tell the fuzzer little.
  target_compile_options(${rig} PRIVATE -O1 -fsanitize=fuzzer-no-link -fno-sanitize-coverage=trace-cmp)
  set(optimization -O1)
else()
  set(rig decant_rig_host)
  set(optimization -O0)
endif()

set(names text config paths)
set(replays 10000 3000 1000)
foreach(name runs IN ZIP_LISTS names replays)
  add_library(decant_fuzz_${name}_body OBJECT EXCLUDE_FROM_ALL ${name}.cpp)
  target_link_libraries(decant_fuzz_${name}_body PRIVATE decant_test_options)
  target_compile_options(decant_fuzz_${name}_body PRIVATE ${optimization} -fsanitize=fuzzer-no-link)

  # The linker keeps the first copy of an inline function, so those with coverage come before the helpers.
  add_executable(decant_fuzz_${name} ${unless_sanitized} entry.cpp)
  target_compile_definitions(decant_fuzz_${name} PRIVATE DECANT_FUZZ_TARGET=${name})
  target_link_libraries(decant_fuzz_${name} PRIVATE decant_fuzz_${name}_body ${rig} decant_test_support)
  target_link_options(decant_fuzz_${name} PRIVATE -fsanitize=fuzzer)

  if(DECANT_TEST_SANITIZERS)
    # With no corpus folder to write to, each run starts from the same inputs.
    file(GLOB seeds CONFIGURE_DEPENDS seeds/${name}/*)
    list(JOIN seeds , seeds)
    add_test(NAME fuzz.${name} COMMAND decant_fuzz_${name} -seed=1 -runs=${runs} -verbosity=0 -print_funcs=0
      -print_final_stats=1 -seed_inputs=${seeds} -dict=${CMAKE_CURRENT_SOURCE_DIR}/words/${name})
  endif()
endforeach()

# The reference guides nothing, so it has no coverage, and the comparisons of this target only decode its input.
add_library(decant_fuzz_reference OBJECT EXCLUDE_FROM_ALL every_cut.cpp)
target_link_libraries(decant_fuzz_reference PRIVATE decant_test_options)
target_compile_options(decant_fuzz_reference PRIVATE ${optimization})
target_link_libraries(decant_fuzz_paths PRIVATE decant_fuzz_reference)
target_compile_options(decant_fuzz_paths_body PRIVATE -fno-sanitize-coverage=trace-cmp)
