#include "client/controller/board_mode.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "client/controller/errands.hpp"
#include "client/controller/etiquette.hpp"
#include "client/controller/mover.hpp"
#include "client/controller/offline.hpp"
#include "client/model/words.hpp"

namespace chess::client {

void BoardMode::on_action(Action action) {
    switch (action) {
        case Action::hint: ask_for_advice(); break;
        case Action::engine:
        case Action::analyse: ask_to_study(action); break;
        case Action::play_on:
            if (may_use_engine()) play_on_from(context(), table_.shown_position());
            break;
        case Action::cancel: cancel(); break;
        case Action::chat: model().prompt = {.purpose = Prompt::Purpose::chat}; break;
        case Action::play:
            if (table_.may_offer_rematch()) {  // A new opponent, for the same kind of game.
                model().pace = table_.game().time_control();
                model().variant = table_.game().state().variant;
            }
            SurfaceMode::on_action(action);
            break;
        case Action::back: look_at({table_.shown_ply() - 1}); break;
        case Action::forward: look_at({table_.shown_ply() + 1}); break;
        case Action::start: look_at({0}); break;
        case Action::present: table_.return_to_present(); break;
        case Action::board: context().say(model().text_mode ? board_report(table_) : pieces_report(table_)); break;
        case Action::pieces: context().say(pieces_report(table_)); break;
        case Action::clocks: context().say(clocks_report(table_, context().now())); break;
        case Action::moves: context().say(moves_report(table_)); break;
        case Action::draw:
        case Action::takeback:
        case Action::accept:
        case Action::decline:
        case Action::abort:
        case Action::resign:
        case Action::claim_win:
        case Action::claim_draw:
        case Action::rematch: Etiquette(context(), table_).begin(action); break;
        case Action::leave:
        case Action::quit: ask_to_leave(action); break;
        default: SurfaceMode::on_action(action);
    }
}

void BoardMode::on_confirmed(Action action) {
    switch (action) {
        case Action::leave: leave_table(context()); break;
        case Action::quit: SurfaceMode::on_action(action); break;
        default: Etiquette(context(), table_).carry_out(action);
    }
}

void BoardMode::on_typed(const std::string& move) {
    Mover(context(), table_).type(move);
}

bool BoardMode::may_touch() {
    if (!table_.is_looking_back()) return Mover(context(), table_).check_is_playing();
    table_.return_to_present();
    return false;
}

void BoardMode::on_touched_nothing(Square square, const Piece* piece) {
    table_.premove() ? table_.set_premove({}) : SurfaceMode::on_touched_nothing(square, piece);
}

void BoardMode::attempt(const MoveRequest& request) {
    Mover(context(), table_).attempt(request);
}

bool BoardMode::may_use_engine() {
    const bool is_fair = model().is_offline() || !table_.own_color() || table_.game().is_finished();
    if (!is_fair) context().warn("No engine helps in your own online game. It can once the game is over.");
    return is_fair;
}

void BoardMode::ask_for_advice() {
    if (!may_use_engine()) return;
    if (!table_.may_move()) return context().warn("A hint is for your turn.");
    table_.return_to_present();
    table_.set_advice(Table::Advice());
    context().say("Thinking...");
}

void BoardMode::ask_to_study(Action action) {
    if (may_use_engine() && !context().awaits_reply_to<proto::GetPgn>() &&
        context().send(proto::GetPgn{table_.game().code()}))
        context().study_request() = action;
}

void BoardMode::cancel() {
    if (table_.is_looking_back()) return table_.return_to_present();
    table_.set_hand({});
    table_.set_premove({});
}

void BoardMode::look_at(const Ply& move_in_list) {
    table_.look_at(move_in_list.count);
    if (!model().text_mode) return;
    const auto move = table_.shown_move();
    const int shown = table_.shown_ply();
    context().say(move ? fmt::format("After ply {}: {}.", shown,
                                     move_in_words(table_.game().game().position_at(shown - 1), *move))
                       : "The starting position.");
}

void BoardMode::ask_to_leave(Action action) {
    if (!table_.is_playing() || (model().is_offline() && !table_.pending())) return on_confirmed(action);
    const std::string_view unsent = table_.pending() ? " Your last move has not reached the server." : "";
    const std::string_view clock = table_.game().time_control() ? ", and the clocks go on" : "";
    const std::string way_back = action == Action::quit
                                     ? "start chess-client again under the same name"
                                     : "choose it on the home screen, or type join " + table_.game().code().str();
    model().dialog = Confirmation{
        action, fmt::format("Leave this game?{} That does not resign it{}. To return, {}.", unsent, clock, way_back)};
}

}  // namespace chess::client
