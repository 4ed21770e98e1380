#include "client/screens/review/retry/retry_screen.hpp"

#include <memory>
#include <utility>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/variant_text.hpp"
#include "client/screens/review/retry/retry.hpp"
#include "client/screens/review/review_screen.hpp"
#include "client/screens/review/review_text.hpp"
#include "client/widgets/game/board_view.hpp"
#include "common/notation/san.hpp"
#include "common/notation/typed_move.hpp"

namespace chess::client {
namespace {

std::string task_text(const Retry& retry) {
    const Position position = retry.present_position();
    return fmt::format("{}{} was played. Find a better move for {}.",
                       numbered(position, to_san(position, retry.exercise().played)), sign_of(retry.exercise().mark),
                       title_of(position.turn()));
}

/// What has come of the player's last move, or of asking for the answer.
std::string outcome_text(const Retry& retry) {
    const Position position = retry.present_position();
    const Evaluation& best = retry.exercise().best;
    if (retry.stage() == Retry::Stage::shown)
        return best.line.empty() ? "Thinking..." : "The engine's line: " + line_text(best, position);
    const auto& attempt = retry.attempt();
    if (!attempt) return "";
    if (retry.stage() == Retry::Stage::judging) return "Checking " + to_san(position, attempt->move) + "...";
    const std::string tried =
        to_san(position, attempt->move) + (attempt->score ? " (" + attempt->score->text() + ")" : "");
    if (retry.stage() == Retry::Stage::looking) return "There is better than " + tried + ". Try again.";
    return fmt::format("Yes, {} is good. The engine's line: {}", tried, line_text(best, position));
}

/// Lies over a review, and shows nothing of it that would give a move away.
class RetryScreen final : public BoardScreen {
public:
    RetryScreen(Context& context, std::vector<Exercise> exercises, std::unique_ptr<MoveJudge> judge, std::string game)
        : BoardScreen(context), retry_(std::move(exercises), std::move(judge), std::move(game)) {}

    bool is_settled() const { return retry_.is_settled(); }
    void show() { retry_.show(); }

    void go_on() {
        if (retry_.go(1)) return;
        context().say(fmt::format("That was the last mistake. You found {} of {}.", retry_.found(), retry_.count()));
        context().screens().close(*this);
    }

private:
    std::string heading() const { return fmt::format("Mistake {} of {}", retry_.index() + 1, retry_.count()); }

    Frame draw(Canvas& canvas, const Appearance& look) const override {
        const Position before = retry_.present_position();
        const auto move = retry_.move_on_board();
        const Layout layout = layout_for(canvas.size(), look, before.variant());
        BoardScene scene =
            scene_of(shown_position(), retry_, move ? as_played(before, *move) : retry_.exercise().last_move);
        if (retry_.stage() != Retry::Stage::looking) scene.hide_cursor();
        add_hand(scene, retry_);
        BoardView(scene, layout, look).draw(canvas);
        const std::string outcome = outcome_text(retry_);
        if (layout.panel) draw_panel(canvas, *layout.panel, look);
        if (layout.player_bar) canvas.write(*layout.player_bar, {{outcome.empty() ? task_text(retry_) : outcome, {}}});
        canvas.write(layout.footer.status, {{heading(), strong}});
        return {layout.footer, layout.board};
    }

    void draw_panel(Canvas& canvas, Rect area, const Appearance& look) const {
        int row = 0;
        const auto add = [&](const std::string& paragraph, const Style& style) {
            for (const std::string& line : wrap(paragraph, area.width)) {
                if (row < area.height) canvas.write(area.row(row++), {{line, style}});
            }
            ++row;
        };
        canvas.write(area.row(0), {{fmt::format("{} found", retry_.found()), faint}}, Align::right);
        add("Try again", strong);
        add(task_text(retry_), {});
        add(outcome_text(retry_), retry_.stage() == Retry::Stage::solved ? look.palette().highlight : strong);
    }

    KeyHints hints() const override {
        if (is_settled()) return {{Key::enter, "next"}, {'q', "back to the game"}, {'?', "keys"}};
        return {{Key::enter, retry_.hand() ? "put down" : "pick up"},
                {'H', "show"},
                {']', "skip"},
                {':', "type"},
                {'q', "back to the game"},
                {'?', "keys"}};
    }

    std::vector<std::string> describe() const override {
        return {fmt::format("{}. {} Type a move, board, show, skip or leave.", heading(), task_text(retry_)),
                fmt::format("{}", fmt::join(extras_report(retry_.present_position()), " ")),
                outcome_text(retry_) + (is_settled() ? ". Type skip for the next." : "")};
    }

    Position shown_position() const override {
        const auto move = retry_.move_on_board();
        return move ? after(retry_.present_position(), *move) : retry_.present_position();
    }

    void on_typed(const std::string& line) override {
        if (may_touch()) make(read_move(retry_.present_position(), line));
    }
    void on_event(const proto::Notice& event) override {
        if (context().ends_help(event)) context().screens().close(*this);
    }
    std::optional<EngineQuery> query() const override {
        return context().features().has_own_machine ? retry_.query() : std::nullopt;
    }
    void on_evaluation(const Evaluation& evaluation, bool is_final) override {
        if (is_final) retry_.take(evaluation);
    }
    void on_engine_failure() override { context().screens().close(*this); }

    InteractiveBoard& board() override { return retry_; }
    bool arrows_step() const override { return is_settled(); }
    void step(int direction) override { retry_.go(direction); }
    void go_to_end(int direction) override {
        while (retry_.go(direction)) {
        }
    }
    void look_at(const Ply& /*move_in_list*/) override {}
    void attempt(const MoveRequest& request) override { make(resolve(retry_.present_position(), request)); }

    void cancel() override {
        if (!retry_.hand()) return context().leave();
        retry_.set_hand({});
    }

    bool may_touch() override {
        if (retry_.stage() == Retry::Stage::looking) return true;
        return context().check(is_settled() ? fmt::format("This one is done. {} goes on.", context().way_to("skip"))
                                            : "Your move is being checked.");
    }

    void make(const MoveResult& move) {
        if (!move) return context().warn(move.error().message);
        // A file's mark may be on a move that this engine would play itself.
        const std::vector<Move> best = moves_of(retry_.exercise().best, retry_.present_position(), 1);
        if (*move == retry_.exercise().played && best != std::vector{*move})
            return context().warn("That is the move of the game. Find another.");
        retry_.try_move(*move);
    }

    Retry retry_;
};

std::vector<Exercise> exercises_in(const Review& review, std::optional<Color> side) {
    const pgn::MoveTree& tree = review.tree();
    const auto& analysis = review.analysis();
    std::vector<Exercise> exercises;
    PlayedLine line(tree.start());
    std::optional<MoveCommand> last_move;
    for (const Review::Id id : main_line_of(tree)) {
        const pgn::Step move = tree[id].step;
        if (const auto found = review.mistakes().find(id);
            move && found != review.mistakes().end() && (!side || found->second.by == side)) {
            const std::size_t ply = found->second.ply;
            const bool is_analysed = analysis && ply < analysis->evaluations().size();
            exercises.push_back({line, ply, last_move, *move, found->second.mark,
                                 is_analysed ? analysis->evaluations()[ply] : Evaluation()});
        }
        last_move = move ? std::optional(as_played(line.position(), *move)) : std::nullopt;
        line.play(move);
    }
    return exercises;
}

void start_retry(ReviewScreen& screen) {
    Context& context = screen.context();
    if (!context.check_engine_is_fair() || !context.check_no_clock_runs()) return;
    const Review& review = screen.review();
    std::vector<Exercise> exercises = exercises_in(review, screen.analyst().side());
    if (exercises.empty()) {
        return context.say(review.analysis()
                               ? "There is no mistake to try again."
                               : fmt::format("No mistake is marked. {} analyses the game.", context.way_to("analyse")));
    }
    std::unique_ptr<MoveJudge> judge;
    if (const auto game = screen.analyst().reported_game()) {
        judge = std::make_unique<ServerJudge>(context, *game);
    } else if (context.features().has_own_machine) {
        judge = std::make_unique<EngineJudge>(review.name());
    } else {
        return context.warn("Over ssh, that needs the server's report on one of its games.");
    }
    context.cover_with<RetryScreen>(std::move(exercises), std::move(judge), review.name());
}

}  // namespace

void add_retry_commands(CommandTable& commands) {
    commands.add<ReviewScreen>("in review", {{"retry", {key('r')}, "Try your mistakes again", start_retry}});
    constexpr std::string_view place = "while you try a mistake again";
    commands.add<RetryScreen>(place, {
                                         {"show", {key('H')}, "Show the engine's move", &RetryScreen::show},
                                         {"skip", {key(']')}, "Go on to the next mistake", &RetryScreen::go_on},
                                     });
    commands.add<RetryScreen>(place, {{"", {Key::enter, key(' ')}, "Go on, once it is done", &RetryScreen::go_on}},
                              &RetryScreen::is_settled);
}

}  // namespace chess::client
