#include "client/view/narrator.hpp"

#include <algorithm>

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/model/alerts.hpp"
#include "client/model/menu.hpp"
#include "client/model/page_menu.hpp"
#include "client/model/ratings_text.hpp"
#include "client/model/status.hpp"
#include "client/model/study_text.hpp"
#include "client/model/words.hpp"

namespace chess::client {
namespace {

std::string place_of(const Model& model) {
    if (model.study) return title_of(*model.study) + ". Type forward, back, a move, engine, analyse, save or leave.";
    if (model.shelf && !model.table) return "";
    if (model.is_offline() && !model.table) return "Type computer, local, games, history or help.";
    if (model.seek) return fmt::format("Looking for an opponent: {}.", describe(*model.seek));
    if (!model.table)
        return model.link == Link::connecting ? "" : "Type play, create, join CODE, lobby, games or help.";
    const KnownGame& game = model.table->game();
    const auto seat = [&](Color color) {
        if (model.table->own_color() == color && game.name_of(color) != game.name_of(opposite(color)))
            return fmt::format("You are {}.", title_of(color));
        return game.name_of(color).empty() ? fmt::format("{} is free.", title_of(color))
                                           : fmt::format("{} is {}.", game.name_of(color), title_of(color));
    };
    const std::string remark =
        game.state().status == proto::Status::waiting ? " " + invitation_to(game, model).remark : "";
    return fmt::format("Game {}, {}. {} {}{}", game.code().str(), describe(game.kind()), seat(Color::white),
                       seat(Color::black), remark);
}

std::string list_of(const std::optional<proto::LobbyPage>& page) {
    if (!page || page->total < 0) return "";
    std::string list;
    for (int row = 0; const MenuItem& item : lobby_menu(*page)) {
        if (item.id == MenuItem::Id::list) list = item.detail + ".";
        if (item.id == MenuItem::Id::entry)
            list += fmt::format(" {}. {}{}{}.", ++row, item.label, item.detail.empty() ? "" : ", ", item.detail);
    }
    return list + (page->more ? " Type lobby more for the rest." : "");
}

std::string list_of(const Listing& listing) {
    std::string list = listing.title + ". " + listing.remark;
    for (int row = 0; const MenuItem& item : listing.rows) {
        const std::string words = item.label + (item.detail.empty() ? "" : ", " + item.detail);
        list += fmt::format(" {}{}.", item.command.empty() ? "" : fmt::format("Row {}: ", ++row),
                            fmt::join(text::split(words), " "));
    }
    return list;
}

std::string list_of(const Shelf& shelf) {
    constexpr std::size_t rows = 15;
    if (shelf.is_loading()) return "";
    std::string list = shelf.summary() + ".";
    for (std::size_t row = shelf.row(); row < std::min(shelf.matches().size(), shelf.row() + rows); ++row) {
        const Shelf::Card& card = shelf.cards()[shelf.matches()[row]];
        list += fmt::format(" Row {}: {}, {} {}.", row + 1, card.players, card.result, card.occasion);
    }
    return list + " Type pick N, search WORDS, or forward for more.";
}

std::string list_in(const Model& model) {
    if (model.surface() != nullptr) return "";
    if (model.shelf) return list_of(*model.shelf);
    return model.page ? list_of(listing_of(*model.page, model)) : list_of(model.lobby);
}

std::string question_of(const Dialog& dialog) {
    if (const auto* confirmation = std::get_if<Confirmation>(&dialog))
        return confirmation->question + " Type yes or no.";
    const auto* form = std::get_if<Form>(&dialog);
    return form != nullptr ? form->fields[form->current].label + (form->current == 0 ? ", or cancel:" : ":") : "";
}

/// An alert without its digits, so that a countdown is said once.
std::string topic_of(std::string alert) {
    std::erase_if(alert, [](char c) { return c >= '0' && c <= '9'; });
    return alert;
}

}  // namespace

std::vector<std::string> Narrator::narrate(const Model& model, Instant now) {
    Lines lines;
    tell_once(greeting_,
              model.link == Link::online && !model.is_offline()
                  ? fmt::format("Connected to {} as {}.", model.server, model.me.name)
                  : "",
              lines);
    tell_once(place_, place_of(model), lines);
    tell_once(list_, list_in(model), lines);
    tell_of_study(model, lines);
    tell_of_relief(model, lines);
    if (model.table) {
        tell_of_game(*model.table, model.is_offline(), lines);
    } else {
        game_.reset();
    }

    Lines topics;
    for (const std::string& alert : alerts(model, now)) {
        if (std::ranges::count(alert_topics_, topics.emplace_back(topic_of(alert))) == 0) lines.push_back(alert);
    }
    alert_topics_ = std::move(topics);

    if (std::exchange(message_number_, model.message.number) != model.message.number) {
        for (const std::string_view line : text::split(model.message.text, "\n")) lines.emplace_back(line);
    }
    tell_once(question_, question_of(model.dialog), lines);

    for (std::string& line : lines) line = text::printable(line);
    return lines;
}

void Narrator::tell_of_relief(const Model& model, Lines& lines) {
    const auto was_away = std::exchange(away_, {});
    const bool was_paused = std::exchange(paused_, false);
    const auto& table = model.table;
    if (!table || !table->game().is_active() || model.link != Link::online || model.is_offline()) return;

    const bool is_same_game = game_ == table->game().code();
    for (const Color color : both_colors) {
        away_[color] = table->absences()[color].has_value();
        if (is_same_game && was_away[color] && !away_[color])
            lines.push_back(table->game().name_of(color) + " is back.");
    }
    paused_ = table->game().is_paused();
    if (is_same_game && was_paused && table->game().running_clock()) lines.emplace_back("Clocks are running again.");
}

void Narrator::tell_of_study(const Model& model, Lines& lines) {
    const auto& study = model.study;
    if (!study) {
        study_place_.clear();
        return;
    }
    tell_once(study_place_, place_text(*study) + ". " + pgn::without_commands(study->tree()[study->current()].comment),
              lines);
    tell_once(survey_, study->is_surveying() ? "Analysing." : fmt::format("{}", fmt::join(survey_lines(*study), ". ")),
              lines);
    tell_once(evaluation_, study->question() ? "" : engine_text(*study), lines);
}

void Narrator::tell_of_game(const Table& table, bool offline, Lines& lines) {
    const Game& game = table.game().game();
    if (std::exchange(game_, table.game().code()) != table.game().code()) {
        ply_ = std::max(game.ply() - 1, 0);
        turn_.clear();
    }
    if (ply_ != game.ply()) turn_.clear();
    for (ply_ = std::min(ply_, game.ply()); ply_ < game.ply(); ++ply_) {
        const auto index = static_cast<std::size_t>(ply_);
        const Position before = game.position_at(ply_);
        lines.push_back(fmt::format("{} plays {}: {}.", title_of(before.turn()), table.game().sans()[index],
                                    move_in_words(before, game.history()[index].move())));
    }
    if (!table.pending()) tell_once(turn_, turn_text(table, offline) + ".", lines);
    tell_once(aftermath_, fmt::format("{}", fmt::join(aftermath_lines(table), ". ")), lines);
}

void Narrator::tell_once(std::string& slot, const std::string& text, Lines& lines) {
    if (std::exchange(slot, text) != text && !text.empty()) lines.push_back(text);
}

}  // namespace chess::client
