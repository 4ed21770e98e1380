#include "client/engine/computer_player.hpp"

#include "common/base/text.hpp"

namespace chess::client {

void ComputerPlayer::join(const proto::GameCode& game) {
    if (std::exchange(game_, game) != game && welcomed_) send(proto::Join{game});
}

void ComputerPlayer::on_welcomed(const Identity& identity) {
    handlers_.on_welcomed(identity, me().id);
    welcomed_ = true;
    if (game_ != proto::GameCode()) send(proto::Join{game_});
}

void ComputerPlayer::on_game(const KnownGame& game) {
    const auto offer = offer_in(game);
    if (!offer || game.code() != game_) return;
    const proto::AboutOffer about{game_, *offer};
    send(offer == proto::OfferKind::draw ? proto::Request(proto::Decline{about}) : proto::Accept{about});
}

void ComputerPlayer::on_engine_failure(const KnownGame& /*game*/, const std::string& sentence) {
    handlers_.on_trouble(sentence + " The game is kept: leave it and come back to try again.");
}

void ComputerPlayer::on_unplayable(const proto::State& state) {
    if (state.game == game_)
        handlers_.on_trouble("The computer does not know the variant " + text::quoted(state.variant.str()) + ".");
}

}  // namespace chess::client
