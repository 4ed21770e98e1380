#pragma once

#include <algorithm>
#include <bit>
#include <functional>
#include <map>
#include <numeric>
#include <set>
#include <tuple>

#include "server/domain/tournaments/swiss/colors.hpp"
#include "server/domain/tournaments/swiss/criteria.hpp"

namespace chess::server::dutch {

/// The Dutch system as an arbiter would do it: lists each bracket's candidates in the order of the rules, and takes
/// the first of the best. It uses no matching, and is far too slow for more than ten players.
class Oracle {
public:
    using Games = std::set<std::pair<StartNumber, StartNumber>>;  ///< The lower number first; 0 for the bye.

    explicit Oracle(const Crosstable& table) : players_(players_to_pair(table)) {}

    std::optional<Games> pair() {
        Group all(players_.size());
        std::iota(all.begin(), all.end(), 0U);
        if (!lowest_bye(all)) return std::nullopt;
        Games games;
        Group moved;
        for (std::size_t first = 0; first < players_.size(); first = end_) {
            const Group residents = group_at(first);
            end_ = first + residents.size();
            best_.reset();
            try_bracket(moved, residents);
            const Candidate chosen = best_.value().second;
            for (const auto& [a, b] : chosen.pairs) games.emplace(std::minmax(players_[a].number, players_[b].number));
            moved = chosen.left;
        }
        for (const std::size_t left : moved) games.emplace(0, players_[left].number);
        return games;
    }

private:
    using Group = std::vector<std::size_t>;         ///< Ranks, in order.
    using Quality = std::vector<std::vector<int>>;  ///< The less the better.
    struct Candidate {
        std::vector<std::pair<std::size_t, std::size_t>> pairs;
        Group left;
    };
    using Visit = std::function<void(const Candidate&)>;

    static Group joined(Group one, const Group& other) {
        one.insert(one.end(), other.begin(), other.end());
        std::ranges::sort(one);
        return one;
    }
    static Group without(Group group, const Group& gone) {
        for (const std::size_t each : gone) std::erase(group, each);
        return group;
    }
    static std::vector<Group> subsets(const Group& group, std::size_t size) {
        std::vector<Group> all;
        for (unsigned bits = 0; bits < 1U << group.size(); ++bits) {
            if (std::cmp_not_equal(std::popcount(bits), size)) continue;
            all.emplace_back();
            for (std::size_t i = 0; i < group.size(); ++i) {
                if ((bits >> i & 1U) != 0) all.back().push_back(group[i]);
            }
        }
        std::ranges::sort(all);
        return all;
    }

    Group group_at(std::size_t first) const {
        Group group;
        for (std::size_t i = first; i < players_.size() && players_[i].score == players_[first].score; ++i)
            group.push_back(i);
        return group;
    }
    Group from(std::size_t first) const {
        Group group(players_.size() - first);
        std::iota(group.begin(), group.end(), first);
        return group;
    }

    /// The lowest score that the bye can have if all these are paired: 0 without one, and nothing if they cannot be.
    std::optional<int> lowest_bye(const Group& group) {
        if (group.empty()) return 0;
        if (const auto known = byes_.find(group); known != byes_.end()) return known->second;
        std::set<int> scores;
        const Player& first = players_[group[0]];
        if (group.size() % 2 == 1 && first.may_have_bye && lowest_bye(without(group, {group[0]})))
            scores.insert(first.score);
        for (const std::size_t other : without(group, {group[0]})) {
            if (!may_meet(first, players_[other])) continue;
            if (const auto score = lowest_bye(without(group, {group[0], other}))) scores.insert(*score);
        }
        return byes_[group] = scores.empty() ? std::nullopt : std::optional(*scores.begin());
    }

    /// Each of `top` meets one of `so_far.left`, in every legal way and in lexicographic order.
    void transpose(const Group& top, const Candidate& so_far, const Visit& visit) const {
        if (top.empty()) return visit(so_far);
        for (const std::size_t other : so_far.left) {
            if (!may_meet(players_[top[0]], players_[other])) continue;
            Candidate next{so_far.pairs, without(so_far.left, {other})};
            next.pairs.emplace_back(std::minmax(top[0], other));
            transpose(without(top, {top[0]}), next, visit);
        }
    }

    /// Each choice of the top part, in the order of the exchanges.
    static std::vector<Group> exchanges(const Group& group, std::size_t pairs) {
        const Group original(group.begin(), group.begin() + static_cast<std::ptrdiff_t>(pairs));
        const auto order = [&](const Group& top) {
            std::vector<std::ptrdiff_t> down;
            std::vector<std::ptrdiff_t> up;
            const auto number = [&](std::size_t rank) { return std::ranges::find(group, rank) - group.begin(); };
            for (const std::size_t rank : without(original, top)) down.insert(down.begin(), -number(rank));
            for (const std::size_t rank : without(top, original)) up.push_back(number(rank));
            return std::tuple{up.size(), std::reduce(up.begin(), up.end()) + std::reduce(down.begin(), down.end()),
                              down, up};
        };
        std::map<decltype(order(original)), Group> ordered;
        for (const Group& top : subsets(group, pairs)) ordered[order(top)] = top;
        std::vector<Group> tops;
        tops.reserve(ordered.size());
        for (const auto& [key, top] : ordered) tops.push_back(top);
        return tops;
    }

    /// Every candidate of a bracket with this many pairs, in the order of the rules.
    void each_candidate(const Group& moved, const Group& residents, std::size_t pairs, const Visit& visit) const {
        for (std::size_t count = 0; count <= std::min(moved.size(), pairs); ++count) {
            for (const Group& paired : subsets(moved, count)) {
                transpose(paired, {{}, residents}, [&](const Candidate& upper) {
                    if (2 * (pairs - count) > upper.left.size()) return;
                    for (const Group& top : exchanges(upper.left, pairs - count)) {
                        transpose(top, {upper.pairs, without(upper.left, top)}, [&](const Candidate& whole) {
                            visit({whole.pairs, joined(whole.left, without(moved, paired))});
                        });
                    }
                });
            }
        }
    }

    /// C5 to C7, for those left over when the players from `end` on are still to come. Nothing if C4 fails.
    std::optional<Quality> floating(const Group& left, std::size_t end) {
        const auto bye = lowest_bye(joined(left, from(end)));
        if (!bye) return std::nullopt;
        Quality quality{{*bye}, {static_cast<int>(left.size())}, {}};
        for (const std::size_t rank : left) quality.back().push_back(players_[rank].score);
        return quality;
    }

    /// C8.
    const Quality& next_bracket(const Group& moved) {
        const auto [known, is_new] = next_.try_emplace({end_, moved});
        if (!is_new) return known->second;
        const Group residents = group_at(end_);
        std::set<Quality> qualities;
        for (std::size_t pairs = 0; pairs <= residents.size(); ++pairs) {
            each_candidate(moved, residents, pairs, [&](const Candidate& next) {
                if (const auto quality = floating(next.left, end_ + residents.size())) qualities.insert(*quality);
            });
        }
        if (!qualities.empty()) known->second = *qualities.begin();
        return known->second;
    }

    /// C10 to C13.
    std::vector<int> color_faults(const Candidate& candidate) const {
        std::vector<int> faults(4);
        for (const auto& [a, b] : candidate.pairs) {
            const Color color = color_of_higher(players_[a], players_[b], Color::white);
            for (const auto& [rank, given] : {std::pair{a, color}, std::pair{b, opposite(color)}}) {
                const Player& player = players_[rank];
                const int difference = player.color_difference + (given == Color::white ? 1 : -1);
                if (players_[a].is_topscorer && std::abs(difference) > 2) ++faults[0];
                if (players_[a].is_topscorer && player.had_twice_running(given)) ++faults[1];
                if (player.preference.color != opposite(given)) continue;
                ++faults[2];
                if (player.preference.strength == ColorPreference::Strength::strong) ++faults[3];
            }
        }
        return faults;
    }

    /// C14, C15, C18 and C19, or the same for the round before.
    Quality repeated_floats(const Candidate& candidate, std::size_t ago) const {
        const int score = players_[end_ - 1].score;
        Quality quality{{0}, {0}, {}, {}};
        for (const std::size_t rank : candidate.left) {
            if (players_[rank].floats.at(ago) != Float::down) continue;
            if (players_[rank].score == score) ++quality[0][0];
            if (players_[rank].score > score) quality[2].push_back(players_[rank].score - score + 2);
        }
        for (const auto& [a, b] : candidate.pairs) {
            const int difference = players_[a].score - score;
            if (difference > 0 && players_[a].floats.at(ago) == Float::down) quality[2].push_back(difference);
            if (difference == 0 || players_[b].floats.at(ago) != Float::up) continue;
            ++quality[1][0];
            quality[3].push_back(difference);
        }
        std::ranges::sort(quality[2], std::greater{});
        return quality;
    }

    void consider(const Candidate& candidate) {
        std::optional<Quality> quality = floating(candidate.left, end_);
        if (!quality) return;
        const bool takes_bye = candidate.left.size() == 1 && (players_.size() - end_) % 2 == 0 &&
                               quality->at(0).at(0) == players_[candidate.left[0]].score;
        std::ranges::copy(next_bracket(candidate.left), std::back_inserter(*quality));
        const Quality last = repeated_floats(candidate, 0);
        const Quality before = repeated_floats(candidate, 1);
        quality->insert(quality->end(), {{takes_bye ? players_[candidate.left[0]].unplayed_rounds : 0},
                                         color_faults(candidate),
                                         last[0],
                                         last[1],
                                         before[0],
                                         before[1],
                                         last[2],
                                         last[3],
                                         before[2],
                                         before[3]});
        if (!best_ || *quality < best_->first) best_ = {*quality, candidate};
    }

    void try_bracket(const Group& moved, const Group& residents) {
        for (std::size_t pairs = 0; pairs <= residents.size(); ++pairs)
            each_candidate(moved, residents, pairs, [this](const Candidate& candidate) { consider(candidate); });
    }

    std::vector<Player> players_;
    std::size_t end_ = 0;  ///< Of the bracket in hand.
    std::optional<std::pair<Quality, Candidate>> best_;
    std::map<Group, std::optional<int>> byes_;
    std::map<std::pair<std::size_t, Group>, Quality> next_;
};

}  // namespace chess::server::dutch
