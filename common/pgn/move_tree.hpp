#pragma once

#include "common/chess/move_command.hpp"

namespace chess::pgn {

/// A numeric annotation glyph. The first six are the marks ! ? !! ?? !? and ?!.
enum class Nag : std::uint8_t { good = 1, mistake, brilliant, blunder, interesting, dubious };

/// As in print, such as "?!" or "+/-". Empty for one that has no usual sign.
std::string_view sign_of(Nag nag);

struct Sign {
    Nag nag;
    std::string_view text;
};

/// The longest with which the text starts.
std::optional<Sign> leading_sign(std::string_view text);

constexpr bool judges_the_move(Nag nag) {
    return nag >= Nag::good && nag <= Nag::dubious;
}

/// A move, or nothing for a null move, by which a side passes.
using Step = std::optional<Move>;

/// Unchecked, as `MoveCommand::execute` is. A side that is in check may not pass.
void play(Position& position, Step step);
std::string san_of(const Position& position, Step step);

/// A game's moves with their variations and remarks. No rule ends a line here.
class MoveTree {
public:
    using Id = std::size_t;
    static constexpr Id root = 0;

    struct Node {
        Step step;
        Id parent = root;
        std::vector<Id> children;  ///< The first goes on with the line, and the others are variations.
        std::vector<Nag> nags;
        std::string preface;    ///< Before the first move of a variation.
        std::string comment;    ///< A blank line parts the paragraphs of any of these three.
        std::string afterword;  ///< After the end of the variation that this move starts.
    };

    explicit MoveTree(Position start) : start_(std::move(start)), nodes_(1) {}

    const Position& start() const { return start_; }

    /// Every move must be legal from there too.
    void set_start(const Position& start) { start_ = start; }

    std::size_t size() const { return nodes_.size(); }
    const Node& operator[](Id id) const { return nodes_[id]; }
    Node& operator[](Id id) { return nodes_[id]; }

    /// After any moves that are there.
    Id add(Id parent, Step step);
    Id find_or_add(Id parent, Step step);

    /// The nodes from the first move to that one.
    std::vector<Id> path_to(Id id) const;
    Id end_of_line(Id id) const;
    Position position_at(Id id) const;

private:
    Position start_;
    std::vector<Node> nodes_;
};

}  // namespace chess::pgn
