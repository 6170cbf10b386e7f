# The target decant::compiled, in decant's own tree and in its installed package. It is built only if it is linked, and
# with the consumer's compiler and flags.
if(NOT TARGET decant::compiled)
  add_library(decant_compiled STATIC EXCLUDE_FROM_ALL ${CMAKE_CURRENT_LIST_DIR}/compiled.cpp)
  add_library(decant::compiled ALIAS decant_compiled)
  set_target_properties(decant_compiled PROPERTIES POSITION_INDEPENDENT_CODE ON)
  target_compile_definitions(decant_compiled PUBLIC DECANT_COMPILED)
  target_link_libraries(decant_compiled PUBLIC decant::decant)
endif()
