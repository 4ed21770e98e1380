#include "server/service/club/named_player.hpp"

namespace chess::server {

Result<PlayerRecord, Refusal> NamedPlayer::find(const Records& records) const {
    // Ids first, so that nobody can shelter a player by taking their id as a name.
    if (auto record = records.players.player(PlayerId(name_))) return *record;
    if (auto account = records.players.account_named(name_); account && is_same_name(account->player.name, name_))
        return *account;
    if (online_) {
        if (auto guest = records.players.player(online_->id)) {
            guest->player.name = online_->name;
            return *guest;
        }
    }
    return Refusal{ErrorCode::no_such_player,
                   "No account, and no guest who is online, is called " + text::quoted(name_) + "."};
}

Result<PlayerRecord, Refusal> NamedPlayer::find_account(const Records& records) const {
    auto record = find(records);
    if (record && record->player.account) return record;
    return Refusal{ErrorCode::no_such_player, "There is no account called " + text::quoted(name_) + "."};
}

}  // namespace chess::server
