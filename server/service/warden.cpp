#include "server/service/warden.hpp"

#include "server/service/reception.hpp"

namespace chess::server {

Warden::Warden(const Ports& ports, Roster& roster, std::function<void(const PlayerId&)> on_gone)
    : ports_(ports),
      roster_(roster),
      on_gone_(std::move(on_gone)),
      timer_(ports.scheduler.make_timer([this] { look_for_changes(); })) {
    look_again_later();
}

void Warden::review(const PlayerId& player) {
    struct Findings {
        std::optional<Visitor> visitor;
        std::set<TokenHash> tokens;
    };
    ports_.store.read(
        [player](const Records& records) {
            const auto record = records.registry.player(player);
            return Findings{.visitor = record ? std::optional(Visitor::look_up(*record, records)) : std::nullopt,
                            .tokens = records.registry.tokens_of(player)};
        },
        [this, player](const Findings& findings) {
            if (!findings.visitor) return;
            for (Session* session : roster_.sessions_of(player)) {
                if (findings.visitor->record.banned) {
                    session->turn_away(banned());
                } else if (!findings.tokens.contains(session->token())) {
                    session->turn_away({ErrorCode::bad_token, "You have been logged out."});
                }
            }
            roster_.update(*findings.visitor);
            const PlayerRecord& record = findings.visitor->record;
            if (record.banned || (!record.player.account && findings.tokens.empty())) on_gone_(player);
        },
        [] {});
}

void Warden::refresh_ratings(const PlayerId& player) {
    ports_.store.read([player](const Records& records) { return records.archive.forms_of(player); },
                      [this, player](const Forms& forms) { roster_.set_forms(player, forms); }, [] {});
}

void Warden::look_for_changes() {
    ports_.store.read(
        [after = latest_change_](const Records& records) { return records.registry.amendments_after(after); },
        [this](const Registry::Amendments& changes) {
            latest_change_ = changes.latest;
            for (const PlayerId& player : changes.players) review(player);
            look_again_later();
        },
        [this] { look_again_later(); });
}

void Warden::look_again_later() {
    timer_->set(ports_.scheduler.now().instant + interval);
}

}  // namespace chess::server
