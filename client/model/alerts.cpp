#include "client/model/alerts.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/model/menu.hpp"
#include "client/model/ratings_text.hpp"
#include "client/model/status.hpp"

namespace chess::client {
namespace {

using namespace std::chrono_literals;
using proto::OfferKind;

/// How the player gives that action: by its key or, where letters are text, by its command.
std::string way_to(Action action, const Model& model) {
    const Binding& binding = binding_of(action);
    const bool typed = model.text_mode || (model.keeps_line_open() && binding.keys.front() < Key::up);
    return typed ? text::quoted(binding.command) : label_of(binding.keys.front());
}

std::string past_text(const Model& model, const Table& table) {
    const std::string news = table.has_moved_on() ? "New move: " + table.game().sans().back() : "You are looking back";
    return fmt::format("{}. {} returns to the present.", news, way_to(Action::present, model));
}

auto seconds_until(Instant deadline, Instant now) {
    return std::chrono::ceil<std::chrono::seconds>(deadline - now).count();
}

std::string offer_text(const Model& model, const Table& table, OfferKind kind, Color by) {
    const bool asks = kind == OfferKind::takeback;
    if (by == table.own_color()) return fmt::format("You have {} a {}.", asks ? "asked for" : "offered", name_of(kind));
    const std::string offer =
        fmt::format("{} {} a {}", table.game().name_of(by), asks ? "asks for" : "offers", name_of(kind));
    if (table.offer_to_answer() != kind) return offer + ".";
    return fmt::format("{}: {} accepts, {} declines.", offer, way_to(Action::accept, model),
                       way_to(Action::decline, model));
}

std::string absence_text(const Model& model, const Table& table, Color color, const Table::Absence& absence,
                         Instant now) {
    const std::string away = table.game().name_of(color) + " is away";
    if (!absence.claimable_from || !table.is_playing()) return away + ".";
    if (now < *absence.claimable_from)
        return fmt::format("{}. You may claim in {} s.", away, seconds_until(*absence.claimable_from, now));
    return fmt::format("{}: {} claims the win, {} a draw.", away, way_to(Action::claim_win, model),
                       way_to(Action::claim_draw, model));
}

void add_game_alerts(const Model& model, const Table& table, Instant now, std::vector<std::string>& lines) {
    const KnownGame& game = table.game();
    // On a line of its own, so that it can be copied.
    if (const std::string command = invitation_to(game, model).command;
        game.state().status == proto::Status::waiting && !command.empty())
        lines.push_back(command);
    if (game.is_paused() && !model.is_offline()) lines.emplace_back("Clocks are stopped after an outage.");
    if (table.is_looking_back()) lines.push_back(past_text(model, table));
    for (const proto::StandingOffer& offer : game.state().offers) {
        const auto place = offer.kind == table.offer_to_answer() ? lines.begin() : lines.end();
        if (offer.kind) lines.insert(place, offer_text(model, table, *offer.kind, offer.by));
    }
    if (const auto& premove = table.premove())
        lines.push_back(fmt::format("Premove {}. {} cancels it.", premove->text, way_to(Action::cancel, model)));
    for (const Color color : both_colors) {
        if (const auto& absence = table.absences()[color]; absence && !model.is_offline())
            lines.push_back(absence_text(model, table, color, *absence, now));
    }
    if (const auto due = game.first_move_deadline(); due && now < *due) {
        lines.push_back(fmt::format("{} {} s for the first move.",
                                    table.may_move() ? "You have" : game.name_of(game.state().turn) + " has",
                                    seconds_until(*due, now)));
    }
}

}  // namespace

const proto::Challenged* challenge_to_answer(const Model& model) {
    const auto& table = model.table;
    if (model.challenges.empty() || (table && (table->is_playing() || table->offer_to_answer()))) return nullptr;
    if (table || model.page || model.lobby || model.seek) return &model.challenges.front();
    const std::vector<MenuItem> menu = home_menu(model);
    const auto highlighted = std::ranges::find(model.challenges, menu[std::min(model.menu_row, menu.size() - 1)].game,
                                               &proto::Challenged::game);
    return highlighted != model.challenges.end() ? &*highlighted : &model.challenges.front();
}

std::vector<std::string> alerts(const Model& model, Instant now) {
    if (model.link == Link::reconnecting) return {"Lost the connection. Reconnecting..."};
    std::vector<std::string> lines;
    if (const proto::Challenged* challenge = challenge_to_answer(model)) {
        lines.push_back(fmt::format("{} challenges you to {}: {} accepts, {} declines.", tagged_name(challenge->from),
                                    describe(challenge->kind), way_to(Action::accept, model),
                                    way_to(Action::decline, model)));
    }
    if (const auto& offer = model.bot_offer; offer && model.seek && now >= offer->from) {
        lines.push_back(fmt::format("Nobody yet. {} plays {}.", way_to(Action::bot, model),
                                    offer->bot ? tagged_name(*offer->bot) : "the computer offline"));
    }
    if (model.table && !model.study) add_game_alerts(model, *model.table, now, lines);
    return lines;
}

std::optional<Instant> next_tick(const Model& model, Instant now) {
    if (model.seek && model.bot_offer && now < model.bot_offer->from) return model.bot_offer->from;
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
