#pragma once

#include <cstdint>
#include <string>
#include <string_view>
#include <vector>

#include "server/domain/tournaments/crosstable.hpp"

// Standings by FIDE Handbook C.07, in the edition of 1 March 2026. Numbers in comments are its articles.
namespace chess::server {

enum class TieBreak : std::uint8_t { buchholz_cut_1, buchholz, sonneborn_berger, direct_encounter, wins };

/// FIDE's short name, such as "BH-C1".
std::string_view name_of(TieBreak tie_break);

enum class PairingSystem : std::uint8_t { swiss, round_robin };

/// In the order in which they apply. A round robin may not use Buchholz.
std::vector<TieBreak> tie_breaks_of(PairingSystem system);

struct Ranked {
    StartNumber player = 0;
    int rank = 0;  ///< From 1, and shared by those whom nothing parts.
    int half_points = 0;

    /// In quarter points, in the order of `tie_breaks_of`; a win counts as a point. Direct encounter is the score
    /// against the others in the tie, or 0 if it parts none of them.
    std::vector<int> tie_breaks;

    friend bool operator==(const Ranked&, const Ranked&) = default;
};

/// The best first, and equals by starting number. Only rounds that have begun count, and no game in progress.
std::vector<Ranked> ranking_of(const Crosstable& table, PairingSystem system);

/// Such as "3", "3.5" or "7.25".
std::string points_text(int quarter_points);

}  // namespace chess::server
