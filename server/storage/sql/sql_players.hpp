#pragma once

#include "server/service/ports/records.hpp"
#include "server/storage/sql/sql.hpp"

namespace chess::server {

/// The players in SQL, with what only the operator may do to them.
///
/// A guest has one token, and its `created_at` is when they were last seen. Only among an account's does the age count.
class SqlPlayers final : public PlayerRepository {
public:
    explicit SqlPlayers(Sql& sql) : sql_(sql) {}

    std::optional<PlayerRecord> player(const PlayerId& id) override;
    std::optional<PlayerRecord> holder_of(const TokenHash& token) override;
    std::optional<PlayerRecord> account_named(std::string_view name) override;
    void add_guest(const PlayerInfo& player, WallTime now) override;
    void make_account(const PlayerInfo& player, const PasswordHash& password) override;
    void set_password(const PlayerId& player, const PasswordHash& password) override;
    void set_organiser(const PlayerId& account, bool is_organiser) override;
    void make_bot(const PlayerId& account) override;
    void set_real_name(const PlayerId& account, const std::optional<std::string>& real_name) override;
    void add_token(const PlayerId& player, const TokenHash& token, WallTime now) override;
    std::set<TokenHash> tokens_of(const PlayerId& player) override;
    void revoke(const TokenHash& token) override;
    void revoke_all(const PlayerId& player, const TokenHash& except) override;
    std::string settings_of(const PlayerId& player) override;
    void set_settings(const PlayerId& player, const std::string& settings) override;
    std::int64_t count_guests() override;
    void set_last_seen(const PlayerId& guest, WallTime at) override;
    std::vector<IdleGuest> idle_guests(std::int64_t most) override;
    bool drop_if_still_idle(const IdleGuest& guest) override;
    OperatorChanges operator_changes_after(std::int64_t number) override;

    /// Accounts first, and then in the order in which they came.
    void for_each_player(const std::function<void(const PlayerRecord&, WallTime since)>& visit);
    void set_banned(const PlayerId& player, bool banned);

    /// Frees the name, and drops the password, the tokens and the ratings. Games stay, as they are the opponents' too.
    void delete_account(const PlayerId& player);

    /// Has a running server look at the player again.
    void note_operator_change(const PlayerId& player);

private:
    void drop_belongings(const PlayerId& player);

    Sql& sql_;
};

}  // namespace chess::server
