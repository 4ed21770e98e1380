#include "server/domain/tournaments/formats.hpp"

#include <fmt/format.h>

#include "server/domain/club/texts.hpp"
#include "server/domain/tournaments/arena/arena_director.hpp"
#include "server/domain/tournaments/round_robin/round_robin_director.hpp"
#include "server/domain/tournaments/swiss/swiss_director.hpp"

namespace chess::server::tournaments {
namespace {

using namespace std::chrono_literals;
using proto::TournamentFormat;

template <class Value>
bool is_within(const std::optional<Value>& value, std::type_identity_t<Value> least, std::type_identity_t<Value> most) {
    return value && *value >= least && *value <= most;
}

std::optional<std::string> flaw_in(const TournamentTerms& terms, WallTime now) {
    const bool is_arena = terms.format == TournamentFormat::arena;
    if (terms.format == TournamentFormat::swiss && !is_within(terms.rounds, 1, TournamentTerms::most_rounds))
        return fmt::format("A Swiss needs \"rounds\", from 1 to {}.", TournamentTerms::most_rounds);
    if (is_arena && !is_within(terms.minutes, 1, TournamentTerms::most_minutes))
        return fmt::format("An arena needs \"minutes\", from 1 to {}.", TournamentTerms::most_minutes);
    if (is_arena && !terms.clock) return "An arena needs a \"clock\".";
    if (is_arena && terms.over_the_board) return "An arena cannot be played over the board.";
    if (terms.rated && terms.over_the_board) return "Games over the board cannot be \"rated\" here.";
    // A form that was filled in for this minute may arrive in the next.
    if (terms.starts_at && !is_within(terms.starts_at, now - 5min, now + std::chrono::days(366)))
        return "The start, \"starts_at\", must not be in the past, or over a year ahead.";
    if (terms.interval && !is_within(terms.interval, 0s, std::chrono::days(31)))
        return "The time between rounds, \"interval_ms\", must be at most 31 days.";
    if (terms.no_show && !is_within(terms.no_show, 5s, std::chrono::days(14)))
        return "The time for a first move, \"no_show_ms\", must be from 5 seconds to 14 days.";
    return std::nullopt;
}

}  // namespace

Result<std::string, Refusal> checked_title(std::string_view field, std::string_view title) {
    std::string trimmed(text::trim(title));
    if (auto objection = objection_to_line(trimmed, field, TournamentTerms::longest_name)) return *objection;
    return trimmed;
}

Result<Created, Refusal> create(TournamentTerms terms, const Variant& variant, const std::string& usual_site,
                                WallTime now, Random& random) {
    const auto name = checked_title("name", terms.name);
    if (!name) return name.error();
    const auto site = terms.site ? checked_title("site", *terms.site) : usual_site;
    if (!site) return site.error();
    if (auto flaw = flaw_in(terms, now)) return Refusal{ErrorCode::bad_request, std::move(*flaw)};

    const bool is_arena = terms.format == TournamentFormat::arena;
    terms.name = *name;
    terms.site = *site;
    terms.no_show = terms.no_show.value_or(is_arena ? 30s : 120s);
    if (terms.format != TournamentFormat::swiss) terms.rounds.reset();
    if (is_arena) {
        terms.interval.reset();
    } else {
        terms.minutes.reset();
    }
    return Created{.terms = std::move(terms), .first_color = random.color(), .variant = variant};
}

std::unique_ptr<Director> director_of(const Tournament& tournament) {
    switch (tournament.terms().format) {
        case TournamentFormat::swiss: return std::make_unique<SwissDirector>(tournament);
        case TournamentFormat::arena: return std::make_unique<ArenaDirector>(tournament);
        case TournamentFormat::round_robin:
        case TournamentFormat::double_round_robin: break;
    }
    return std::make_unique<RoundRobinDirector>(tournament);
}

}  // namespace chess::server::tournaments
