# The same tokens from other flags, other instruction sets and other processors; and the code that must not compile.

set(support ${PROJECT_SOURCE_DIR}/tests/support)
set(record ${CMAKE_CURRENT_BINARY_DIR}/record.txt)
set(answers_sources ${CMAKE_CURRENT_SOURCE_DIR}/answers.cpp ${support}/rig_host.cpp ${support}/rig_native.cpp)
set(answers_jobs DECANT_RIG_JOBS="toolchains/answers_jobs.inl")

add_executable(decant_answers answers.cpp)
target_link_libraries(decant_answers PRIVATE decant_rig_host decant_test_support)
add_test(NAME answers.plain COMMAND decant_answers write ${record})
set_tests_properties(answers.plain PROPERTIES FIXTURES_SETUP record)

# Runs a build of answers.cpp, whose command follows, with and without flush-to-zero.
function(decant_add_answers name path)
  add_test(NAME answers.${name} COMMAND ${ARGN} compare ${record})
  add_test(NAME answers.${name}.flush COMMAND ${ARGN} compare ${record} flush)
  set_tests_properties(answers.${name} answers.${name}.flush PROPERTIES
    ENVIRONMENT DECANT_ISA=${path} FIXTURES_REQUIRED record SKIP_RETURN_CODE ${DECANT_SKIPPED})
endfunction()

function(decant_add_flags name)
  add_executable(decant_answers_${name} ${answers_sources})
  target_link_libraries(decant_answers_${name} PRIVATE decant_test_support)
  target_compile_definitions(decant_answers_${name} PRIVATE ${answers_jobs})
  target_compile_options(decant_answers_${name} PRIVATE ${ARGN})
  set_target_properties(decant_answers_${name} PROPERTIES UNITY_BUILD ON)
  foreach(path IN LISTS paths)
    decant_add_answers(${name}.${path} ${path} decant_answers_${name})
  endforeach()
endfunction()

# Without fma instructions a compiler may split a fused operation, and with them it may fuse a split one.
decant_add_flags(fast_math -O2 -ffast-math)
include(CheckCXXCompilerFlag)
check_cxx_compiler_flag(-march=native DECANT_HAS_MARCH_NATIVE)
decant_add_flags(tuned -O3 -ffast-math -ffp-contract=fast -fno-exceptions -fno-rtti
                 $<$<BOOL:${DECANT_HAS_MARCH_NATIVE}>:-march=native>)

add_executable(decant_bad_isa bad_isa.cpp)
target_link_libraries(decant_bad_isa PRIVATE decant::decant)
target_compile_options(decant_bad_isa PRIVATE -fno-exceptions)
add_test(NAME isa.unknown COMMAND decant_bad_isa)
set_tests_properties(isa.unknown PROPERTIES
  ENVIRONMENT DECANT_ISA=quantum PASS_REGULAR_EXPRESSION "decant: DECANT_ISA is 'quantum'; this machine has .*scalar")

function(decant_add_misuse macro message)
  string(TOLOWER misuse.${macro} name)
  add_test(NAME ${name} COMMAND ${CMAKE_CXX_COMPILER} -std=c++20 -fsyntax-only -D${macro}
           -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/tests ${CMAKE_CURRENT_SOURCE_DIR}/misuse.cpp)
  set_tests_properties(${name} PROPERTIES PASS_REGULAR_EXPRESSION "error: static.assert[^\n]*${message}")
endfunction()
decant_add_misuse(EDIT_AFTER_CUT "edits come before")
decant_add_misuse(CUT_AFTER_DRAW "the draw comes last")
decant_add_misuse(HOST_POLICY_ON_DEVICE "must be a DevicePolicy")

if("avx2" IN_LIST paths)
  include(avx512.cmake)
  include(neon.cmake)
endif()
