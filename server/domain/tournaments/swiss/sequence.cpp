#include "server/domain/tournaments/swiss/sequence.hpp"

#include <algorithm>

namespace chess::server::dutch {
namespace {

/// The residents who meet none of those moved down. The rules split them into a top part, with one player for each
/// pair, and the rest. The first exchange that allows a pairing always brings the higher of each pair to the top, so
/// an exchange is known by who leads a pair.
class Remainder {
public:
    Remainder(const Bracket& bracket, Candidates& candidates) : bracket_(bracket), candidates_(candidates) {
        std::vector<bool> is_taken(bracket.size());
        for (const Link link : candidates.example()) {
            if (is_pair(link)) ++top_size_;
            if (bracket.holds(link) && bracket.is_moved_down(link.higher)) is_taken[link.lower] = true;
        }
        numbers_.resize(bracket.size());
        for (Place place = bracket.moved_down(); place < bracket.size(); ++place) {
            numbers_[place] = places_.size();
            if (!is_taken[place]) places_.push_back(place);
        }
    }

    void keep_first_exchange() {
        const int exchanged = candidates_.keep_cheapest(
            [this](Link link) { return is_pair(link) && numbers_[link.higher] >= top_size_ ? 1 : 0; });
        if (exchanged == 0) return;

        // The sums of those exchanged differ the least when the new top part has the smallest sum.
        candidates_.keep_cheapest(
            [this](Link link) { return is_pair(link) ? static_cast<int>(numbers_[link.higher]) : 0; });
        int sent_down = 0;
        for (std::size_t number = top_size_; sent_down < exchanged; --number) {
            if (prefer_leading(places_.at(number - 1), false)) ++sent_down;
        }
        int sent_up = 0;
        for (std::size_t number = top_size_; sent_up < exchanged; ++number) {
            if (prefer_leading(places_.at(number), true)) ++sent_up;
        }
    }

    void keep_first_transposition() {
        for (const Link link : candidates_.example()) {
            if (is_pair(link)) candidates_.keep_first_partner(link.higher);
        }
    }

private:
    bool is_pair(Link link) const { return bracket_.holds(link) && !bracket_.is_moved_down(link.higher); }

    /// Returns whether any candidate could oblige.
    bool prefer_leading(Place place, bool should_lead) {
        const auto cost = [&](Link link) {
            if (link.higher != place && link.lower != place) return 0;
            return (link.higher == place && is_pair(link)) == should_lead ? 0 : 1;
        };
        return candidates_.keep_cheapest(cost) == 0;
    }

    const Bracket& bracket_;
    Candidates& candidates_;
    std::vector<Place> places_;
    std::vector<std::size_t> numbers_;  ///< For each place, its index in `places_`.
    std::size_t top_size_ = 0;
};

}  // namespace

void keep_first_in_sequence(const Bracket& bracket, Candidates& candidates) {
    std::vector<Place> paired;
    for (Place place = 0; place < bracket.moved_down(); ++place) {
        const auto sends_it_down = [&](Link link) { return link.higher == place && bracket.sends_down(link) ? 1 : 0; };
        if (candidates.keep_cheapest(sends_it_down) == 0) paired.push_back(place);
    }
    for (const Place place : paired) candidates.keep_first_partner(place);

    Remainder remainder(bracket, candidates);
    remainder.keep_first_exchange();
    remainder.keep_first_transposition();
}

}  // namespace chess::server::dutch
