#include "server/domain/tournaments/swiss/dutch.hpp"

#include <algorithm>
#include <tuple>
#include <utility>

#include "server/domain/tournaments/swiss/colors.hpp"
#include "server/domain/tournaments/swiss/criteria.hpp"
#include "server/domain/tournaments/swiss/sequence.hpp"

namespace chess::server {
namespace dutch {
namespace {

/// Pairs one round, bracket by bracket from the top.
class RoundPairing {
public:
    explicit RoundPairing(const Crosstable& table) : unpaired_(players_to_pair(table)), drawn_(table.first_color) {}

    std::optional<std::vector<Pair>> run() {
        while (moved_down_ < unpaired_.size()) {
            std::optional<Candidates> candidates = legal_candidates();
            if (!candidates) return std::nullopt;
            const Bracket bracket(unpaired_, moved_down_);
            // C5: the bye goes to as low a score as possible.
            candidates->keep_cheapest(
                [&](Link link) { return bracket.is_bye(link.lower) ? bracket[link.higher].score : 0; });
            apply_quality_criteria(bracket, *candidates);
            keep_first_in_sequence(bracket, *candidates);
            take_pairs(bracket, candidates->example());
        }
        return published();
    }

private:
    struct Board {
        std::tuple<int, int, StartNumber> order;
        Pair pair;
    };

    /// C1 to C4: the ways to pair everyone who is left, so that no bracket can leave those below it without one.
    std::optional<Candidates> legal_candidates() const {
        const std::size_t count = unpaired_.size();
        std::vector<Link> links;
        for (Place higher = 0; higher < count; ++higher) {
            for (Place lower = higher + 1; lower < count; ++lower) {
                if (may_meet(unpaired_[higher], unpaired_[lower])) links.push_back({higher, lower});
            }
            if (count % 2 == 1 && unpaired_[higher].may_have_bye) links.push_back({higher, count});
        }
        return Candidates::of(count + count % 2, links);
    }

    void take_pairs(const Bracket& bracket, const std::vector<Link>& links) {
        std::vector<Player> left;
        for (const Link link : links) {
            if (bracket.holds(link)) boards_.push_back(board_for(bracket[link.higher], bracket[link.lower]));
            if (bracket.sends_down(link)) left.push_back(bracket[link.higher]);
        }
        moved_down_ = left.size();
        for (Place place = bracket.size(); place < unpaired_.size(); ++place) left.push_back(unpaired_[place]);
        unpaired_ = std::move(left);
    }

    /// Boards go by the higher player's score, then the sum of the scores, then the higher player's number.
    Board board_for(const Player& higher, const Player& lower) const {
        const bool is_white = color_of_higher(higher, lower, drawn_) == Color::white;
        return {.order = {-higher.score, -lower.score, higher.number},
                .pair = is_white ? Pair{higher.number, lower.number} : Pair{lower.number, higher.number}};
    }

    std::vector<Pair> published() {
        std::ranges::sort(boards_, {}, &Board::order);
        std::vector<Pair> pairs(boards_.size());
        std::ranges::transform(boards_, pairs.begin(), &Board::pair);
        if (!unpaired_.empty()) pairs.push_back({.white = unpaired_.front().number});
        return pairs;
    }

    std::vector<Player> unpaired_;  ///< By rank.
    std::size_t moved_down_ = 0;    ///< How many of them are left over from the brackets so far.
    Color drawn_;
    std::vector<Board> boards_;
};

}  // namespace
}  // namespace dutch

std::optional<std::vector<Pair>> pair_swiss(const Crosstable& table) {
    return dutch::RoundPairing(table).run();
}

}  // namespace chess::server
