#include "server/service/club/reports.hpp"

#include <fmt/format.h>

#include "server/domain/club/texts.hpp"
#include "server/service/club/act_author.hpp"
#include "server/service/club/edit_or_refuse.hpp"
#include "server/service/club/named_player.hpp"
#include "server/service/games/game_stream.hpp"
#include "server/service/ports/club_records.hpp"

namespace chess::server {
namespace {

constexpr int most_open_reports = 1000;
constexpr int most_open_reports_of_one = 10;

std::optional<Refusal> objection_to_report(const proto::Report& report, const Records& records) {
    if (report.about.id == report.from.id) return Refusal{ErrorCode::not_allowed, "You cannot report yourself."};
    if (report.game && records.streams.length_of(stream_of(*report.game)) == 0) {
        return Refusal{ErrorCode::no_such_game,
                       "There is no game with the code " + text::quoted(report.game->str()) + "."};
    }
    if (records.reports.count_from(report.from.id) >= most_open_reports_of_one) {
        return Refusal{ErrorCode::rate_limited,
                       fmt::format("{} reports of yours still wait for an organiser.", most_open_reports_of_one)};
    }
    if (records.reports.count() >= most_open_reports)
        return Refusal{ErrorCode::server_full, "Too many reports wait for an organiser. Try again later."};
    return std::nullopt;
}

}  // namespace

void Reports::handle(const proto::ReportPlayer& request, const Call<>& call) {
    const std::string reason(text::trim(request.reason));
    if (const auto objection = objection_to_line(reason, "reason", proto::longest_reason))
        return call.refuse(*objection);
    if (const auto refusal = admit(call)) return call.refuse(*refusal);
    const proto::Report draft{
        .at = call.arrival().wall, .from = call.session().player(), .reason = reason, .game = request.game};
    edit_or_refuse(
        store_, call,
        [draft, named = NamedPlayer(request.name, players_),
         heard = call.session().heard_chat()](const Records& records) -> Result<proto::Report, Refusal> {
            const auto subject = named.find(records);
            if (!subject) return subject.error();
            proto::Report report = draft;
            report.about = subject->player;
            if (auto refusal = objection_to_report(report, records)) return *refusal;
            report.chat = heard.evidence(report.about.id, report.game);
            report.number = records.reports.add(report);
            return report;
        },
        [this, call](const proto::Report& stored) {
            tell_organisers(stored);
            call.accept();
        });
}

void Reports::handle(const proto::ListReports& /*request*/, const Call<proto::ReportList>& call) {
    store_.read(
        [](const Records& records) {
            return proto::ReportList{records.reports.oldest(proto::ReportList::most_reports), records.reports.count()};
        },
        [call](const proto::ReportList& list) { call.accept(list); }, call.if_unavailable());
}

void Reports::handle(const proto::CloseReport& request, const Call<>& call) {
    edit_or_refuse(
        store_, call,
        [number = request.number,
         author = ActAuthor::of(call)](const Records& records) -> Result<proto::Done, Refusal> {
            const auto report = records.reports.close(number);
            if (!report) return Refusal{ErrorCode::not_allowed, fmt::format("There is no open report {}.", number)};
            author.record(records, fmt::format("closed report {}, by {} about {}: {}", number, report->from.name,
                                               report->about.name, report->reason));
            return proto::Done{};
        },
        [call](const proto::Done& done) { call.accept(done); });
}

std::optional<Refusal> Reports::admit(const AnyCall& call) {
    const Origin& origin = call.session().origin();
    const PlayerId& player = call.session().player().id;
    const Instant now = call.arrival().instant;
    if (by_player_.is_blocked(player, now) || (!origin.trusted && by_address_.is_blocked(origin.address, now)))
        return Refusal{ErrorCode::rate_limited, "Too many reports from you or your address. Try again in an hour."};
    by_player_.strike(player, now);
    by_address_.strike(origin.address, now);
    return std::nullopt;
}

void Reports::tell_organisers(const proto::Report& report) const {
    const OutgoingEvent event(report);
    for (Session* session : players_.all_sessions()) {
        if (session->is_organiser()) session->tell(event);
    }
}

}  // namespace chess::server
