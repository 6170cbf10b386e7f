# shellcheck shell=bash disable=SC2034,SC2154
# What the examples' scripts share. They set `root` to the checkout and `program` to their name, then source this.

build=${DECANT_EXAMPLES_BUILD_DIR:-$root/build-examples}

fail() {
  echo "$program: $*" >&2
  exit 1
}

# flag_value NAME DEFAULT ARGUMENT... prints the last value that the arguments give the flag.
flag_value() {
  local name=$1 value=$2
  shift 2
  while (($# > 0)); do
    case $1 in
      "$name"=*) value=${1#*=} ;;
      "$name") value=${2-$value} ;;
    esac
    shift
  done
  printf '%s\n' "$value"
}

has_gpu() { [[ -e /dev/nvidiactl ]] || nvidia-smi -L >/dev/null 2>&1; }
has_nvcc() { command -v "${CUDACXX:-nvcc}" >/dev/null; }

# build_target TARGET CMAKE_ARGUMENT... builds it. It names each file that it compiles, and shows the whole log only if
# the build fails.
build_target() {
  local target=$1 log=$build/$1.log
  shift
  command -v cmake >/dev/null || fail "it needs CMake 3.21 or later and a C++20 compiler, and found no cmake"
  mkdir -p "$build"
  [[ -e $log ]] || echo "Building $target in $build. Later runs start at once." >&2
  if ! {
    cmake -S "$root" -B "$build" -DBUILD_TESTING=OFF -DDECANT_BUILD_EXAMPLES=ON "$@" &&
      cmake --build "$build" --target "$target" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-3}"
  } 2>&1 | tee "$log" | show_progress >&2; then
    cat "$log" >&2
    fail "the build failed"
  fi
}

show_progress() {
  local line
  while read -r line; do
    case $line in
      "-- The "*" compiler identification is "*) echo "  Using ${line##* is }" ;;
      *"] Building "*) line=${line##*/} && echo "  Compiling ${line%.o}" ;;
      *"] Linking "*" executable "*) echo "  Linking ${line##*[ /]}" ;;
    esac
  done
}

# build_example TARGET BACKEND CMAKE_ARGUMENT... builds it for the back end, and sets `launch` to the command to run.
build_example() {
  local target=$1 backend=$2
  shift 2
  if [[ $backend != cuda ]]; then
    build_target "$target" "$@"
    launch=("$build/examples/$target")
    return
  fi
  has_nvcc || fail "--backend cuda needs nvcc. Put the CUDA toolkit's bin/ on PATH, or name nvcc in CUDACXX"
  [[ -n ${DECANT_CUDA_EMULATOR:-} ]] || has_gpu ||
    fail "--backend cuda found no NVIDIA GPU. To run without one, name an emulator's launcher in DECANT_CUDA_EMULATOR"
  build_target "${target}_cuda" -DDECANT_EXAMPLES_CUDA=ON "$@"
  launch=(${DECANT_CUDA_EMULATOR:+"$DECANT_CUDA_EMULATOR"} "$build/examples/${target}_cuda")
}

# build_for_ranks TARGET BACKEND N is like build_example, for a program that runs as N ranks of MPI.
build_for_ranks() {
  [[ $2 != cuda ]] || fail "--shards runs on the host, so it does not go with --backend cuda"
  { command -v mpiexec && command -v mpicc; } >/dev/null ||
    fail "--shards needs MPI. On Debian or Ubuntu, run: apt install openmpi-bin libopenmpi-dev"
  build_target "$1_mpi" -DDECANT_EXAMPLES_MPI=ON
  launch=("$root/examples/cli/mpirun" "$3" "$build/examples/$1_mpi")
}
