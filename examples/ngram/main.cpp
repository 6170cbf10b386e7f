// The program behind examples/run.

#include "cli/decode.hpp"
//
#include <cstddef>
#include <cstdint>
#include <optional>
#include <span>
#include <stdexcept>
#include <string>
#include <vector>

#include "corpus.hpp"
#include "decoder.hpp"

namespace {

using ngram::order;

int order_of(const std::string& drafter) {
  for (int n = 1; n <= order; ++n) {
    if (drafter == std::to_string(n)) return n;
  }
  throw cli::UsageError("--drafter is '" + drafter + "'; it must be 1, 2, 3, 4 or lookup");
}

void run(const cli::Options& options) {
  const std::string text = ngram::training_text();
  const ngram::Vocabulary vocabulary(text);
  const std::vector<ngram::Token> corpus = vocabulary.encode(text);

  ngram::Decoder model({corpus, vocabulary.size(), order});
  std::optional<ngram::Decoder> drafter;
  if (!options.speculative.empty() && options.drafter != cli::lookup_drafter) {
    drafter.emplace(ngram::Model(corpus, vocabulary.size(), order_of(options.drafter)));
  }

  cli::Job job{options, cli::request_of(options, {ngram::end_of_paragraph}), vocabulary.encode(options.prompt),
               [&](ngram::Token previous, ngram::Token token) { return vocabulary.piece(previous, token); }};
  if (job.prompt.empty()) job.prompt = {ngram::end_of_paragraph};
  cli::decode(job, model, drafter);
}

}

int main(int argc, char** argv) {
#ifdef DECANT_EXAMPLE_MPI
  const cli::MpiSession session;
  const std::int64_t ranks = cli::MpiSession::ranks();
#else
  const std::int64_t ranks = 1;
#endif
  return cli::guarded("examples/run", [&] {
    std::int64_t shards = 1;
    const cli::Program program{
        .name = "examples/run",
        .about = "Writes a paragraph with a 4-gram model of Jane Austen's Persuasion.",
        .drafters = "The order of the n-gram model that drafts",
        .flags = {cli::number_flag("--shards", "Split the vocabulary among so many MPI ranks. The text is the same.", 1,
                                   64, shards)}};
    cli::Options options{.decoding = "sampled(seed=7, temperature=0.8, top_p=0.9)", .prompt = "Anne", .drafter = "3"};
    if (!cli::parse_flags(program, {argv, static_cast<std::size_t>(argc)}, options)) return;
    if (shards != ranks) throw std::runtime_error("--shards is not the number of ranks; start it by examples/run");
    run(options);
  });
}
