#include "client/screens/review/review_text.hpp"

#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"

namespace chess::client {

std::string title_of(const Review& review) {
    const pgn::Tags& tags = review.record().tags;
    const Variant& variant = review.tree().start().variant();
    return fmt::format("{} - {}, {}{}", tags.value_or("White", "?"), tags.value_or("Black", "?"),
                       tags.value_or("Result", "*"), variant == Variant::standard ? "" : ", " + variant.title());
}

std::string marks_of(const pgn::MoveTree::Node& node) {
    std::string marks;
    for (const pgn::Nag nag : node.nags) {
        if (const std::string_view sign = sign_of(nag); !sign.empty())
            marks.append(judges_the_move(nag) ? "" : " ").append(sign);
    }
    return marks;
}

std::string place_text(const Review& review) {
    if (review.current() == pgn::MoveTree::root) return "The starting position";
    const pgn::MoveTree& tree = review.tree();
    const pgn::MoveTree::Node& node = tree[review.current()];
    const Position before = tree.position_at(node.parent);
    std::vector<std::string> others;
    for (const Review::Id other : tree[node.parent].children) {
        if (other != review.current()) others.push_back(pgn::san_of(before, tree[other].step));
    }
    return numbered(before, pgn::san_of(before, node.step)) + marks_of(node) +
           (others.empty() ? "" : fmt::format(" (or {})", fmt::join(others, ", ")));
}

std::string engine_text(const Review& review) {
    const auto evaluation = review.evaluation();
    if (!evaluation) return review.engine_is_on() ? "Thinking..." : "";
    Position position = review.present_position();
    if (const auto ending = ending_of(position)) return describe(*ending, position.variant());
    constexpr std::size_t longest_line = 10;
    std::string line = evaluation->advantage ? evaluation->advantage->text() : "No score:";
    for (bool first = true; const Move move : moves_of(*evaluation, position, longest_line)) {
        const std::string san = to_san(position, move);
        line += " " + (std::exchange(first, false) || position.turn() == Color::white ? numbered(position, san) : san);
        pgn::play(position, move);
    }
    return line;
}

std::vector<std::string> analysis_lines(const Review& review) {
    const auto& analysis = review.analysis();
    if (!analysis) return {};
    if (!analysis->is_complete())
        return {
            fmt::format("{}: {}%", review.is_analysing() ? "Analysing" : "Analysis stopped", analysis->percent_done())};
    std::vector<std::string> lines;
    for (const Color color : both_colors) {
        GameAnalysis::Report report = analysis->report(color);
        if (!report.accuracy) return {"The engine gives no scores."};
        lines.push_back(fmt::format("{} {:3.0f}% {:2} ?! {:2} ? {:2} ??", title_of(color), *report.accuracy,
                                    report.marks[pgn::Nag::dubious], report.marks[pgn::Nag::mistake],
                                    report.marks[pgn::Nag::blunder]));
    }
    return lines;
}

}  // namespace chess::client
