#include "client/model/status.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/base/overloaded.hpp"

namespace chess::client {
namespace {

using Hints = std::vector<Hint>;

Hint hint(Key key, std::string meaning) {
    return {label_of(key), std::move(meaning), key};
}
Hint hint(Action action, std::string meaning) {
    return hint(binding_of(action).keys.front(), std::move(meaning));
}

Hints study_hints(const Study& study) {
    if (study.shows_cursor())
        return {{"Arrows", "point"},
                hint(Action::select, study.hand() ? "put down" : "pick up"),
                hint(Action::cancel, "done")};
    Hints hints{{"Arrows", "step"}, hint(Action::leave, "leave")};
    const auto& survey = study.survey();
    hints.push_back(survey && survey->is_complete() ? hint(Action::next_mistake, "mistake")
                                                    : hint(Action::analyse, study.is_surveying() ? "stop" : "analyse"));
    hints.insert(hints.end(), {hint(Action::engine, "engine"), hint(Action::select, "try"), hint(Action::save, "save"),
                               hint(Action::play_on, "play on"), hint(Action::help, "keys")});
    return hints;
}

Hints board_hints(const Table& table, bool offline) {
    Hints hints{hint(Action::help, "keys")};
    const auto add_if = [&](bool applies, std::initializer_list<Hint> more) {
        if (applies) hints.insert(hints.end(), more);
    };
    const bool free_to_act = !table.is_looking_back() && !table.hand();
    add_if(table.is_looking_back(),
           {hint(Action::present, "present"), hint(Action::back, "back"), hint(Action::forward, "forward")});
    add_if(table.hand().has_value(),
           {hint(Action::select, "put down"), hint(Action::next, "next target"), hint(Action::cancel, "let go")});
    add_if(free_to_act && table.is_playing(),
           {hint(Action::select, table.may_move() ? "pick up" : "premove"), hint(Action::type, "type")});
    add_if(free_to_act && table.may_abort(), {hint(Action::abort, "abort")});
    const bool under_way = free_to_act && table.is_playing() && !table.may_abort();
    add_if(free_to_act && offline && table.may_move(), {hint(Action::hint, "hint")});
    add_if(under_way && !offline, {hint(Action::draw, "draw")});
    const bool may_take_back = offline ? free_to_act && table.is_playing() && table.shown_ply() > 0 : under_way;
    add_if(may_take_back && !table.game().state().rated, {hint(Action::takeback, "takeback")});
    add_if(under_way, {hint(Action::resign, "resign")});
    add_if(table.may_offer_rematch(), {hint(Action::rematch, "rematch")});
    add_if(table.may_offer_rematch() && !offline, {hint(Action::play, "new opponent")});
    add_if(table.game().is_finished(), {hint(Action::analyse, "analyse")});
    hints.push_back(hint(Action::leave, "leave"));
    add_if(free_to_act && table.shown_ply() > 0, {hint(Action::back, "back")});
    add_if(table.game().is_finished(), {hint(Action::save, "save")});
    add_if(free_to_act && !offline, {hint(Action::chat, "chat")});
    add_if(free_to_act, {hint(Action::flip, "flip"), hint(Action::settings, "settings")});
    return hints;
}

Hints screen_hints(const Model& model) {
    if (model.settings_row) return {{"Arrows", "choose and change"}, hint(Action::cancel, "done")};
    if (model.study) return study_hints(*model.study);
    if (model.table) return board_hints(*model.table, model.is_offline());
    if (model.shelf)
        return {{"Arrows", "choose"},
                hint(Action::select, "open"),
                hint(Action::search, "search"),
                hint(Action::leave, "leave")};
    if (model.page && std::holds_alternative<HistoryPage>(*model.page))
        return {{"Arrows", "choose"},
                hint(Action::select, "replay"),
                hint(Action::save, "save"),
                hint(Action::cancel, "back")};
    if (model.page) return {{"Arrows", "choose"}, hint(Action::select, "go"), hint(Action::cancel, "back")};
    if (model.lobby)
        return {{"Left Right", "list"}, hint(Action::select, "play or watch"), hint(Action::cancel, "back")};
    if (model.seek) return {hint(Action::cancel, "cancel")};
    return {hint(Action::help, "keys"), {"Arrows", "choose"}, hint(Action::select, "go"), hint(Action::leave, "quit")};
}

}  // namespace

std::string turn_text(const Table& table, bool offline) {
    const KnownGame& game = table.game();
    const proto::State& state = game.state();
    if (game.is_finished()) return game.verdict();
    if (!game.is_active() && offline) return "Waiting for the computer";
    if (state.challenged) return fmt::format("Waiting for {} to accept", text::printable(state.challenged->name));
    if (!game.is_active()) return "Waiting for an opponent. Code: " + game.code().str();
    if (table.pending()) return "Sending your move";
    const std::string_view check = state.check ? "Check! " : "";
    if (table.plays_both_sides() && offline) return fmt::format("{}{} to move", check, title_of(state.turn));
    if (table.may_move()) return fmt::format("{}Your move ({})", check, title_of(state.turn));
    return fmt::format("{}{} to move ({})", check, title_of(state.turn), game.name_of(state.turn));
}

std::string cursor_text(const Table& table) {
    const Piece* piece = table.shown_position().at(table.cursor());
    return fmt::format("{}: {}", table.cursor().name(), piece != nullptr ? piece->full_name() : "empty");
}

Invitation invitation_to(const KnownGame& game, const Model& model) {
    constexpr std::array remarks{"Send a friend the command below.",
                                 "The command below has a LAN address, for the server's own network.",
                                 "Only this machine can connect, with the command below."};
    if (const auto& challenged = game.state().challenged)
        return {.remark = fmt::format("You have challenged {}.", challenged->name)};
    if (model.is_offline()) return {};
    const proto::Invite invite = model.invite.value_or(proto::Invite{.address = model.server});
    return {.remark = remarks.at(static_cast<std::size_t>(invite.reach)),
            .command = fmt::format("chess-client {} --join {}", text::for_shell(invite.address),
                                   text::for_shell(game.code().str()))};
}

std::string window_title(const Model& model) {
    if (model.link == Link::reconnecting) return "Reconnecting - Chess";
    if (!model.table) return "Chess";
    return (model.table->may_move() ? "* " : "") + turn_text(*model.table, model.is_offline()) + " - Chess";
}

std::string prompt_label(const Prompt& prompt) {
    switch (prompt.purpose) {
        case Prompt::Purpose::setting: return text::capitalized(prompt.setting->key) + ": ";
        case Prompt::Purpose::challenge: return "Name of the player to challenge: ";
        case Prompt::Purpose::search: return "Search: ";
        case Prompt::Purpose::chat: return "Say: ";
        case Prompt::Purpose::join: return "Code of the game to join: ";
        case Prompt::Purpose::watch: return "Code of the game to watch: ";
        case Prompt::Purpose::pace: return "Minutes+increment, such as 5+3: ";
        case Prompt::Purpose::command: break;
    }
    return ":";
}

std::vector<Hint> key_hints(const Model& model) {
    return std::visit(
        Overloaded{
            [&](std::monostate) { return screen_hints(model); },
            [](const Confirmation&) { return Hints{hint(key('y'), "yes"), hint(key('n'), "no")}; },
            [](const PromotionChoice&) {
                return Hints{{"Arrows", "choose"}, hint(Key::enter, "promote"), hint(Key::escape, "cancel")};
            },
            [](const Form&) {
                return Hints{hint(Key::enter, "next"), {"Up Down", "choose"}, hint(Key::escape, "cancel")};
            },
            [](const Help&) { return Hints{{"Arrows", "scroll"}, hint(Key::escape, "close")}; },
        },
        model.dialog);
}

}  // namespace chess::client
