// Hands a `Batch` and a `Decoding` to a translation unit with other flags, and goes on with them.
#include "matrix/peer.hpp"
#include "matrix/program.hpp"

namespace matrix { namespace {

void check_crossing(Tally& tally) {
  // The line of `known_answers.tsv` with this seed.
  const std::vector<float> row = rows::make("peaked", 7, 18);
  decant::Host host;
  decant::Batch batch(host, 1, row.size());
  const decant::Slot slot =
      peer::admit_and_step(batch, decant::Sampled{.seed = 4601199455465548305, .top_p = 0.9F}, row);
  std::string tokens;
  for (std::size_t i = 0; i < 7; ++i) {
    decant::Token token = 0;
    decant::Status status = decant::Status::ok;
    batch.step(row, {{&token, 1}, {&status, 1}});
  }
  for (const decant::Token token : batch.output(slot)) tokens += std::to_string(token);
  tally.expect("a batch that two units step", tokens, "44154144");
}

[[maybe_unused]] const bool registered = (extra_check = check_crossing) != nullptr;

}}
