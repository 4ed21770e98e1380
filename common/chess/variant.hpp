#pragma once

#include <cstdint>
#include <iosfwd>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "common/chess/illegal_move.hpp"
#include "common/chess/outcome.hpp"
#include "common/pieces/piece_set.hpp"

namespace chess {

class MoveCommand;
class Position;
class SideEffects;
struct HouseRules;

enum class CastlingStyle : std::uint8_t {
    from_corners,   ///< The king starts on the e-file, and the move is written as two squares along.
    from_anywhere,  ///< The move is written as the king onto its rook.
    none,
};

/// What notation, screens and engines need to know about a variant, in place of asking which one it is.
struct VariantTraits {
    CastlingStyle castling = CastlingStyle::from_corners;
    bool pockets = false;               ///< Captured pieces come back, so no capture is for good.
    std::uint8_t checks_to_win = 0;     ///< 0 if checks are not counted.
    SquareSet goal;                     ///< Where a king wants to be.
    bool material_is_a_burden = false;  ///< A side is better off with less.
};

/// The rules of a game. This class is standard chess, and a variant overrides what differs.
///
/// It is immutable and shared. One that belongs to a `shared_ptr` is kept alive by its positions; any other must
/// outlive them. Callers go through `legality.hpp`, `resolve` and `Game`, which put these answers together.
class Variant : public std::enable_shared_from_this<Variant> {
public:
    static const Variant standard;
    static const Variant& chess960;

    constexpr explicit Variant(const VariantTraits& traits = {}) noexcept : traits_(traits) {}
    Variant(const Variant&) = delete;
    Variant& operator=(const Variant&) = delete;
    virtual ~Variant() = default;

    const VariantTraits& traits() const { return traits_; }

    /// In the protocol and on the command line: small letters, digits and underscores.
    virtual std::string_view name() const { return "standard"; }

    /// For people, and in PGN. By default it is made from the name.
    virtual std::string title() const;

    /// What else other programs write in PGN, in small letters and digits alone. A `*` at one end stands for any text.
    virtual std::vector<std::string_view> other_names() const { return {}; }

    /// What engines call its rules in `UCI_Variant`: by default, the name without underscores. All of them play
    /// "standard", and none the empty name.
    virtual std::string engine_name() const;

    /// How it differs from standard chess, in a few sentences for a player.
    virtual std::string rules() const { return {}; }

    /// What follows "White wins" or "Draw" when the reason is `variant_end`.
    virtual std::string_view ending_phrase(const Outcome& /*outcome*/) const { return "by the variant's rule"; }

    /// What it was made from, which must then travel with its games. Null if its name says all.
    virtual const HouseRules* house_rules() const { return nullptr; }

    virtual const PieceSet& pieces() const { return orthodox_pieces(); }
    virtual Position start() const;

    /// A new game begins from any of so many starts.
    virtual int start_count() const { return 1; }
    virtual Position numbered_start(int number) const;

    /// Why the rules cannot be applied to the position, if they cannot: a phrase such as "White has no king". One in
    /// which a game has ended has no flaw. Castling rights are not examined.
    virtual std::optional<std::string> find_flaw(const Position& position) const;

    /// Whether the side to move is in check.
    virtual bool in_check(const Position& position) const;

    /// Adds to an empty list the legal moves whose `from()` is among `origins`. `ending` has not held.
    virtual void add_legal_moves(const Position& position, SquareSet origins, MoveList& moves) const;

    /// Explains a move that its piece offers, or a drop, which is not legal.
    virtual IllegalMove objection(const Position& position, Move move) const;

    /// What a move does besides. The piece has moved and the turn has passed; undo reverses whatever this edits.
    virtual void after_move(const MoveCommand& /*played*/, SideEffects& /*effects*/) const {}

    /// An ending by a rule of its own, after which no move is legal. It is asked before any move is looked for.
    virtual std::optional<Outcome> ending(const Position& /*position*/) const { return std::nullopt; }

    /// How the game ends if the side to move has no legal move.
    virtual Outcome ending_without_moves(const Position& position) const;

    /// False only if no series of moves lets that side win.
    virtual bool can_win(const Position& position, Color color) const;

    friend bool operator==(const Variant& one, const Variant& other) { return &one == &other; }

private:
    VariantTraits traits_;
};

/// Such as "White wins by reaching the centre".
std::string describe(const Outcome& outcome, const Variant& variant);

std::ostream& operator<<(std::ostream& out, const Variant& variant);

}  // namespace chess
