# Turns the debug assertions on in every program of a build: -DCMAKE_PROJECT_INCLUDE=$PWD/tests/debug_asserts.cmake
add_compile_definitions(DECANT_DEBUG_ASSERTS)
