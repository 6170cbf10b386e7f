#include <cstdio>
#include <string>

std::string report_first();
std::string report_second();

int main() { std::printf("%s, %s\n", report_first().c_str(), report_second().c_str()); }
