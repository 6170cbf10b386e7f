# Builds and runs the consumer in WORK, from a copy of what a release of SOURCE holds.
cmake_minimum_required(VERSION 3.21)

function(run)
  execute_process(COMMAND ${ARGN} WORKING_DIRECTORY ${WORK} COMMAND_ERROR_IS_FATAL ANY)
endfunction()

file(REMOVE_RECURSE ${WORK})
file(COPY ${CMAKE_CURRENT_LIST_DIR}/consumer DESTINATION ${WORK})
set(headers ${SOURCE}/include ${SOURCE}/cuda)
set(release ${headers} ${SOURCE}/CMakeLists.txt ${SOURCE}/LICENSE)
set(toolchain -G ${GENERATOR} -DCMAKE_CXX_COMPILER=${CXX} --no-warn-unused-cli)
if(LAUNCHER)  # The emulator stands in for the shared runtime.
  set(nvcc_runtime -cudart shared)
  list(APPEND toolchain -DCMAKE_CUDA_RUNTIME_LIBRARY=Shared)
endif()

if(ROUTE STREQUAL "copy")
  # With no build system and no flag but the standard. Warnings are errors.
  file(COPY ${headers} DESTINATION ${WORK})
  run(${CXX} -std=c++20 -Iinclude -c consumer/main.cpp)
  run(${NVCC} -std=c++20 -Iinclude -Icuda -Werror all-warnings ${nvcc_runtime} consumer/device.cu main.o -o consumer/consumer)
  run(${LAUNCHER} ${WORK}/consumer/consumer)
else()
  if(ROUTE STREQUAL "add_subdirectory")
    file(COPY ${release} DESTINATION ${WORK}/consumer/decant)
  else()
    file(COPY ${release} DESTINATION ${WORK}/source)
    run(${CMAKE_COMMAND} -S source -B source/build ${toolchain} -DBUILD_TESTING=OFF)
    run(${CMAKE_COMMAND} --install source/build --prefix ${WORK}/prefix)
    file(REMOVE_RECURSE ${WORK}/source)
  endif()
  run(${CMAKE_COMMAND} -S consumer -B build ${toolchain} -DCMAKE_CUDA_COMPILER=${NVCC} -DROUTE=${ROUTE}
      -DCMAKE_PREFIX_PATH=${WORK}/prefix)
  run(${CMAKE_COMMAND} --build build)
  run(${LAUNCHER} ${WORK}/build/consumer)
endif()
file(REMOVE_RECURSE ${WORK})
