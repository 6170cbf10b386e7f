// The audits as a program of their own, for builds with other flags and for other processors. It is compiled with those
// flags, as the rig is; the reference is not.
//
//   answers write FILE [flush]     also records results that no reference defines to the last bit
//   answers compare FILE [flush]   also compares them with such a record
#include <bit>
#include <cstdint>
#include <fstream>
#include <iostream>
#include <string>
#include <string_view>
#include <vector>

#include "decant/host/sample.hpp"
#include "support/audits.hpp"
#include "support/cases.hpp"
#include "support/engine_rows.hpp"

namespace {

/// Makes the processor treat subnormal operands and results as zero.
void flush_subnormals() {
#if DECANT_X86
  _mm_setcsr(_mm_getcsr() | 0x8040);
#elif DECANT_ARM
  std::uint64_t control = 0;
  __asm__ volatile("mrs %0, fpcr" : "=r"(control));
  __asm__ volatile("msr fpcr, %0" : : "r"(control | 1 << 24));
#endif
}

test::Audit audit_non_finite_options() {
  test::Audit audit;
  // A constant is the hard case: the compiler sees the value, and may assume that it cannot occur.
  for (const std::uint32_t bits : {0x7fc00000U, 0xffc00000U, 0x7f800000U, 0xff800000U}) {
    const auto value = std::bit_cast<float>(bits);
    for (const decant::Sampled& options :
         {decant::Sampled{.seed = 1, .temperature = value}, {.seed = 1, .top_p = value}, {.seed = 1, .min_p = value}}) {
      audit.expect(decant::validate(options).has_value(), true, "an option with the bits ", bits);
    }
  }
  return audit;
}

/// A line for each of some seeded rows: its token and the bits of its log-probability, under every cut.
std::vector<std::string> record() {
  std::vector<std::string> lines;
  for (std::uint64_t seed = 0; seed < 400; ++seed) {
    test::Cases cases(seed);
    const std::size_t vocab = cases.size(3000);
    const test::Layout layout = cases.layout();
    const test::Stored stored(cases.batch(1, vocab), layout);
    const decant::Sampled options = cases.sampled_with_every_cut(vocab);
    const auto kind = cases.among({decant::LogprobKind::raw, decant::LogprobKind::processed});
    const std::vector<std::uint32_t> mask = cases.mask(cases.one_in(3) ? (vocab + 31) / 32 : 0);
    const test::EngineResults results = test::engine_results(stored.logits(), {{options, seed, kind}}, mask);
    lines.push_back(decant::detail::concat("seed ", seed, ": ", results.outcomes[0].token, " ",
                                           std::bit_cast<std::uint32_t>(results.logprobs[0])));
  }
  return lines;
}

test::Audit audit_record(const char* path, bool write) {
  const std::vector<std::string> lines = record();
  if (write) {
    std::ofstream file(path);
    for (const std::string& line : lines) file << line << '\n';
  }
  test::Audit audit;
  std::ifstream file(path);
  for (const std::string& line : lines) {
    std::string recorded;
    std::getline(file, recorded);
    audit.expect(line, recorded, path);
  }
  return audit;
}

}

int main(int argc, char** argv) {
  if (argc < 3) {
    std::cerr << "usage: answers write|compare FILE [flush]\n";
    return 2;
  }
  const bool flush = argc > 3;
  if (flush) flush_subnormals();

  bool passed = true;
  const auto report = [&](std::string_view name, const test::Audit& audit) {
    std::cout << name << (audit.faults().empty() ? ": passed\n" : ": FAILED\n") << audit.faults();
    passed = passed && audit.faults().empty();
  };
  report("known answers", test::audit_known_answers(flush ? 1025 : 262144));
  report("close finishes", test::audit_close_finishes());
  report("logits that are not finite", test::audit_non_finite(777));
  report("options that are not finite", audit_non_finite_options());
  report("decodings", test::audit_decodings({400, 1, 3000}));
  report("chains", test::audit_chains({400, 1, 3000}));
  report("engine form", test::audit_engine_form({200, 1, 3000}));
  report("boundaries", test::audit_boundaries({60, 1, 3000}));
  report("weights", test::audit_weights(401));
  report("record", audit_record(argv[2], std::string_view(argv[1]) == "write"));
  return passed ? 0 : 1;
}
