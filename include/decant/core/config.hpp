// The version, and every macro that depends on the compiler.
#pragma once

#define DECANT_VERSION_MAJOR 0
#define DECANT_VERSION_MINOR 2
#define DECANT_VERSION_PATCH 0

/// The inline namespace that holds everything. Copies of decant whose namespaces differ can share a program.
#ifndef DECANT_ABI
#define DECANT_ABI v0_2
#endif

// A program that defines DECANT_COMPILED has the host's kernels and its usual jobs compiled once, in the one file that
// also defines DECANT_COMPILED_HERE.
#if defined(DECANT_COMPILED) && !defined(DECANT_COMPILED_HERE)
#define DECANT_COMPILED_ELSEWHERE 1
#else
#define DECANT_COMPILED_ELSEWHERE 0
#endif

/// Marks a function that the host and the device both compile.
#ifdef __CUDACC__
#define DECANT_HOST_DEVICE __host__ __device__
#else
#define DECANT_HOST_DEVICE
#endif

/// Precedes such a function if it is a template that may also be given a function of the host's alone.
#ifdef __NVCC__
#define DECANT_CALLS_EITHER _Pragma("nv_exec_check_disable")
#else
#define DECANT_CALLS_EITHER
#endif

/// Marks a function that many places call. One copy of it on the host keeps the consumer's compile short.
#if defined(__GNUC__) && !defined(__CUDA_ARCH__)
#define DECANT_OUTLINE [[gnu::noinline]]
#else
#define DECANT_OUTLINE
#endif

/// Marks a function that is long, or that the common requests do not call. A kernel starts with none of its code in a
/// cache, and waits for memory after each long jump, so what they do run must lie close together.
#ifdef __CUDA_ARCH__
#define DECANT_DEVICE_OUTLINE __noinline__
#else
#define DECANT_DEVICE_OUTLINE
#endif

/// Precedes a loop that has few turns, for the same reason.
#ifdef __CUDA_ARCH__
#define DECANT_ROLLED _Pragma("unroll 1")
#else
#define DECANT_ROLLED
#endif

/// Makes a function a template, so that the containers it uses are compiled only where it is called.
#define DECANT_LAZY template <class = void>

#if defined(__cpp_exceptions) || defined(_CPPUNWIND)
#define DECANT_EXCEPTIONS 1
#else
#define DECANT_EXCEPTIONS 0
#endif

// The vector paths need target attributes and inline assembly.
#if defined(__GNUC__) && defined(__x86_64__)
#define DECANT_X86 1
#else
#define DECANT_X86 0
#endif

#if defined(__GNUC__) && defined(__aarch64__)
#define DECANT_ARM 1
#else
#define DECANT_ARM 0
#endif
