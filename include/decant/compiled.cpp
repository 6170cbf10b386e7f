// The one source file of a program that defines DECANT_COMPILED. The CMake target decant::compiled builds it.
#define DECANT_COMPILED_HERE
#include "decant/decant.hpp"
