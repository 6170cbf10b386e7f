// A request's text form, and its validation.
#include <catch2/catch.hpp>
#include <cfloat>
#include <cmath>
#include <functional>
#include <string>
#include <utility>
#include <vector>

#include "decant/engine/text/parse.hpp"
#include "decant/engine/text/print.hpp"
#include "support/refusal.hpp"
#include "support/turns.hpp"

namespace {

using namespace test;
using decant::ErrorCode;
using decant::Request;

/// No field has its default.
Request full_request() {
  return {decant::Sampled{.seed = 7, .top_p = 0.9F},
          {{{1, 0.5F}, {2, -INFINITY}},
           {{{3, 4}, -1.5F}},
           1.1F,
           64,
           0.2F,
           -0.3F,
           0.8F,
           2,
           3,
           512,
           {5},
           10,
           1.05F,
           4,
           {{6}, {7, 8}},
           {9},
           {10},
           {11, 12},
           {{13}, {14, 15}},
           2,
           {16},
           {17}},
          {{18, 19}, {{20, 21}}, 99},
          {decant::LogprobKind::processed, 5}};
}

constexpr const char* full_line =
    "sampled(seed=7, top_p=0.9) edits(token_biases=[1: 0.5, 2: -inf], sequence_biases=[[3, 4]: -1.5], "
    "repetition_penalty=1.1, repetition_window=64, frequency_penalty=0.2, presence_penalty=-0.3, dry_multiplier=0.8, "
    "dry_base=2, dry_allowed_length=3, dry_window=512, dry_breakers=[5], eos_penalty_start=10, "
    "eos_penalty_factor=1.05, no_repeat_ngram=4, bad_words=[[6], [7, 8]], suppress=[9], suppress_first=[10], "
    "allowed_tokens=[11, 12], allowed_sequences=[[13], [14, 15]], min_new_tokens=2, forced_first=[16], "
    "forced_last=[17]) stop(eos=[18, 19], sequences=[[20, 21]], max_new_tokens=99) logprobs(kind=processed, top=5)";

void check_unreadable(const std::string& line, const std::string& part) {
  INFO(line);
  Request request = full_request();
  check_refusal(decant::try_parse(line, request), ErrorCode::invalid_text, {part});
  CHECK(request == full_request());
}

}

TEST_CASE("a request prints what is not at its default", "[text]") {
  CHECK(decant::to_string(Request{}) == "greedy");
  CHECK(decant::to_string(Request{.stop = {.eos = {2}}}) == "greedy stop(eos=[2])");
  CHECK(decant::to_string(full_request()) == full_line);
  CHECK(request_of(full_line) == full_request());
}

TEST_CASE("every request parses back to an equal value", "[text]") {
  Dice dice(6);
  const Tokens pool{0, 1, 77, static_cast<decant::Token>(decant::limits::vocab - 1)};
  for (int round = 0; round < 1000; ++round) {
    Request request = dice.request(pool, pool, 2, 2);
    const float odd = std::ldexp(static_cast<float>(dice.below(1 << 24)), dice.between(-170, 104));
    request.edits.token_biases.push_back({0, dice.pick({odd, -odd, FLT_MAX, FLT_TRUE_MIN})});
    if (dice.one_in(4)) {
      request.decoding = decant::Beam{.width = 3, .required = {dice.tokens(pool, 1, 3)}};
      request.logprobs.top = 0;
    }
    const std::string line = decant::to_string(request);
    INFO(line);
    REQUIRE(request_of(line) == request);
  }
}

TEST_CASE("clauses may come in any order, case and spacing", "[text]") {
  const Request expected{.edits = {.token_biases = {{1, -INFINITY}}}, .stop = {.eos = {2, 3}}};
  for (const char* line : {"stop(eos=[2,3])edits(token_biases=[1:-inf])",
                           "\tSTOP ( Eos = [ 2 , +3 ] , max_new_tokens = 4096 )\r\n"
                           "Greedy() logprobs EDITS(suppress=[], token_biases=[1 : -INF])\r\n"}) {
    CHECK(request_of(line) == expected);
  }
}

TEST_CASE("a request line's fault is named, and changes nothing", "[text][errors]") {
  const std::pair<const char*, const char*> faults[] = {
      {"", "the line ends"},
      {"greedy edit(suppress=[1])", "unknown name 'edit'"},
      {"greedy sampled(seed=1)", "repeats the decoding"},
      {"stop(eos=[1]) stop(eos=[2])", "'stop' repeats"},
      {"edits(suppress=[1], suppress=[2])", "'suppress' is repeated"},
      {"edits(top_q=3)", "unknown key 'top_q'; edits takes token_biases"},
      {"edits(token_biases=2)", "expected '[' but found '2' (at column 20)"},
      {"stop(eos=[1, 2)", "expected ',' or ']'"},
      {"stop(eos=[1,,])", "a value for eos"},
      {"stop(eos=[,])", "a value for eos"},
      {"stop(eos=[None])", "eos is 'none'"},
      {"stop(eos=None, eos=2)", "'eos' is repeated"},
      {"greedy,, stop", "found ','"},
      {"stop(eos=[2147483648])", "32 bits"},
      {"stop(max_new_tokens=1.5)", "whole number"},
      {"edits(token_biases=[1, 0.5])", "expected ':'"},
      {"edits(token_biases=[1: 1e39])", "fits a float"},
      {"logprobs(kind=cooked)", "one of none, raw, processed"},
      {"logprobs(kind='raw)", "expected '''"},
  };
  for (const auto& [line, part] : faults) check_unreadable(line, part);
}

TEST_CASE("a line as people type it means the same as the clean one", "[text]") {
  const std::pair<const char*, const char*> spellings[] = {
      {"sampled(seed=1, top_k=None, top_p=null, temperature=NONE)", "sampled(seed=1)"},
      {"edits(suppress=None, bad_words=null) stop(max_new_tokens=None) logprobs(kind=None)", "greedy"},
      {"sampled(seed=42.0, top_k=40.0, stream=4.294967295e9)", "sampled(seed=42, top_k=40, stream=4294967295)"},
      {"sampled(seed=1, top-k=4.000000e+01, temperature_last=True)",
       "sampled(seed=1, top_k=40, temperature_last=true)"},
      {"edits(min_new_tokens=16777217.0, dry_window=-0.000)", "greedy edits(dry_window=0, min_new_tokens=16777217)"},
      {"stop(eos=[2.0, 30e-1], max_new_tokens=1e3)", "greedy stop(eos=[2, 3], max_new_tokens=1000)"},
      {"stop(eos=2, max_new_tokens=9) edits(suppress=0)", "greedy edits(suppress=[0]) stop(eos=[2], max_new_tokens=9)"},
      {"edits(token_biases=[1: -Infinity])", "greedy edits(token_biases=[1: -inf])"},
      {"edits(token_biases={1:2,3:4,5.0 :6})", "greedy edits(token_biases=[1: 2, 3: 4, 5: 6])"},
      {"edits(sequence_biases={(1, 2): -1, (3,): 2})", "greedy edits(sequence_biases=[[1, 2]: -1, [3]: 2])"},
      {"stop(eos=[1, 2,], sequences=[[3,],],)", "greedy stop(eos=[1, 2], sequences=[[3]])"},
      {"greedy, edits(no_repeat_ngram=2), stop(eos=[2]),", "greedy edits(no_repeat_ngram=2) stop(eos=[2])"},
      {"\xEF\xBB\xBFstop(eos=[2])\r\n", "greedy stop(eos=[2])"},
      {"beam(early_stopping=True)", "beam(width=4, early_stopping=eager)"},
      {"beam(early_stopping=False)", "beam(width=4)"},
      {"beam(early_stopping=never, length_form='gnmt') logprobs(kind=\"raw\")",
       "beam(width=4, length_form=gnmt, early_stopping=never) logprobs(kind=raw)"},
  };
  for (const auto& [typed, clean] : spellings) {
    INFO(typed);
    CHECK(decant::to_string(request_of(typed)) == clean);
  }
}

TEST_CASE("a slip in typing, or a line with two readings, gets a message that names the cause", "[text][errors]") {
  const std::pair<const char*, const char*> faults[] = {
      {"sampled(seed=1, temperature=0, 8)", "if it follows a decimal comma"},
      {"sampled(seed=1, temperature=0,8)", "temperature has a decimal comma; write a point, as in 0.8 (at column 29)"},
      {"edits(token_biases=[0: 1,5, 2: 3])", "token_biases has a decimal comma"},
      {"stop(max_new_tokens=1,000)", "max_new_tokens has a decimal comma, or a comma between thousands"},
      {"sampled(seed=1,234)", "seed has a decimal comma, or a comma between thousands"},
      {"stop(max_new_tokens=2.000)", "could be a decimal one or part thousands"},
      {"stop(max_new_tokens=40.0000001)", "whole number"},
      {"stop(max_new_tokens=1e19)", "whole number of 64 bits"},
      {"stop(max_new_tokens=1e2000000000)", "whole number of 64 bits"},
      {"sampled(seed=1.23457E+11)", "all its digits"},
      {"stop(eos=2, 3)", "eos needs brackets around several tokens"},
      {"edits(bad_words=[1, 2])", "bad_words needs brackets around each phrase"},
      {"stop(sequences=1)", "sequences needs brackets around each phrase"},
      {"sampled(seed=1,\xC2\xA0top_k=2)", "outside ASCII, such as a no-break space"},
      {"edits(presence_penalty=\xE2\x88\x92.5)", "type it again (at column 24)"},
      {"sampled(seed=1, temp\xC3\xA9rature=2)", "outside ASCII"},
      {"sampled(seed=1, repetition_penalty=1.2)", "the key 'repetition_penalty' belongs in the clause edits(...) (at"},
      {"edits(top_k=3)", "the key 'top_k' belongs in the clause sampled(...)"},
      {"sampled(seed=1), max_new_tokens=9", "the key 'max_new_tokens' belongs in the clause stop(...)"},
      {"stop(max_tokens=9)", "the key 'max_tokens' is another engine's; use max_new_tokens in the clause stop(...)"},
      {"stop(min_tokens=9)", "use min_new_tokens in the clause edits(...)"},
  };
  for (const auto& [line, part] : faults) check_unreadable(line, part);
  for (const auto& [theirs, ours] : decant::detail::foreign_keys) {
    check_unreadable("greedy(" + std::string(theirs) + "=1)", "use " + std::string(ours) + " in the clause");
  }
}

TEST_CASE("a damaged request line is refused, or means something that prints and parses back", "[text]") {
  Dice dice(7);
  const std::string whole = full_line;
  int accepted = 0;
  for (std::size_t at = 0; at < whole.size(); ++at) {
    const char other = dice.pick({'[', ']', '(', ')', ',', ':', '-', '9', ' ', 'e', '\0', '\xff'});
    for (const std::string& line :
         {whole.substr(0, at), std::string(whole).erase(at, 1), std::string(whole).insert(at, 1, other)}) {
      Request request;
      if (decant::try_parse(line, request)) continue;
      REQUIRE(request_of(decant::to_string(request)) == request);
      ++accepted;
    }
  }
  CHECK(accepted > 50);
}

TEST_CASE("an option outside its range is named with its value", "[errors]") {
  const std::pair<const char*, const char*> faults[] = {
      {"edits(token_biases=[1: nan])", "token_biases holds the bias nan"},
      {"edits(sequence_biases=[[1]: inf])", "sequence_biases holds the bias inf"},
      {"edits(sequence_biases=[[]: 1])", "sequence_biases holds an empty phrase"},
      {"edits(repetition_penalty=0)", "repetition_penalty is 0"},
      {"edits(repetition_penalty=1e-40)", "repetition_penalty is 1e-40"},
      {"edits(repetition_window=-2)", "repetition_window is -2"},
      {"edits(frequency_penalty=nan)", "frequency_penalty is nan"},
      {"edits(presence_penalty=-inf)", "presence_penalty is -inf"},
      {"edits(dry_multiplier=-1)", "dry_multiplier is -1"},
      {"edits(dry_base=0.5)", "dry_base is 0.5"},
      {"edits(dry_base=0)", "dry_base is 0"},
      {"edits(dry_allowed_length=0)", "dry_allowed_length is 0"},
      {"edits(dry_window=-2)", "dry_window is -2"},
      {"edits(eos_penalty_start=-1)", "eos_penalty_start is -1"},
      {"edits(eos_penalty_factor=0)", "eos_penalty_factor is 0"},
      {"edits(no_repeat_ngram=1025)", "no_repeat_ngram is 1025"},
      {"edits(bad_words=[[]])", "bad_words holds an empty phrase"},
      {"edits(allowed_sequences=[[1]])", "needs an eos"},
      {"edits(min_new_tokens=-1)", "min_new_tokens is -1"},
      {"stop(sequences=[[]])", "stop sequences holds an empty phrase"},
      {"stop(max_new_tokens=0)", "max_new_tokens is 0"},
      {"stop(max_new_tokens=-1)", "max_new_tokens is -1"},
      {"stop(max_new_tokens=16777217)", "max_new_tokens is 16777217"},
      {"logprobs(top=1)", "kind must be raw, processed or both"},
      {"logprobs(kind=raw, top=513)", "top is 513"},
      {"logprobs(kind=raw, top=-1)", "top is -1"},
      {"sampled(seed=1, top_p=95)", "top_p is 95; it must lie in (0, 1]"},
      {"sampled(seed=1, typical_p=0)", "typical_p is 0"},
      {"sampled(seed=1, epsilon=1.5)", "epsilon is 1.5"},
      {"sampled(seed=1, eta=nan)", "eta is nan"},
      {"sampled(seed=1, top_n_sigma=-1)", "top_n_sigma is -1"},
      {"sampled(seed=1, xtc_probability=2)", "xtc_probability is 2"},
      {"sampled(seed=1, xtc_threshold=-0.1)", "xtc_threshold is -0.1"},
  };
  for (const auto& [line, part] : faults) {
    Request request;
    check_refusal(decant::try_parse(line, request), ErrorCode::invalid_option, {part});
  }
}

TEST_CASE("every list of a request is held to the vocabulary", "[errors]") {
  for (const char* line :
       {"edits(token_biases=[9: 1])", "edits(sequence_biases=[[9, 0]: 1])", "edits(dry_breakers=[9])",
        "edits(bad_words=[[0], [0, 9]])", "edits(suppress=[9])", "edits(suppress_first=[9])",
        "edits(allowed_tokens=[9])", "edits(allowed_sequences=[[9]]) stop(eos=[0])", "edits(forced_first=[9])",
        "edits(forced_last=[9])", "stop(eos=[9])", "stop(sequences=[[9]])", "beam(required=[[9]])"}) {
    INFO(line);
    CHECK_FALSE(decant::validate(request_of(line), 10));
    check_refusal(decant::validate(request_of(line), 9), ErrorCode::invalid_option, {"holds the token 9", "[0, 8]"});
  }
}

TEST_CASE("a list may reach its limit, and not pass it", "[errors]") {
  using Fill = std::function<void(Request&, std::size_t)>;
  const std::pair<std::int64_t, Fill> lists[] = {
      {decant::limits::eos, [](Request& request, std::size_t n) { request.stop.eos.resize(n); }},
      {decant::limits::stop_sequences, [](Request& request, std::size_t n) { request.stop.sequences.assign(n, {1}); }},
      {decant::limits::breakers, [](Request& request, std::size_t n) { request.edits.dry_breakers.resize(n); }},
      {decant::limits::list,
       [](Request& request, std::size_t n) {
         request.edits.bad_words = {{1}, Tokens(n - 1)};
       }},
  };
  for (const auto& [limit, fill] : lists) {
    Request request;
    fill(request, static_cast<std::size_t>(limit));
    CHECK_FALSE(decant::validate(request));
    fill(request, static_cast<std::size_t>(limit) + 1);
    check_refusal(decant::validate(request), ErrorCode::invalid_option, {std::to_string(limit)});
  }
}
