// decant turns a language model's logits into tokens. This header needs C++20 and its standard library alone.
#pragma once

#include "decant/engine/batch.hpp"
#include "decant/engine/parse.hpp"
#include "decant/engine/print.hpp"
#include "decant/host/sample.hpp"
#include "decant/policy/draws.hpp"
