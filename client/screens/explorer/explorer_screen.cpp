#include "client/screens/explorer/explorer_screen.hpp"

#include <algorithm>
#include <utility>

#include <fmt/format.h>

#include "client/core/stack/board_screen.hpp"
#include "client/screens/explorer/explorer_view.hpp"
#include "client/screens/explorer/own_games.hpp"
#include "common/chess/setup.hpp"
#include "common/notation/typed_move.hpp"

namespace chess::client {
namespace {

/// The moves that were played in a position, to be followed by key, by pointer or by typing them.
class ExplorerScreen final : public BoardScreen {
public:
    ExplorerScreen(Context& context, std::shared_ptr<GameCollection> collection, const Position& root)
        : BoardScreen(context), exploration_(std::move(collection), context.openings(), root) {}

    void move_row(int direction) {
        if (direction > 0 || exploration_.row() > 0)
            exploration_.set_row(direction > 0 ? exploration_.row() + 1 : exploration_.row() - 1);
    }

    /// Those with the typed move, or else those of the highlighted row.
    void list_games(const std::string& typed) {
        if (!typed.empty() && !highlight(typed)) return;
        GameSelection selection = exploration_.selection();
        if (selection.games.empty()) return context().warn("No game came here.");
        context().features().list_games(context(), std::move(selection));
    }

    void change_side() {
        const auto& entries = exploration_.collection().index().entries();
        if (!std::ranges::any_of(entries, [](const GameIndex::Entry& entry) { return entry.own_side.has_value(); }))
            return context().warn("That is for your own games against others: type explore mine.");
        const std::optional<Color> side = exploration_.side();
        if (side == Color::black) return exploration_.set_side(std::nullopt);
        exploration_.set_side(side ? Color::black : Color::white);
        exploration_.face(side ? Color::black : Color::white);
    }

    Position shown_position() const override { return exploration_.position(); }

private:
    Frame draw(Canvas& canvas, const Appearance& look) const override {
        return ExplorerView(exploration_, look).draw(canvas);
    }

    KeyHints hints() const override {
        KeyHints keys{{'?', "keys"},         {"Up Down", "choose"}, {Key::right, "follow"}, {Key::left, "back"},
                      {Key::enter, "games"}, {'q', "leave"},        {':', "type"},          {'f', "flip"}};
        const auto& entries = exploration_.collection().index().entries();
        if (!entries.empty() && entries.front().own_side) keys.insert(keys.begin() + 5, KeyHint('C', "colour"));
        return keys;
    }

    std::vector<std::string> describe() const override {
        const std::string introduction =
            fmt::format("Explorer: {}. Type a move, back, list, list MOVE or leave.", exploration_.title());
        if (is_busy()) return {introduction, "Indexing."};
        const Survey& survey = exploration_.survey();
        const std::string line = exploration_.line_text();
        std::string report = line.empty() ? "" : "After " + line + ". ";
        for (const std::string& part : {survey.opening, text::capitalized(progress_text(exploration_.collection()))})
            report += part.empty() ? "" : part + ". ";
        report += survey.all.games == 0 ? "No game came here." : fmt::format("Here: {}.", tally_text(survey.all));
        for (const Survey::Continuation& row : survey.moves)
            report += fmt::format(" {}: {}.", row.san, tally_text(row.results));
        return {introduction, report};
    }

    void on_typed(const std::string& line) override { follow(read_move(exploration_.position(), line)); }

    void on_event(const proto::Notice& event) override {
        // A game may begin while this is open, or lies behind another screen.
        if (context().ends_help(event)) context().screens().close(*this);
    }

    bool is_busy() const override { return exploration_.collection().is_indexing(); }

    InteractiveBoard& board() override { return exploration_; }
    bool arrows_step() const override { return true; }
    void attempt(const MoveRequest& request) override { follow(resolve(exploration_.position(), request)); }

    /// From the row of all games, forward is the most played move.
    void step(int direction) override {
        if (direction < 0) {
            exploration_.go_back();
        } else if (const auto& moves = exploration_.survey().moves; !moves.empty()) {
            follow(moves[std::max<std::size_t>(exploration_.row(), 1) - 1].move);
        }
    }

    void go_to_end(int direction) override {
        if (direction < 0 && exploration_.line().empty())
            return exploration_.restart_from(exploration_.position().variant().start());
        while (direction < 0 && exploration_.go_back()) exploration_.set_row(0);
        while (direction > 0 && !exploration_.survey().moves.empty()) {
            const Survey::Continuation& most_played = exploration_.survey().moves.front();
            if (most_played.results.games < 2 || !exploration_.follow(most_played.move)) break;
        }
    }

    void look_at(const Ply& row) override {
        exploration_.set_row(static_cast<std::size_t>(row.count));
        if (row.count == 0) return list_games("");
        step(1);
    }

    void cancel() override {
        if (exploration_.hand()) return exploration_.set_hand({});
        context().leave();
    }

    void follow(const MoveResult& move) {
        if (!move) return context().warn(move.error().message);
        if (!exploration_.follow(*move))
            context().warn(fmt::format("The explorer follows a game for {} moves.", MainLine::most_plies / 2));
    }

    /// Returns false, and tells the player, if no game has that move.
    bool highlight(const std::string& typed) {
        const MoveResult move = read_move(exploration_.position(), typed);
        if (!move) return context().check(move.error().message);
        const auto& moves = exploration_.survey().moves;
        const auto found = std::ranges::find(moves, *move, &Survey::Continuation::move);
        if (found == moves.end()) return context().check("No game has that move here.");
        exploration_.set_row(static_cast<std::size_t>(found - moves.begin()) + 1);
        return true;
    }

    Exploration exploration_;
};

/// The position on the board. In a list it is the start: of the highlighted game, if that is in a variant.
Position position_to_explore(const Screen& screen) {
    if (const auto* board = dynamic_cast<const BoardScreen*>(&screen)) return board->shown_position();
    const auto* list = dynamic_cast<const CollectionScreen*>(&screen);
    const auto game = list != nullptr ? list->highlighted() : std::nullopt;
    if (game && *game < list->collection()->index().lines().size()) {
        MainLine line = list->collection()->index().lines().at(*game);
        if (line.start.variant() != Variant::standard) return std::move(line.start);
    }
    return standard_start();
}

void explore(Context& context, const std::string& whose) {
    if (!whose.empty() && text::lowercase(whose) != "mine") return context.warn("Type it as: explore [mine]");
    if (!context.check(context.obstacle_to_help()) || !context.check_no_clock_runs()) return;
    const OpenGame* open = context.screens().open_game();
    if (!context.session().is_offline() && open != nullptr && open->is_playing())
        return context.warn("The explorer does not help in your own online game. It can once the game is over.");
    const CollectionScreen* list = whose.empty() ? CollectionScreen::topmost(context) : nullptr;
    if (auto collection = list != nullptr ? list->collection() : fetch_own_games(context))
        context.cover_with<ExplorerScreen>(std::move(collection), position_to_explore(context.screens().top()));
}

}  // namespace

void add_explorer(Features& features) {
    const auto moving = [](int direction) {
        return [direction](ExplorerScreen& screen) { screen.move_row(direction); };
    };
    features.commands.add_everywhere({{"explore [mine]", {key('X')}, "Explore the open file, or your games", explore}});
    features.commands.add<ExplorerScreen>(
        "in the explorer",
        {
            {"", {Key::up, key('k'), Key::back_tab}, "The move above", moving(-1)},
            {"", {Key::down, key('j'), Key::tab}, "The move below", moving(1)},
            {"list [MOVE]", {Key::enter, key(' ')}, "List those games", &ExplorerScreen::list_games},
            {"colour", {key('C')}, "Your games as White, as Black, or all", &ExplorerScreen::change_side},
        });
}

}  // namespace chess::client
