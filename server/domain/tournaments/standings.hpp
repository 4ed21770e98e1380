#pragma once

#include <string>
#include <vector>

#include "server/domain/tournaments/events.hpp"

namespace chess::server::tournaments {

struct Standing {
    EntrantNumber entrant = 0;
    int rank = 0;
    std::string points;
    std::vector<std::string> tie_breaks;
    bool streak = false;
};

/// Those who take part, the best first.
class Standings {
public:
    Standings(std::vector<std::string> tie_breaks, std::vector<Standing> rows)
        : tie_breaks_(std::move(tie_breaks)), rows_(std::move(rows)) {
        int place = 0;
        for (const Standing& row : rows_) {
            const auto index = static_cast<std::size_t>(row.entrant);
            if (index >= places_.size()) places_.resize(index + 1);
            places_[index] = ++place;
        }
    }

    /// Their short names.
    const std::vector<std::string>& tie_breaks() const { return tie_breaks_; }
    const std::vector<Standing>& rows() const { return rows_; }

    /// From 1; 0 for one who takes no part.
    int place_of(EntrantNumber entrant) const {
        return entrant < std::ssize(places_) ? places_[static_cast<std::size_t>(entrant)] : 0;
    }

    /// Null for one who takes no part.
    const Standing* find(EntrantNumber entrant) const {
        const int place = place_of(entrant);
        return place > 0 ? &rows_[static_cast<std::size_t>(place - 1)] : nullptr;
    }

private:
    std::vector<std::string> tie_breaks_;
    std::vector<Standing> rows_;
    std::vector<int> places_;  ///< By entrant.
};

}  // namespace chess::server::tournaments
