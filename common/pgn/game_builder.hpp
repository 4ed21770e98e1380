#pragma once

#include "common/pgn/token_parsing.hpp"

namespace chess::pgn {

/// A mistake in a game, and the line of the file that it is on.
struct Flaw {
    std::int64_t line = 0;
    std::string message;
    bool is_fatal = false;  ///< The main line stops short. Otherwise only a variation or a comment does.
};

/// A game as it was read.
struct Entry {
    Record record;
    Position final_position;
    int plies = 0;
    std::optional<Flaw> flaw;  ///< The first of the worst kind.
    bool omits_text = false;   ///< Something that is no mistake has no place in the record, such as a line after '%'.

    // Where its text is in the stream.
    std::int64_t line = 1;
    std::int64_t begin = 0;
    std::int64_t end = 0;
};

/// Builds one game from its movetext. After a bad move it passes over the rest of that line of play.
class GameBuilder {
public:
    static constexpr std::size_t deepest_nesting = 64;
    static constexpr std::size_t most_moves = 100'000;  ///< With variations.
    static constexpr std::size_t most_comment_bytes = std::size_t{4} << 20U;
    static constexpr std::size_t most_nags = 16;  ///< On one move.

    /// The letters must outlive it.
    GameBuilder(Tags tags, std::int64_t line, const PieceLetters& letters);

    /// What follows is on this line of the file.
    void at_line(std::int64_t line) { line_ = line; }

    void add_move(std::string_view move);
    void add_nag(Nag nag);
    void add_comment(std::string_view raw);
    void open_variation();
    void close_variation();
    void note_flaw(std::string message, bool is_fatal);

    bool is_in_variation() const { return lines_.size() > 1 || passed_over_ > 0; }
    bool has_failed() const { return entry_.flaw && entry_.flaw->is_fatal; }
    bool has_foreign_letter() const { return has_foreign_letter_; }
    Color turn() const { return lines_.back().position.turn(); }
    int plies() const { return entry_.plies; }

    Entry finish() &&;

private:
    /// A line of play that is being read: where it has got to, and how to step back for a variation.
    struct Line {
        MoveTree::Id last = MoveTree::root;
        Position position;
        std::optional<MoveCommand> undo;  ///< Of the last move, unless that was a pass.
        PositionState before;
        bool has_moved = false;
        bool is_broken = false;
        MoveTree::Id first = MoveTree::root;
        MoveTree::Id closed = MoveTree::root;  ///< The first move of the variation that has just ended, if one has.

        // These await a variation's first move.
        std::string preface;
        std::vector<Nag> nags;
    };

    bool is_passing_over() const { return lines_.back().is_broken || passed_over_ > 0; }
    void break_line(std::string message);
    std::string& open_comment();

    /// Takes the game for Chess960 after all, if the move is a castling that its FEN allows only there.
    bool turn_to_chess960(std::string_view move);

    const PieceLetters& letters_;
    Entry entry_;
    std::vector<Line> lines_;       ///< The main line, and the variations that are open.
    std::int64_t passed_over_ = 0;  ///< Open variations that are not being read.
    std::size_t comment_bytes_ = 0;
    std::int64_t line_;
    bool has_start_ = true;
    bool may_be_chess960_ = true;
    bool has_foreign_letter_ = false;
};

}  // namespace chess::pgn
