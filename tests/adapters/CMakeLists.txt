# The tests through the real llama.cpp. Those tagged [decoder] and [t5] read the GGUF files that the environment names
# in DECANT_LLAMA_DECODER and DECANT_LLAMA_T5, and those tagged [tiny] read what tiny_models.py wrote to the folder in
# DECANT_LLAMA_TINY. `.ci/llama` installs all that they need.
find_package(llama CONFIG QUIET)

if(llama_FOUND)
  add_executable(decant_llama_tests
    llama_contexts.cpp llama_dynamic_temperature.cpp llama_kept_sets.cpp llama_models.cpp llama_sampler.cpp
    ../support/main.cpp)
  target_include_directories(decant_llama_tests PRIVATE ${PROJECT_SOURCE_DIR}/examples)
  target_compile_options(decant_llama_tests PRIVATE ${DECANT_TEST_OPTIMIZATION})
  target_link_libraries(decant_llama_tests PRIVATE decant_test_options llama)
endif()

foreach(tag samplers decoder t5 tiny)
  if(llama_FOUND)
    add_test(NAME llama.${tag} COMMAND decant_llama_tests "[${tag}]")
  else()
    add_test(NAME llama.${tag} COMMAND ${CMAKE_COMMAND} -E echo "Skipped: llama.cpp is not in CMAKE_PREFIX_PATH.")
  endif()
  set_tests_properties(llama.${tag} PROPERTIES LABELS llama SKIP_REGULAR_EXPRESSION "(^|\n)Skipped: ")
endforeach()

if(NOT TARGET MPI::MPI_CXX)
  decant_skip(mpi "there is no MPI")
  return()
endif()
add_executable(decant_mpi_tests $<TARGET_OBJECTS:decant_rig_host> mpi.cpp)
target_compile_options(decant_mpi_tests PRIVATE ${DECANT_TEST_OPTIMIZATION})
target_link_libraries(decant_mpi_tests PRIVATE decant_test_main MPI::MPI_CXX)
foreach(ranks 2 5)
  add_test(NAME mpi.${ranks} COMMAND ${PROJECT_SOURCE_DIR}/examples/cli/mpirun ${ranks} $<TARGET_FILE:decant_mpi_tests>)
  set_tests_properties(mpi.${ranks} PROPERTIES LABELS mpi PROCESSORS 2 TIMEOUT 600)
endforeach()
