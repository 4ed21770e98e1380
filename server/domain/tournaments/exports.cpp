#include "server/domain/tournaments/exports.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "common/chess/setup.hpp"
#include "common/pgn/writer.hpp"
#include "server/domain/club/csv.hpp"
#include "server/domain/match/report.hpp"
#include "server/domain/tournaments/trf/trf.hpp"

namespace chess::server::tournaments {
namespace {

std::string fullest_name(const proto::ShownEntrant& entrant) {
    return entrant.real_name.value_or(entrant.name);
}

std::string cell_text(const proto::CrosstableCell& cell) {
    if (!cell.opponent || !cell.color) return std::string(name_of(cell.result));
    return fmt::format("{}{}{}", *cell.opponent, name_of(*cell.color).front(), name_of(cell.result));
}

std::string padded_to(int width, const std::string& words) {
    return words + std::string(static_cast<std::size_t>(std::max(width - text::width(words), 0)), ' ');
}

std::string with_points(const proto::ShownEntrant& entrant) {
    return fmt::format("{}{} ({})", fullest_name(entrant), entrant.bot ? " (bot)" : "", entrant.points);
}

pgn::Tags tags_of_board(const TournamentView& view, BoardNumber number) {
    const Tournament& tournament = view.director().tournament();
    const TournamentTerms& terms = tournament.terms();
    const proto::ShownBoard board = view.board(number);
    pgn::Tags tags;
    tags.set("Event", terms.name);
    tags.set("Site", terms.site.value_or("").empty() ? "?" : terms.site.value_or(""));
    tags.set("Round", terms.format == proto::TournamentFormat::arena ? "-" : std::to_string(number.round));
    tags.set("Board", std::to_string(number.board));
    tags.set("White", fullest_name(board.white));
    tags.set("Black", fullest_name(board.black.value_or(board.white)));
    if (board.result) tags.set("Result", std::string(name_of(*board.result)));
    if (!board.game && board.result) tags.set("Date", date_text(tournament.board(number).scored_at, '.'));
    return tags;
}

/// For a game over the board. Where the start is drawn, nobody has said which it was.
pgn::Record without_moves(const Variant& variant) {
    return {.moves = pgn::MoveTree(variant.start_count() == 1 ? variant.start() : standard_start())};
}

}  // namespace

Result<std::string, Refusal> trf_of(const TournamentView& view) {
    const auto report = view.director().report();
    if (!report) return Refusal{ErrorCode::not_allowed, "TRF has no form for an arena. Export CSV or PGN."};
    const Tournament& tournament = view.director().tournament();
    const TournamentTerms& terms = tournament.terms();
    Crosstable table = report->table;
    for (std::size_t i = 0; i < table.rows.size(); ++i)
        table.rows[i].name = fullest_name(view.entrant(report->order.at(i)));
    const TrfHeader header{
        .name = terms.name,
        .site = terms.site.value_or(""),
        .time_control = terms.clock ? pgn::time_control(terms.clock->initial, terms.clock->increment) : "",
        .type = report->system == PairingSystem::swiss ? "Individual: Swiss-System" : "Individual: Round-Robin",
        .began = tournament.began_at(),
        .ended = tournament.finished_at()};
    return write_trf(table, header, report->system);
}

std::string csv_of(const TournamentView& view) {
    const Tournament& tournament = view.director().tournament();
    const bool has_rounds = tournament.terms().format != proto::TournamentFormat::arena;
    std::vector<std::string> header{"place", "rank", "name", "real name", "rating"};
    for (int round = 1; has_rounds && round <= tournament.rounds_begun(); ++round)
        header.push_back(fmt::format("round {}", round));
    if (!has_rounds) header.emplace_back("games");
    header.emplace_back("points");
    std::ranges::copy(view.standings().tie_breaks(), std::back_inserter(header));

    std::string file = csv_line(header);
    int place = 0;
    for (const Standing& standing : view.standings().rows()) {
        const proto::ShownEntrant entrant = view.entrant(standing.entrant);
        std::vector<std::string> cells{std::to_string(++place), std::to_string(standing.rank), entrant.name,
                                       entrant.real_name.value_or(""),
                                       entrant.rating ? std::to_string(*entrant.rating) : ""};
        if (has_rounds) {
            std::ranges::transform(view.row(standing).cells, std::back_inserter(cells), cell_text);
        } else {
            cells.push_back(std::to_string(tournament.entrant(standing.entrant).boards.size()));
        }
        cells.push_back(standing.points);
        std::ranges::copy(standing.tie_breaks, std::back_inserter(cells));
        file += csv_line(cells);
    }
    return file;
}

Result<std::string, Refusal> pairings_of(const TournamentView& view, std::optional<int> round) {
    const Tournament& tournament = view.director().tournament();
    const int wanted = round.value_or(std::max(tournament.rounds_paired(), 1));
    if (tournament.terms().format == proto::TournamentFormat::arena)
        return Refusal{ErrorCode::not_allowed, "An arena has no rounds to print."};
    if (view.count_boards(wanted) == 0)
        return Refusal{ErrorCode::not_allowed, fmt::format("Round {} has not been paired.", wanted)};

    std::vector<proto::ShownBoard> boards;
    int width = text::width("White");
    for (int number = 1; number <= view.count_boards(wanted); ++number) {
        boards.push_back(view.board({wanted, number}));
        width = std::max(width, text::width(with_points(boards.back().white)));
    }
    std::string sheet = fmt::format("{}, round {}\n\nBoard  {}  Result   Black\n", tournament.terms().name, wanted,
                                    padded_to(width, "White"));
    for (const proto::ShownBoard& board : boards) {
        sheet +=
            fmt::format("{:>5}  {}  {:^7}  {}\n", board.board, padded_to(width, with_points(board.white)),
                        board.result ? name_of(*board.result) : "", board.black ? with_points(*board.black) : "bye");
    }
    return sheet;
}

std::string pgn_of(const ExportedBoard& board, const Match* game, const OpeningBook& book) {
    pgn::Record record = game != nullptr ? record_of(*game, book) : without_moves(*board.variant);
    const auto official = board.tags.find("Result");
    if (game != nullptr && official && official != record.tags.find("Result"))
        record.tags.set("Termination", "adjudication");
    for (const auto& [name, value] : board.tags.pairs()) record.tags.set(name, value);
    return pgn::write(record);
}

ExportedBoards boards_to_export(const TournamentView& view, int from) {
    constexpr std::size_t most_in_a_part = 10;
    const Tournament& tournament = view.director().tournament();
    ExportedBoards part;
    int before = 0;
    for (int round = 1; round <= tournament.rounds_begun(); before += view.count_boards(round++)) {
        for (int index = std::max(from - before, 0); index < view.count_boards(round); ++index) {
            const Board& board = tournament.board({round, index + 1});
            const bool is_played = board.result ? *board.result <= BoardResult::black_wins : board.game.has_value();
            if (!is_played) continue;
            if (part.boards.size() == most_in_a_part) {
                part.next = before + index;
                return part;
            }
            part.boards.push_back({.number = before + index,
                                   .variant = tournament.variant(),
                                   .game = board.game,
                                   .tags = tags_of_board(view, {round, index + 1})});
        }
    }
    return part;
}

}  // namespace chess::server::tournaments
