#include "server/service/chat.hpp"

#include <fmt/core.h>

namespace chess::server {

std::optional<Refusal> Chat::say(const Match& match, Session& speaker, const std::string& text, Instant now) {
    const PlayerInfo& player = speaker.player();
    const bool is_playing = match.color_of(player.id).has_value();
    if (!is_playing && !audience_.is_watching(match.code(), speaker)) {
        return Refusal{ErrorCode::not_a_player,
                       "Only a game's players, and its spectators while it lasts, can chat in it."};
    }
    if (text::trim(text).empty() || text::printable(text) != text ||
        text::decode(text).size() > proto::longest_chat_line) {
        return Refusal{ErrorCode::bad_request,
                       fmt::format("The field \"text\" must be 1 to {} characters, without control characters.",
                                   proto::longest_chat_line)};
    }
    if (throttle_.is_blocked(player.id, now))
        return Refusal{ErrorCode::rate_limited, "Slow down: five messages in ten seconds."};
    throttle_.strike(player.id, now);

    const std::string line =
        proto::encode(proto::Said{.game = match.code(), .from = player, .text = text, .among_players = is_playing});
    for (Session* listener : is_playing ? audience_.players_of(match) : audience_.spectators_of(match)) {
        if (!listener->is_muted() || listener->player().id == player.id) listener->send(line);
    }
    return std::nullopt;
}

}  // namespace chess::server
