# All the rig's tests on the AVX-512 kernels, whether or not this processor has them.

find_path(DECANT_SIMDE_DIR simde/x86/avx512.h)
if(NOT DECANT_SIMDE_DIR)
  decant_skip(rig.avx512_simde "SIMDe is missing")
  return()
endif()

add_library(decant_simde_kernels STATIC simde_kernels.cpp)
target_link_libraries(decant_simde_kernels PRIVATE decant_test_options)
target_include_directories(decant_simde_kernels SYSTEM PRIVATE ${DECANT_SIMDE_DIR})
target_compile_options(decant_simde_kernels PRIVATE -O2 -mavx2 -mfma -mf16c -Wno-psabi)

add_executable(decant_rig_simde rig_simde.cpp
  $<FILTER:$<TARGET_OBJECTS:decant_rig_host>,EXCLUDE,rig_native> $<TARGET_OBJECTS:decant_rig_tests>)
target_link_libraries(decant_rig_simde PRIVATE decant_test_main decant_simde_kernels)
decant_add_suite(rig.avx512_simde decant_rig_simde "")
