add_test(NAME examples.cli COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cli $<TARGET_FILE:decant_ngram>)

if(TARGET decant_ngram_mpi)
  add_test(NAME examples.shards COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/shards
    $<TARGET_FILE:decant_ngram> $<TARGET_FILE:decant_ngram_mpi>)
  set_tests_properties(examples.shards PROPERTIES LABELS mpi PROCESSORS 2 TIMEOUT 600)
endif()

add_test(NAME examples.server COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/server $<TARGET_FILE:decant_server>)
add_executable(decant_server_schedules server.cpp)
target_link_libraries(decant_server_schedules PRIVATE decant_example_cli decant_server_files)
add_test(NAME examples.server.schedules COMMAND decant_server_schedules)

add_test(NAME examples.own_policy COMMAND decant_own_policy)
set_tests_properties(examples.own_policy PROPERTIES
  PASS_REGULAR_EXPRESSION ": [3-6][0-9][0-9] without the penalty, [0-9] with it")

add_test(NAME examples.whisper COMMAND decant_whisper)
set_tests_properties(examples.whisper PROPERTIES PASS_REGULAR_EXPRESSION
  "rules: the rain stopped we went out\nWith them: <.0.00.> the rain stopped <.3.00.> <.3.00.> we went out <.6.00.>")

if(DECANT_TEST_TOOLCHAINS)
  add_test(NAME examples.first_run COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/first_run ${CMAKE_CURRENT_BINARY_DIR}/first_run)
endif()
if(DECANT_TEST_TOOLCHAINS AND DECANT_TEST_SLOW)
  add_test(NAME examples.cuda COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/cuda
    $<TARGET_FILE:decant_ngram> $<TARGET_FILE:decant_server>)
  set_tests_properties(examples.cuda PROPERTIES LABELS "cuda;slow" COST 90 SKIP_RETURN_CODE 77 ENVIRONMENT
    "DECANT_CUDA_EMULATOR=${DECANT_CUDA_EMULATOR};DECANT_EXAMPLES_BUILD_DIR=${CMAKE_CURRENT_BINARY_DIR}/cuda")
endif()

if(TARGET decant_llama)
  set(llama_programs $<TARGET_FILE:decant_llama> $<TARGET_FILE:decant_llama_routes>)
  # One target, so that Make builds all that needs llama.cpp in parallel.
  add_custom_target(decant_llama_all)
  add_dependencies(decant_llama_all decant_llama decant_llama_routes decant_llama_speed decant_llama_tests)
endif()
add_test(NAME examples.llama COMMAND ${CMAKE_CURRENT_SOURCE_DIR}/llama ${llama_programs})
set_tests_properties(examples.llama PROPERTIES LABELS llama SKIP_RETURN_CODE 77)
