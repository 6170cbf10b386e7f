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
