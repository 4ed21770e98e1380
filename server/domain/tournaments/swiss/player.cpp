#include "server/domain/tournaments/swiss/player.hpp"

#include <algorithm>
#include <cstdlib>
#include <utility>

namespace chess::server::dutch {
namespace {

bool is_played(const RoundEntry& entry) {
    using enum RoundResult;
    return entry.result == win || entry.result == draw || entry.result == loss || entry.result == pending;
}

ColorPreference preference_of(const Player& player) {
    using enum ColorPreference::Strength;
    if (player.colors.empty()) return {};
    const Color balancing = player.color_difference > 0 ? Color::black : Color::white;
    const Color latest = player.colors.back();
    if (std::abs(player.color_difference) > 1) return {balancing, absolute};
    if (player.had_twice_running(latest)) return {opposite(latest), absolute};
    if (player.color_difference != 0) return {balancing, strong};
    return {opposite(latest), mild};
}

/// `scores` are everyone's before that round.
Float float_in(const RoundEntry& entry, int own_score, const std::vector<int>& scores) {
    if (!is_played(entry) || !entry.opponent) return half_points_of(entry.result) > 0 ? Float::down : Float::none;
    const int other_score = scores.at(static_cast<std::size_t>(*entry.opponent - 1));
    if (own_score == other_score) return Float::none;
    return own_score > other_score ? Float::down : Float::up;
}

void add_round(Player& player, const RoundEntry& entry, const std::vector<int>& scores) {
    player.floats = {float_in(entry, player.score, scores), player.floats.front()};
    player.score += half_points_of(entry.result);
    if (is_played(entry) && entry.opponent && entry.color) {
        player.opponents.push_back(*entry.opponent);
        player.colors.push_back(*entry.color);
        player.color_difference += entry.color == Color::white ? 1 : -1;
        return;
    }
    ++player.unplayed_rounds;
    if (half_points_of(entry.result) == half_points_of(RoundResult::win)) player.may_have_bye = false;
}

/// By starting number.
std::vector<Player> histories_in(const Crosstable& table) {
    std::vector<Player> players(table.rows.size());
    std::vector<int> scores(players.size());
    for (std::size_t round = 0; std::cmp_less(round, table.rounds_begun); ++round) {
        std::ranges::transform(players, scores.begin(), &Player::score);
        for (std::size_t i = 0; i < players.size(); ++i) add_round(players[i], table.rows[i].rounds.at(round), scores);
    }
    const bool is_last_round = table.rounds_begun + 1 == table.total_rounds;
    StartNumber number = 0;
    for (Player& player : players) {
        player.number = ++number;
        player.preference = preference_of(player);
        player.is_topscorer = is_last_round && player.score > table.rounds_begun;
    }
    return players;
}

}  // namespace

bool Player::had_twice_running(Color color) const {
    return colors.size() >= 2 && colors.back() == color && colors[colors.size() - 2] == color;
}

bool was_paired(const RoundEntry& entry) {
    return entry.opponent || entry.result == RoundResult::pairing_bye;
}

std::vector<Player> players_to_pair(const Crosstable& table) {
    std::vector<Player> players = histories_in(table);
    std::vector<Player> present;
    int pairing_number = 0;
    for (std::size_t i = 0; i < players.size(); ++i) {
        const std::vector<RoundEntry>& rounds = table.rows[i].rounds;
        const bool is_present = std::ssize(rounds) == table.rounds_begun;
        if (is_present || std::ranges::any_of(rounds, was_paired)) ++pairing_number;
        players[i].pairing_number = pairing_number;
        if (is_present) present.push_back(std::move(players[i]));
    }
    std::ranges::sort(present, {}, [](const Player& player) { return std::pair{-player.score, player.number}; });
    return present;
}

}  // namespace chess::server::dutch
