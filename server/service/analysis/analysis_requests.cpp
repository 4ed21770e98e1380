#include "server/service/analysis/analysis_requests.hpp"

#include <fmt/core.h>

#include "server/domain/analysis/game_report.hpp"
#include "server/domain/analysis/opening_tally.hpp"
#include "server/service/ports/learning_records.hpp"

namespace chess::server {

void AnalysisRequests::handle(const proto::GetGameReport& request, const Call<proto::GameReportReply>& call) {
    with_report(request.game, call, [this, call](const Match& match, const std::optional<proto::GameReport>& report) {
        if (!report) return call.accept({.percent = analyses_.follow(match.code(), call.session())});
        if (check_fair_play(match, call)) call.accept({.report = report});
    });
}

void AnalysisRequests::handle(const proto::Analyse& request, const Call<proto::GameReportReply>& call) {
    with_report(request.game, call, [this, call](const Match& match, const std::optional<proto::GameReport>& report) {
        if (const auto refusal = objection_to_analysing(match)) return call.refuse(*refusal);
        if (!check_fair_play(match, call)) return;
        if (report) return call.accept({.report = report});

        if (!analyses_.follow(match.code(), call.session())) {
            if (const auto refusal = analyses_.start(match.code(), AnalysisRun(match), call.session()))
                return call.refuse(*refusal);
        }
        call.accept({.percent = analyses_.follow(match.code(), call.session())});
    });
}

void AnalysisRequests::handle(const proto::Retry& request, const Call<proto::RetryReply>& call) {
    with_report(
        request.game, call, [this, request, call](const Match& match, const std::optional<proto::GameReport>& report) {
            const Game& game = match.game();
            if (!report)
                return call.refuse({ErrorCode::not_allowed, "That game has no report yet. Have it analysed first."});
            if (!check_fair_play(match, call)) return;
            if (request.ply >= game.ply()) {
                return call.refuse(
                    {ErrorCode::bad_request,
                     fmt::format("The field \"ply\" must be less than {}, the plies of that game.", game.ply())});
            }

            proto::RetryReply reply{.legal = legal_in_uci(game.position_at(request.ply))};
            if (!request.move) return call.accept(std::move(reply));
            const auto attempt = SecondTry::of(game, *report, request.ply, *request.move);
            if (!attempt) return call.refuse(attempt.error());
            trials_.judge(*attempt, std::move(reply), call);
        });
}

void AnalysisRequests::handle(const proto::GetOpeningResults& /*request*/,
                              const Call<proto::OpeningResultsReply>& call) {
    if (ports_.openings.empty()) return call.accept({});
    ports_.store.read_in_background(
        [player = call.session().player().id, &book = ports_.openings](const Records& records) {
            OpeningTally tally(player, book);
            for (const auto& entry :
                 records.results.history_of(player, std::nullopt, proto::GetOpeningResults::most_games)) {
                if (const auto match = read_match(records.streams, entry.game, {})) tally.add(*match);
            }
            return proto::OpeningResultsReply{tally.results()};
        },
        [call](const proto::OpeningResultsReply& reply) { call.accept(reply); }, call.if_unavailable());
}

void AnalysisRequests::with_report(const GameCode& game, const AnyCall& call, WithReport action) {
    access_.with_game(game, call, [this, game, call, action = std::move(action)](GameActor& actor) {
        // A finished game leaves memory while the store is asked.
        const auto match = std::make_shared<const Match>(actor.match());
        ports_.store.read(
            [game, positions = match->game().history().size() + 1](const Records& records) {
                auto report = decode_report(records.analyses.report_on(game).value_or(""));
                if (report && report->positions.size() != positions) report.reset();  // A damaged one is made again.
                return report;
            },
            [match, action](const std::optional<proto::GameReport>& report) { action(*match, report); },
            call.if_unavailable());
    });
}

bool AnalysisRequests::check_fair_play(const Match& match, const AnyCall& call) const {
    const auto refusal = fair_play_.for_player_of(call).objection_to(match.game());
    if (refusal) call.refuse(*refusal);
    return !refusal;
}

}  // namespace chess::server
