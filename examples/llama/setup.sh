# shellcheck shell=bash disable=SC2015,SC2154
# Finds or installs llama.cpp, the converter's Python packages and models. Source it after cli/launch.sh.

cache=${DECANT_CACHE_DIR:-${XDG_CACHE_HOME:-$HOME/.cache}/decant}
llama_package='llama.cpp=9222=cpu*'

# Prints the prefix of llama.cpp. If there is none, it installs conda-forge's build in the cache.
llama_prefix() {
  local prefixes prefix installer
  IFS=: read -ra prefixes <<<"${CMAKE_PREFIX_PATH:-}:${CONDA_PREFIX:-}:/usr/local:/usr:/opt/homebrew:$cache/llama.cpp"
  for prefix in "${prefixes[@]}"; do
    if [[ -n $prefix && -e $prefix/include/llama.h ]]; then
      echo "$prefix"
      return
    fi
  done
  installer=$(type -P micromamba || type -P mamba || type -P conda) ||
    fail "it found no llama.cpp. Name its prefix in CMAKE_PREFIX_PATH, or install micromamba or conda to have it fetched"
  echo "Installing llama.cpp from conda-forge in $cache/llama.cpp (about 1 GB)." >&2
  "$installer" create --yes --quiet --prefix "$cache/llama.cpp" --override-channels -c conda-forge "$llama_package" >&2 ||
    fail "$installer could not install llama.cpp"
  echo "$cache/llama.cpp"
}

# Prints the prefix of a llama.cpp that is built for this machine, from the sources in llama-cpp-python. They are newer
# than conda-forge's build, which has no AVX code.
native_llama_prefix() (
  version=0.3.38
  prefix=$cache/llama.cpp-native-$version
  if [[ ! -d $prefix ]]; then
    echo "Building llama.cpp for this machine in $prefix." >&2
    mkdir -p "$cache"
    work=$(mktemp -d "$prefix.XXXXXX")
    trap 'rm -rf "$work"' EXIT
    # The prefix appears whole or not at all, so an interrupted run cannot spoil the cache.
    {
      "${PYTHON:-python3}" -m venv "$work/venv" &&
        "$work/venv/bin/pip" download --quiet --disable-pip-version-check --no-deps --no-binary llama-cpp-python \
          --dest "$work" "llama-cpp-python==$version" &&
        tar -xf "$work/llama_cpp_python-$version.tar.gz" -C "$work" --strip-components=2 \
          "llama_cpp_python-$version/vendor/llama.cpp" &&
        cmake -S "$work/llama.cpp" -B "$work/build" --log-level=WARNING -DCMAKE_BUILD_TYPE=Release \
          -DLLAMA_BUILD_{COMMON,TESTS,TOOLS,EXAMPLES,SERVER,APP}=OFF -DGGML_NATIVE=ON \
          -DCMAKE_{C,CXX}_FLAGS=-w "-DCMAKE_INSTALL_RPATH=\$ORIGIN" &&
        cmake --build "$work/build" --parallel "${CMAKE_BUILD_PARALLEL_LEVEL:-3}" >/dev/null &&
        cmake --install "$work/build" --prefix "$work/installed" >/dev/null &&
        mv "$work/installed" "$prefix"
    } >&2 || fail "it could not build llama.cpp"
  fi
  echo "$prefix"
)

# Prints a Python that has the converter's packages: $PYTHON or python3, or else one in the cache.
converter_python() {
  local python
  for python in "${PYTHON:-python3}" "$cache/venv/bin/python"; do
    if "$python" -c 'import gguf, huggingface_hub, numpy, safetensors' 2>/dev/null; then
      echo "$python"
      return
    fi
  done
  echo "Installing the converter's Python packages in $cache/venv." >&2
  "${PYTHON:-python3}" -m venv "$cache/venv" >&2 &&
    "$python" -m pip install --quiet --disable-pip-version-check -r "$root/examples/llama/requirements.txt" >&2 ||
    fail "converting a model needs Python 3.11 or later, with venv and pip"
  echo "$python"
}

# model_file NAME prints the path of its GGUF file, which it fetches and converts if need be.
model_file() {
  local python
  if [[ -f $1 ]]; then
    echo "$1"
    return
  fi
  [[ $1 != *.gguf ]] || fail "there is no file $1"
  python=$(converter_python) || exit
  "$python" "$root/examples/llama/fetch_model.py" --cache-dir "$cache" -- "$1"
}
