# The four ways to get decant, each from a project outside this one.

find_package(Git QUIET)
foreach(route find_package add_subdirectory fetch_content copy)
  if(route STREQUAL "fetch_content" AND NOT GIT_FOUND)
    decant_skip(packaging.${route} "git is missing")
    continue()
  endif()
  add_test(NAME packaging.${route} COMMAND ${CMAKE_COMMAND}
    -DROUTE=${route} -DSOURCE=${PROJECT_SOURCE_DIR} -DWORK=${CMAKE_CURRENT_BINARY_DIR}/${route}
    -DVERSION=${PROJECT_VERSION} -DGENERATOR=${CMAKE_GENERATOR} -DCXX=${CMAKE_CXX_COMPILER} -DGIT=${GIT_EXECUTABLE}
    -P ${CMAKE_CURRENT_SOURCE_DIR}/route.cmake)
endforeach()
