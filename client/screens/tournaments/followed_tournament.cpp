#include "client/screens/tournaments/followed_tournament.hpp"

#include <algorithm>
#include <utility>
#include <variant>

#include <fmt/format.h>

#include "client/screens/tournaments/tournament_text.hpp"

namespace chess::client {

std::string FollowedTournament::status() const {
    std::string stage = fmt::format("{}, {}.", stage_text(summary()), count_text(summary().entrants, "entrant"));
    const auto& due = summary().due;
    if (!due || !received_) return stage;
    // Text mode says each change, so there it goes by the minute, and only when something else has changed too.
    const std::string left =
        context_.is_text_mode() ? span_text(*due) : countdown_text(elapsed(context_.now(), *received_ + *due));
    return fmt::format("{} {} in {}.", stage, due_text(summary()), left);
}

std::optional<Instant> FollowedTournament::next_tick() const {
    const auto& due = summary().due;
    if (!due || !received_ || !is_looking_) return std::nullopt;
    const Millis left = elapsed(context_.now(), *received_ + *due);
    if (left == Millis::zero()) return std::nullopt;
    return context_.now() + (left - Millis(1)) % std::chrono::seconds(1) + Millis(1);
}

int FollowedTournament::page_count() const {
    return std::max(summary().entrants - 1, 0) / proto::TournamentPage::most_rows + 1;
}

void FollowedTournament::turn_to(int number, std::optional<int> round) {
    if (wanted_.page == number && wanted_.round == round) return;
    wanted_.page = number;
    wanted_.round = round;
    look();
}

void FollowedTournament::look() {
    is_looking_ = true;
    if (!context_.session().is_online()) return;
    const auto on_refused = [this](const proto::Error& refusal) {
        is_awaited_ = false;
        on_refused_(refusal);
    };
    is_awaited_ = context_.send(wanted_, {.on_refused = life_.guard(on_refused)});
}

void FollowedTournament::look_away() {
    is_awaited_ = false;
    if (std::exchange(is_looking_, false) && context_.session().is_online())
        context_.send(proto::LookAwayFromTournament{});
}

bool FollowedTournament::take(const proto::Notice& event) {
    const auto* news = std::get_if<proto::TournamentPage>(&event);
    if (news == nullptr || news->summary.tournament != code() || news->page != wanted_.page ||
        news->round != wanted_.round.value_or(news->round))
        return false;
    page_ = *news;
    received_ = context_.now();
    is_awaited_ = false;
    return true;
}

}  // namespace chess::client
