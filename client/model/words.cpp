#include "client/model/words.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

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
    const Piece& piece = *before.at(move.from());
    const Piece* victim = before.victim_of(move);
    std::string words = fmt::format("{} from {} ", piece.name(), move.from().name());
    if (move.is_en_passant()) return words + fmt::format("to {}, takes en passant", move.to().name());
    words +=
        victim != nullptr ? fmt::format("takes {} on {}", victim->name(), move.to().name()) : "to " + move.to().name();
    if (const auto kind = move.promotion())
        words += fmt::format(", promotes to {}", before.piece_set().find(*kind, piece.color())->name());
    return words;
}

}  // namespace

std::string move_in_words(const Position& before, Move move) {
    const Position next = after(before, move);
    if (!in_check(next)) return deed(before, move);
    return deed(before, move) + (legal_moves(next).empty() ? ", checkmate" : ", check");
}

std::string board_report(const Table& table) {
    const Position position = table.shown_position();
    Lines lines;
    std::string files = " ";
    for (int row = 0; row < board::side_length; ++row) {
        std::string& line = lines.emplace_back(1, seen_from(table.bottom(), {0, row}).rank_digit());
        for (int column = 0; column < board::side_length; ++column) {
            const Piece* piece = position.at(seen_from(table.bottom(), {column, row}));
            line += {' ', piece != nullptr ? piece->symbol() : '.'};
        }
        files += {' ', seen_from(table.bottom(), {row, 0}).file_letter()};
    }
    std::ranges::reverse(lines);
    lines.push_back(files);
    return joined(lines);
}

std::string pieces_report(const Table& table) {
    const Position position = table.shown_position();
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
        lines.push_back(fmt::format("{}: {}.", title_of(color), joined(kinds, ", ")));
    }
    return joined(lines);
}

std::string clocks_report(const Table& table, Instant now) {
    Lines readings;
    for (const Color color : both_colors) {
        if (const auto left = table.game().time_left(color, now))
            readings.push_back(fmt::format("{} has {}.", title_of(color), clock_text(*left)));
    }
    return readings.empty() ? "This game is untimed." : joined(readings, " ");
}

std::string moves_report(const Table& table) {
    const PositionState start = table.game().game().position_at(0).state();
    Lines moves;
    for (int ply = start.turn == Color::white ? 0 : 1; const std::string& san : table.game().sans()) {
        const int number = start.move_number + ply / 2;
        moves.push_back(ply++ % 2 == 0 ? fmt::format("{}. {}", number, san) : san);
    }
    return moves.empty() ? "No moves yet." : joined(moves, " ");
}

std::string games_report(const Model& model) {
    Lines lines;
    for (const MyGames::Entry& game : model.games.sorted())
        lines.push_back(fmt::format("{}: {}, {}.", game.code.str(), game.title(), game.turn()));
    return lines.empty() ? "You have no unfinished games." : joined(lines);
}

std::string settings_report(const Settings& settings) {
    Lines lines;
    for (const SettingField& field : setting_fields())
        lines.push_back(fmt::format("{}: {}", field.key, field.get(settings)));
    return joined(lines);
}

std::string commands_report() {
    Lines lines{"Type a move, such as e4, Nf3, O-O or e2e4, or one of these commands:"};
    for (const Binding& binding : bindings()) {
        if (!binding.command.empty()) lines.push_back(fmt::format("{}: {}", usage_of(binding), binding.help));
    }
    return joined(lines);
}

}  // namespace chess::client
