#include "server/service/chat/chat.hpp"

#include <fmt/core.h>

namespace chess::server {

void Chat::handle(const proto::Say& request, const Call<>& call) {
    access_.with_game(request.game, call, [this, call, text = request.text](GameActor& actor) {
        call.answer(say(actor.match(), call.session(), text, call.arrival().instant));
    });
}

void Chat::handle(const proto::Mute& request, const Call<>& call) {
    call.session().set_muted(request.muted);
    call.accept();
}

std::optional<Refusal> Chat::say(const Match& match, Session& speaker, const std::string& text, Instant now) {
    const PlayerInfo& player = speaker.player();
    const bool is_playing = match.color_of(player.id).has_value();
    if (!is_playing && !broadcaster_.is_watching(match.code(), speaker)) {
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

    broadcaster_.pass_on(match, {.game = match.code(), .from = player, .text = text, .among_players = is_playing});
    return std::nullopt;
}

}  // namespace chess::server
