# `tests/run --quick`: the core tests as one program, which is built to compile quickly. Its precompiled header holds
# nothing of decant's, so a change rebuilds only the files that include it.

file(GLOB quick_tests CONFIGURE_DEPENDS rig/sampling/*.cpp)
list(APPEND quick_tests rig/requests/batch.cpp rig/requests/edits.cpp rig/requests/outputs.cpp)
set(quick_support ${support_sources})
list(FILTER quick_support EXCLUDE REGEX "/(search_reference|ranks|scenes|world)\\.cpp$")

add_executable(decant_quick EXCLUDE_FROM_ALL
  support/main.cpp support/rig_host.cpp support/rig_native.cpp ${quick_support} ${quick_tests})
target_link_libraries(decant_quick PRIVATE decant_test_options)
target_compile_definitions(decant_quick PRIVATE DECANT_RIG_JOBS="support/rig_jobs.inl")
target_compile_options(decant_quick PRIVATE -O0)
target_precompile_headers(decant_quick PRIVATE <algorithm> <catch2/catch.hpp> <cmath> <functional> <map> <random>)
set_source_files_properties(support/main.cpp support/rig_host.cpp PROPERTIES SKIP_PRECOMPILE_HEADERS ON)
set_source_files_properties(support/rig_host.cpp PROPERTIES COMPILE_OPTIONS -Og)  # Unoptimised kernels run too slowly.
