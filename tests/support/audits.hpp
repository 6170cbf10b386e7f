// Checks of the rig that need no test framework, so that builds with odd flags and other compilers can run them too.
#pragma once

#include <cstddef>
#include <cstdint>
#include <sstream>
#include <string>

namespace test {

/// Counts comparisons, and describes the first few that failed.
class Audit {
 public:
  template <class T, class... Context>
  void expect(const T& actual, const T& expected, const Context&... context) {
    ++comparisons_;
    if (actual == expected || ++failures_ > 8) return;
    std::ostringstream text;
    (text << ... << context) << ": got " << actual << ", expected " << expected << "\n";
    faults_ += text.str();
  }

  /// Empty if something was compared, and all was as expected.
  std::string faults() const { return comparisons_ == 0 ? "nothing was compared" : faults_; }

 private:
  std::string faults_;
  int comparisons_ = 0;
  int failures_ = 0;
};

/// Every `every`th line of `known_answers.tsv` with at most `most_vocab` tokens, at so many of its eight positions.
Audit audit_known_answers(int most_vocab, int every = 1, std::size_t positions = 8);
Audit audit_close_finishes();

/// NaN and +inf of each kind and element type, in each part of a row, and under a mask.
Audit audit_non_finite(std::size_t vocab);

/// A number of seeded cases, scaled by DECANT_TEST_EFFORT, which is in percent.
int by_effort(int count);

/// How many seeded cases to try, before that scaling. A failure names its seed.
struct Trials {
  int count;
  std::size_t least_vocab;
  std::size_t most_vocab;
};

/// The tokens of a `Decoding`, against the reference.
Audit audit_decodings(Trials trials);

/// The tokens, kept counts and weights of chains in any order, against the reference.
Audit audit_chains(Trials trials);

/// The engine form, with other options and another mask in each row, against the reference.
Audit audit_engine_form(Trials trials);

/// Puts each cut exactly on the token that would win without it, one step to either side, and a little further off.
Audit audit_boundaries(Trials trials);

/// The back end's sums of weights against the reference's, for every `every`th depth that an f32 can hold.
Audit audit_weights(std::uint32_t every);

}
