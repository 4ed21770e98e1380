#include "client/model/alerts.hpp"

#include <algorithm>

#include <fmt/core.h>

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using proto::OfferKind;

std::string key_of(Action action) {
    return label_of(binding_of(action).keys.front());
}

auto seconds_until(Instant deadline, Instant now) {
    return std::chrono::ceil<std::chrono::seconds>(deadline - now).count();
}

std::string offer_text(const Table& table, OfferKind kind, Color by) {
    const bool asks = kind == OfferKind::takeback;
    if (by == table.own_color()) return fmt::format("You have {} a {}.", asks ? "asked for" : "offered", name_of(kind));
    const std::string offer =
        fmt::format("{} {} a {}", table.game().name_of(by), asks ? "asks for" : "offers", name_of(kind));
    if (!table.own_color()) return offer + ".";
    return fmt::format("{}: {} accepts, {} declines.", offer, key_of(Action::accept), key_of(Action::decline));
}

std::string absence_text(const Table& table, Color color, const Table::Absence& absence, Instant now) {
    const std::string away = table.game().name_of(color) + " is away";
    if (!absence.claimable_from || !table.is_playing()) return away + ".";
    if (now < *absence.claimable_from)
        return fmt::format("{}. You may claim in {} s.", away, seconds_until(*absence.claimable_from, now));
    return fmt::format("{}: {} claims the win, {} a draw.", away, key_of(Action::claim_win),
                       key_of(Action::claim_draw));
}

}  // namespace

std::vector<std::string> alerts(const Model& model, Instant now) {
    if (model.link == Link::reconnecting) return {"Lost the connection. Reconnecting..."};
    std::vector<std::string> lines;
    if (!model.table) return lines;
    const Table& table = *model.table;
    const KnownGame& game = table.game();
    if (game.is_paused()) lines.emplace_back("Clocks are stopped after an outage.");
    for (const proto::StandingOffer& offer : game.state().offers) {
        if (offer.kind) lines.push_back(offer_text(table, *offer.kind, offer.by));
    }
    for (const Color color : both_colors) {
        if (const auto& absence = table.absences()[color]) lines.push_back(absence_text(table, color, *absence, now));
    }
    if (const auto due = game.first_move_deadline(); due && now < *due) {
        lines.push_back(fmt::format("{} {} s for the first move.",
                                    table.may_move() ? "You have" : game.name_of(game.state().turn) + " has",
                                    seconds_until(*due, now)));
    }
    return lines;
}

std::optional<Instant> next_tick(const Model& model, Instant now) {
    if (!model.table) return std::nullopt;
    const Table& table = *model.table;
    std::vector<Instant> ticks;
    const auto count_down_to = [&](std::optional<Instant> deadline) {
        if (deadline && now < *deadline) ticks.push_back(now + (*deadline - now) % 1s + 1ms);
    };
    count_down_to(table.game().first_move_deadline());
    for (const Color color : both_colors) {
        if (const auto& absence = table.absences()[color]) count_down_to(absence->claimable_from);
        const auto left = table.game().time_left(color, now);
        if (table.game().running_clock() == color && left && *left > 0ms)
            ticks.push_back(now + time_to_next_digit(*left));
    }
    return ticks.empty() ? std::nullopt : std::optional(std::ranges::min(ticks));
}

}  // namespace chess::client
