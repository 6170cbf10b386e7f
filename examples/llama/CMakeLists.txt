find_package(llama CONFIG QUIET)
if(NOT llama_FOUND)
  message(STATUS "llama.cpp was not found, so its examples are left out; add its prefix to CMAKE_PREFIX_PATH")
  return()
endif()

decant_add_example(decant_llama main.cpp llama)

add_executable(decant_llama_routes routes.cpp)
add_executable(decant_llama_speed speed/main.cpp speed/sampling.cpp speed/speculation.cpp)
foreach(program decant_llama_routes decant_llama_speed)
  target_link_libraries(${program} PRIVATE decant::decant llama)
endforeach()
