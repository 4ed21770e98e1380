#include "server/service/history/history_queries.hpp"

#include <fmt/format.h>

#include "common/chess/legality.hpp"
#include "common/notation/san.hpp"
#include "common/pgn/writer.hpp"
#include "proto/core/line_framer.hpp"
#include "server/domain/match/report.hpp"
#include "server/service/history/history_page_query.hpp"
#include "server/service/history/player_look_ups.hpp"

namespace chess::server {

namespace {

std::optional<proto::GameSummary> summary_of(const GameCode& game, const Records& records) {
    const StreamName stream = stream_of(game);
    auto summary = summarize(game, records.streams.length_of(stream), [&](Revision revision) {
        const auto stored = records.streams.event_at(stream, revision);
        return stored ? from_stored(*stored) : std::nullopt;
    });
    if (!summary || !summary->rated) return summary;
    for (const Color color : both_colors) {
        if (const auto change = records.results.change_in(game, summary->players[color].id))
            summary->changes.emplace_back(*change).color = color;
    }
    return summary;
}

/// White's, over all their games but those of variants that the client cannot show.
proto::Score score_between(const ByColor<PlayerInfo>& players, ClientAbilities abilities, const Records& records) {
    proto::Score total;
    for (const auto& [variant, score] : records.results.scores_of(players.white.id, players.black.id)) {
        if (!abilities.can_show(GameKind::of(variant))) continue;
        total.wins += score.wins;
        total.draws += score.draws;
        total.losses += score.losses;
    }
    return total;
}

proto::GameRecord game_record_of(const Match& match, bool with_clocks, const OpeningBook& book, WallTime now) {
    const Game& game = match.game();
    proto::GameRecord record{.state = outline_of(match, {.instant = match.turn_began().instant, .wall = now}),
                             .changed_at = match.turn_began().wall};
    record.state.opening = opening_in_state(game, Detail::full, book);
    pgn::Record notation = record_of(match, book);
    Position position = game.position_at(0);
    for (std::size_t ply = 1; const MoveCommand& played : game.history()) {
        record.san.push_back(to_san(position, played.move()));
        if (with_clocks && match.clock()) record.clocks.push_back(match.times_by_ply()[ply][position.turn()]);
        if (!with_clocks) notation.moves[ply].comment.clear();
        position = after(position, played.move());
        if (ply <= OpeningBook::deepest_ply && book.at(position) != nullptr) record.opening_ply = static_cast<int>(ply);
        ++ply;
    }
    record.pgn = pgn::write(notation);
    return record;
}

/// For the store to call with the reply, or with a refusal.
template <class Reply>
auto answering(const Call<Reply>& call) {
    return [call](const Result<Reply, Refusal>& reply) {
        if (!reply) return call.refuse(reply.error());
        call.accept(*reply);
    };
}

}  // namespace

template <class Reply, class Work>
void HistoryQueries::answer(const Call<Reply>& call, Work work) {
    store_.read(std::move(work), answering(call), call.if_unavailable());
}

template <class Reply, class Work>
void HistoryQueries::answer_from_match(const GameCode& game, const Call<Reply>& call, const Work& work) {
    access_.with_game(game, call, [this, game, call, work](GameActor& /*actor*/) {
        const auto read = [game, work](const Records& records) -> Result<Reply, Refusal> {
            const auto match = read_match(records.streams, game, {});
            if (!match) return match.error();
            return work(*match, records);
        };
        store_.read_in_background(read, answering(call), call.if_unavailable());
    });
}

void HistoryQueries::handle(const proto::GetProfile& request, const Call<proto::ProfileReply>& call) {
    answer(call,
           [name = request.name, asker = call.session().player(), abilities = call.session().abilities(),
            now = call.arrival().wall](const Records& records) -> Result<proto::ProfileReply, Refusal> {
               proto::Profile profile{.player = asker};
               if (name) {
                   const auto account = records.players.account_named(*name);
                   if (!account)
                       return Refusal{ErrorCode::no_such_player,
                                      "There is no account called " + text::quoted(*name) + "."};
                   profile.player = account->player;
               }
               profile.standings = standings_of(profile.player.id, abilities, now, records);
               return proto::ProfileReply{std::move(profile)};
           });
}

void HistoryQueries::handle(const proto::GetLeaders& request, const Call<proto::LeadersReply>& call) {
    if (!access_.variants().check_category(request.category, call)) return;
    answer(call, [request, now = call.arrival().wall](const Records& records) {
        return proto::LeadersReply{records.results.leaders_in(request.category, now)};
    });
}

void HistoryQueries::handle(const proto::GetHistory& request, const Call<proto::HistoryReply>& call) {
    answer(call, [query = HistoryPageQuery(call.session(), request.from)](const Records& records) {
        const auto [games, next] = query.run(records);
        proto::History history{.next = next};
        for (const auto& entry : games) {
            if (auto summary = summary_of(entry.game, records)) history.games.push_back(std::move(*summary));
        }
        return proto::HistoryReply{std::move(history)};
    });
}

void HistoryQueries::handle(const proto::GetSummary& request, const Call<proto::SummaryReply>& call) {
    // By way of the game, so that a wrong code counts as one.
    access_.with_game(request.game, call, [this, call](GameActor& actor) {
        answer(call,
               [game = actor.match().code(), abilities = call.session().abilities()](
                   const Records& records) -> Result<proto::SummaryReply, Refusal> {
                   const auto summary = summary_of(game, records);
                   if (!summary) return Refusal{ErrorCode::not_allowed, "That game has no result."};
                   return proto::SummaryReply{*summary, score_between(summary->players, abilities, records)};
               });
    });
}

void HistoryQueries::handle(const proto::ExportGames& request, const Call<proto::ExportReply>& call) {
    const auto work = [query = HistoryPageQuery(call.session(), request.from),
                       &book = openings_](const Records& records) {
        const auto [games, next] = query.run(records);
        proto::ExportReply reply{.next = next};
        for (const auto& entry : games) {
            if (reply.pgn.size() >= proto::longest_notice / 4) {
                reply.next = entry.bookmark;
                break;
            }
            const auto match = read_match(records.streams, entry.game, {});
            reply.pgn +=
                match ? pgn_of(*match, book) : fmt::format("% The record of game {} is damaged.\n\n", entry.game.str());
        }
        return reply;
    };
    store_.read_in_background(work, answering(call), call.if_unavailable());
}

void HistoryQueries::handle(const proto::GetPgn& request, const Call<proto::PgnReply>& call) {
    answer_from_match(request.game, call, [&book = openings_](const Match& match, const Records& /*records*/) {
        return proto::PgnReply{pgn_of(match, book)};
    });
}

void HistoryQueries::handle(const proto::GetReplay& request, const Call<proto::ReplayReply>& call) {
    answer_from_match(request.game, call,
                      [from = request.from, &book = openings_](const Match& match, const Records& /*records*/) {
                          return replay_of(match, from, book);
                      });
}

void HistoryQueries::handle(const proto::GetRecord& request, const Call<proto::GameRecord>& call) {
    answer_from_match(
        request.game, call,
        [request, now = call.arrival().wall, &book = openings_](const Match& match, const Records& records) {
            static const OpeningBook no_book;
            proto::GameRecord record = game_record_of(match, request.clocks, request.opening ? book : no_book, now);
            if (const auto summary = summary_of(match.code(), records)) record.changes = summary->changes;
            return record;
        });
}

}  // namespace chess::server
