# Compiles the wrong calls in misuse.cpp. Each must give one error, with its explanation in the first note.

execute_process(
  COMMAND ${CXX} -std=c++20 -fsyntax-only -DWRONG_ARGUMENTS -I${SOURCE}/include -I${SOURCE}/tests
          ${SOURCE}/tests/toolchains/misuse.cpp
  ERROR_VARIABLE output)
string(REPLACE ";" "," output "${output}")
string(REGEX MATCHALL "error: " errors "${output}")
list(LENGTH errors count)

set(explanations "needs the position" "must be a contiguous range" "joined by chain" "which is an integer"
                 "then Status ranges" "logits are f32")
list(LENGTH explanations expected)
if(NOT count EQUAL expected)
  message(FATAL_ERROR "There are ${count} errors, not ${expected}:\n${output}")
endif()

string(REGEX REPLACE "(In file included|   +) from [^\n]*\n" "" output "${output}")
set(line "[^\n]*\n")
foreach(explanation IN LISTS explanations)
  if(NOT output MATCHES "error: ${line}${line}${line}[^\n]*note: ${line}[^\n]*${explanation}")
    message(FATAL_ERROR "No error's first note says '${explanation}':\n${output}")
  endif()
endforeach()
