// Audits whose results are written down.
#include <bit>
#include <cmath>
#include <sstream>
#include <string>
#include <vector>

#include "support/audits.hpp"
#include "support/data.hpp"
#include "support/engine_rows.hpp"
#include "support/rows.hpp"
#include "support/sampling.hpp"

namespace test {
namespace {

struct KnownAnswer {
  std::string shape;
  int vocab = 0;
  std::uint64_t row_seed = 0;
  decant::Sampled options{0};
  std::uint64_t position = 0;
  Report first;
  std::vector<decant::Token> tokens;
};

KnownAnswer parse(const std::string& line) {
  std::istringstream fields(line);
  const auto next = [&](auto value) {
    fields >> value;
    return value;
  };
  KnownAnswer answer;
  fields >> answer.shape >> answer.vocab >> answer.row_seed;
  answer.options = {.seed = next(std::uint64_t{}),
                    .temperature = next(0.0F),
                    .top_k = next(0),
                    .top_p = next(0.0F),
                    .min_p = next(0.0F),
                    .min_tokens = next(0),
                    .temperature_last = next(false),
                    .stream = next(0U)};
  fields >> answer.position >> answer.first.kept >> answer.first.weight;
  for (decant::Token token = 0; fields >> token;) answer.tokens.push_back(token);
  answer.first.outcome.token = answer.tokens.at(0);
  return answer;
}

}

Audit audit_known_answers(int most_vocab, int every, std::size_t positions) {
  Audit audit;
  const std::vector<std::string> lines = data_lines("known_answers.tsv");
  for (std::size_t line = 1; line < lines.size(); line += static_cast<std::size_t>(every)) {
    const KnownAnswer answer = parse(lines[line]);
    if (answer.vocab > most_vocab) continue;
    const Rig::Buffer<float> row = placed(rows::make(answer.shape, answer.vocab, answer.row_seed));
    const reference::Noise noise{answer.options.seed, answer.position,
                                 static_cast<std::uint32_t>(answer.options.stream)};
    audit.expect(reports(row, steps_of(answer.options), noise)[0], answer.first, lines[line]);
    for (std::size_t i = 0; i < positions; ++i) {
      audit.expect(outcomes(row, answer.options, answer.position + i)[0], {answer.tokens.at(i)}, lines[line], ", ", i);
    }
  }
  return audit;
}

Audit audit_close_finishes() {
  struct Finish {
    std::uint64_t position;
    std::size_t first, second;
    decant::Token winner;
  };
  Audit audit;
  for (const Finish finish : {Finish{2960, 88191, 112209, 88191}, Finish{21244, 67463, 84939, 84939}}) {
    Row row(128256, -INFINITY);
    row[finish.first] = row[finish.second] = 3;
    // With top-k the two race from a sorted list, and without it from their groups.
    for (const int k : {0, 2}) {
      audit.expect(outcome(row, decant::Sampled{.seed = 1, .top_k = k}, finish.position), {finish.winner}, "position ",
                   finish.position, ", top_k ", k);
    }
  }
  return audit;
}

Audit audit_non_finite(std::size_t vocab) {
  Row sound(vocab, -2);
  sound[vocab / 2] = 40;
  std::vector<Row> rows{sound, Row(vocab, -INFINITY)};
  for (const std::uint32_t bits : {0x7f800000U, 0x7f800001U, 0x7fc00000U, 0xff800001U, 0xffffffffU}) {
    for (const std::size_t id : {std::size_t{0}, vocab / 3, vocab - 1}) {
      rows.push_back(id == 0 ? rows[1] : sound);
      rows.back()[id] = std::bit_cast<float>(bits);
    }
  }

  Audit audit;
  for (const decant::Element element : every_element) {
    const std::vector<Outcome> all = outcomes(Stored(rows, {element}).logits(), decant::Sampled{.seed = 1, .top_k = 2});
    for (std::size_t i = 0; i < all.size(); ++i) {
      const Outcome failed{0, i == 1 ? decant::Status::no_candidate : decant::Status::invalid_logit};
      audit.expect(all[i], i == 0 ? Outcome{static_cast<decant::Token>(vocab / 2)} : failed, "row ", i, " of element ",
                   static_cast<int>(element));
    }

    Row hidden(vocab, NAN);
    hidden[0] = INFINITY;
    hidden[1] = 1;
    std::vector<std::uint32_t> mask((vocab + 31) / 32);
    mask[0] = 0b10;
    audit.expect(engine_results(Stored({hidden}, {element}).logits(), {{decant::Sampled{1}}}, mask).outcomes[0], {1},
                 "under a mask, element ", static_cast<int>(element));
  }
  return audit;
}

}
