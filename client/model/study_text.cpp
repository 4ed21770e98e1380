#include "client/model/study_text.hpp"

#include <fmt/format.h>

#include "common/notation/san.hpp"

namespace chess::client {

std::string title_of(const Study& study) {
    const pgn::Tags& tags = study.record().tags;
    return fmt::format("{} - {}, {}", tags.value_or("White", "?"), tags.value_or("Black", "?"),
                       tags.value_or("Result", "*"));
}

std::string marks_of(const pgn::MoveTree::Node& node) {
    std::string marks;
    for (const pgn::Nag nag : node.nags) {
        if (const std::string_view sign = sign_of(nag); !sign.empty())
            marks.append(judges_the_move(nag) ? "" : " ").append(sign);
    }
    return marks;
}

std::string place_text(const Study& study) {
    if (study.current() == pgn::MoveTree::root) return "The starting position";
    const pgn::MoveTree& tree = study.tree();
    const pgn::MoveTree::Node& node = tree[study.current()];
    const Position before = tree.position_at(node.parent);
    std::vector<std::string> others;
    for (const Study::Id other : tree[node.parent].children) {
        if (other != study.current()) others.push_back(pgn::san_of(before, tree[other].step));
    }
    return numbered(before, pgn::san_of(before, node.step)) + marks_of(node) +
           (others.empty() ? "" : fmt::format(" (or {})", fmt::join(others, ", ")));
}

std::string engine_text(const Study& study) {
    const auto evaluation = study.evaluation();
    if (!evaluation) return study.engine_is_on() ? "Thinking..." : "";
    Position position = study.present_position();
    if (final_evaluation(position)) return describe(Game(position).outcome().value_or(no_result()));
    constexpr std::size_t longest_line = 10;
    std::string line = evaluation->advantage.text();
    for (bool first = true; const Move move : moves_of(*evaluation, position, longest_line)) {
        const std::string san = to_san(position, move);
        line += " " + (std::exchange(first, false) || position.turn() == Color::white ? numbered(position, san) : san);
        pgn::play(position, move);
    }
    return line;
}

std::vector<std::string> survey_lines(const Study& study) {
    const auto& survey = study.survey();
    if (!survey) return {};
    if (!survey->is_complete())
        return {
            fmt::format("{}: {}%", study.is_surveying() ? "Analysing" : "Analysis stopped", survey->percent_done())};
    std::vector<std::string> lines;
    for (const Color color : both_colors) {
        Survey::Report report = survey->report(color);
        lines.push_back(fmt::format("{} {:3.0f}% {:2} ?! {:2} ? {:2} ??", title_of(color), report.accuracy,
                                    report.marks[pgn::Nag::dubious], report.marks[pgn::Nag::mistake],
                                    report.marks[pgn::Nag::blunder]));
    }
    return lines;
}

}  // namespace chess::client
