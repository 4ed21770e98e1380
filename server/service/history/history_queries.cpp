#include "server/service/history/history_queries.hpp"

#include <fmt/format.h>

#include "proto/core/line_framer.hpp"
#include "server/domain/match/report.hpp"

namespace chess::server {

void HistoryQueries::profile(const proto::GetProfile& request, const Call& call) {
    answer(call,
           [name = request.name, asker = call.session().player(),
            now = call.arrival().wall](const Records& records) -> Reply {
               proto::Profile profile{.player = asker};
               if (name) {
                   const auto account = records.players.account_named(*name);
                   if (!account)
                       return Refusal{ErrorCode::no_such_player,
                                      "There is no account called " + text::quoted(*name) + "."};
                   profile.player = account->player;
               }
               for (const auto& [category, form] : records.results.ratings_of(profile.player.id)) {
                   profile.standings.push_back({.category = category,
                                                .rating = form.shown_at(now),
                                                .deviation = static_cast<int>(form.at(now).deviation),
                                                .games = form.games(),
                                                .course = records.results.course_of(profile.player.id, category)});
               }
               return proto::AnyReply(proto::ProfileReply{.profile = std::move(profile)});
           });
}

void HistoryQueries::leaders(const proto::GetLeaders& request, const Call& call) {
    answer(call, [request, now = call.arrival().wall](const Records& records) {
        return proto::AnyReply(proto::LeadersReply{.leaders = records.results.leaders_in(request.category, now)});
    });
}

void HistoryQueries::history(const proto::GetHistory& request, const Call& call) {
    answer(call, [request, player = call.session().player().id](const Records& records) {
        return proto::AnyReply(proto::HistoryReply{
            .history = records.results.history_of(player, request.from, proto::History::most_games)});
    });
}

void HistoryQueries::summary(const GameCode& game, const Call& call) {
    answer(call, [game](const Records& records) -> Reply {
        const auto summary = records.results.summary_of(game);
        if (!summary) return Refusal{ErrorCode::not_allowed, "That game has no result."};
        return proto::AnyReply(proto::SummaryReply{
            .summary = *summary,
            .score = records.results.score_of(summary->players.white.id, summary->players.black.id)});
    });
}

void HistoryQueries::export_games(const proto::ExportGames& request, const Call& call) {
    answer(call, [request, player = call.session().player().id](const Records& records) -> Reply {
        std::string pgn;
        std::optional<proto::Bookmark> next = request.from;
        for (int count = 0;
             count < proto::History::most_games && (count == 0 || next) && pgn.size() < proto::longest_notice / 4;
             ++count) {
            const proto::History one = records.results.history_of(player, next, 1);
            next = one.next;
            if (one.games.empty()) break;
            const GameCode& game = one.games.front().game;
            try {
                pgn += pgn_of(Match::replay(game, records.results.events_of(game), {}));
            } catch (const std::invalid_argument&) {
                pgn += fmt::format("% The record of game {} is damaged.\n\n", game.str());
            }
        }
        return proto::AnyReply(proto::ExportReply{.pgn = pgn, .next = next});
    });
}

void HistoryQueries::answer(const Call& call, std::function<Reply(const Records&)> work) {
    store_.read(
        std::move(work), [call](const Reply& reply) { reply ? call.accept(*reply) : call.refuse(reply.error()); },
        call.if_unavailable());
}

}  // namespace chess::server
