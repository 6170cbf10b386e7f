# Checks the kernels in PROGRAM: their PTX, which the emulator extracts, and what ptxas makes of it for ARCHITECTURE.
# ptxas takes minutes over them all, so KERNELS may be a pattern for those that it is to assemble.
cmake_minimum_required(VERSION 3.21)

string(MAKE_C_IDENTIFIER "code${KERNELS}" suffix)
set(work ${PROGRAM}.${suffix})
file(REMOVE_RECURSE ${work})
file(MAKE_DIRECTORY ${work})
execute_process(COMMAND ${CMAKE_COMMAND} -E env PTXSIM_DUMP_PTX=${work} ${LAUNCHER} ${PROGRAM} --warn NoTests [plain-replay]
  OUTPUT_QUIET COMMAND_ERROR_IS_FATAL ANY)
file(GLOB ptx ${work}/*.ptx)

function(count_lines result pattern)
  file(STRINGS ${ptx} lines REGEX "${pattern}")
  list(LENGTH lines count)
  set(${result} ${count} PARENT_SCOPE)
endfunction()

count_lines(inexact "\\.approx|div\\.full")
count_lines(pruning "ex2\\.approx\\.ftz\\.f32")  # `quick_weight`, whose error bounds.cu tests.
math(EXPR approximate "${inexact} - ${pruning}")
count_lines(wide_loads "ld\\.global\\.nc\\.v4")
count_lines(kernels "\\.entry ")
count_lines(bounded "\\.maxntid ")
count_lines(probes "\\.entry .*EmptyKernel")  # CUB never launches it.
math(EXPR unbounded "${kernels} - ${bounded} - ${probes}")
if(approximate OR unbounded OR NOT wide_loads)
  message(FATAL_ERROR "The PTX has ${approximate} approximate instructions, ${unbounded} kernels without launch bounds "
                      "and ${wide_loads} loads of 16 bytes")
endif()

if(KERNELS)
  file(STRINGS ${ptx} entries REGEX "\\.entry .*${KERNELS}")
  list(TRANSFORM entries REPLACE ".*\\.entry ([A-Za-z0-9_]+).*" "\\1")
  list(JOIN entries , entries)
  set(only --entry=${entries})
endif()
execute_process(COMMAND ${PTXAS} -arch=${ARCHITECTURE} ${only} -v ${ptx} -o ${work}/kernels.cubin
  ERROR_VARIABLE report COMMAND_ERROR_IS_FATAL ANY)
message("${report}")
string(REGEX MATCHALL "for _ZN?K?6decant[^\n]*\n[^\n]*spill stores" functions "${report}")
set(spilling ${functions})
list(FILTER spilling EXCLUDE REGEX ", 0 bytes spill stores")
if(spilling OR NOT functions)
  message(FATAL_ERROR "These spill registers: ${spilling}")
endif()
file(REMOVE_RECURSE ${work})
