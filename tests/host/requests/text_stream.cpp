// Stop strings: their text form, and the matcher.
#include <catch2/catch.hpp>
#include <concepts>
#include <cstddef>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "decant/adapters/generation_config.hpp"
#include "support/refusal.hpp"
#include "support/turns.hpp"

namespace test { namespace {

using decant::ErrorCode;
using decant::TextCut;
using decant::Token;
using Strings = std::vector<std::string>;

struct Streaming {
  Strings pieces;  // What each token gave, and then `finish`.
  std::optional<TextCut> cut;
  std::string text;
};

Streaming streamed(const Strings& spellings, const decant::Request& request) {
  decant::TextStream stream(
      request, [&](Token token) -> std::string_view { return spellings[static_cast<std::size_t>(token)]; });
  Strings pieces;
  for (Token token = 0; token < std::ssize(spellings); ++token) pieces.push_back(stream.add(token));
  pieces.push_back(stream.finish());
  return {pieces, stream.cut(), stream.text()};
}

Streaming streamed(const Strings& spellings, const Strings& strings) {
  return streamed(spellings, decant::Request{.stop = {.strings = strings}});
}

TEST_CASE("a stop string is found across and inside tokens, and nothing of it is streamed", "[strings]") {
  const Streaming barn = streamed({"The red", " bar", "n door", "!"}, Strings{"arn"});
  CHECK(barn.pieces == Strings{"The red", " b", "", "", ""});
  CHECK(barn.cut == TextCut{0, 1, 2});
  CHECK(streamed({"a<", "/"}, Strings{"</s>"}).pieces == Strings{"a", "", "</"});
  CHECK(streamed({"x. y!"}, Strings{"!", "."}).text == "x");
  CHECK(streamed({"x. y!"}, Strings{"!", "."}).cut == TextCut{1, 0, 1});
  CHECK(streamed({"a", "a", "a", "b"}, Strings{"aab"}).pieces == Strings{"", "", "a", "", ""});
  CHECK(streamed({"a", "", "bc"}, Strings{"c", "bc"}).cut == TextCut{1, 2, 0});
}

TEST_CASE("a character goes out whole, and a stray byte holds nothing up", "[strings]") {
  CHECK(streamed({"\xF0", "\x9F", "\x98", "\x80", "\x80", "ok"}, Strings{}).pieces ==
        Strings{"", "", "", "\xF0\x9F\x98\x80", "\x80", "ok", ""});
  CHECK(streamed({"a\xE2\x82", "z", "\xC3"}, Strings{}).pieces == Strings{"a", "\xE2\x82z", "", ""});
  // These two characters share their first byte.
  CHECK(streamed({"\xC3", "\xA8", "\xC3", "\xA9"}, Strings{"\xC3\xA9"}).pieces == Strings{"", "\xC3\xA8", "", "", ""});
}

TEST_CASE("a stream that goes on after its finish takes nothing back", "[strings]") {
  const Strings spellings{"a", "b", "\xC3", "\xA9"};
  decant::TextStream stream(request_of("stop(strings='ab')"),
                            [&](Token token) { return spellings.at(static_cast<std::size_t>(token)); });
  std::string sent;
  for (const Token token : {0, 1, 2, 3}) {
    sent += stream.add(token);
    sent += stream.finish();
    CHECK(!sent.ends_with("\xC3"));
  }
  CHECK(sent == "ab\xC3\xA9");
  CHECK(stream.text() == sent);
  CHECK(!stream.cut());
}

// A second parameter is more often an option, with a default that a pointer loses, than the previous token.
static_assert(!std::constructible_from<decant::Speller, std::string (*)(Token, bool)>);

TEST_CASE("a speller can see the token before", "[strings]") {
  const auto spaced = [](Token previous, Token token) {
    return (previous == decant::no_token ? "" : " ") + std::to_string(token);
  };
  decant::TextStream stream({}, decant::Speller::with_previous(spaced));
  CHECK(stream.add(4) == "4");
  CHECK(stream.add(5) == " 5");
}

TEST_CASE("an EOS has no text, and the minimum can hold a string back", "[strings]") {
  CHECK(streamed({"a", "</s>"}, request_of("stop(eos=[1])")).text == "a");
  CHECK(streamed({"a.", "b.", "c."}, request_of("edits(min_new_tokens=2) stop(strings='.')")).text == "a");
  CHECK(
      streamed({"a.", "b.", "c."}, request_of("edits(min_new_tokens=2) stop(strings='.', after_minimum=true)")).text ==
      "a.b");
}

TEST_CASE("the text is cut at the same place however it is split into tokens", "[strings]") {
  Dice dice(3);
  const auto letters = [&](int fewest, int most) {
    std::string text;
    for (int i = dice.between(fewest, most); i > 0; --i) text += dice.pick<std::string>({"a", "a", "b", "\xC3\xA9"});
    return text;
  };
  int cuts = 0;
  for (int round = 0; round < 3000; ++round) {
    const std::string whole = letters(0, 14);
    const Strings strings{letters(2, 5), letters(3, 5)};
    std::string expected = whole;
    for (std::size_t end = 1; end <= whole.size() && expected == whole; ++end) {
      for (const std::string& wanted : strings) {
        if (whole.substr(0, end).ends_with(wanted)) expected.resize(std::min(expected.size(), end - wanted.size()));
      }
    }
    Strings spellings;
    for (std::size_t at = 0; at < whole.size(); at += spellings.back().size()) {
      spellings.push_back(whole.substr(at, static_cast<std::size_t>(dice.below(4))));
    }
    const Streaming result = streamed(spellings, strings);
    INFO(whole << " with " << strings[0] << " and " << strings[1]);
    std::string joined;
    for (const std::string& piece : result.pieces) {
      REQUIRE(!piece.ends_with("\xC3"));
      joined += piece;
    }
    REQUIRE(joined == expected);
    REQUIRE(result.text == expected);
    REQUIRE(result.cut.has_value() == (expected != whole));
    if (!result.cut) continue;
    ++cuts;
    std::size_t offset = result.cut->byte;
    for (std::size_t i = 0; i < result.cut->token; ++i) offset += spellings[i].size();
    REQUIRE(offset == expected.size());
    REQUIRE(whole.substr(offset).starts_with(strings[result.cut->string]));
  }
  CHECK(cuts > 500);
}

TEST_CASE("strings are read as JSON and Python write them, and printed on one line", "[strings]") {
  const auto strings = [](const std::string& list) { return request_of("stop(strings=" + list + ")").stop.strings; };
  CHECK(strings(R"x(["\n\nUser:", 'it\'s', "a, b)", '"', "\\", "\/"])x") ==
        Strings{"\n\nUser:", "it's", "a, b)", "\"", "\\", "/"});
  CHECK(strings(R"("END")") == Strings{"END"});
  CHECK(strings("['\xC3\xA9', '\\u00e9']") == Strings(2, "\xC3\xA9"));
  CHECK(strings(R"(["\ud83d\ude00", "\U0001f600"])") == Strings(2, "\xF0\x9F\x98\x80"));
  CHECK(strings(R"('\x1b')") == Strings{"\x1b"});
  CHECK(strings("None").empty());

  decant::Request request;
  for (int c = 1; c < 128; ++c) request.stop.strings.push_back(static_cast<char>(c) + std::string("\xE2\x82\xAC"));
  const std::string line = decant::to_string(request);
  CHECK(line.find_first_of(std::string("\n\r\0", 3)) == std::string::npos);
  CHECK(request_of(line) == request);

  const auto refuses = [&](const std::string& list, ErrorCode code, const char* part) {
    check_refusal(refusal_of([&] { strings(list); }), code, {part});
  };
  refuses("[END]", ErrorCode::invalid_text, "needs quotes");
  refuses(
      "[\xE2\x80\x9C"
      "END\xE2\x80\x9D]",
      ErrorCode::invalid_text, "curly quote");
  refuses(R"(["END])", ErrorCode::invalid_text, "no closing quote");
  for (const char* escape : {R"("\q")", R"("\u12")", R"("\ud83d")", R"("\ude00")", R"("\u-123")", R"("\U00110000")",
                             R"("\xc3\xa9")", R"("\boxed")"}) {
    refuses(escape, ErrorCode::invalid_text, "no known escape");
  }
  refuses("'a', 'b'", ErrorCode::invalid_text, "needs brackets");
  refuses(R"('a\x00')", ErrorCode::invalid_option, "zero byte");
  for (const char* line : {"stop(sequences=['END'])", "stop(sequences='END')", "stop(stop='END')"}) {
    check_refusal(refusal_of([&] { request_of(line); }), ErrorCode::invalid_text, {"strings"});
  }
  check_refusal(refusal_of([] { request_of("thinking(start='<think>')"); }), ErrorCode::invalid_text,
                {"start takes token ids"});
  refuses(R"([""])", ErrorCode::invalid_option, "bytes in a stop string is 0");
  refuses("'caf\xE9'", ErrorCode::invalid_option, "not UTF-8");
  refuses("'" + std::string(1025, 'a') + "'", ErrorCode::invalid_option, "1024");
}

TEST_CASE("a call that does not see the text refuses stop strings", "[strings]") {
  check_refusal(refusal_of([] { decant::pack(request_of("stop(strings='.')"), 9); }), ErrorCode::unsupported,
                {"TextStream"});
  check_refusal(refusal_of([] { request_of("beam(width=2) stop(strings='.')"); }), ErrorCode::unsupported,
                {"stop strings"});
  check_refusal(refusal_of([] { decant::TextStream({}, {}); }), ErrorCode::invalid_option, {"spells"});
}

TEST_CASE("a config file gives its stop strings, and ready options", "[strings]") {
  const auto config = [](const std::string& members) {
    return decant::parse_generation_config("{" + members + "}", {.seed = 1});
  };
  CHECK(config(R"("stop_strings": ["\n\n", "?", "NaN"])").request.stop.strings == Strings{"\n\n", "?", "NaN"});
  CHECK(config(R"("stop_strings": "END")").request.stop.strings == Strings{"END"});
  CHECK(config(R"("stop": ["END"])").request.stop.strings == Strings{"END"});
  check_refusal(refusal_of([&] { config(R"("stop_strings": [5])"); }), ErrorCode::invalid_text,
                {"stop_strings[0]", "a string"});
  check_refusal(refusal_of([&] { config(R"("stop_strings": [NaN])"); }), ErrorCode::invalid_text, {"stop_strings[0]"});
  check_refusal(refusal_of([&] { config(R"("stop_strings": "a", "num_beams": 2)"); }), ErrorCode::unsupported,
                {"stop_strings"});

  const decant::GenerateOptions options =
      config(R"("do_sample": true, "num_return_sequences": 3, "use_cache": false)").options();
  CHECK(options.completions == 3);
  CHECK(!options.use_cache);
}

}}
