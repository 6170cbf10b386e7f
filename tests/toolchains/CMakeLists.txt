# AVX-512 on any processor with AVX2, a path that does not exist, and the code that must not compile.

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
decant_add_misuse(CALLBACK_RETURNS_NUMBER "a bool or a Flow")
add_test(NAME misuse.wrong_arguments COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DSOURCE=${PROJECT_SOURCE_DIR}
         -P ${CMAKE_CURRENT_SOURCE_DIR}/wrong_arguments.cmake)
add_test(NAME misuse.near_misses COMMAND ${CMAKE_COMMAND} -DCXX=${CMAKE_CXX_COMPILER} -DSOURCE=${PROJECT_SOURCE_DIR}
         -DCOMPILER_ID=${CMAKE_CXX_COMPILER_ID} -P ${CMAKE_CURRENT_SOURCE_DIR}/near_misses.cmake)

if("avx2" IN_LIST paths)
  include(avx512.cmake)
endif()

# tests/matrix/run builds these with its own commands. The target is for clang-tidy and editors.
add_library(decant_matrix OBJECT EXCLUDE_FROM_ALL
  ../matrix/answers.cpp ../matrix/audits.cpp ../matrix/crossing.cpp ../matrix/peer.cpp)
target_link_libraries(decant_matrix PRIVATE decant_test_options)
# A flag of its own keeps this second `main` out of the unit in which clang-tidy checks the others.
set_source_files_properties(../matrix/audits.cpp PROPERTIES COMPILE_DEFINITIONS DECANT_AUDITS)
