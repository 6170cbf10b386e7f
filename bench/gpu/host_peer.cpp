#include "host_peer.hpp"

namespace bench {

const std::vector<decant::Token>& sample_on_host(const decant::Logits& logits, const decant::Decoding& decoding,
                                                 std::uint64_t position) {
  static decant::Host host;
  static std::vector<decant::Token> tokens;
  static std::vector<decant::Status> statuses;
  tokens.resize(static_cast<std::size_t>(logits.rows()));
  statuses.resize(tokens.size());
  decant::sample(host, logits, decoding, position, tokens, statuses);
  return tokens;
}

}
