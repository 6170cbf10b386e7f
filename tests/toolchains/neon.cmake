# The audits on the NEON kernels, by a cross-compiler and qemu.

find_program(DECANT_AARCH64_CXX aarch64-linux-gnu-g++)
find_program(DECANT_QEMU qemu-aarch64)
if(NOT DECANT_AARCH64_CXX OR NOT DECANT_QEMU)
  decant_skip(answers.neon "aarch64-linux-gnu-g++ or qemu-aarch64 is missing")
  return()
endif()

# CMake has one compiler for each language, so these rules are spelled out.
set(objects)
function(decant_cross_compile source)
  cmake_path(GET source STEM stem)
  set(object ${CMAKE_CURRENT_BINARY_DIR}/neon_${stem}.o)
  add_custom_command(OUTPUT ${object} DEPENDS ${source} DEPFILE ${object}.d VERBATIM
    COMMAND ${CMAKE_CXX_COMPILER_LAUNCHER} ${DECANT_AARCH64_CXX} -std=c++20 -Wall -Wextra -Wpedantic -Wconversion
            $<IF:$<BOOL:${DECANT_WERROR}>,-Werror,-Wno-error> -Wno-psabi ${ARGN}
            -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/tests -MD -MF ${object}.d -c ${source} -o ${object})
  set(objects ${objects} ${object} PARENT_SCOPE)
endfunction()

foreach(source IN LISTS answers_sources)
  decant_cross_compile(${source} -O2 -ffast-math -D${answers_jobs} "-DDECANT_RIG_NOTE=\"emulated by qemu\"")
endforeach()
foreach(stem audit_answers audit_properties cases data engine_rows reference sampling stored)
  decant_cross_compile(${support}/${stem}.cpp -O1 -ffp-contract=off -DDECANT_TEST_DATA="${PROJECT_SOURCE_DIR}/tests/data")
endforeach()

set(program ${CMAKE_CURRENT_BINARY_DIR}/decant_answers_neon)
add_custom_command(OUTPUT ${program} DEPENDS ${objects} VERBATIM
  COMMAND ${DECANT_AARCH64_CXX} -static ${objects} -o ${program})
add_custom_target(decant_neon ALL DEPENDS ${program})
decant_add_answers(neon neon ${DECANT_QEMU} ${program})
