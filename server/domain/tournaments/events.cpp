#include "server/domain/tournaments/events.hpp"

#include "server/domain/stored_json.hpp"

namespace chess::server::tournaments {

std::string encode_change(const Change& change) {
    return to_stored_json(change);
}

std::optional<Change> decode_change(std::string_view body) {
    return from_stored_json<Change>(body);
}

}  // namespace chess::server::tournaments
