# A user's project, which gets decant by the route that ROUTE names. It asks for no standard and no flag of its own.
cmake_minimum_required(VERSION 3.21)
project(consumer CXX CUDA)

if(ROUTE STREQUAL "find_package")
  find_package(decant REQUIRED)
else()
  add_subdirectory(decant)
endif()

add_executable(consumer main.cpp device.cu)
target_link_libraries(consumer PRIVATE decant::cuda)
