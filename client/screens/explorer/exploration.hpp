#pragma once

#include <memory>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/game_collection.hpp"
#include "client/model/games/interactive_board.hpp"

namespace chess::client {

/// How some games ended. Those without a result count only among `games`.
struct ResultTally {
    std::size_t games = 0;
    ByColor<std::size_t> wins{};
    std::size_t draws = 0;

    void add(std::string_view result);
    friend bool operator==(const ResultTally&, const ResultTally&) = default;
};

/// What was played in one position.
struct Survey {
    struct Continuation {
        Move move;
        std::string san;
        ResultTally results;
    };

    ResultTally all;                  ///< With the games that went no further.
    std::vector<Continuation> moves;  ///< The most played first.
    std::string opening;              ///< Empty if it has no name.
};

/// A walk through the games of a collection: the moves followed so far, and the highlighted one of those that can
/// follow.
class Exploration final : public InteractiveBoard {
public:
    /// The book must outlive it.
    Exploration(std::shared_ptr<GameCollection> collection, const OpeningBook& book, const Position& root);

    const GameCollection& collection() const { return *collection_; }
    const Position& position() const { return position_; }
    const std::vector<MoveCommand>& line() const { return line_; }

    Position present_position() const override { return position_; }
    std::optional<Color> own_color() const override { return position_.turn(); }
    std::vector<Move> moves_from(const Origin& origin) const override { return legal_moves_from(position_, origin); }

    /// Of the games that have been indexed so far. It is good until the next change here or there.
    const Survey& survey() const;

    /// Any legal move, whether or not a game has it. Returns false past the depth of the index.
    bool follow(Move move);

    /// Highlights the move that it takes back. Returns false at the root.
    bool go_back();
    void restart_from(const Position& root);

    /// Row 0 stands for all games in the position, and the moves follow it. A move stays highlighted when it changes
    /// rows.
    std::size_t row() const;
    void set_row(std::size_t row);
    const std::optional<Move>& highlighted() const { return highlighted_; }

    /// Keeps to the games in which the player had that colour.
    const std::optional<Color>& side() const { return side_; }
    void set_side(std::optional<Color> side);

    /// The games of the highlighted row.
    GameSelection selection() const;

    /// Such as "club.pgn" or "Your games, as White".
    std::string title() const;

    /// Such as "1. e4 c5 2. Nf3". Empty at the root.
    std::string line_text() const;

private:
    std::vector<PositionIndex::Visit> visits() const;
    std::string opening_text(const std::vector<PositionIndex::Visit>& visits) const;
    void on_moved(std::optional<Move> highlighted);

    std::shared_ptr<GameCollection> collection_;
    const OpeningBook& book_;
    Position root_;
    Position position_;
    std::vector<MoveCommand> line_;
    std::optional<Move> highlighted_;
    std::optional<Color> side_;

    mutable Survey survey_;
    /// The collection's counts of games and of replacements then. Nothing once the survey is of another position.
    mutable std::optional<std::pair<std::size_t, std::size_t>> surveyed_games_;
};

}  // namespace chess::client
