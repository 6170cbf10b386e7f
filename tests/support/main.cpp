#define CATCH_CONFIG_RUNNER
#include <catch2/catch.hpp>

// Catch2's own status is the number of failures, which could be mistaken for the status that means "skipped".
int main(int argc, char** argv) { return Catch::Session().run(argc, argv) == 0 ? 0 : 1; }
