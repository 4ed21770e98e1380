#include "server/service/tournaments/active_tournaments.hpp"

#include <algorithm>

#include <fmt/format.h>

#include "server/domain/tournaments/news.hpp"

namespace chess::server::tournaments {

ActiveTournaments::ActiveTournaments(const Ports& ports, const Limits& limits, const ActivePlayers& players,
                                     ActiveGames& games)
    : ports_(ports),
      surroundings_{
          .ports = ports,
          .players = players,
          .games = games,
          .up_since = ports.scheduler.now().wall,
          .restart_grace = limits.restart_grace,
          .handlers = {.on_changed = [this](TournamentActor& actor) { on_changed(actor); },
                       .on_idle = [this](TournamentActor& actor) { drop_if_unused(actor.tournament().code()); },
                       .on_broken = [this](TournamentActor& actor) { on_broken(actor); }}},
      viewers_(ports.scheduler, std::bind_front(&ActiveTournaments::show, this)),
      reload_timer_(ports.scheduler.make_timer([this] {
          for (const TournamentCode& code : std::exchange(to_reload_, {})) reload(code);
      })) {}

void ActiveTournaments::recover() {
    ports_.store.consult_now([this](const Records& records) {
        for (const StreamName& stream : records.streams.open_streams()) {
            const auto code = tournament_in(stream);
            if (!code) continue;
            if (auto tournament = read_tournament(records.streams, *code)) {
                admit(std::move(*tournament));
            } else {
                ports_.log.warn(fmt::format("tournament {} is set aside: {}", text::printable(code->str()),
                                            tournament.error().message));
            }
        }
        for (Listing& listing : read_finished_listings(records.streams)) add_to_list(std::move(listing));
    });
    for (const auto& [code, actor] : actors_) actor->catch_up();
}

void ActiveTournaments::open(const Created& created, const std::string& organiser, const Visit& visit) {
    const auto unfinished =
        std::ranges::count_if(actors_, [](const auto& one) { return !one.second->tournament().is_finished(); });
    if (unfinished + being_opened_ >= most_unfinished)
        return visit(Refusal{ErrorCode::server_full,
                             fmt::format("There are {} unfinished tournaments. End one first.", most_unfinished)});
    const Event first{ports_.scheduler.now().wall, created};
    const Tournament tournament = Tournament::replay(ports_.random.tournament_code(), std::span(&first, 1));
    ++being_opened_;
    ports_.store.commit({.appends = {{.stream = stream_of(tournament.code()), .events = {to_stored(first)}}},
                         .edit = [act = proto::Act{first.at, organiser, act_of(created, tournament)}](
                                     const Records& records) { records.acts.add(act); }},
                        [this, tournament, created, organiser, visit](CommitStatus status) {
                            --being_opened_;
                            if (status == CommitStatus::conflict)
                                return open(created, organiser, visit);  // An older one has that code.
                            if (status != CommitStatus::committed) return visit(storage_refusal(status));
                            visit(&admit(tournament));
                        });
}

void ActiveTournaments::load(const TournamentCode& code, const Visit& visit) {
    if (const auto actor = actors_.find(code); actor != actors_.end()) return visit(actor->second.get());
    std::vector<Visit>& waiting = loading_[code];
    waiting.push_back(visit);
    if (waiting.size() > 1) return;
    ports_.store.read_in_background(
        [code](const Records& records) { return read_tournament(records.streams, code); },
        [this, code](Result<Tournament, Refusal>& tournament) { on_loaded(code, std::move(tournament)); },
        [this, code] { on_loaded(code, storage_unavailable()); });
}

void ActiveTournaments::on_loaded(const TournamentCode& code, Result<Tournament, Refusal> tournament) {
    TournamentActor* actor = tournament ? &admit(std::move(*tournament)) : nullptr;
    if (actor != nullptr) {
        actor->catch_up();
        on_changed(*actor);
    }
    for (const Visit& visit : std::vector(std::move(loading_.extract(code).mapped())))
        visit(actor != nullptr ? Result<TournamentActor*, Refusal>(actor) : tournament.error());
    drop_if_unused(code);
}

std::optional<GameKind> ActiveTournaments::kind_of(const TournamentCode& code) const {
    if (const auto actor = actors_.find(code); actor != actors_.end()) return actor->second->kind();
    const auto listing = finished_.find(code);
    return listing != finished_.end() ? std::optional(GameKind::of(listing->second.summary.terms)) : std::nullopt;
}

proto::TournamentList ActiveTournaments::list(int page, ClientAbilities reader) const {
    std::vector<Listing> live;
    for (const auto& [code, actor] : actors_) {
        if (!actor->tournament().is_finished()) live.push_back({actor->tournament().created_at(), actor->summary()});
    }
    std::vector<const Listing*> all;
    all.reserve(live.size() + finished_.size());
    for (const Listing& listing : live) all.push_back(&listing);
    for (const auto& [code, listing] : finished_) all.push_back(&listing);
    std::erase_if(all, [reader](const Listing* one) { return !reader.can_show(GameKind::of(one->summary.terms)); });
    std::ranges::sort(all, std::greater(), [](const Listing* one) {
        return std::tuple(one->summary.status != proto::TournamentStatus::finished, one->created_at,
                          one->summary.tournament);
    });

    constexpr std::size_t most = proto::TournamentList::most_tournaments;
    const std::size_t first = static_cast<std::size_t>(page) * most;
    proto::TournamentList shown{.more = first + most < all.size()};
    for (std::size_t i = first; i < std::min(first + most, all.size()); ++i)
        shown.tournaments.push_back(all[i]->summary);
    return shown;
}

void ActiveTournaments::look(Session& session, const proto::LookAtTournament& place) {
    look_away(session);
    viewers_.add(session, place);
}

void ActiveTournaments::look_away(Session& session) {
    if (const auto code = viewers_.remove(session)) drop_if_unused(*code);
}

void ActiveTournaments::on_status(const Match& match) {
    const auto& place = match.terms().tournament;
    const auto& waiting = match.seats()[opposite(match.turn())];
    if (!place || !waiting) return;
    if (const auto actor = actors_.find(place->tournament); actor != actors_.end())
        actor->second->on_game_over(match, !surroundings_.players.is_present_for(waiting->id, actor->second->kind()));
}

TournamentActor& ActiveTournaments::admit(Tournament tournament) {
    std::shared_ptr<TournamentActor>& actor = actors_[tournament.code()];
    if (!actor) actor = std::make_shared<TournamentActor>(std::move(tournament), surroundings_);
    return *actor;
}

void ActiveTournaments::on_changed(const TournamentActor& actor) {
    viewers_.on_changed(actor.tournament().code());
    if (actor.tournament().is_finished()) add_to_list({actor.tournament().created_at(), actor.summary()});
}

void ActiveTournaments::on_broken(const TournamentActor& actor) {
    const TournamentCode code = actor.tournament().code();
    // It leaves the table now, so that nobody is shown it, and is destroyed once its call has returned.
    ports_.scheduler.post([gone = actors_.at(code)] {});
    actors_.erase(code);
    reload(code);
}

void ActiveTournaments::reload(const TournamentCode& code) {
    load(code, [this, code](const auto& loaded) {
        if (loaded) return;
        constexpr std::chrono::seconds interval{30};
        ports_.log.warn(fmt::format("tournament {} is set aside for now: {}", code.str(), loaded.error().message));
        to_reload_.insert(code);
        reload_timer_->set(ports_.scheduler.now().instant + interval);
    });
}

void ActiveTournaments::drop_if_unused(const TournamentCode& code) {
    const auto is_unused = [this, code] {
        const auto actor = actors_.find(code);
        return actor != actors_.end() && actor->second->tournament().is_finished() && actor->second->is_idle() &&
               !viewers_.has_any(code);
    };
    if (!is_unused()) return;
    ports_.scheduler.post([this, code, is_unused] {
        if (is_unused()) actors_.erase(code);
    });
}

void ActiveTournaments::add_to_list(Listing listing) {
    const TournamentCode code = listing.summary.tournament;
    finished_.insert_or_assign(code, std::move(listing));
    if (finished_.size() > most_listed)
        finished_.erase(std::ranges::min_element(finished_, {}, [](const auto& one) { return one.second.created_at; }));
}

void ActiveTournaments::show(Session& session, const proto::LookAtTournament& place) {
    const auto actor = actors_.find(place.tournament);
    if (actor == actors_.end()) return;  // It is being loaded again, and is shown then.
    session.tell(actor->second->view_for(session.player()).page(place, actor->second->context()));
}

}  // namespace chess::server::tournaments
