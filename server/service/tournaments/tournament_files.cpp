#include "server/service/tournaments/tournament_files.hpp"

#include "proto/core/line_framer.hpp"
#include "server/domain/tournaments/exports.hpp"
#include "server/service/games/game_stream.hpp"

namespace chess::server::tournaments {
namespace {

Result<proto::ExportPart, Refusal> pgn_part(const ExportedBoards& part, StreamReader& streams,
                                            const OpeningBook& book) {
    proto::ExportPart file{.next = part.next};
    for (const ExportedBoard& board : part.boards) {
        if (file.text.size() >= proto::longest_notice / 4) {
            file.next = board.number;
            break;
        }
        if (!board.game) {
            file.text += pgn_of(board, nullptr, book);
            continue;
        }
        const auto match = read_match(streams, *board.game, Instant());
        if (!match) return match.error();
        file.text += pgn_of(board, &*match, book);
    }
    return file;
}

}  // namespace

void export_file(const TournamentView& view, const proto::ExportTournament& request, const Ports& ports,
                 const Call<proto::ExportPart>& call) {
    const auto answer = [&](const Result<std::string, Refusal>& file) {
        if (!file) return call.refuse(file.error());
        call.accept({.text = *file});
    };
    switch (request.format) {
        case proto::ExportFormat::trf: return answer(trf_of(view));
        case proto::ExportFormat::csv: return answer(csv_of(view));
        case proto::ExportFormat::pairings: return answer(pairings_of(view, request.round));
        case proto::ExportFormat::pgn: break;
    }
    ports.store.read_in_background([part = boards_to_export(view, request.from), &book = ports.openings](
                                       const Records& records) { return pgn_part(part, records.streams, book); },
                                   [call](const Result<proto::ExportPart, Refusal>& file) {
                                       if (!file) return call.refuse(file.error());
                                       call.accept(*file);
                                   },
                                   call.if_unavailable());
}

}  // namespace chess::server::tournaments
