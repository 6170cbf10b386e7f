# The audits on the NEON kernels, by a cross-compiler and qemu.

find_program(DECANT_AARCH64_CXX aarch64-linux-gnu-g++)
find_program(DECANT_QEMU qemu-aarch64)
if(NOT DECANT_AARCH64_CXX OR NOT DECANT_QEMU)
  decant_skip(answers.neon "aarch64-linux-gnu-g++ or qemu-aarch64 is missing")
  return()
endif()

# CMake has one compiler for each language, so these rules are spelled out. Each compiles its sources as one unit.
set(objects)
function(decant_cross_compile name sources)
  set(unit ${CMAKE_CURRENT_BINARY_DIR}/neon_${name})
  list(TRANSFORM sources REPLACE ".+" "#include \"\\0\"\n")
  string(JOIN "" text ${sources})
  file(CONFIGURE OUTPUT ${unit}.cpp CONTENT "${text}")
  add_custom_command(OUTPUT ${unit}.o DEPENDS ${unit}.cpp DEPFILE ${unit}.d VERBATIM
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${DECANT_AARCH64_CXX} -std=c++20 -Wall -Wextra -Wpedantic -Wconversion
            $<IF:$<BOOL:${DECANT_WERROR}>,-Werror,-Wno-error> -Wno-psabi ${ARGN}
            -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/tests -MD -MF ${unit}.d -c ${unit}.cpp -o ${unit}.o)
  set(objects ${objects} ${unit}.o PARENT_SCOPE)
endfunction()

set(helpers audit_answers audit_properties cases data engine_rows reference sampling stored)
list(TRANSFORM helpers REPLACE ".+" "${support}/\\0.cpp")
decant_cross_compile(library "${answers_sources}" -O2 -ffast-math -D${answers_jobs}
                     "-DDECANT_RIG_NOTE=\"emulated by qemu\"")
decant_cross_compile(helpers "${helpers}" -O1 -ffp-contract=off "-DDECANT_TEST_DATA=\"${PROJECT_SOURCE_DIR}/tests/data\"")

set(program ${CMAKE_CURRENT_BINARY_DIR}/decant_answers_neon)
add_custom_command(OUTPUT ${program} DEPENDS ${objects} VERBATIM
  COMMAND ${DECANT_AARCH64_CXX} -static ${objects} -o ${program})
add_custom_target(decant_neon ALL DEPENDS ${program})
decant_add_answers(neon neon ${DECANT_QEMU} ${program})
