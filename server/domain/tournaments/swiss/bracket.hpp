#pragma once

#include <span>

#include "server/domain/tournaments/swiss/candidates.hpp"
#include "server/domain/tournaments/swiss/player.hpp"

namespace chess::server::dutch {

/// Everyone still unpaired, as the bracket at their top sees them. By place, there are those moved down, the
/// residents, the next score group, the rest, and in an odd field the bye.
class Bracket {
public:
    /// The players are in order of rank, and must outlive this. At least one has not been moved down.
    Bracket(std::span<const Player> unpaired, std::size_t moved_down)
        : players_(unpaired),
          moved_down_(moved_down),
          size_(end_of_group(moved_down)),
          next_end_(end_of_group(size_)) {}

    const Player& operator[](Place place) const { return players_[place]; }
    std::size_t size() const { return size_; }
    std::size_t moved_down() const { return moved_down_; }

    bool is_moved_down(Place place) const { return place < moved_down_; }
    bool is_bye(Place place) const { return place == players_.size(); }

    /// Whether the two are a pair of this bracket.
    bool holds(Link link) const { return link.lower < size_; }

    /// Whether the higher one would move down from this bracket, or from the next.
    bool sends_down(Link link) const { return link.higher < size_ && link.lower >= size_; }
    bool next_sends_down(Link link) const { return link.higher < next_end_ && link.lower >= next_end_; }

private:
    Place end_of_group(Place first) const {
        Place end = first;
        while (end < players_.size() && players_[end].score == players_[first].score) ++end;
        return end;
    }

    std::span<const Player> players_;
    std::size_t moved_down_;
    std::size_t size_;
    Place next_end_;
};

}  // namespace chess::server::dutch
