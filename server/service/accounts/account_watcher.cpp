#include "server/service/accounts/account_watcher.hpp"

#include "server/service/ports/api_token_records.hpp"

namespace chess::server {
namespace {

std::set<TokenHash> logins_and_api_tokens_of(const PlayerId& player, const Records& records) {
    std::set<TokenHash> hashes = records.players.tokens_of(player);
    for (const ApiTokenRecord& token : records.api_tokens.owned_by(player)) hashes.insert(token.hash);
    return hashes;
}

void put_out_unless_valid(Session& session, const PlayerRecord& record, const std::set<TokenHash>& tokens) {
    if (record.banned) return session.turn_away(record.ban.refusal());
    if (tokens.contains(session.token())) return;
    session.turn_away({ErrorCode::bad_token, session.origin().takes_api_tokens ? "The API token has been revoked."
                                                                               : "You have been logged out."});
}

}  // namespace

AccountWatcher::AccountWatcher(const Ports& ports, ActivePlayers& players, std::function<void(const PlayerId&)> on_gone)
    : ports_(ports),
      players_(players),
      on_gone_(std::move(on_gone)),
      timer_(ports.scheduler.make_timer([this] { look_for_changes(); })) {
    look_again_later();
}

void AccountWatcher::review(const PlayerId& player) {
    struct Findings {
        std::optional<StoredPlayer> stored;
        std::set<TokenHash> tokens;
        bool is_gone = false;
    };
    ports_.store.read(
        [player](const Records& records) {
            const auto record = records.players.player(player);
            return Findings{.stored = record ? std::optional(StoredPlayer::look_up(*record, records)) : std::nullopt,
                            .tokens = logins_and_api_tokens_of(player, records),
                            .is_gone = is_shut_out(player, records)};
        },
        [this, player](const Findings& findings) {
            if (!findings.stored) return;
            // An errand may be the export of a long history.
            for (const auto* sessions : {&players_.sessions_of(player), &players_.errands_of(player)}) {
                for (Session* session : *sessions)
                    put_out_unless_valid(*session, findings.stored->record, findings.tokens);
            }
            players_.update(*findings.stored);
            if (findings.is_gone) on_gone_(player);
        },
        [] {});
}

void AccountWatcher::refresh_ratings(const PlayerId& player) {
    ports_.store.read([player](const Records& records) { return records.results.ratings_of(player); },
                      [this, player](const PlayerRatings& ratings) { players_.set_ratings(player, ratings); }, [] {});
}

void AccountWatcher::look_for_changes() {
    ports_.store.read(
        [after = latest_change_](const Records& records) { return records.players.operator_changes_after(after); },
        [this](const PlayerRepository::OperatorChanges& changes) {
            latest_change_ = changes.latest;
            for (const PlayerId& player : changes.players) review(player);
            // An import makes thousands, and a ban must not wait behind them. The next read queues behind the reviews.
            if (!changes.players.empty()) return look_for_changes();
            look_again_later();
        },
        [this] { look_again_later(); });
}

void AccountWatcher::look_again_later() {
    timer_->set(ports_.scheduler.now().instant + interval);
}

}  // namespace chess::server
