// Every rank of an `mpirun` runs these cases, in step with the others.
#include "decant/adapters/mpi.hpp"

#include <algorithm>
#include <catch2/catch.hpp>
#include <cstdint>
#include <memory>
#include <optional>
#include <vector>

#include "support/refusal.hpp"
#include "support/rows.hpp"
#include "support/scenes.hpp"

namespace {

using namespace test;
using decant::ErrorCode;

struct Session {
  std::optional<decant::Error> before_start = refusal_of([] { decant::MpiCommunicator{MPI_COMM_WORLD}; });
  int rank = 0;
  int ranks = 0;

  Session() {
    MPI_Init(nullptr, nullptr);
    MPI_Comm_rank(MPI_COMM_WORLD, &rank);
    MPI_Comm_size(MPI_COMM_WORLD, &ranks);
  }
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;
  ~Session() { MPI_Finalize(); }
};

const Session session;
bool gathers_fail = false;

Link link_over(MPI_Comm ranks) {
  const auto communicator = std::make_shared<decant::MpiCommunicator>(ranks);
  return {communicator->size(), [communicator](decant::Span<const std::byte> own, decant::Span<std::byte> all) {
            communicator->all_gather(decant::Host(), own, all);
          }};
}

}

// MPI lets a program stand between its callers and itself. A count of -1 makes it report a real error.
// NOLINTNEXTLINE(readability-*): MPI has named it, and its parameters
int MPI_Allgather(const void* own, int count, MPI_Datatype type, void* all, int each, MPI_Datatype kind,
                  MPI_Comm ranks) {
  return PMPI_Allgather(own, gathers_fail ? -1 : count, type, all, each, kind, ranks);
}

static_assert(decant::CommunicatorFor<decant::MpiCommunicator, decant::Host>);

TEST_CASE("ranks of MPI write what the whole rows give") {
  const Call call =
      GENERATE(Call::decoding, Call::chain, Call::step, Call::score, Call::verify, Call::batch, Call::loop);
  for (std::uint64_t seed = 0; seed < 25; ++seed) {
    Cases cases(seed + 1000);
    const std::size_t vocab = 3 + cases.below(call == Call::step && seed % 8 == 0 ? 128256 : 2000);
    const Scene scene = random_scene(call, vocab, cases.bits());
    const Partition partition = random_partition(cases, vocab, static_cast<std::size_t>(session.ranks));
    Rank<decant::Host> backend({}, link_over(MPI_COMM_WORLD), partition[static_cast<std::size_t>(session.rank)]);
    CAPTURE(seed, describe(partition), describe(scene));
    CHECK(difference(play(scene, backend), play(scene)) == "");
  }
}

TEST_CASE("The manual's ranks draw the tokens of the whole rows") {
  const int rank = session.rank;
  const int ranks = session.ranks;
  const int vocab = 1001;
  const int rows = 2;
  const std::vector<float> whole = rows::make("flat", rows * vocab, 1);
  const decant::Sampled decoding{.seed = 42, .top_p = 0.9F};
  const int position = 7;

  // doc: mpi
  const int width = (vocab + ranks - 1) / ranks;  // or however your layer is padded
  const int first = rank * width;
  const int length = std::clamp(vocab - first, 0, width);
  decant::Sharded backend(decant::Host(), decant::MpiCommunicator(MPI_COMM_WORLD), {first, length, vocab});
  // doc: end
  std::vector<float> slice;
  for (const auto start : {whole.begin() + first, whole.begin() + vocab + first}) {
    slice.insert(slice.end(), start, start + length);
    slice.insert(slice.end(), static_cast<std::size_t>(width - length), 100.0F);
  }
  // doc: mpi_call
  std::vector<decant::Token> tokens(rows);
  std::vector<decant::Status> statuses(rows);
  decant::sample(backend, {slice, rows, width}, decoding, position, tokens, statuses);
  // doc: end

  std::vector<decant::Token> expected(rows);
  decant::sample(backend.local(), {whole, rows, vocab}, decoding, position, expected, statuses);
  CHECK(tokens == expected);
}

TEST_CASE("groups of ranks sample on their own, beside the program's messages") {
  MPI_Comm group = MPI_COMM_NULL;
  MPI_Comm_split(MPI_COMM_WORLD, session.rank / 2, session.rank, &group);
  Link link = link_over(group);
  const int size = link.ranks;
  MPI_Comm_free(&group);
  Rank<decant::Host> backend({}, std::move(link), {session.rank % 2 * 400, 800 / size, 800});
  const Scene scene = random_scene(Call::step, 800, static_cast<std::uint64_t>(session.rank / 2));
  CHECK(difference(play(scene, backend), play(scene)) == "");
}

TEST_CASE("an error of MPI becomes an Error, and does not end the program") {
  check_refusal(session.before_start, ErrorCode::communicator, {"MPI_Init"});
  check_refusal(refusal_of([] { decant::MpiCommunicator{MPI_COMM_NULL}; }), ErrorCode::communicator, {"MPI_COMM_NULL"});

  Rank<decant::Host> backend({}, link_over(MPI_COMM_WORLD), {session.rank * 9, 9, session.ranks * 9});
  gathers_fail = true;
  const auto error =
      refusal_of([&] { play(random_scene(Call::decoding, static_cast<std::size_t>(session.ranks) * 9, 1), backend); });
  gathers_fail = false;
  check_refusal(error, ErrorCode::communicator, {"the communicator failed", "count"});
}
