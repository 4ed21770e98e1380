#include "client/screens/game/game_alerts.hpp"

#include <algorithm>
#include <chrono>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/game_text.hpp"
#include "client/screens/game/invitation.hpp"

namespace chess::client {

namespace {

using namespace std::chrono_literals;

auto seconds_until(Instant deadline, Instant now) {
    return std::chrono::ceil<std::chrono::seconds>(deadline - now).count();
}

Alert absence_alert(const Context& context, const OpenGame& open, Color color, const OpenGame::Absence& absence) {
    const std::string away = open.game().name_of(color) + " is away";
    if (!absence.claimable_from || !open.is_playing()) return {away + "."};
    if (context.now() < *absence.claimable_from)
        return {fmt::format("{}. You may claim in {} s.", away, seconds_until(*absence.claimable_from, context.now())),
                away};
    return {fmt::format("{}: {} claims the win, {} a draw.", away, context.way_to("claim-win"),
                        context.way_to("claim-draw"))};
}

}  // namespace

std::vector<Alert> offer_alerts(const Context& context, const OpenGame& open) {
    std::vector<Alert> alerts;
    for (const auto& [kind, by] : open.game().state().offers) {
        if (!kind) continue;
        const std::string offer = offer_text(open.game().name_of(by), *kind);
        if (by == open.own_color()) {
            alerts.push_back({fmt::format(
                "You have {} a {}.", kind == proto::OfferKind::takeback ? "asked for" : "offered", name_of(*kind))});
        } else if (open.offer_to_answer() == kind) {
            alerts.insert(alerts.begin(), {fmt::format("{}: {} accepts, {} declines.", offer, context.way_to("accept"),
                                                       context.way_to("decline"))});
        } else {
            alerts.push_back({offer + "."});
        }
    }
    return alerts;
}

std::vector<Alert> game_alerts(const Context& context, const OpenGame& open) {
    const KnownGame& game = open.game();
    const bool offline = context.session().is_offline();
    std::vector<Alert> alerts = offer_alerts(context, open);
    // Each on a line of its own, so that it can be copied.
    if (const auto ways = invitation_to(game, context.session()).ways(); !ways.empty())
        alerts.push_back({fmt::format("{}", fmt::join(ways, "\n"))});
    if (game.is_paused() && !offline) alerts.push_back({"Clocks are stopped after an outage."});
    if (open.is_looking_back() && !game.is_finished()) {
        const std::string news = open.has_moved_on() ? "New move: " + game.sans().back() : "You are looking back";
        alerts.push_back({fmt::format("{}. {} returns to the present.", news, context.way_to("present"))});
    }
    if (const auto& premove = open.premove())
        alerts.push_back({fmt::format("Premove {}. {} cancels it.", premove->text, context.way_to("cancel"))});
    for (const Color color : both_colors) {
        if (const auto& absence = open.absences()[color]; absence && !offline)
            alerts.push_back(absence_alert(context, open, color, *absence));
    }
    if (const auto due = game.first_move_deadline(); due && context.now() < *due) {
        const std::string who = open.may_move() ? "You have" : game.name_of(game.state().turn) + " has";
        alerts.push_back({fmt::format("{} {} s for the first move.", who, seconds_until(*due, context.now())), who});
    }
    if (open.may_go_berserk())
        alerts.push_back(
            {fmt::format("{} goes berserk: half the time, a point more for a win.", context.way_to("berserk"))});
    return alerts;
}

std::string analysis_offer(const Context& context, const OpenGame& open) {
    const bool has_engine = context.features().has_own_machine || context.session().has_feature("analysis");
    const KnownGame& game = open.game();
    if (!has_engine || !game.is_finished() || game.state().result == "*" || game.state().ply == 0 ||
        context.screens().top().open_game() != &open || context.obstacle_to_help())
        return "";
    return fmt::format("{} shows {} mistakes.", context.way_to("analyse"), open.own_color() ? "your" : "the");
}

std::optional<Instant> next_tick_of(const OpenGame& open, Instant now) {
    std::vector<Instant> ticks;
    const auto count_down_to = [&](std::optional<Instant> deadline) {
        if (deadline && now < *deadline) ticks.push_back(now + (*deadline - now) % 1s + 1ms);
    };
    count_down_to(open.game().first_move_deadline());
    if (const auto for_move = open.game().time_for_move(now); for_move && *for_move > 0ms)
        ticks.push_back(now + *for_move % 1min + 1ms);
    for (const Color color : both_colors) {
        if (const auto& absence = open.absences()[color]) count_down_to(absence->claimable_from);
        const auto left = open.game().time_left(color, now);
        if (open.game().running_clock() == color && left && *left > 0ms)
            ticks.push_back(now + time_to_next_digit(*left));
    }
    return ticks.empty() ? std::nullopt : std::optional(std::ranges::min(ticks));
}

}  // namespace chess::client
