#include "client/screens/puzzles/puzzle_text.hpp"

#include <fmt/format.h>

#include "client/model/wording/game_text.hpp"
#include "client/model/wording/ratings_text.hpp"
#include "client/model/wording/time_text.hpp"
#include "common/base/text.hpp"
#include "common/notation/san.hpp"

namespace chess::client {

std::string theme_text(std::string_view theme) {
    std::string words;
    for (char before = ' '; const char letter : theme) {
        const bool is_digit = letter >= '0' && letter <= '9';
        if (text::is_lower(before) && (text::is_upper(letter) || is_digit)) words += ' ';
        words += text::to_lower(letter);
        before = letter;
    }
    return words;
}

std::string origin_text(const proto::PuzzleView& puzzle) {
    switch (puzzle.origin) {
        case proto::PuzzleOrigin::own_game: return "From your game" + (puzzle.game ? " " + puzzle.game->str() : "");
        case proto::PuzzleOrigin::engine_games: return "Mined from engine games";
        case proto::PuzzleOrigin::imported: break;
    }
    return "Imported puzzle " + puzzle.id;
}

std::string task_text(const PuzzleBoard& board) {
    const proto::PuzzleView& puzzle = board.puzzle();
    if (puzzle.is_over) return puzzle.is_failed ? "That is the solution." : "Solved!";
    return fmt::format("Find {}'s {} move.", title_of(puzzle.color), board.line().ply() > 1 ? "next" : "best");
}

std::vector<std::string> puzzle_facts(const proto::PuzzleView& puzzle) {
    std::vector<std::string> facts;
    if (puzzle.rating) {
        const bool is_estimated = puzzle.origin != proto::PuzzleOrigin::imported;
        facts.push_back(fmt::format("Rated {}{}", *puzzle.rating, is_estimated ? " (estimated)" : ""));
    }
    std::vector<std::string> themes;
    themes.reserve(puzzle.themes.size());
    for (const std::string& theme : puzzle.themes) themes.push_back(theme_text(theme));
    if (!themes.empty()) facts.push_back(text::capitalized(fmt::format("{}", fmt::join(themes, ", "))));
    if (puzzle.due_again) facts.push_back("It comes back in " + span_text(*puzzle.due_again));
    return facts;
}

std::string puzzle_rating_text(const proto::ShownRating& before, const proto::ShownRating& now) {
    const std::int64_t change = std::int64_t{now.value} - before.value;
    return "Your rating: " + rating_text(now) + (change != 0 ? fmt::format(" ({:+})", change) : "");
}

std::string puzzle_move_text(const Game& line, int ply) {
    const Position before = line.position_at(ply);
    const Move move = line.history().at(static_cast<std::size_t>(ply)).move();
    return fmt::format("{} plays {}: {}.", title_of(before.turn()), to_san(before, move), move_in_words(before, move));
}

}  // namespace chess::client
