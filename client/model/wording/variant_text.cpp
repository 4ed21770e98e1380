#include "client/model/wording/variant_text.hpp"

#include <utility>

#include <fmt/format.h>

#include "client/model/wording/time_text.hpp"
#include "common/variants/move_diagram.hpp"

namespace chess::client {

int checks_given(const Position& position, Color color) {
    return position.variant().traits().checks_to_win - position.extras().checks_needed[color];
}

std::string pocket_text(const Position& position, Color color) {
    std::vector<std::string> held;
    for (const auto& [kind, piece] : position.piece_set().of(color)) {
        const int count = position.extras().pockets[color].count(kind);
        if (count > 0) held.push_back(count == 1 ? std::string(piece->name()) : count_text(count, piece->name()));
    }
    if (held.empty()) held.emplace_back("empty");
    return fmt::format("{}'s pocket: {}.", title_of(color), fmt::join(held, ", "));
}

std::vector<std::string> extras_report(const Position& position) {
    const VariantTraits& traits = position.variant().traits();
    std::vector<std::string> lines;
    if (traits.pockets) lines = {pocket_text(position, Color::white), pocket_text(position, Color::black)};
    if (traits.checks_to_win > 0) {
        lines.push_back(fmt::format("Checks given, of {}: White {}, Black {}.", traits.checks_to_win,
                                    checks_given(position, Color::white), checks_given(position, Color::black)));
    }
    for (const auto& [label, squares] : {std::pair("Goal", traits.goal), {"Promoted", position.extras().promoted}}) {
        std::vector<std::string> names;
        for (const Square square : squares) names.push_back(square.name());
        if (!names.empty()) lines.push_back(fmt::format("{}: {}.", label, fmt::join(names, " ")));
    }
    return lines;
}

std::string cursor_text(const InteractiveBoard& board, const Position& shown) {
    const Origin place = board.pointed_at();
    if (const auto* kind = std::get_if<Kind>(&place)) {
        const Color color = board.own_color().value_or(Color::white);
        const Piece& piece = *shown.piece_set().find(*kind, color);
        return "pocket: " + count_text(shown.extras().pockets[color].count(*kind), piece.name());
    }
    const Square square = board.cursor();
    const Piece* piece = shown.at(square);
    return fmt::format("{}: {}{}{}", square.name(), piece != nullptr ? piece->full_name() : "empty",
                       shown.extras().promoted.contains(square) ? ", promoted" : "",
                       shown.variant().traits().goal.contains(square) ? ", goal" : "");
}

std::string rules_text(const Variant& variant) {
    const std::string rules = variant.rules();
    return rules.empty() ? "The usual rules of chess: mate the enemy king to win." : rules;
}

std::vector<const Piece*> unusual_pieces(const Variant& variant) {
    std::vector<const Piece*> pieces;
    for (const auto& [kind, piece] : variant.pieces().of(Color::white)) {
        if (!piece->description().empty()) pieces.push_back(piece);
    }
    return pieces;
}

std::string name_and_letter(const Piece& piece) {
    return fmt::format("{} ({})", text::capitalized(piece.name()), piece.letter());
}

std::string rules_report(const Variant& variant) {
    std::string report = fmt::format("{}. {}", variant.title(), rules_text(variant));
    const std::vector<const Piece*> pieces = unusual_pieces(variant);
    for (const Piece* piece : pieces) {
        report += fmt::format("\n{}: {}", name_and_letter(*piece), piece->description());
        for (const std::string& row : MoveDiagram::of(*piece)) report += fmt::format("\n{}", fmt::join(row, " "));
    }
    if (pieces.empty()) return report;
    return fmt::format(
        "{}\n{} is the piece and {} another. At {} it moves or captures, at {} only moves, and at {} only "
        "captures.",
        report, MoveDiagram::the_piece, MoveDiagram::other_piece, MoveDiagram::moves_or_captures,
        MoveDiagram::only_moves, MoveDiagram::only_captures);
}

}  // namespace chess::client
