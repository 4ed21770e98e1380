#pragma once

#include "server/domain/random.hpp"
#include "server/domain/tournaments/director.hpp"

namespace chess::server::tournaments {

/// The first change of a new tournament, with its terms checked and what they leave open filled in. The variant
/// is the one that they name.
Result<Created, Refusal> create(TournamentTerms terms, const Variant& variant, const std::string& usual_site,
                                WallTime now, Random& random);

/// The director for its format.
std::unique_ptr<Director> director_of(const Tournament& tournament);

/// Trimmed, if it will do as the name of an event, a place or a person.
Result<std::string, Refusal> checked_title(std::string_view field, std::string_view title);

}  // namespace chess::server::tournaments
