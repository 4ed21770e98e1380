#include "server/service/accounts/accounts.hpp"

#include "server/service/accounts/tokens.hpp"
#include "server/service/ports/api_token_records.hpp"

namespace chess::server {
namespace {

Refusal wrong_login() {
    return {ErrorCode::bad_login, "The name or the password is wrong."};
}

Refusal not_logged_in() {
    return {ErrorCode::login_required, "You are a guest, and not logged in."};
}

/// While a password was being checked, it may have been changed.
bool still_holds(const PlayerRecord& account, const Records& records) {
    const auto now = records.players.player(account.player.id);
    return now && now->password == account.password;
}

}  // namespace

Refusal refusal_for(Hasher::Failure failure) {
    return failure == Hasher::Failure::mismatch
               ? wrong_login()
               : Refusal{ErrorCode::server_full, "The server is busy with other logins. Try again in a moment."};
}

void Accounts::handle(const proto::Register& request, const Call<proto::LoginReply>& call) {
    if (const auto objection = objection_to(request, call)) return call.refuse(*objection);
    const auto name = checked_account_name(request.name);
    if (!name) return call.refuse(name.error());
    const auto password = Password::checked(request.password, "password");
    if (!password) return call.refuse(password.error());
    registrations_.strike(call.session().origin().address, call.arrival().instant);
    ports_.hasher.submit({.to_hash = *password}, [this, name = *name, call](const Hasher::Answer& hash) {
        if (!hash) return call.refuse(refusal_for(hash.error()));
        create(name, *hash, call);
    });
}

void Accounts::handle(const proto::LogIn& request, const Call<proto::LoginReply>& call) {
    prove(request.name, Password(request.password), std::nullopt, call,
          [this, call](const PlayerRecord& account, const PasswordHash& /*none*/) {
              if (account.banned) return call.refuse(account.ban.refusal());
              const proto::Token token = ports_.random.token();
              ports_.store.edit(
                  [account, hash = account_credential(call.session().origin(), token),
                   now = call.arrival().wall](const Records& records) {
                      const bool holds = still_holds(account, records);
                      if (holds) records.players.add_token(account.player.id, hash, now);
                      return holds;
                  },
                  [account, token, call](bool added) {
                      if (!added) return call.refuse(wrong_login());
                      call.accept({.player = account.player, .token = token});
                  },
                  call.if_unavailable());
          });
}

void Accounts::handle(const proto::LogOut& /*request*/, const Call<>& call) {
    if (!call.session().player().account) return call.refuse(not_logged_in());
    ports_.store.commit(
        {.edit = [token = call.session().token()](const Records& records) { records.players.revoke(token); }},
        [this, call](CommitStatus status) {
            if (status != CommitStatus::committed) return call.refuse(storage_refusal(status));
            call.accept();
            watcher_.review(call.session().player().id);
        });
}

void Accounts::handle(const proto::ChangePassword& request, const Call<>& call) {
    const PlayerInfo& player = call.session().player();
    if (!player.account) return call.refuse(not_logged_in());
    const auto wanted = Password::checked(request.new_password, "new_password");
    if (!wanted) return call.refuse(wanted.error());
    prove(
        player.name, Password(request.password), *wanted, call,
        [this, call](const PlayerRecord& account, const PasswordHash& hash) {
            // Every ssh key goes, also the one that this session came by. It goes on under a token that nobody has.
            const bool came_by_key = call.session().origin().ssh_key.has_value();
            const TokenHash token = came_by_key ? hash_of(ports_.random.token()) : call.session().token();
            ports_.store.edit(
                [account, hash, token, came_by_key, now = call.arrival().wall](const Records& records) {
                    if (!still_holds(account, records)) return false;
                    records.players.set_password(account.player.id, hash);
                    records.players.revoke_all(account.player.id, token);
                    records.api_tokens.revoke_all(account.player.id);  // Whoever knew the old password could make one.
                    if (came_by_key) records.players.add_token(account.player.id, token, now);
                    return true;
                },
                [this, account, token, call](bool changed) {
                    if (changed) call.session().set_token(token);
                    call.answer(changed ? std::nullopt : std::optional(wrong_login()));
                    watcher_.review(account.player.id);
                },
                call.if_unavailable());
        });
}

std::optional<Refusal> Accounts::objection_to(const proto::Register& request, const AnyCall& call) {
    const Session& session = call.session();
    const std::string& address = session.origin().address;
    const Instant now = call.arrival().instant;
    if (auto unfit = session.unfit_for_secrets()) return unfit;
    if (session.player().account) return Refusal{ErrorCode::not_allowed, "You are logged in already."};
    if (limits_.registration_closed)
        return Refusal{ErrorCode::not_allowed, "Registration is closed. Ask the operator for an account."};
    if (wrong_club_codes_.is_blocked(address, now))
        return Refusal{ErrorCode::rate_limited, "Too many wrong club codes from your address. Wait a minute."};

    // Hashes are compared, so that the time taken says nothing of how much was right.
    const auto digest = [](std::string_view code) { return hash_of(proto::Token(text::folded(text::trim(code)))); };
    if (!limits_.club_code.empty() && digest(request.club_code.value_or("")) != digest(limits_.club_code)) {
        wrong_club_codes_.strike(address, now);
        return Refusal{ErrorCode::not_allowed, "Registering here needs the right club code. Ask the operator for it."};
    }
    if (!session.origin().trusted && registrations_.is_blocked(address, now))
        return Refusal{ErrorCode::rate_limited, "Too many registrations from your address. Try again in an hour."};
    return std::nullopt;
}

void Accounts::create(const std::string& name, const PasswordHash& password, const Call<proto::LoginReply>& call) {
    using Enrolment = Result<StoredPlayer, Refusal>;
    const proto::Token token = ports_.random.token();
    const TokenHash hash = account_credential(call.session().origin(), token);
    ports_.store.edit(
        [name, password, old_token = call.session().token(), new_id = ports_.random.player_id(), hash,
         now = call.arrival().wall](const Records& records) -> Enrolment {
            PlayerRepository& players = records.players;
            if (const auto owner = players.account_named(name))
                return Refusal{ErrorCode::name_taken, "There is an account called " + owner->player.name + " already."};
            const auto guest = players.holder_of(old_token);
            const PlayerInfo player{.id = guest ? guest->player.id : new_id, .name = name, .account = true};
            if (guest && guest->player.account) return Refusal{ErrorCode::not_allowed, "You have registered already."};
            if (!guest) players.add_guest(player, now);
            players.make_account(player, password);
            // The guest's token may have travelled in the clear.
            players.add_token(player.id, hash, now);
            players.revoke_all(player.id, hash);
            return StoredPlayer::look_up({.player = player, .silence = guest ? guest->silence : std::nullopt}, records);
        },
        [this, token, hash, call](const Enrolment& enrolled) {
            if (!enrolled) return call.refuse(enrolled.error());
            const PlayerInfo& player = enrolled->record.player;
            call.session().set_token(hash);
            for (Session* other : players_.sessions_of(player.id)) {
                if (other != &call.session())
                    other->turn_away({ErrorCode::bad_token, "You have registered elsewhere. Log in."});
            }
            players_.update(*enrolled);
            call.accept({.player = player, .token = token});
        },
        call.if_unavailable());
}

void Accounts::prove(const std::string& name, const Password& password, const std::optional<Password>& new_password,
                     const AnyCall& call, const Proven& then) {
    if (const auto unfit = call.session().unfit_for_secrets()) return call.refuse(*unfit);
    if (text::decode(name).size() > 4 * proto::longest_name) return call.refuse(wrong_login());
    if (!login_throttle_.admit(call.session().origin().address, key_of(name), call.arrival().instant)) {
        return call.refuse({ErrorCode::rate_limited, "Too many failed logins from your address. Wait five minutes."});
    }
    ports_.store.read([name](const Records& records) { return records.players.account_named(name); },
                      [=, this](const std::optional<PlayerRecord>& found) {
                          // The lobby and the leaderboard show names, so a quick answer gives nothing away.
                          if (!found || found->is_invited()) return call.refuse(wrong_login());
                          ports_.hasher.submit(
                              {.check = std::pair(password, found->password), .to_hash = new_password},
                              [this, name, account = *found, call, then](const Hasher::Answer& answer) {
                                  if (answer || answer.error() == Hasher::Failure::busy)
                                      login_throttle_.on_success(call.session().origin().address, key_of(name));
                                  if (!answer) return call.refuse(refusal_for(answer.error()));
                                  then(account, *answer);
                              });
                      },
                      call.if_unavailable());
}

}  // namespace chess::server
