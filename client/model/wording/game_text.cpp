#include "client/model/wording/game_text.hpp"

#include <algorithm>
#include <iterator>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/time_text.hpp"
#include "client/model/wording/variant_text.hpp"
#include "common/chess/castling.hpp"
#include "common/chess/legality.hpp"

namespace chess::client {
namespace {

using Lines = std::vector<std::string>;

std::string joined(const Lines& parts, std::string_view separator = "\n") {
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string deed(const Position& before, Move move) {
    if (move.is_castling()) {
        return wing_of(move.from(), move.partner().from) == Wing::kingside ? "castles kingside" : "castles queenside";
    }
    const Piece& piece = before.mover_of(move);
    if (move.dropped()) return fmt::format("{} dropped on {}", piece.name(), move.to().name());
    const Piece* victim = before.victim_of(move);
    std::string words = fmt::format("{} from {} ", piece.name(), move.from().name());
    if (move.is_en_passant()) return words + fmt::format("to {}, takes en passant", move.to().name());
    words +=
        victim != nullptr ? fmt::format("takes {} on {}", victim->name(), move.to().name()) : "to " + move.to().name();
    if (const auto kind = move.promotion())
        words += fmt::format(", promotes to {}", before.piece_set().find(*kind, piece.color())->name());
    return words;
}

std::string explosion_words(const MoveCommand& played) {
    Lines gone;
    for (const auto& [square, piece] : played.removed())
        gone.push_back(fmt::format("{} on {}", piece->full_name(), square.name()));
    return gone.empty() ? "" : ", blowing up " + joined(gone, ", ");
}

std::string check_words(const Position& next) {
    if (!in_check(next)) return "";
    if (const auto ending = ending_of(next); ending && ending->reason == Reason::checkmate) return ", checkmate";
    const int to_win = next.variant().traits().checks_to_win;
    return to_win == 0 ? ", check" : fmt::format(", check {} of {}", checks_given(next, opposite(next.turn())), to_win);
}

std::string with_extras(Lines lines, const Position& position) {
    std::ranges::move(extras_report(position), std::back_inserter(lines));
    return joined(lines);
}

}  // namespace

std::string describe(const proto::Seek& kind, const VariantList& variants) {
    // A variant has one rating for all speeds, so its title takes the place of theirs.
    const std::string clock = kind.variant.is_known_to_all() ? describe(kind.clock) : pace_text(kind.clock);
    return (kind.days ? pace_text(kind) + " a move" : clock) +
           (kind.variant == Variant::standard ? "" : ", " + variants.title_of(kind.variant)) +
           (kind.rated ? ", rated" : "");
}

std::string pace_text(const proto::Seek& kind) {
    return kind.days ? count_text(*kind.days, "day") : pace_text(kind.clock);
}

std::string place_text(const proto::TournamentGame& game) {
    if (game.arena) return fmt::format("Arena game {}", game.board);
    return fmt::format("Round {}, board {}", game.round, game.board);
}

std::string offer_text(const std::string& from, proto::OfferKind kind) {
    return fmt::format("{} {} a {}", from, kind == proto::OfferKind::takeback ? "asks for" : "offers", name_of(kind));
}

std::string turn_text(const OpenGame& open, bool offline) {
    const KnownGame& game = open.game();
    const proto::State& state = game.state();
    if (game.is_finished()) return game.verdict();
    if (!game.is_active() && offline) return "Waiting for the computer";
    if (state.challenged) return fmt::format("Waiting for {} to accept", text::printable(state.challenged->name));
    if (!game.is_active()) return "Waiting for an opponent. Code: " + game.code().str();
    if (open.pending()) return "Sending your move";
    const std::string_view check = state.check ? "Check! " : "";
    if (open.plays_both_sides() && offline) return fmt::format("{}{} to move", check, title_of(state.turn));
    if (open.may_move()) return fmt::format("{}Your move ({})", check, title_of(state.turn));
    return fmt::format("{}{} to move ({})", check, title_of(state.turn), game.name_of(state.turn));
}

std::string move_in_words(const Position& before, Move move) {
    return deed(before, move) + explosion_words(as_played(before, move)) + check_words(after(before, move));
}

std::string board_report(const Position& position, Color bottom) {
    Lines lines;
    std::string files = " ";
    for (int row = 0; row < board::side_length; ++row) {
        std::string& line = lines.emplace_back(1, seen_from(bottom, {0, row}).rank_digit());
        for (int column = 0; column < board::side_length; ++column) {
            const Piece* piece = position.at(seen_from(bottom, {column, row}));
            line += {' ', piece != nullptr ? piece->symbol() : '.'};
        }
        files += {' ', seen_from(bottom, {row, 0}).file_letter()};
    }
    std::ranges::reverse(lines);
    lines.push_back(files);
    return with_extras(std::move(lines), position);
}

std::string pieces_report(const Position& position) {
    Lines lines;
    for (const Color color : both_colors) {
        Lines kinds;
        for (const auto& [kind, piece] : position.piece_set().of(color)) {
            Lines squares;
            for (const Square square : position.squares_of(kind) & position.squares_of(color))
                squares.push_back(square.name());
            if (!squares.empty())
                kinds.push_back(
                    fmt::format("{}{} {}", piece->name(), squares.size() > 1 ? "s" : "", joined(squares, " ")));
        }
        lines.push_back(fmt::format("{}: {}.", title_of(color), kinds.empty() ? "none" : joined(kinds, ", ")));
    }
    return with_extras(std::move(lines), position);
}

std::string clocks_report(const OpenGame& open, Instant now) {
    if (const auto left = open.game().time_for_move(now))
        return fmt::format("{} has {} for this move.", title_of(open.game().state().turn), span_text(*left));
    Lines readings;
    for (const Color color : both_colors) {
        if (const auto left = open.game().time_left(color, now))
            readings.push_back(fmt::format("{} has {}.", title_of(color), clock_text(*left)));
    }
    return readings.empty() ? "This game is untimed." : joined(readings, " ");
}

std::string moves_report(const OpenGame& open) {
    const PositionState start = open.game().game().position_at(0).state();
    Lines moves;
    for (int ply = start.turn == Color::white ? 0 : 1; const std::string& san : open.game().sans()) {
        const int number = start.move_number + ply / 2;
        moves.push_back(ply++ % 2 == 0 ? fmt::format("{}. {}", number, san) : san);
    }
    return moves.empty() ? "No moves yet." : joined(moves, " ");
}

}  // namespace chess::client
