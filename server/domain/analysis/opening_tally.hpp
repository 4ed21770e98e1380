#pragma once

#include <map>
#include <string>
#include <utility>
#include <vector>

#include "common/openings/opening_book.hpp"
#include "proto/analysis/requests.hpp"
#include "server/domain/match/match.hpp"

namespace chess::server {

/// One player's results by family of openings and by colour.
class OpeningTally {
public:
    OpeningTally(PlayerId player, const OpeningBook& book) : player_(std::move(player)), book_(book) {}

    /// A game of theirs that has a result. One with no name, or in which they had both sides, is passed over.
    void add(const Match& match);

    /// The most played first, and as many as a reply may hold.
    std::vector<proto::OpeningResult> results() const;

private:
    struct Family {
        proto::Score score;
        std::map<std::string, int> games_by_code;
    };

    PlayerId player_;
    const OpeningBook& book_;
    std::map<std::pair<std::string, Color>, Family> families_;
};

}  // namespace chess::server
