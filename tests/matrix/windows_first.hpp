// Comes before all else in the builds for Windows, with the macros that are known to break C++ headers.
#pragma once

#include <windows.h>

#if !defined(near) || !defined(far)
#error "windows.h has not defined its macros"
#endif

// Microsoft's windows.h brings three more. MinGW leaves them out, because its C++ library does not survive them.
#include <bits/stdc++.h>
#include <immintrin.h>

#define min(a, b) (((a) < (b)) ? (a) : (b))
#define max(a, b) (((a) > (b)) ? (a) : (b))
#define small char
