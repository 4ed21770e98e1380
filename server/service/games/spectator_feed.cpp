#include "server/service/games/spectator_feed.hpp"

#include <algorithm>

namespace chess::server {

std::vector<Session*> SpectatorFeed::sessions() const {
    std::vector<Session*> sessions;
    sessions.reserve(spectators_.size());
    for (const auto& [session, progress] : spectators_) sessions.push_back(session);
    return sessions;
}

void SpectatorFeed::post(OutgoingEvent event) {
    news_.push_back({.number = ++posted_, .outgoing = std::move(event)});
    if (news_.back().is_state()) latest_state_number_ = posted_;
    trim(most_news, posted_);
}

bool SpectatorFeed::tell_some(int most) {
    if (last_told_ == nullptr) {
        round_began_at_ = posted_;
        passed_someone_over_ = false;
    }
    for (auto next = spectators_.upper_bound(last_told_); next != spectators_.end(); ++next) {
        if (most-- == 0) return true;
        last_told_ = next->first;
        tell(*next->first, next->second);
    }
    return end_round();
}

void SpectatorFeed::tell(Session& session, Progress& progress) {
    if (std::ranges::count(players_, session.player().id) > 0) progress = {.heard = posted_};
    if (progress.heard == posted_) return;
    if (session.is_behind() && !closing_) {
        progress.is_behind = passed_someone_over_ = true;
        return;
    }

    const bool skips = progress.is_behind || progress.heard < last_dropped_state_;
    for (const News& news : news_) {
        const auto* said = std::get_if<proto::Said>(&news.outgoing.event());
        if (news.number <= progress.heard || (said != nullptr && !session.listens_to(said->from.id))) continue;
        if (!news.is_state() || !skips) {
            session.tell(news.outgoing);
        } else if (news.number == latest_state_number_) {
            session.tell(latest_state_);
        }
    }
    progress = {.heard = posted_};
}

bool SpectatorFeed::end_round() {
    last_told_ = nullptr;
    if (passed_someone_over_) {
        trim(most_old_news, round_began_at_);
    } else {
        std::erase_if(news_, [this](const News& news) { return news.number <= round_began_at_; });
    }
    return round_began_at_ < posted_ || (closing_ && has_news());
}

void SpectatorFeed::trim(std::size_t most, Number up_to) {
    for (auto old = news_.begin(); old != news_.end() && news_.size() > most && old->number <= up_to;) {
        const bool is_superseded =
            std::ranges::find(std::next(old), news_.end(), old->kind(), &News::kind) != news_.end();
        if (is_superseded && old->is_state()) last_dropped_state_ = old->number;
        old = is_superseded ? news_.erase(old) : std::next(old);
    }
}

}  // namespace chess::server
