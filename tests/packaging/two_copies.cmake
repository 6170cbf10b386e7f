# Builds a program in WORK from two single headers, of which the second is altered, and sees that each keeps its ways.
cmake_minimum_required(VERSION 3.21)

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

function(expect object wanted)
  run(${CXX} ${sources}/main.cpp first.o ${object} -o program)
  execute_process(COMMAND ${WORK}/program OUTPUT_VARIABLE printed COMMAND_ERROR_IS_FATAL ANY)
  if(NOT printed STREQUAL "${wanted}\n")
    message(FATAL_ERROR "With ${object} the program printed: ${printed}")
  endif()
endfunction()

set(sources ${CMAKE_CURRENT_LIST_DIR}/two_copies)
file(REMOVE_RECURSE ${WORK})
file(MAKE_DIRECTORY ${WORK}/first ${WORK}/second)
run(${PYTHON} ${CMAKE_CURRENT_LIST_DIR}/amalgamate.py first/decant.hpp)
file(READ ${WORK}/first/decant.hpp header)
string(REPLACE "\"scalar\"" "\"altered\"" header "${header}")
file(WRITE ${WORK}/second/decant.hpp "${header}")

# Without optimisation nothing is inlined, so the linker decides whose functions run.
set(compile ${CXX} -std=c++20 -O0 -Wall -Wextra -Wpedantic -Wconversion -Werror -c ${sources}/copy.cpp)
run(${compile} -Ifirst -DREPORT=report_first -o first.o)
run(${compile} -Isecond -DREPORT=report_second -DDECANT_ABI=vendored -o apart.o)
expect(apart.o "1 scalar, 1 altered")

# The control: in one namespace, the first copy stands in for the second.
run(${compile} -Isecond -DREPORT=report_second -o together.o)
expect(together.o "1 scalar, 1 scalar")
file(REMOVE_RECURSE ${WORK})
