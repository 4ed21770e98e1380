#pragma once

#include "server/domain/tournaments/tournament.hpp"
#include "server/service/ports/store.hpp"

// A tournament as the store keeps it.
namespace chess::server::tournaments {

StreamName stream_of(const TournamentCode& code);

/// Nothing for a stream of another kind.
std::optional<TournamentCode> tournament_in(const StreamName& stream);

inline StoredEvent to_stored(const Event& event) {
    return {.at = event.at, .body = encode_change(event.change)};
}

/// Replays a tournament. The refusal says that there is none, or what is damaged.
Result<Tournament, Refusal> read_tournament(StreamReader& streams, const TournamentCode& code);

/// A tournament's line in the list.
struct Listing {
    WallTime created_at;
    proto::TournamentSummary summary;
};

/// Of every finished tournament, from the two ends of its stream.
std::vector<Listing> read_finished_listings(StreamReader& streams);

}  // namespace chess::server::tournaments
