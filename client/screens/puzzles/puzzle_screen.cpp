#include "client/screens/puzzles/puzzle_screen.hpp"

#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"
#include "client/screens/puzzles/puzzle_text.hpp"
#include "client/screens/puzzles/puzzle_view.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"
#include "common/notation/uci.hpp"

namespace chess::client {
namespace {

/// A second request would be taken for a position, or a puzzle, that the player has not seen.
bool awaits_puzzle_reply(const Context& context) {
    return context.session().requests().has_any_of<proto::NextPuzzle, proto::PuzzleMove, proto::PuzzleHelp>();
}

}  // namespace

void PuzzleScreen::add_commands(CommandTable& commands) {
    const auto asking = [](bool solution) { return [=](PuzzleScreen& screen) { screen.ask_for_help(solution); }; };
    commands.add<PuzzleScreen>("in a puzzle", {
                                                  {"hint", {key('H')}, "Show the piece to move", asking(false)},
                                                  {"solution", {key('S')}, "Show the solution", asking(true)},
                                                  {"next", {key('>')}, "Go on to the next puzzle", &PuzzleScreen::next},
                                              });
    // Without this, a move such as g4, typed with no colon, would leave the puzzle for a game against the computer.
    const auto refuse = [](PuzzleScreen& screen) { screen.context().warn("Finish the puzzle first."); };
    commands.add<PuzzleScreen>("in a puzzle", {{"play-on", {key('g')}, "Not until the puzzle is over", refuse}},
                               [](const PuzzleScreen& screen) { return !screen.is_over(); });
    commands.add<PuzzleScreen>("after a puzzle",
                               {{"", {Key::enter, key(' ')}, "Go on to the next puzzle", &PuzzleScreen::next}},
                               &PuzzleScreen::is_over);
}

void PuzzleScreen::open(Context& context, const proto::NextPuzzle& wish) {
    if (awaits_puzzle_reply(context)) return;
    const auto on_reply = [&context, wish, asked_from = &context.screens().top()](const proto::PuzzleReply& reply) {
        if (&context.screens().top() != asked_from) return;  // The player has left, or a game has begun.
        if (!reply.puzzle) return context.warn(wish.only_due ? "No puzzle is due now." : "No such puzzle is left.");
        auto board = PuzzleBoard::of(*reply.puzzle);
        if (!board) return context.warn(board.error());
        context.cover_with<PuzzleScreen>(wish, *std::move(board), reply.rating);
    };
    context.send(wish, {on_reply});
}

PuzzleScreen::PuzzleScreen(Context& context, proto::NextPuzzle wish, PuzzleBoard board, proto::ShownRating rating)
    : BoardScreen(context), wish_(std::move(wish)), board_(std::move(board)), rating_before_(rating), rating_(rating) {
    const Position position = board_.present_position();
    narrate(origin_text(board_.puzzle()) + ". Type a move, board, hint, solution, next or leave.");
    if (position.variant() != Variant::standard) narrate(position.variant().title() + ".");
    narrate(puzzle_move_text(board_.line(), 0));
    const std::string pieces = pieces_report(position);
    for (const std::string_view line : text::split(pieces, "\n")) narrate(std::string(line));
    narrate(task_text(board_));
}

Frame PuzzleScreen::draw(Canvas& canvas, const Appearance& look) const {
    const Layout layout = layout_for(canvas.size(), look, board_.line().position().variant());
    draw_puzzle(canvas, layout, look, board_, puzzle_rating_text(rating_before_, rating_));
    return {layout.footer, layout.board};
}

KeyHints PuzzleScreen::hints() const {
    if (is_over()) return {{Key::enter, "next"}, {"Arrows", "step"}, {'q', "leave"}, {'?', "keys"}, {'g', "play on"}};
    KeyHints keys{{'?', "keys"},
                  {'H', "hint"},
                  {'S', "solution"},
                  {'q', "leave"},
                  {Key::enter, board_.hand() ? "put down" : "pick up"},
                  {':', "type a move"},
                  {'>', "skip"}};
    if (board_.line().position().variant().traits().pockets) keys.insert(keys.begin() + 3, KeyHint('i', "pocket"));
    return keys;
}

void PuzzleScreen::on_tick() {
    if (answer_due_ && context().now() >= *answer_due_) go_to_end(1);
}

void PuzzleScreen::on_typed(const std::string& line) {
    if (may_touch()) submit(read_move(board_.present_position(), line));
}

void PuzzleScreen::on_link(LinkChange change) {
    // The server's open puzzle went with the connection.
    if (change != LinkChange::welcomed || is_over()) return;
    if (!is_showing()) return context().screens().close(*this);
    context().say("The connection is back, and the puzzle begins anew.");
    next();
}

void PuzzleScreen::look_at(const Ply& move_in_list) {
    show(move_in_list.count);
}

void PuzzleScreen::cancel() {
    if (!board_.hand()) return context().leave();
    board_.set_hand({});
}

bool PuzzleScreen::may_touch() {
    if (is_over()) return context().check(fmt::format("The puzzle is over. For another: {}", context().way_to("next")));
    if (!board_.shows_present()) go_to_end(1);
    return !awaits_puzzle_reply(context());
}

void PuzzleScreen::attempt(const MoveRequest& request) {
    submit(resolve(board_.present_position(), request));
}

void PuzzleScreen::show(int ply) {
    answer_due_.reset();
    board_.look_at(ply);
    narrate(board_.shown_ply() > 0 ? puzzle_move_text(board_.line(), board_.shown_ply() - 1) : "The start.");
}

void PuzzleScreen::submit(const MoveResult& move) {
    if (!move) return context().warn(move.error().message);
    const Position position = board_.present_position();
    board_.set_hand({});
    const auto on_reply = [this, san = to_san(position, *move)](const proto::PuzzleReply& reply) {
        on_judged(reply, san);
    };
    context().send(proto::PuzzleMove{to_uci(*move, position.variant())}, {life_.guard(on_reply)});
}

void PuzzleScreen::ask_for_help(bool solution) {
    if (!may_touch()) return;
    context().send(proto::PuzzleHelp{solution},
                   {life_.guard([this](const proto::PuzzleReply& reply) { on_helped(reply); })});
}

bool PuzzleScreen::follow(const proto::PuzzleReply& reply) {
    if (!reply.puzzle || !board_.follow(*reply.puzzle)) return context().check("The server's puzzle cannot be read.");
    rating_ = reply.rating;
    return true;
}

void PuzzleScreen::on_judged(const proto::PuzzleReply& reply, const std::string& san) {
    const int ply = board_.line().ply();
    if (!follow(reply)) return;
    if (reply.was_right != true) return context().warn(san + " is not it. Try again.");
    if (context().is_text_mode()) {
        narrate(san + " is right.");
        return narrate_from(ply + 1);
    }
    context().say(san + " is right.");
    if (is_over()) return;
    board_.look_at(ply + 1);
    answer_due_ = context().now() + answer_delay;
}

void PuzzleScreen::on_helped(const proto::PuzzleReply& reply) {
    const int ply = board_.line().ply();
    if (!follow(reply)) return;
    if (is_over()) {
        board_.look_at(ply + 1);
        return narrate_from(ply);
    }
    const auto square = Square::parse(reply.hint.value_or(""));
    if (!square) return;
    board_.set_hint(*square);
    board_.set_cursor(*square);
    const Piece* piece = board_.piece_at(*square);
    context().say(piece != nullptr ? fmt::format("Move the {} on {}.", piece->name(), square->name())
                                   : fmt::format("Drop a piece on {}.", square->name()));
}

void PuzzleScreen::narrate_from(int ply) {
    for (; ply < board_.line().ply(); ++ply) narrate(puzzle_move_text(board_.line(), ply));
    narrate(task_text(board_));
    if (!is_over()) return;
    for (const std::string& fact : puzzle_facts(board_.puzzle())) narrate(fact + ".");
    narrate(puzzle_rating_text(rating_before_, rating_) + ". Type next or leave.");
}

void PuzzleScreen::narrate(std::string line) {
    if (context().is_text_mode()) news_.push_back(std::move(line));
}

}  // namespace chess::client
