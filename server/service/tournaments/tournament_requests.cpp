#include "server/service/tournaments/tournament_requests.hpp"

#include "server/domain/tournaments/formats.hpp"
#include "server/service/tournaments/tournament_files.hpp"

namespace chess::server {
namespace {

/// Seeded by their rating in the tournament's kind of game. One who has none there is seeded last.
tournaments::Entry entry_of(const PlayerRecord& record, const Records& records, const proto::TournamentTerms& terms,
                            WallTime now) {
    tournaments::Entry entry{.player = record.player, .real_name = record.real_name};
    if (!record.player.account) return entry;
    const PlayerRatings ratings = records.results.ratings_of(record.player.id);
    const Category category = category_of(terms.variant, terms.clock);
    const proto::ShownRating rating = ratings.in(category).shown_at(now);
    if (ratings.find(category)) entry.rating = rating.value;
    if (terms.rated) entry.player->rating = rating;
    return entry;
}

}  // namespace

void TournamentRequests::with_tournament(const proto::TournamentCode& code, const AnyCall& call, Action action) {
    tournaments_.load(code, [call, action = std::move(action)](const auto& actor) {
        if (!actor) return call.refuse(actor.error());
        if (check_can_show(call, GameKind::of((*actor)->tournament().terms()))) action(**actor);
    });
}

void TournamentRequests::submit(const proto::TournamentCode& code, tournaments::Command command, bool is_act,
                                const Call<>& call) {
    tournaments::Order order{.command = std::move(command)};
    if (is_act) order.organiser = call.session().player().name;
    with_tournament(code, call, [order = std::move(order), call](tournaments::TournamentActor& actor) {
        actor.submit(order, [call](const std::optional<Refusal>& refusal) { call.answer(refusal); });
    });
}

template <class AboutOne>
void TournamentRequests::submit_for(const proto::TournamentCode& code, std::optional<proto::EntrantNumber> entrant,
                                    AboutOne command, const Call<>& call) {
    if (entrant && !call.session().is_organiser())
        return call.refuse({ErrorCode::not_an_organiser, "Only an organiser may name an entrant."});
    command.who = entrant ? tournaments::Who(*entrant) : call.session().player().id;
    submit(code, std::move(command), entrant.has_value(), call);
}

void TournamentRequests::enter(const proto::TournamentCode& code, FindEntry find_entry, bool is_act,
                               const Call<>& call) {
    with_tournament(
        code, call,
        [this, code, find_entry = std::move(find_entry), is_act, call](tournaments::TournamentActor& actor) {
            ports_.store.read([find_entry, terms = actor.tournament().terms()](
                                  const Records& records) { return find_entry(records, terms); },
                              [this, code, is_act, call](const Result<tournaments::Entry, Refusal>& entry) {
                                  if (!entry) return call.refuse(entry.error());
                                  submit(code, tournaments::Enter{*entry}, is_act, call);
                              },
                              call.if_unavailable());
        });
}

void TournamentRequests::handle(const proto::ListTournaments& request, const Call<proto::TournamentList>& call) {
    call.accept(tournaments_.list(request.page, call.session().abilities()));
}

void TournamentRequests::handle(const proto::LookAtTournament& request, const Call<>& call) {
    with_tournament(request.tournament, call, [this, request, call](tournaments::TournamentActor& /*actor*/) {
        tournaments_.look(call.session(), request);
        call.accept();
    });
}

void TournamentRequests::handle(const proto::LookAwayFromTournament& /*request*/, const Call<>& call) {
    tournaments_.look_away(call.session());
    call.accept();
}

void TournamentRequests::handle(const proto::EnterTournament& request, const Call<>& call) {
    if (request.entrant) return submit_for(request.tournament, request.entrant, tournaments::SetAttendance{}, call);
    const auto own_entry = [player = call.session().player(), now = call.arrival().wall](
                               const Records& records, const proto::TournamentTerms& terms) {
        PlayerRecord record = records.players.player(player.id).value_or(PlayerRecord());
        record.player = player;  // With any suffix that a guest's name has now.
        return entry_of(record, records, terms, now);
    };
    enter(request.tournament, own_entry, false, call);
}

void TournamentRequests::handle(const proto::WithdrawFromTournament& request, const Call<>& call) {
    const proto::Attendance attendance = request.pause ? proto::Attendance::paused : proto::Attendance::withdrawn;
    submit_for(request.tournament, request.entrant, tournaments::SetAttendance{.attendance = attendance}, call);
}

void TournamentRequests::handle(const proto::AskForBye& request, const Call<>& call) {
    submit_for(request.tournament, request.entrant,
               tournaments::AskBye{.round = request.round, .cancel = request.cancel}, call);
}

void TournamentRequests::handle(const proto::ExportTournament& request, const Call<proto::ExportPart>& call) {
    with_tournament(request.tournament, call, [this, request, call](tournaments::TournamentActor& actor) {
        tournaments::export_file(actor.view_for(call.session().player()), request, ports_, call);
    });
}

void TournamentRequests::handle(const proto::CreateTournament& request, const Call<proto::TournamentCreated>& call) {
    const Variant* variant = variants_.find_or_refuse(request.terms.variant, call);
    if (variant == nullptr) return;
    const auto created = tournaments::create(request.terms, *variant, site_, call.arrival().wall, ports_.random);
    if (!created) return call.refuse(created.error());
    tournaments_.open(*created, call.session().player().name, [call](const auto& actor) {
        if (!actor) return call.refuse(actor.error());
        call.accept({{(*actor)->tournament().code()}});
    });
}

void TournamentRequests::handle(const proto::AddEntrant& request, const Call<>& call) {
    constexpr int highest_rating = 4000;
    const auto name = tournaments::checked_title("name", request.name);
    if (!name) return call.refuse(name.error());
    if (request.rating > highest_rating)
        return call.refuse({ErrorCode::bad_request, "The field \"rating\" must be at most 4000."});
    const auto named_entry = [name = *name, rating = request.rating, now = call.arrival().wall](
                                 const Records& records,
                                 const proto::TournamentTerms& terms) -> Result<tournaments::Entry, Refusal> {
        const auto account = records.players.account_named(name);
        if (!account || text::folded(account->player.name) != text::folded(name))
            return tournaments::Entry{.real_name = name, .rating = rating};
        if (account->banned) return Refusal{ErrorCode::not_allowed, account->player.name + " is banned."};
        tournaments::Entry entry = entry_of(*account, records, terms, now);
        if (rating) entry.rating = rating;
        return entry;
    };
    enter(request.tournament, named_entry, true, call);
}

void TournamentRequests::handle(const proto::PairRound& request, const Call<>& call) {
    submit(request.tournament, tournaments::PairNext{}, true, call);
}

void TournamentRequests::handle(const proto::SetPairing& request, const Call<>& call) {
    submit(request.tournament, tournaments::PairByHand{{.white = request.white, .black = request.black}}, true, call);
}

void TournamentRequests::handle(const proto::StartRound& request, const Call<>& call) {
    submit(request.tournament, tournaments::StartNext{}, true, call);
}

void TournamentRequests::handle(const proto::SetResult& request, const Call<>& call) {
    submit(request.tournament, tournaments::SetResult{{request.round, request.board}, request.result}, true, call);
}

void TournamentRequests::handle(const proto::EndTournament& request, const Call<>& call) {
    submit(request.tournament, tournaments::End{}, true, call);
}

void TournamentRequests::handle(const proto::PublishTournament& request, const Call<>& call) {
    submit(request.tournament, tournaments::Publish{request.published}, true, call);
}

}  // namespace chess::server
