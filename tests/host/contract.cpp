// The concepts of a back end accept what has every member, and refuse what lacks one. Compiling this is the test.
#include <cstdint>

#include "decant/core/backend.hpp"
#include "decant/host/host.hpp"
#include "support/rig.hpp"

namespace contract {

using decant::Backend;
using decant::Host;
using decant::detail::RowJob;
using decant::detail::RowLike;
using decant::detail::RowWithCeiling;
using decant::detail::Source;
using decant::detail::SteeringJob;
using decant::detail::TeamJob;
using decant::detail::TeamLike;
using decant::detail::host::Row;
using decant::detail::host::Team;

/// Derives from a type that meets the concept, and hides one member behind a type of the same name.
// NOLINTBEGIN(bugprone-macro-parentheses): the arguments are names, not expressions
#define DECANT_NEEDS(Concept, Complete, member)   \
  struct Complete##_without_##member : Complete { \
    struct member;                                \
  };                                              \
  static_assert(!Concept<Complete##_without_##member>)
// NOLINTEND(bugprone-macro-parentheses)

// It is the missing member that fails below, and not the derivation.
template <class Base>
struct Derived : Base {};
static_assert(TeamLike<Derived<Team>> && RowLike<Derived<Row>> && Backend<Derived<Host>>);
static_assert(Backend<test::Rig>);

DECANT_NEEDS(TeamLike, Team, serial);
DECANT_NEEDS(TeamLike, Team, once);
DECANT_NEEDS(TeamLike, Team, each);
DECANT_NEEDS(TeamLike, Team, each_by_key);
DECANT_NEEDS(TeamLike, Team, any);
DECANT_NEEDS(TeamLike, Team, sum);
DECANT_NEEDS(TeamLike, Team, largest);
DECANT_NEEDS(TeamLike, Team, exchange);
DECANT_NEEDS(TeamLike, Team, fetch_or);
DECANT_NEEDS(TeamLike, Team, fetch_add);
DECANT_NEEDS(TeamLike, Team, fetch_max);

DECANT_NEEDS(RowLike, Row, team);
DECANT_NEEDS(RowLike, Row, view);
DECANT_NEEDS(RowLike, Row, refresh);
DECANT_NEEDS(RowLike, Row, status);
DECANT_NEEDS(RowLike, Row, top);
DECANT_NEEDS(RowLike, Row, floor);
DECANT_NEEDS(RowLike, Row, count);
DECANT_NEEDS(RowLike, Row, visit);
DECANT_NEEDS(RowLike, Row, nth);
DECANT_NEEDS(RowLike, Row, sorted);
DECANT_NEEDS(RowLike, Row, is_short);
DECANT_NEEDS(RowLike, Row, total);
DECANT_NEEDS(RowLike, Row, reach);
DECANT_NEEDS(RowLike, Row, radius);
DECANT_NEEDS(RowLike, Row, estimate);
DECANT_NEEDS(RowLike, Row, race);
DECANT_NEEDS(RowWithCeiling, Row, ceiling);
static_assert(RowLike<Row_without_ceiling>);

DECANT_NEEDS(Backend, Host, serial);
DECANT_NEEDS(Backend, Host, run);
DECANT_NEEDS(Backend, Host, launch);
DECANT_NEEDS(Backend, Host, reserve);
DECANT_NEEDS(Backend, Host, refuse_capture);
DECANT_NEEDS(Backend, Host, allocate);
DECANT_NEEDS(Backend, Host, upload);
DECANT_NEEDS(Backend, Host, copy);
DECANT_NEEDS(Backend, Host, download);
DECANT_NEEDS(Backend, Host, check);

#undef DECANT_NEEDS

template <class Job>
constexpr bool runs = requires(Host& host, Job job) {
  host.run({}, job);
};

template <class Job>
constexpr bool launches = requires(Host& host, Job job) {
  host.launch(1, job);
};

/// Says that it has `declared` rows, and takes `taken`. Its body cannot compile, so a check must not look into it.
template <int declared, int taken>
struct Job {
  static constexpr int sources = declared;

  Source source(std::int64_t task, int which) const;

  template <RowLike... Rows>
  void operator()(std::int64_t /*task*/, Rows&... rows) const requires(sizeof...(Rows) == taken) {
    (rows.no_such_member(), ...);
  }
};

struct Sourceless : Job<1, 1> {
  struct source;
};

struct Steering : Job<1, 1> {
  std::int64_t after(std::int64_t task) const;
};

struct Rowless {
  void operator()(std::int64_t /*task*/, TeamLike auto& team) const { team.no_such_member(); }
};

struct Mutating {
  void operator()(std::int64_t task, TeamLike auto& team);
};

static_assert(runs<Job<1, 1>> && runs<Job<2, 2>> && launches<Rowless>);
static_assert(!runs<Job<1, 2>> && !runs<Job<2, 1>> && !runs<Job<3, 3>> && !runs<Sourceless> && !runs<Rowless>);
static_assert(!launches<Job<1, 1>> && !launches<Mutating>);
static_assert(!RowJob<Job<1, 1>, Row_without_nth> && !TeamJob<Rowless, Team_without_once>);
static_assert(SteeringJob<Steering> && !SteeringJob<Job<1, 1>>);

}
