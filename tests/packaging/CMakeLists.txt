# The five ways to get decant, each from a project outside this one; three of them also compiled once;
# and two copies in one program.

find_package(Git QUIET)
find_package(Python3 3.10 QUIET)
set(names find_package add_subdirectory fetch_content copy single_header find_package.compiled)
set(slow_names add_subdirectory.compiled single_header.compiled)
if(DECANT_TEST_SLOW)
  list(APPEND names ${slow_names})
endif()
foreach(name IN LISTS names)
  string(REPLACE .compiled "" route ${name})
  string(COMPARE NOTEQUAL ${name} ${route} compiled)
  if(route STREQUAL "fetch_content" AND NOT GIT_FOUND)
    decant_skip(packaging.${name} "git is missing")
    continue()
  elseif(route STREQUAL "single_header" AND NOT Python3_FOUND)
    decant_skip(packaging.${name} "Python is missing")
    continue()
  endif()
  add_test(NAME packaging.${name} COMMAND ${CMAKE_COMMAND}
    -DROUTE=${route} -DCOMPILED=${compiled} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${name}
    -DVERSION=${PROJECT_VERSION} -DGENERATOR=${CMAKE_GENERATOR} -DCXX=${CMAKE_CXX_COMPILER} -DGIT=${GIT_EXECUTABLE}
    -DPYTHON=${Python3_EXECUTABLE} -P ${CMAKE_CURRENT_SOURCE_DIR}/route.cmake)
  if(name IN_LIST slow_names)
    set_tests_properties(packaging.${name} PROPERTIES LABELS slow)
  endif()
endforeach()

if(Python3_FOUND)
  add_test(NAME packaging.two_copies COMMAND ${CMAKE_COMMAND} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/two_copies
    -DCXX=${CMAKE_CXX_COMPILER} -DPYTHON=${Python3_EXECUTABLE} -P ${CMAKE_CURRENT_SOURCE_DIR}/two_copies.cmake)
else()
  decant_skip(packaging.two_copies "Python is missing")
endif()
