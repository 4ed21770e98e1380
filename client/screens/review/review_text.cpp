#include "client/screens/review/review_text.hpp"

#include <algorithm>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/model/wording/time_text.hpp"
#include "common/base/text.hpp"
#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/commands.hpp"

namespace chess::client {
namespace {

/// Empty for the standard's ways of saying that it is unknown.
std::string known_tag(const Review& review, std::string_view name) {
    const std::string value = review.record().tags.value_or(name, "");
    return value.find_first_not_of("?.-* ") == std::string::npos ? "" : value;
}

std::string joined_if_known(std::vector<std::string> parts, std::string_view separator) {
    std::erase(parts, "");
    return fmt::format("{}", fmt::join(parts, separator));
}

std::string accuracy_line(const Review& review, const GameAnalysis& analysis, Color color) {
    const std::vector<Review::Mistake> mistakes = review.mistakes_of(color);
    const auto count = [&](pgn::Nag mark) { return std::ranges::count(mistakes, mark, &Review::Mistake::mark); };
    const std::optional<double> accuracy = analysis.report(color).accuracy;
    return fmt::format("{} {} {:2} ?! {:2} ? {:2} ??", title_of(color),
                       accuracy ? fmt::format("{:3.0f}%", *accuracy) : "  - ", count(pgn::Nag::dubious),
                       count(pgn::Nag::mistake), count(pgn::Nag::blunder));
}

}  // namespace

std::string title_of(const Review& review) {
    const pgn::Tags& tags = review.record().tags;
    const Variant& variant = review.tree().start().variant();
    const auto player = [&](Color color) {
        return joined_if_known({tags.value_or(title_of(color), "?"), rating_of(review, color)}, " ");
    };
    return fmt::format("{} - {}, {}{}", player(Color::white), player(Color::black), tags.value_or("Result", "*"),
                       variant == Variant::standard ? "" : ", " + variant.title());
}

std::string rating_of(const Review& review, Color color) {
    constexpr std::size_t longest = 5;
    const std::string rating = known_tag(review, fmt::format("{}Elo", title_of(color)));
    return rating.size() <= longest && rating != "0" ? rating : "";
}

std::string occasion_text(const Review& review) {
    std::string date = known_tag(review, "Date");
    if (date.empty()) date = known_tag(review, "UTCDate");
    while (date.ends_with(".??")) date.resize(date.size() - 3);
    return joined_if_known({known_tag(review, "Result"), date, known_tag(review, "Event")}, ", ");
}

std::string recorded_clock(const Review& review, Color color) {
    const pgn::MoveTree& tree = review.tree();
    const std::vector<Review::Id> line = main_line_of(tree);
    const std::size_t first = color == tree.start().turn() ? 0 : 1;
    const std::size_t plies = review.main_line_ply();
    if (plies <= first) return "";
    const auto left = pgn::clock_in(tree[line[first + (plies - first - 1) / 2 * 2]].comment);
    return left ? clock_text(*left) : "";
}

std::string opening_text(const Review& review, const OpeningBook& book) {
    if (const Opening* opening = book.of(review.tree(), review.current())) return opening->eco + " " + opening->name;
    return joined_if_known({known_tag(review, "ECO"),
                            joined_if_known({known_tag(review, "Opening"), known_tag(review, "Variation")}, ": ")},
                           " ");
}

std::vector<pgn::Nag> marks_on(const Review& review, Review::Id id) {
    std::vector<pgn::Nag> marks = review.tree()[id].nags;
    const auto found = review.mistakes().find(id);
    if (found != review.mistakes().end() && std::ranges::count(marks, found->second.mark) == 0)
        marks.insert(marks.begin(), found->second.mark);
    return marks;
}

std::string mark_text(pgn::Nag mark) {
    const std::string sign(sign_of(mark));
    return sign.empty() || judges_the_move(mark) ? sign : " " + sign;
}

std::string move_text(const Review& review, Review::Id id) {
    const pgn::MoveTree::Node& node = review.tree()[id];
    const Position before = review.tree().position_at(node.parent);
    std::string move = numbered(before, pgn::san_of(before, node.step));
    for (const pgn::Nag mark : marks_on(review, id)) move += mark_text(mark);
    return move;
}

std::string place_text(const Review& review) {
    if (review.current() == pgn::MoveTree::root) return "The starting position";
    const pgn::MoveTree& tree = review.tree();
    const Review::Id parent = tree[review.current()].parent;
    const Position before = tree.position_at(parent);
    std::vector<std::string> others;
    for (const Review::Id other : tree[parent].children) {
        if (other != review.current()) others.push_back(pgn::san_of(before, tree[other].step));
    }
    return move_text(review, review.current()) +
           (others.empty() ? "" : fmt::format(" (or {})", fmt::join(others, ", ")));
}

std::string place_report(const Review& review) {
    const auto left = pgn::clock_in(review.tree()[review.current()].comment);
    const std::string facts = joined_if_known({score_text(review), left ? clock_text(*left) + " left" : ""}, ", ");
    return fmt::format("{}. {}{}", place_text(review), pgn::remarks_on(review.tree(), review.current()),
                       facts.empty() ? "" : " (" + facts + ")");
}

std::string score_text(const Review& review) {
    if (review.engine().is_on() || ending_of(review.present_position())) return "";
    const auto score = review.evaluation().value_or(Evaluation()).advantage;
    return score ? score->text() : "";
}

std::string line_text(const Evaluation& evaluation, Position position) {
    constexpr std::size_t longest_line = 10;
    std::string line = evaluation.advantage ? evaluation.advantage->text() : "No score:";
    for (bool first = true; const Move move : moves_of(evaluation, position, longest_line)) {
        const std::string san = to_san(position, move);
        line += " " + (std::exchange(first, false) || position.turn() == Color::white ? numbered(position, san) : san);
        pgn::play(position, move);
    }
    return line;
}

std::vector<std::string> engine_lines(const Review& review) {
    if (!review.engine().is_on()) return {};
    const auto evaluation = review.evaluation();
    if (!evaluation) return {"Thinking..."};
    const Position position = review.present_position();
    if (const auto ending = ending_of(position)) return {describe(*ending, position.variant())};
    std::vector<std::string> lines{line_text(*evaluation, position)};
    for (const Evaluation& other : evaluation->others) {
        if (std::ssize(lines) < review.engine().lines()) lines.push_back(line_text(other, position));
    }
    return lines;
}

std::string engine_text(const Review& review) {
    const std::vector<std::string> lines = engine_lines(review);
    return lines.empty() ? "" : lines.front();
}

std::vector<std::string> analysis_lines(const Review& review) {
    const auto& analysis = review.analysis();
    if (!analysis) return {};
    if (!analysis->is_complete())
        return {
            fmt::format("{}: {}%", review.is_analysing() ? "Analysing" : "Analysis stopped", analysis->percent_done())};
    const auto is_judged = [&](Color color) { return analysis->report(color).accuracy.has_value(); };
    if (analysis->source() != LineAnalysis::Source::comments && !std::ranges::all_of(both_colors, is_judged))
        return {"The engine gives no scores."};
    return {accuracy_line(review, *analysis, Color::white), accuracy_line(review, *analysis, Color::black)};
}

std::string servers_progress_text(int percent) {
    return fmt::format("Analysing on the server: {}%", percent);
}

}  // namespace chess::client
