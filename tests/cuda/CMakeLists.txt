# The device's tests are compiled wherever nvcc is present. They run on a GPU if there is one, or else under
# DECANT_CUDA_EMULATOR. With neither, they are reported as skipped.

function(decant_skip_cuda reason)
  decant_skip(cuda "${reason}")
  decant_skip(cuda.conformance "${reason}")
  set_tests_properties(cuda PROPERTIES LABELS cuda)
  set_tests_properties(cuda.conformance PROPERTIES LABELS "cuda;conformance")
endfunction()

set(launcher "")
set(can_run ON)
set(main_architecture 90-virtual)  # The emulator needs only PTX. The tests named cuda.code.* assemble it.
set(other_architecture 75-virtual)
execute_process(COMMAND nvidia-smi --query-gpu=compute_cap --format=csv,noheader
  RESULT_VARIABLE no_gpu OUTPUT_VARIABLE capabilities ERROR_QUIET)
if(NOT no_gpu AND capabilities MATCHES "^([0-9]+)\\.([0-9])")
  set(main_architecture ${CMAKE_MATCH_1}${CMAKE_MATCH_2})
  set(other_architecture ${main_architecture})  # The driver would take minutes to compile older PTX.
elseif(DECANT_CUDA_EMULATOR)
  set(launcher ${DECANT_CUDA_EMULATOR})
else()
  set(can_run OFF)
endif()

if(NOT launcher)
  include(CheckLanguage)
  check_language(CUDA)
  if(NOT CMAKE_CUDA_COMPILER)
    decant_skip_cuda("there is no CUDA compiler")
    return()
  endif()
endif()

set(CMAKE_CUDA_RUNTIME_LIBRARY Shared)
enable_language(CUDA)
if(CMAKE_CUDA_COMPILER_VERSION VERSION_LESS 12.4)
  decant_skip_cuda("nvcc ${CMAKE_CUDA_COMPILER_VERSION} is older than 12.4")
  return()
endif()
set(CMAKE_CUDA_ARCHITECTURES ${main_architecture})
find_package(CUDAToolkit REQUIRED)

add_library(decant_cuda_test_options INTERFACE)
target_link_libraries(decant_cuda_test_options INTERFACE decant_test_options decant::cuda CUDA::cudart ${CMAKE_DL_LIBS})
target_compile_definitions(decant_cuda_test_options INTERFACE DECANT_SKIPPED=${DECANT_SKIPPED})
target_compile_options(decant_cuda_test_options INTERFACE "$<$<COMPILE_LANGUAGE:CUDA>:-Xcompiler=-Wall,-Wextra>"
  $<$<AND:$<COMPILE_LANGUAGE:CUDA>,$<BOOL:${DECANT_WERROR}>>:-Werror=all-warnings>)

add_library(decant_rig_cuda OBJECT rig_cuda.cu)
target_link_libraries(decant_rig_cuda PUBLIC decant_cuda_test_options)

# These reach the kernels through the rig, so the host's compiler builds them.
file(GLOB device_sources CONFIGURE_DEPENDS device/*.cpp)
add_library(decant_device_tests OBJECT ${device_sources})
target_link_libraries(decant_device_tests PUBLIC decant_test_support decant_cuda_test_options)
target_compile_options(decant_device_tests PRIVATE ${DECANT_TEST_OPTIMIZATION})

add_executable(decant_cuda_rig $<TARGET_OBJECTS:decant_rig_tests>)
target_link_libraries(decant_cuda_rig PRIVATE decant_rig_cuda decant_device_tests decant_test_main)
add_executable(decant_cuda_api api.cu bounds.cu manual.cu)
target_link_libraries(decant_cuda_api PRIVATE decant_cuda_test_options decant_test_main)

# The linker sends this program's calls to the CUDA runtime through the mock.
add_executable(decant_cuda_runtime runtime/runtime.cu runtime/mock.cpp)
target_link_libraries(decant_cuda_runtime PRIVATE decant_cuda_test_options decant_test_main)
set_property(DIRECTORY APPEND PROPERTY CMAKE_CONFIGURE_DEPENDS runtime/mock.cpp)
file(STRINGS runtime/mock.cpp wrappers REGEX "^WRAP")
string(REGEX MATCHALL "WRAP.[A-Za-z]+" wrappers "${wrappers}")
list(TRANSFORM wrappers REPLACE "WRAP." LINKER:--wrap=)
target_link_options(decant_cuda_runtime PRIVATE ${wrappers})

add_custom_target(decant_cuda_tests DEPENDS decant_cuda_rig decant_cuda_api decant_cuda_runtime)

find_path(NCCL_INCLUDE_DIR nccl.h HINTS ${CUDAToolkit_INCLUDE_DIRS})
find_library(NCCL_LIBRARY nccl HINTS ${CUDAToolkit_LIBRARY_DIR})
if(NCCL_INCLUDE_DIR AND NCCL_LIBRARY)
  add_library(decant_nccl_ranks OBJECT nccl/ranks.cu)
  target_include_directories(decant_nccl_ranks SYSTEM PUBLIC ${NCCL_INCLUDE_DIR})
  target_link_libraries(decant_nccl_ranks PUBLIC decant_cuda_test_options)
  add_executable(decant_nccl)
  target_link_libraries(decant_nccl PRIVATE decant_nccl_ranks ${NCCL_LIBRARY})
  add_executable(decant_nccl_stand_in nccl/stand_in.cpp)
  target_link_libraries(decant_nccl_stand_in PRIVATE decant_nccl_ranks)
  add_dependencies(decant_cuda_tests decant_nccl decant_nccl_stand_in)
endif()

if(NOT can_run)
  decant_skip_cuda("they are compiled, but there is no GPU, and DECANT_CUDA_EMULATOR is not set")
  return()
endif()

# The emulator's settings are harmless on a GPU. Each seed is another schedule of blocks, warps and atomics.
function(decant_add_cuda_test name)
  cmake_parse_arguments(PARSE_ARGV 1 test "" "" "COMMAND;ENVIRONMENT;LABELS")
  add_test(NAME cuda.${name} COMMAND ${test_COMMAND})
  set_tests_properties(cuda.${name} PROPERTIES
    ENVIRONMENT "${test_ENVIRONMENT}" LABELS "cuda;${test_LABELS}" SKIP_RETURN_CODE ${DECANT_SKIPPED})
endfunction()

set(rig ${launcher} $<TARGET_FILE:decant_cuda_rig>)
set(shared_cases "~[conformance]~[device]~[.]")
set(sort_cases ${shared_cases})
if(launcher)
  string(APPEND sort_cases "~[large]")  # An emulated sort would take minutes over these.
endif()

decant_add_cuda_test(select COMMAND ${rig} ${shared_cases} ENVIRONMENT PTXSIM_SEED=1)
decant_add_cuda_test(select.conformance COMMAND ${rig} [conformance] ENVIRONMENT PTXSIM_SEED=2 LABELS conformance)
decant_add_cuda_test(sort.conformance COMMAND ${rig} [conformance]
  ENVIRONMENT DECANT_CUDA_ALGORITHM=sort LABELS conformance)
decant_add_cuda_test(device COMMAND ${rig} [device] ENVIRONMENT PTXSIM_RACES=2)
decant_add_cuda_test(api COMMAND ${launcher} $<TARGET_FILE:decant_cuda_api>)
decant_add_cuda_test(runtime COMMAND ${launcher} $<TARGET_FILE:decant_cuda_runtime> ENVIRONMENT PTXSIM_RACES=2)

if(TARGET decant_nccl)
  set(stand_in ${launcher} $<TARGET_FILE:decant_nccl_stand_in> 1 1500 3)
  decant_add_cuda_test(nccl.stand_in COMMAND ${stand_in} ENVIRONMENT PTXSIM_RACES=2)
  decant_add_cuda_test(nccl.error COMMAND ${stand_in} ENVIRONMENT DECANT_NCCL_FAILS=1)
  set_tests_properties(cuda.nccl.error PROPERTIES
    PASS_REGULAR_EXPRESSION "the communicator failed: remote error: the peer has gone")
endif()
if(TARGET decant_nccl AND NOT launcher)
  string(REGEX MATCHALL "[0-9.]+" cards "${capabilities}")
  list(LENGTH cards card_count)
  decant_add_cuda_test(nccl COMMAND $<TARGET_FILE:decant_nccl> ${card_count} 128256 32)
  set_tests_properties(cuda.nccl PROPERTIES RUN_SERIAL ON)  # It prints times.
else()
  decant_skip(cuda.nccl "it needs NCCL and a GPU")
endif()

if(launcher)
  decant_add_cuda_test(counts COMMAND ${rig} [counts])
  # Most shared cases have rows that one block would take. Here they get a cluster, and a cooperative launch.
  decant_add_cuda_test(crews.cluster COMMAND ${rig} "${shared_cases}~[large],[small],[crews]"
    ENVIRONMENT PTXSIM_SEED=5 PTXSIM_RACES=2 DECANT_CUDA_BLOCKS_PER_ROW=3 DECANT_TEST_EFFORT=25)
  decant_add_cuda_test(crews.cooperative COMMAND ${rig} "[index]~[large],[nucleus]~[large],[crews]"
    ENVIRONMENT PTXSIM_SEED=6 PTXSIM_RACES=2 DECANT_CUDA_BLOCKS_PER_ROW=9 DECANT_TEST_EFFORT=25)
  set(check_code -DLAUNCHER=${launcher} -DPTXAS=${CUDAToolkit_BIN_DIR}/ptxas -P ${CMAKE_CURRENT_SOURCE_DIR}/code.cmake)
  decant_add_cuda_test(code.steps COMMAND ${CMAKE_COMMAND} -DARCHITECTURE=sm_90 -DKERNELS=select_kernel.*AdvanceJob
    -DPROGRAM=$<TARGET_FILE:decant_cuda_rig> ${check_code})
endif()

decant_add_cuda_test(unmarked_policy COMMAND ${CMAKE_CUDA_COMPILER} -std=c++20 -ptx
  -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/cuda ${CMAKE_CURRENT_SOURCE_DIR}/unmarked_policy.cu)
set_tests_properties(cuda.unmarked_policy PROPERTIES
  PASS_REGULAR_EXPRESSION "error: calling a __host__ function[^\n]*Unmarked")

if(NOT DECANT_TEST_SLOW)
  return()
endif()

add_library(decant_rig_cuda_fast_math OBJECT rig_cuda.cu)
target_link_libraries(decant_rig_cuda_fast_math PUBLIC decant_cuda_test_options)
target_compile_options(decant_rig_cuda_fast_math PRIVATE --use_fast_math)
set_target_properties(decant_rig_cuda_fast_math PROPERTIES CUDA_ARCHITECTURES ${other_architecture})
add_executable(decant_cuda_fast_math $<TARGET_OBJECTS:decant_rig_tests>)
target_link_libraries(decant_cuda_fast_math PRIVATE decant_rig_cuda_fast_math decant_device_tests decant_test_main)
add_dependencies(decant_cuda_tests decant_cuda_fast_math)

decant_add_cuda_test(fast_math COMMAND ${launcher} $<TARGET_FILE:decant_cuda_fast_math> "~[.]"
  ENVIRONMENT PTXSIM_DEVICE=t4 PTXSIM_SEED=4 LABELS slow)
decant_add_cuda_test(sort COMMAND ${rig} ${sort_cases} ENVIRONMENT DECANT_CUDA_ALGORITHM=sort PTXSIM_SEED=7 LABELS slow)
if(launcher)
  foreach(blocks 3 9)
    decant_add_cuda_test(crews.all.${blocks} COMMAND ${rig} "${shared_cases}~[far]"
      ENVIRONMENT PTXSIM_SEED=1${blocks} PTXSIM_RACES=2 DECANT_CUDA_BLOCKS_PER_ROW=${blocks} LABELS slow)
  endforeach()
  decant_add_cuda_test(code.sm_90 COMMAND ${CMAKE_COMMAND}
    -DARCHITECTURE=sm_90 -DPROGRAM=$<TARGET_FILE:decant_cuda_rig> ${check_code} LABELS slow)
  decant_add_cuda_test(code.sm_75 COMMAND ${CMAKE_COMMAND}
    -DARCHITECTURE=sm_75 -DPROGRAM=$<TARGET_FILE:decant_cuda_fast_math> ${check_code} LABELS slow)
endif()

if(CMAKE_CUDA_COMPILER_VERSION VERSION_GREATER_EQUAL 12.8)
  foreach(architecture sm_100 sm_120)
    decant_add_cuda_test(compiles.${architecture} COMMAND ${CMAKE_CUDA_COMPILER} -std=c++20 -cubin -arch=${architecture}
      -Werror=all-warnings -I${PROJECT_SOURCE_DIR}/include -I${PROJECT_SOURCE_DIR}/cuda
      ${CMAKE_CURRENT_SOURCE_DIR}/consumer/batch.cu -o ${architecture}.cubin LABELS slow)
  endforeach()
endif()

foreach(route find_package add_subdirectory copy)
  decant_add_cuda_test(packaging.${route} COMMAND ${CMAKE_COMMAND}
    -DROUTE=${route} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${route} -DLAUNCHER=${launcher}
    -DGENERATOR=${CMAKE_GENERATOR} -DCXX=${CMAKE_CXX_COMPILER} -DNVCC=${CMAKE_CUDA_COMPILER}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/route.cmake LABELS slow)
endforeach()
