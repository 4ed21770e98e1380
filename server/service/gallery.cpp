#include "server/service/gallery.hpp"

#include <algorithm>

namespace chess::server {

std::vector<Session*> Gallery::sessions() const {
    std::vector<Session*> sessions;
    sessions.reserve(seats_.size());
    for (const auto& [session, seat] : seats_) sessions.push_back(session);
    return sessions;
}

void Gallery::post(News news) {
    ++posted_;

    news_.push_back(std::move(news));
    if (news_.size() > most_news) news_.pop_front();
}

void Gallery::post_state(std::string line, std::string in_full) {
    post({.line = std::move(line), .is_state = true});
    latest_state_ = std::move(in_full);
    latest_state_number_ = posted_;
}

bool Gallery::tell_some(int most) {
    if (last_told_ == nullptr) {
        round_began_at_ = posted_;
        passed_someone_over_ = false;
    }
    for (auto next = seats_.upper_bound(last_told_); next != seats_.end(); ++next) {
        if (most-- == 0) return true;
        last_told_ = next->first;
        tell(*next->first, next->second);
    }
    return end_round();
}

void Gallery::tell(Session& session, Seat& seat) {
    if (std::ranges::count(players_, session.player().id) > 0) seat = {.heard = posted_};
    if (seat.heard == posted_) return;
    if (session.is_behind() && !closing_) {
        seat.is_behind = passed_someone_over_ = true;
        return;
    }

    Number number = last_dropped();
    const bool skips = seat.is_behind || seat.heard < number;
    if (seat.heard < latest_state_number_ && latest_state_number_ <= number) session.send(latest_state_);
    for (const News& news : news_) {
        if (++number <= seat.heard || (news.speaker && !session.listens_to(*news.speaker))) continue;
        if (!news.is_state || !skips) {
            session.send(news.line);
        } else if (number == latest_state_number_) {
            session.send(latest_state_);
        }
    }

    seat = {.heard = posted_};
}

bool Gallery::end_round() {
    last_told_ = nullptr;
    while (!passed_someone_over_ && last_dropped() < round_began_at_) news_.pop_front();
    return round_began_at_ < posted_ || (closing_ && has_news());
}

}  // namespace chess::server
