#include "server/service/chat/chat.hpp"

namespace chess::server {

void Chat::handle(const proto::Say& request, const Call<>& call) {
    access_.with_game(request.game, call,
                      [this, call, request](GameActor& actor) { call.answer(say(actor.match(), request, call)); });
}

void Chat::handle(const proto::Mute& request, const Call<>& call) {
    call.session().set_muted(request.muted);
    call.accept();
}

std::optional<Refusal> Chat::say(const Match& match, const proto::Say& line, const AnyCall& call) {
    const PlayerInfo& player = call.session().player();
    const bool is_playing = match.color_of(player.id).has_value();
    if (!is_playing && !broadcaster_.is_watching(match.code(), call.session())) {
        return Refusal{ErrorCode::not_a_player,
                       "Only a game's players, and its spectators while it lasts, can chat in it."};
    }
    // Bots greet the spectators of every game. With none there, that must not use up their lines.
    if (is_playing && line.to_spectators && !broadcaster_.is_watched(match.code())) return std::nullopt;
    if (auto refusal = rules_.admit(line.text, call)) return refusal;
    broadcaster_.pass_on(
        match,
        {.game = match.code(), .from = player, .text = line.text, .among_players = is_playing && !line.to_spectators});
    return std::nullopt;
}

}  // namespace chess::server
