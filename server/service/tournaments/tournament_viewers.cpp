#include "server/service/tournaments/tournament_viewers.hpp"

namespace chess::server::tournaments {

TournamentViewers::TournamentViewers(Scheduler& scheduler, Show show)
    : scheduler_(scheduler), show_(std::move(show)), timer_(scheduler.make_timer([this] { begin_round(); })) {}

void TournamentViewers::add(Session& session, const proto::LookAtTournament& place) {
    remove(session);
    if (!session.is_open()) return;
    places_[&session] = place;
    sessions_[place.tournament].insert(&session);
    show_(session, place);
}

std::optional<proto::TournamentCode> TournamentViewers::remove(Session& session) {
    const auto place = places_.extract(&session);
    if (!place) return std::nullopt;
    owed_.erase(&session);
    behind_.erase(&session);
    const auto others = sessions_.find(place.mapped().tournament);
    others->second.erase(&session);
    if (others->second.empty()) sessions_.erase(others);
    return place.mapped().tournament;
}

void TournamentViewers::on_changed(const proto::TournamentCode& tournament) {
    if (has_any(tournament) && changed_.insert(tournament).second) plan_round();
}

void TournamentViewers::plan_round() {
    if (!is_showing_ && (!changed_.empty() || !behind_.empty())) timer_->set(last_round_ + interval);
}

void TournamentViewers::begin_round() {
    last_round_ = scheduler_.now().instant;
    is_showing_ = true;
    owed_ = std::exchange(behind_, {});
    for (const proto::TournamentCode& tournament : std::exchange(changed_, {})) {
        if (const auto looking = sessions_.find(tournament); looking != sessions_.end())
            owed_.insert(looking->second.begin(), looking->second.end());
    }
    show_next_slice();
}

void TournamentViewers::show_next_slice() {
    for (int shown = 0; shown < slice && !owed_.empty(); ++shown) {
        Session* session = owed_.extract(owed_.begin()).value();
        if (session->is_behind()) {
            behind_.insert(session);
        } else {
            show_(*session, places_.at(session));
        }
    }
    if (!owed_.empty()) return scheduler_.post([this] { show_next_slice(); });
    is_showing_ = false;
    plan_round();
}

}  // namespace chess::server::tournaments
