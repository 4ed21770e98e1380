#include "server/service/tournaments/tournament_stream.hpp"

#include <fmt/format.h>

namespace chess::server::tournaments {
namespace {

/// The capital keeps it apart from every game's code.
constexpr std::string_view stream_prefix = "T:";

template <class Kind>
std::optional<Kind> read_as(const std::optional<StoredEvent>& stored) {
    const auto change = stored ? decode_change(stored->body) : std::nullopt;
    const Kind* found = change ? std::get_if<Kind>(&*change) : nullptr;
    return found != nullptr ? std::optional(*found) : std::nullopt;
}

}  // namespace

StreamName stream_of(const TournamentCode& code) {
    return StreamName(std::string(stream_prefix) + code.str());
}

std::optional<TournamentCode> tournament_in(const StreamName& stream) {
    const std::string_view name = stream.str();
    return name.starts_with(stream_prefix) ? std::optional(TournamentCode(name.substr(stream_prefix.size())))
                                           : std::nullopt;
}

Result<Tournament, Refusal> read_tournament(StreamReader& streams, const TournamentCode& code) {
    const auto damaged = [](std::string_view cause) {
        return Refusal{ErrorCode::unavailable, fmt::format("The record of that tournament is damaged: {}.", cause)};
    };
    const auto log = streams.events_of(stream_of(code));
    if (!log) return damaged("an event is missing");
    if (log->empty())
        return Refusal{ErrorCode::no_such_tournament,
                       "There is no tournament with the code " + text::quoted(code.str()) + "."};
    try {
        Events events;
        for (const StoredEvent& stored : *log) {
            auto change = decode_change(stored.body);
            if (!change) return damaged("an event cannot be read");
            events.push_back({stored.at, std::move(*change)});
        }
        return Tournament::replay(code, events);
    } catch (const std::logic_error& flaw) {
        return damaged(flaw.what());
    }
}

std::vector<Listing> read_finished_listings(StreamReader& streams) {
    const std::vector<StreamName> open = streams.open_streams();
    const std::set<StreamName> unfinished(open.begin(), open.end());
    std::vector<Listing> listings;
    for (const StreamName& stream : streams.streams_starting_with(stream_prefix)) {
        if (unfinished.contains(stream)) continue;
        const auto first = streams.event_at(stream, 1);
        const auto created = read_as<Created>(first);
        // Only corrections follow the end.
        std::optional<Finished> end;
        for (Revision at = streams.length_of(stream); at > 1 && !end; --at)
            end = read_as<Finished>(streams.event_at(stream, at));
        if (!first || !created || !end) continue;
        listings.push_back({first->at,
                            {.tournament = tournament_in(stream).value_or(TournamentCode()),
                             .terms = created->terms,
                             .status = proto::TournamentStatus::finished,
                             .entrants = end->entrants,
                             .round = end->rounds,
                             .rounds = end->rounds}});
    }
    return listings;
}

}  // namespace chess::server::tournaments
