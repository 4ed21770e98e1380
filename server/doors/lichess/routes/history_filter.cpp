#include "server/doors/lichess/routes/history_filter.hpp"

#include <algorithm>
#include <limits>

#include "server/doors/lichess/shapes/players.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {
namespace {

WallTime time_in(Parameters& parameters, std::string_view name, WallTime otherwise) {
    const auto given = parameters.integer<std::int64_t>(name, 0, std::numeric_limits<std::int64_t>::max());
    return given ? WallTime(Millis(*given)) : otherwise;
}

}  // namespace

HistoryFilter::HistoryFilter(Parameters& parameters, PlayerId owner)
    : owner_(std::move(owner)),
      since_(time_in(parameters, "since", WallTime::min())),
      until_(time_in(parameters, "until", WallTime::max())),
      opponent_(parameters.text("vs")),
      rated_(parameters.flag("rated")),
      perfs_(parameters.text("perfType")),
      color_(parameters.choice<Color>("color")) {
    if (parameters.text("analysed")) parameters.object("This server cannot choose games by \"analysed\".");
}

bool HistoryFilter::admits(const proto::GameSummary& game) const {
    const Color own = game.players.white.id == owner_ ? Color::white : Color::black;
    if (game.opened_at < since_ || game.opened_at >= until_) return false;
    if (rated_.value_or(game.rated) != game.rated || color_.value_or(own) != own) return false;
    if (opponent_ && text::folded(*opponent_) != user_id_of(game.players[opposite(own)])) return false;
    if (!perfs_) return true;
    const std::string perf = PerfJson::of({.clock = game.clock, .variant = game.variant}).key;
    return std::ranges::count(text::split(*perfs_, ", "), perf) > 0;
}

bool HistoryFilter::admits(const proto::State& game) const {
    const auto& [white, black] = game.seats;
    return white && black &&
           admits(proto::GameSummary{.players = {*white, *black},
                                     .variant = game.variant,
                                     .clock = game.time_control,
                                     .rated = game.rated,
                                     .opened_at = game.opened_at});
}

}  // namespace chess::server::lichess
