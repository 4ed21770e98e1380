#include "server/service/club/sanctions.hpp"

#include <fmt/format.h>

#include "server/domain/club/texts.hpp"
#include "server/service/club/act_author.hpp"
#include "server/service/club/edit_or_refuse.hpp"
#include "server/service/club/named_player.hpp"
#include "server/service/ports/club_records.hpp"

namespace chess::server {
namespace {

/// The player, unless their sanctions of that kind are for the operator alone to change.
Result<PlayerRecord, Refusal> open_to_sanction(const NamedPlayer& named, SanctionKind kind, const Records& records) {
    auto record = named.find(records);
    if (!record) return record;
    const std::string& name = record->player.name;
    if (record->organiser)
        return Refusal{ErrorCode::not_allowed, name + " is an organiser. Only the operator can act on them."};
    if (kind == SanctionKind::ban && record->banned && !record->ban.until)
        return Refusal{ErrorCode::not_allowed, "The operator has banned " + name + ", and only they can change that."};
    return record;
}

}  // namespace

Sanctions::Sanctions(const Ports& ports, ActivePlayers& players, AccountWatcher& watcher)
    : ports_(ports),
      players_(players),
      watcher_(watcher),
      timer_(ports.scheduler.make_timer([this] { look_for_the_next_end(); })) {
    look_again_in(Millis::zero());
}

void Sanctions::handle(const proto::ImposeSanction& request, const Call<>& call) {
    const Sanction sanction{request.kind, std::string(text::trim(request.reason)),
                            call.arrival().wall + std::chrono::hours(request.hours)};
    if (const auto objection = objection_to_line(sanction.reason, "reason", proto::longest_reason))
        return call.refuse(*objection);
    edit_or_refuse(
        ports_.store, call,
        [sanction, named = NamedPlayer(request.name, players_), author = ActAuthor::of(call)](const Records& records) {
            auto record = open_to_sanction(named, sanction.kind, records);
            if (record) {
                records.sanctions.impose(record->player.id, sanction);
                author.record(records, sanction.imposed_on(record->player.name));
            }
            return record;
        },
        [this, sanction, call](const PlayerRecord& sanctioned) {
            const PlayerId& player = sanctioned.player.id;
            if (sanction.kind == SanctionKind::silence) {
                players_.set_silence(player, sanction);
                players_.tell(player, proto::Announcement{sanction.refusal().message});
            } else {
                watcher_.review(player);
            }
            call.accept();
        });
}

void Sanctions::handle(const proto::LiftSanction& request, const Call<>& call) {
    edit_or_refuse(
        ports_.store, call,
        [kind = request.kind, named = NamedPlayer(request.name, players_),
         author = ActAuthor::of(call)](const Records& records) -> Result<PlayerId, Refusal> {
            const auto record = open_to_sanction(named, kind, records);
            if (!record) return record.error();
            const PlayerInfo& player = record->player;
            if (kind == SanctionKind::ban ? !record->banned : !record->silence)
                return Refusal{ErrorCode::not_allowed, fmt::format("{} is under no {}.", player.name, name_of(kind))};
            records.sanctions.lift(player.id, kind);
            author.record(records, lifting_of(kind, player.name));
            return player.id;
        },
        [this, request, call](const PlayerId& freed) {
            if (request.kind == SanctionKind::silence) {
                players_.set_silence(freed, std::nullopt);
                players_.tell(freed, proto::Announcement{"You may chat again."});
            }
            call.accept();
        });
}

void Sanctions::look_for_the_next_end() {
    ports_.store.read([](const Records& records) { return records.sanctions.next_end(); },
                      [this](const std::optional<WallTime>& end) {
                          const Millis left = end ? *end - ports_.scheduler.now().wall : Millis(interval);
                          if (left <= Millis::zero()) return lift_lapsed();
                          look_again_in(std::min(left, Millis(interval)));
                      },
                      [this] { look_again_in(interval); });
}

void Sanctions::lift_lapsed() {
    const auto lift = [now = ports_.scheduler.now().wall](const Records& records) {
        records.sanctions.lift_lapsed(now);
    };
    ports_.store.commit({.edit = lift}, [this](CommitStatus status) {
        look_again_in(status == CommitStatus::committed ? Millis::zero() : Millis(interval));
    });
}

void Sanctions::look_again_in(Millis time) {
    timer_->set(ports_.scheduler.now().instant + time);
}

}  // namespace chess::server
