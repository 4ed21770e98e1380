#include "server/domain/analysis/game_report.hpp"

#include <cmath>
#include <variant>

#include "common/chess/move_command.hpp"
#include "server/domain/match/report.hpp"
#include "server/domain/stored_json.hpp"

namespace chess::server {
namespace {

/// The fields are the protocol's, which are never changed either.
struct StoredReport : proto::GameReport {
    static constexpr std::string_view type = "report";
};

std::string symbol_of_mark(pgn::Nag mark) {
    if (mark == pgn::Nag::blunder) return "??";
    return mark == pgn::Nag::mistake ? "?" : "?!";
}

proto::JudgedPosition judged(Position position, const Evaluation& evaluation) {
    proto::JudgedPosition shown{.chances = static_cast<int>(std::lround(winning_chances(evaluation)))};
    if (evaluation.advantage) shown.score = evaluation.advantage->text();
    for (const Move move : moves_of(evaluation, position, proto::JudgedPosition::longest_line)) {
        shown.best.push_back(written(move, position));
        position = after(position, move);
    }
    return shown;
}

proto::SideReport side_report(const GameAnalysis::Report& report) {
    const auto count = [&](pgn::Nag mark) { return report.marks.contains(mark) ? report.marks.at(mark) : 0; };
    proto::SideReport side{.inaccuracies = count(pgn::Nag::dubious),
                           .mistakes = count(pgn::Nag::mistake),
                           .blunders = count(pgn::Nag::blunder)};
    if (report.accuracy) side.accuracy = static_cast<int>(std::lround(*report.accuracy));
    return side;
}

}  // namespace

proto::GameReport report_of(const Game& game, const GameAnalysis& analysis) {
    proto::GameReport report{
        .sides = {side_report(analysis.report(Color::white)), side_report(analysis.report(Color::black))}};
    Position position = game.position_at(0);
    report.positions.push_back(judged(position, analysis.evaluations().front()));
    for (std::size_t ply = 0; ply < analysis.plies(); ++ply) {
        position = after(position, game.history()[ply].move());
        report.positions.push_back(judged(position, analysis.evaluations()[ply + 1]));
        if (const auto mark = analysis.mark_at(ply)) report.positions.back().mark = symbol_of_mark(*mark);
    }
    return report;
}

std::string encode_report(const proto::GameReport& report) {
    return to_stored_json(StoredReport{report});
}

std::optional<proto::GameReport> decode_report(std::string_view stored) {
    auto read = from_stored_json<std::variant<StoredReport>>(stored);
    if (!read) return std::nullopt;
    return std::get<StoredReport>(std::move(*read));
}

}  // namespace chess::server
