#include "server/service/lobby/invitation_evictor.hpp"

#include <algorithm>
#include <utility>

namespace chess::server {

InvitationEvictor::InvitationEvictor(Scheduler& scheduler, const Limits& limits, ActiveGames& games)
    : scheduler_(scheduler), limits_(limits), games_(games), timer_(scheduler.make_timer([this] { evict(); })) {}

void InvitationEvictor::check_after(Millis delay) {
    if (excess() > 0 && !std::exchange(is_busy_, true)) timer_->set(scheduler_.now().instant + delay);
}

void InvitationEvictor::evict() {
    const std::vector<GameCode> oldest = games_.tally().oldest_invitations(std::min(excess(), largest_excess));
    unanswered_ = oldest.size();
    is_busy_ = !oldest.empty();
    for (const GameCode& game : oldest) {
        if (GameActor* actor = games_.find(game)) {
            actor->submit(EndInvitation{}, scheduler_.now(),
                          [this](const std::optional<Refusal>& refusal) { on_answer(refusal.has_value()); });
        } else {
            on_answer(true);
        }
    }
}

void InvitationEvictor::on_answer(bool failed) {
    has_failed_ = has_failed_ || failed;
    if (--unanswered_ > 0) return;
    is_busy_ = false;
    const bool waits = std::exchange(has_failed_, false);
    check_after(waits ? retry_interval : Millis::zero());
}

}  // namespace chess::server
