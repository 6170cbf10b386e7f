// decant turns a language model's logits into tokens. This header needs C++20 and its standard library alone.
#pragma once

#include "decant/host/sample.hpp"
#include "decant/policy/bans.hpp"
#include "decant/policy/biases.hpp"
#include "decant/policy/draws.hpp"
#include "decant/policy/dry.hpp"
#include "decant/policy/length.hpp"
#include "decant/policy/penalties.hpp"
#include "decant/policy/trie.hpp"
