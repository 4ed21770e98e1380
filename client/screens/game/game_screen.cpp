#include "client/screens/game/game_screen.hpp"

#include <string_view>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/model/wording/variant_text.hpp"
#include "client/screens/game/game_alerts.hpp"
#include "client/screens/game/invitation.hpp"
#include "client/screens/game/panel_view.hpp"
#include "client/widgets/game/board_view.hpp"
#include "common/notation/san.hpp"

namespace chess::client {

Frame GameScreen::draw(Canvas& canvas, const Appearance& look) const {
    const Layout layout = layout_for(canvas.size(), look, open_.game().variant());
    BoardScene scene = scene_of(open_.shown_position(), open_, open_.shown_move());
    if (arrows_step()) scene.hide_cursor();
    if (!open_.is_looking_back()) {
        if (const auto& advice = open_.advice()) scene.premove = squares_of(advice->move);
        if (const auto& premove = open_.premove()) scene.premove = premove->squares;
        add_hand(scene, open_);
    }
    BoardView(scene, layout, look).draw(canvas);
    const PanelView panel(context(), open_, openings_, look);
    if (layout.panel) panel.draw(canvas, *layout.panel);
    if (layout.player_bar) panel.draw_bar(canvas, *layout.player_bar);
    // Any message or alert is drawn over it.
    if (layout.footer.message.y != layout.footer.status.y)
        canvas.write(layout.footer.message, {{analysis_offer(context(), open_), {}}});
    draw_status(canvas, layout);
    return {layout.footer, layout.board, layout.panel ? chosen_game() : std::nullopt};
}

void GameScreen::draw_status(Canvas& canvas, const Layout& layout) const {
    // An invitation takes a row for each way in.
    const auto ways = std::ssize(invitation_to(open_.game(), context().session()).ways());
    const Rect row = layout.footer.status.row(ways > 1 ? 1 - static_cast<int>(ways) : 0);
    canvas.fill(row, ' ');
    const bool offline = context().session().is_offline();
    const Line turn{{turn_text(open_, offline), {.bold = open_.may_move() || open_.game().is_finished()}}};
    const Line detail{{arrows_step() ? fmt::format("ply {} of {}", open_.shown_ply(), open_.game().game().ply())
                                     : cursor_text(open_, open_.shown_position()),
                       {}}};
    canvas.write(row, turn);
    if (width_of(turn) + 1 + width_of(detail) <= row.width) canvas.write(row, detail, Align::right);
    if (const auto lines = summary_lines(open_, offline); !layout.panel && !lines.empty())
        draw_message(canvas, row, fmt::format("{}. {}", open_.game().verdict(), fmt::join(lines, ". ")), {});
}

bool GameScreen::has_link() const {
    return !invitation_to(open_.game(), context().session()).link.empty();
}

KeyHints GameScreen::hints() const {
    KeyHints hints{{'?', "keys"}};
    const auto add_if = [&](bool applies, std::initializer_list<KeyHint> more) {
        if (applies) hints.insert(hints.end(), more);
    };
    const bool offline = context().session().is_offline();
    const Variant& variant = open_.game().variant();
    const bool is_over = open_.game().is_finished();
    const bool is_in_the_past = open_.is_looking_back() && !is_over;
    const bool free_to_act = !is_in_the_past && !open_.hand();
    const bool may_play = free_to_act && open_.is_playing();
    const bool under_way = may_play && !open_.may_abort();
    const bool in_tournament = open_.game().tournament().has_value();
    const bool leads_back = is_over && in_tournament && open_.own_color();
    add_if(leads_back, {{'q', "tournament"}});
    add_if(open_.may_go_berserk(), {{'z', "berserk"}});
    add_if(open_.game().is_correspondence() && !open_.may_move() && context().games().next_slow_game(),
           {{'>', "next game"}});
    add_if(has_link(), {{'#', "QR code"}});
    add_if(is_in_the_past, {{Key::end, "present"}, {',', "back"}, {'.', "forward"}});
    add_if(open_.hand().has_value(), {{Key::enter, "put down"}, {Key::tab, "next target"}, {Key::escape, "let go"}});
    add_if(may_play, {{Key::enter, open_.may_move() ? "pick up" : "premove"}, {':', "type"}});
    add_if(open_.is_playing() && !is_in_the_past && variant.traits().pockets, {{'i', "pocket"}});
    add_if(variant != Variant::standard, {{'v', "rules"}});
    add_if(free_to_act && open_.may_abort(), {{'a', "abort"}});
    add_if(free_to_act && offline && open_.may_move() && variant.pieces().find_symbol('H') == nullptr, {{'H', "hint"}});
    add_if(under_way && !offline, {{'d', "draw"}});
    add_if((offline ? may_play && open_.shown_ply() > 0 : under_way) && !open_.game().state().rated && !in_tournament,
           {{'t', "takeback"}});
    add_if(under_way, {{'r', "resign"}});
    const bool has_own_machine = context().features().has_own_machine;
    add_if(!analysis_offer(context(), open_).empty(), {{'A', "analyse"}});
    add_if(is_over, {{"Left Right", "step"}});
    add_if(open_.may_offer_rematch(), {{'m', "rematch"}});
    add_if(open_.may_offer_rematch() && !offline, {{'p', "new opponent"}});
    add_if(!is_over && !open_.own_color() && has_own_machine, {{'e', "engine"}});
    add_if(!leads_back, {{'q', "leave"}});
    add_if(!is_over && in_tournament, {{'T', "standings"}});
    add_if(free_to_act && !is_over && open_.shown_ply() > 0, {{',', "back"}});
    add_if(is_over, {{'S', has_own_machine ? "save" : "PGN"}});
    add_if(free_to_act && !offline, {{'c', "chat"}});
    add_if(free_to_act, {{'f', "flip"}, {'s', "settings"}});
    return hints;
}

std::vector<Alert> GameScreen::alerts() const {
    std::vector<Alert> alerts = is_showing() ? game_alerts(context(), open_) : offer_alerts(context(), open_);
    if (moves_.is_retrying())
        alerts.insert(alerts.begin(), {"The server cannot take your move just now. Sending it again..."});
    return alerts;
}

std::vector<std::string> GameScreen::take_news() {
    std::vector<std::string> news = narrator_.take_news();
    const std::string offer = context().is_scripted() ? "" : analysis_offer(context(), open_);
    if (!offer.empty() && !std::exchange(has_offered_analysis_, true)) news.push_back("Typing " + offer);
    return news;
}

std::string GameScreen::reminder() const {
    return context().is_playing() && !context().session().is_offline() ? turn_text(open_, false) : "";
}

std::optional<Instant> GameScreen::next_tick() const {
    return next_tick_of(open_, context().now());
}

void GameScreen::on_event(const proto::Notice& event) {
    follower_.on_event(event);
    openings_.take_state();
}

void GameScreen::on_link(LinkChange change) {
    if (change == LinkChange::welcomed) follower_.on_welcomed();
}

void GameScreen::ask_for_advice() {
    if (!context().check_engine_is_fair()) return;
    if (!open_.may_move()) return context().warn("A hint is for your turn.");
    open_.return_to_present();
    open_.set_advice(OpenGame::Advice());
    context().say("Thinking...");
}

std::optional<EngineQuery> GameScreen::query() const {
    if (const auto& advice = open_.advice(); !advice || advice->move) return std::nullopt;
    return EngineQuery{open_.game().game(), open_.code().str(), EngineQuery::Purpose::hint};
}

void GameScreen::on_evaluation(const Evaluation& evaluation, bool is_final) {
    const Position& position = open_.game().game().position();
    for (const Move move : moves_of(evaluation, position, is_final ? 1 : 0)) {
        open_.set_advice(OpenGame::Advice{move});
        context().say("Try " + to_san(position, move) + ".");
    }
}

std::string GameScreen::question_before(Leaving leaving) const {
    const bool can_wait = context().session().is_offline() || open_.game().is_correspondence();
    if (!open_.is_playing() || (can_wait && !open_.pending())) return "";
    const std::string_view unsent = open_.pending() ? " Your last move has not reached the server." : "";
    const std::string_view clock = open_.game().time_control() ? ", and the clocks go on" : "";
    const std::string way_back = leaving == Leaving::program
                                     ? "start chess-client again under the same name"
                                     : "choose it on the home screen, or type join " + open_.code().str();
    return fmt::format("Leave this game?{} That does not resign it{}. To return, {}.", unsent, clock, way_back);
}

void GameScreen::go_to_end(int direction) {
    if (direction < 0) return look_at({0});
    open_.return_to_present();
}

void GameScreen::look_at(const Ply& move_in_list) {
    open_.look_at(move_in_list.count);
    openings_.look_back();
    if (!context().is_text_mode()) return;
    const auto move = open_.shown_move();
    if (!move) return context().say("The starting position.");
    const int shown = open_.shown_ply();
    const std::string opening = openings_.name_at(shown);
    context().say(fmt::format("After ply {}: {}.{}", shown,
                              move_in_words(open_.game().game().position_at(shown - 1), move->move()),
                              opening.empty() ? "" : " Opening: " + opening + "."));
}

void GameScreen::cancel() {
    if (open_.is_looking_back()) return open_.return_to_present();
    open_.set_hand({});
    open_.set_premove({});
}

bool GameScreen::may_touch() {
    if (!open_.is_looking_back()) return moves_.check_is_playing();
    open_.return_to_present();
    return false;
}

void GameScreen::on_touched_nothing(Square square, const Piece* piece) {
    if (!open_.premove()) return BoardScreen::on_touched_nothing(square, piece);
    open_.set_premove({});
}

}  // namespace chess::client
