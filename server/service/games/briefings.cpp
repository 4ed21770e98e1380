#include "server/service/games/briefings.hpp"

#include <algorithm>

namespace chess::server {

Briefings::Briefings(Scheduler& scheduler, Brief brief)
    : scheduler_(scheduler), brief_(std::move(brief)), timer_(scheduler.make_timer([this] { go_on(); })) {}

int Briefings::length_of(const Match& match) {
    const HouseRules* house = match.terms().variant->house_rules();
    return match.game().ply() + (house != nullptr ? static_cast<int>(house->pieces.size()) * plies_per_house_piece : 0);
}

void Briefings::start(Session& session, std::set<GameCode> games) {
    Briefing briefing{.session = session.shared_from_this(), .owed = std::move(games)};
    send_slice(briefing);
    if (briefing.owed.empty()) return;
    session.hold_replies();
    timer_->set(briefing.next_try);
    under_way_.push_back(std::move(briefing));
}

void Briefings::bring_forward(const GameCode& game) {
    for (Briefing& briefing : under_way_) {
        if (briefing.owed.erase(game) > 0) brief_(game, *briefing.session);
    }
}

bool Briefings::is_owed(const GameCode& game, const Session& session) const {
    return std::ranges::any_of(under_way_, [&](const Briefing& briefing) {
        return briefing.session.get() == &session && briefing.owed.contains(game);
    });
}

void Briefings::send_slice(Briefing& briefing) {
    int plies = 0;
    for (int games = 0; games < games_per_slice && plies < plies_per_slice && !briefing.owed.empty(); ++games)
        plies += brief_(briefing.owed.extract(briefing.owed.begin()).value(), *briefing.session);
    briefing.last_sent = scheduler_.now().instant;
    briefing.next_try = briefing.last_sent;
}

void Briefings::go_on() {
    const Instant now = scheduler_.now().instant;
    for (Briefing& briefing : under_way_) {
        if (now < briefing.next_try || !briefing.session->is_open()) continue;
        if (briefing.session->is_behind()) {
            briefing.next_try = now + std::clamp(elapsed(briefing.last_sent, now) / 4, shortest_wait, longest_wait);
            continue;
        }
        send_slice(briefing);
        if (briefing.owed.empty()) briefing.session->release_replies();
    }
    under_way_.remove_if([](const Briefing& briefing) {
        return !briefing.session->is_open() || !briefing.session->is_holding_replies();
    });
    if (!under_way_.empty()) timer_->set(std::ranges::min_element(under_way_, {}, &Briefing::next_try)->next_try);
}

}  // namespace chess::server
