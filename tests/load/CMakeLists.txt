# `run` builds this. It has a cap on memory, so it cannot have a sanitizer, which reserves terabytes of addresses.
if(CMAKE_SYSTEM_NAME STREQUAL Linux AND NOT CMAKE_CXX_FLAGS MATCHES -fsanitize)
  add_library(decant_load_tests OBJECT EXCLUDE_FROM_ALL costs.cpp limits.cpp soak.cpp)
  target_link_libraries(decant_load_tests PUBLIC decant_test_support)
  target_compile_options(decant_load_tests PRIVATE ${DECANT_TEST_OPTIMIZATION})
  target_precompile_headers(decant_load_tests REUSE_FROM decant_rig_tests)

  add_executable(decant_load EXCLUDE_FROM_ALL
    $<TARGET_OBJECTS:decant_rig_host> $<TARGET_OBJECTS:decant_load_tests> ../host/allocation_counter.cpp)
  target_link_libraries(decant_load PRIVATE decant_test_main)
endif()

# ThreadSanitizer cannot join the others, so this program links nothing that is built with them.
if(CMAKE_CXX_COMPILER_ID STREQUAL Clang)
  add_executable(decant_threads ${unless_sanitized} threads.cpp)
  target_include_directories(decant_threads PRIVATE ..)
  target_link_libraries(decant_threads PRIVATE decant::decant Threads::Threads)
  target_compile_options(decant_threads PRIVATE -O0 -fno-sanitize=all -fsanitize=thread)
  target_link_options(decant_threads PRIVATE -fno-sanitize=all -fsanitize=thread)
  if(DECANT_TEST_SANITIZERS)
    add_test(NAME threads COMMAND decant_threads)
  endif()
endif()
