#include "client/screens/game/game_narrator.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/core/narrator.hpp"
#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/model/wording/variant_text.hpp"
#include "client/screens/game/invitation.hpp"

namespace chess::client {

GameNarrator::GameNarrator(const Context& context, const OpenGame& open, const OpeningTrail& openings)
    : session_(context.session()),
      variants_(context.variants()),
      open_(open),
      openings_(openings),
      ply_(std::max(open.game().game().ply() - 1, 0)) {}

std::string GameNarrator::introduction() const {
    const KnownGame& game = open_.game();
    const auto seat = [&](Color color) {
        if (open_.own_color() == color && game.name_of(color) != game.name_of(opposite(color)))
            return fmt::format("You are {}.", title_of(color));
        const auto& seated = game.state().seats[color];
        return seated ? fmt::format("{} is {}.", marked_name(*seated), title_of(color))
                      : fmt::format("{} is free.", title_of(color));
    };
    std::string remark = game.state().status == proto::Status::waiting ? invitation_to(game, session_).remark : "";
    if (!remark.empty()) remark.insert(0, " ");
    const auto& event = game.tournament();
    return fmt::format("{}Game {}, {}. {} {}{}{}",
                       event ? fmt::format("{}. {}. ", event->name, place_text(*event)) : "", game.code().str(),
                       describe(game.kind(), variants_), seat(Color::white), seat(Color::black), remark,
                       game.state().variant.is_known_to_all() ? "" : " Type rules for how it is played.");
}

std::vector<std::string> GameNarrator::take_news() {
    std::vector<std::string> lines;
    tell_of_relief(lines);
    for (const Color color : both_colors) {
        if (open_.game().state().berserk[color] && !std::exchange(berserk_[color], true))
            lines.push_back(open_.game().name_of(color) + " has gone berserk.");
    }
    const Game& game = open_.game().game();
    if (ply_ != game.ply()) turn_.clear();
    for (ply_ = std::min(ply_, game.ply()); ply_ < game.ply(); ++ply_) {
        const auto index = static_cast<std::size_t>(ply_);
        const Position before = game.position_at(ply_);
        lines.push_back(fmt::format("{} plays {}: {}.", title_of(before.turn()), open_.game().sans()[index],
                                    move_in_words(before, game.history()[index].move())));
        const Position next = after(before, game.history()[index].move());
        if (next.extras().pockets != before.extras().pockets) lines.push_back(pocket_text(next, before.turn()));
    }
    const std::string opening = openings_.name_at(game.ply());
    tell_once(opening_, opening.empty() ? "" : "Opening: " + opening + ".", lines);
    if (!open_.pending()) tell_once(turn_, turn_text(open_, session_.is_offline()) + ".", lines);
    tell_once(summary_, fmt::format("{}", fmt::join(summary_lines(open_, session_.is_offline()), ". ")), lines);
    return lines;
}

void GameNarrator::tell_of_relief(std::vector<std::string>& lines) {
    const auto was_away = std::exchange(away_, {});
    const bool was_paused = std::exchange(paused_, false);
    const KnownGame& game = open_.game();
    if (!game.is_active() || !session_.is_online() || session_.is_offline()) return;
    for (const Color color : both_colors) {
        away_[color] = open_.absences()[color].has_value();
        if (was_away[color] && !away_[color]) lines.push_back(game.name_of(color) + " is back.");
    }
    paused_ = game.is_paused();
    if (was_paused && game.running_clock()) lines.emplace_back("Clocks are running again.");
}

}  // namespace chess::client
