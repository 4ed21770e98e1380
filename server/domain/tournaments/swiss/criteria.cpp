#include "server/domain/tournaments/swiss/criteria.hpp"

#include <algorithm>
#include <cstdlib>
#include <functional>
#include <set>

#include "server/domain/tournaments/swiss/colors.hpp"

namespace chess::server::dutch {
namespace {

using Strength = ColorPreference::Strength;

/// Indexes `Player::floats`.
using RoundsAgo = std::size_t;
constexpr RoundsAgo last_round = 0;
constexpr RoundsAgo round_before = 1;

/// How strong a preference one of the two is denied if they meet.
Strength denied_preference(const Player& one, const Player& other) {
    if (one.preference.color != other.preference.color) return Strength::none;
    return std::min(one.preference.strength, other.preference.strength);
}

bool goes_beyond_two(const Player& player, Color color) {
    return std::abs(player.color_difference + (color == Color::white ? 1 : -1)) > 2;
}

bool has_third_running(const Player& player, Color color) {
    return player.had_twice_running(color);
}

class QualityCriteria {
public:
    QualityCriteria(const Bracket& bracket, Candidates& candidates) : bracket_(bracket), candidates_(candidates) {}

    void apply() {
        const auto sent_down = [this](Link link) { return bracket_.sends_down(link); };
        const auto sent_down_next = [this](Link link) { return bracket_.next_sends_down(link); };

        const int downfloaters = fewest(sent_down);        // C6
        lowest_scores(sent_down);                          // C7
        fewest(sent_down_next);                            // C8
        lowest_scores(sent_down_next);                     // C8
        if (downfloaters == 1) bye_for_fewest_unplayed();  // C9
        fewest_in_topscorers_games(goes_beyond_two);       // C10
        fewest_in_topscorers_games(has_third_running);     // C11
        fewest(denies_preference());                       // C12
        fewest(denies_strong_preference());                // C13
        for (const RoundsAgo ago : {last_round, round_before}) {
            fewest(sends_resident_down_again(ago));  // C14, C16
            fewest(floats_up_again(ago));            // C15, C17
        }
        for (const RoundsAgo ago : {last_round, round_before}) {
            lowest_scores(sends_moved_down_further(ago));  // C18, C20
            lowest_scores(floats_up_again(ago));           // C19, C21
        }
    }

private:
    using Flaw = std::function<bool(Link)>;

    int fewest(const Flaw& flaw) {
        return candidates_.keep_cheapest([&](Link link) { return flaw(link) ? 1 : 0; });
    }

    /// The fewest flaws whose higher player has the highest score, then the next score, and so on. Since residents
    /// share one score, that is also the order of score differences.
    void lowest_scores(const Flaw& flaw) {
        std::set<int, std::greater<>> scores;
        for (const Link link : candidates_.links()) {
            if (flaw(link)) scores.insert(bracket_[link.higher].score);
        }
        for (const int score : scores)
            fewest([&](Link link) { return bracket_[link.higher].score == score && flaw(link); });
    }

    void bye_for_fewest_unplayed() {
        candidates_.keep_cheapest([this](Link link) {
            return bracket_.sends_down(link) && bracket_.is_bye(link.lower) ? bracket_[link.higher].unplayed_rounds : 0;
        });
    }

    void fewest_in_topscorers_games(bool (*suffers)(const Player&, Color)) {
        candidates_.keep_cheapest([&](Link link) {
            if (!bracket_.holds(link)) return 0;
            const Player& higher = bracket_[link.higher];
            const Player& lower = bracket_[link.lower];
            const std::optional<Color> color = higher.is_topscorer ? color_by_history(higher, lower) : std::nullopt;
            if (!color) return 0;
            return (suffers(higher, *color) ? 1 : 0) + (suffers(lower, opposite(*color)) ? 1 : 0);
        });
    }

    Strength denied_in(Link link) const {
        return bracket_.holds(link) ? denied_preference(bracket_[link.higher], bracket_[link.lower]) : Strength::none;
    }
    Flaw denies_preference() const {
        return [this](Link link) { return denied_in(link) != Strength::none; };
    }
    Flaw denies_strong_preference() const {
        return [this](Link link) { return denied_in(link) == Strength::strong; };
    }

    bool sends_down_again(Link link, RoundsAgo ago) const {
        return bracket_.sends_down(link) && bracket_[link.higher].floats.at(ago) == Float::down;
    }
    Flaw sends_resident_down_again(RoundsAgo ago) const {
        return [this, ago](Link link) { return !bracket_.is_moved_down(link.higher) && sends_down_again(link, ago); };
    }

    /// The score difference of one who has been moved down grows only if the bracket leaves them unpaired.
    Flaw sends_moved_down_further(RoundsAgo ago) const {
        return [this, ago](Link link) { return bracket_.is_moved_down(link.higher) && sends_down_again(link, ago); };
    }

    Flaw floats_up_again(RoundsAgo ago) const {
        return [this, ago](Link link) {
            return bracket_.holds(link) && bracket_.is_moved_down(link.higher) &&
                   bracket_[link.lower].floats.at(ago) == Float::up;
        };
    }

    const Bracket& bracket_;
    Candidates& candidates_;
};

}  // namespace

bool may_meet(const Player& one, const Player& other) {
    if (std::ranges::find(one.opponents, other.number) != one.opponents.end()) return false;
    return one.is_topscorer || other.is_topscorer || denied_preference(one, other) != Strength::absolute;
}

void apply_quality_criteria(const Bracket& bracket, Candidates& candidates) {
    QualityCriteria(bracket, candidates).apply();
}

}  // namespace chess::server::dutch
