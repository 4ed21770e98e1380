#include "server/doors/lichess/shapes/challenges.hpp"

#include <array>

#include <fmt/format.h>

#include "proto/lobby/decline_phrase.hpp"

namespace chess::server::lichess {
namespace {

constexpr std::string_view status_created = "created";
constexpr std::string_view status_accepted = "accepted";
constexpr std::string_view status_declined = "declined";
constexpr std::string_view status_canceled = "canceled";

/// In the order of `proto::DeclineReason`.
constexpr std::array<std::string_view, values_of(proto::DeclineReason{}).size()> decline_keys{
    "later", "toofast", "tooslow", "timecontrol", "rated", "casual", "standard", "variant", "nobot", "onlybot"};

std::string_view challenge_status(bool is_open, bool is_accepted, bool is_declined) {
    if (is_open) return status_created;
    if (is_accepted) return status_accepted;
    return is_declined ? status_declined : status_canceled;
}

/// All but whom it is for, and which way it goes.
ChallengeJson challenge_json(const proto::Challenged& challenge, const std::string& site) {
    const Color color = challenge.color.value_or(Color::white);
    ChallengeJson shape{.id = challenge.game,
                        .url = url_of(challenge.game, site),
                        .status = challenge_status(challenge.open, challenge.accepted, challenge.declined),
                        .challenger = PlayerJson::of(challenge.from),
                        .variant = variant_json(challenge.kind.variant, challenge.fen.has_value()),
                        .rated = challenge.kind.rated,
                        .speed = speed_key(challenge.kind),
                        .time_control = TimeControlJson::of(challenge.kind),
                        .color = name_of(color),
                        .final_color = color,
                        .perf = PerfJson::of(challenge.kind),
                        .initial_fen = challenge.fen};
    if (challenge.declined) shape.declined = DeclineJson::of(challenge.decline_reason);
    return shape;
}

}  // namespace

TimeControlJson TimeControlJson::of(const proto::Seek& kind) {
    if (!kind.clock) return {.type = kind.days ? "correspondence" : "unlimited", .days = kind.days};
    const auto limit = std::chrono::round<std::chrono::seconds>(kind.clock->initial).count();
    const auto increment = std::chrono::round<std::chrono::seconds>(kind.clock->increment).count();
    return {.type = "clock",
            .limit = limit,
            .increment = increment,
            .show = fmt::format("{:.4g}+{}", static_cast<double>(limit) / 60, increment)};
}

DeclineJson DeclineJson::of(std::optional<proto::DeclineReason> reason) {
    return {.key = reason ? decline_keys.at(static_cast<std::size_t>(*reason)) : "generic",
            .sentence = proto::describe_decline(reason) + '.'};
}

std::optional<proto::DeclineReason> decline_reason_with_key(std::string_view key) {
    for (const proto::DeclineReason reason : values_of(proto::DeclineReason{})) {
        if (DeclineJson::of(reason).key == text::lowercase(key)) return reason;
    }
    return std::nullopt;
}

ChallengeJson ChallengeJson::incoming(const proto::Challenged& challenge, const PlayerInfo& to,
                                      const std::string& site) {
    ChallengeJson shape = challenge_json(challenge, site);
    shape.challenged = PlayerJson::of(to);
    shape.direction = "in";
    return shape;
}

ChallengeJson ChallengeJson::outgoing(const proto::State& game, const PlayerInfo& from, const std::string& site) {
    const Color color = proto::color_of(from.id, game.seats, Color::white).value_or(Color::white);
    const auto& opponent = game.seats[opposite(color)];
    ChallengeJson shape = challenge_json({.game = game.game,
                                          .from = game.seats[color].value_or(from),
                                          .kind = kind_of(game),
                                          .open = game.status == Status::waiting,
                                          .color = color,
                                          .fen = initial_fen_of(game),
                                          .accepted = opponent.has_value(),
                                          .declined = game.declined,
                                          .decline_reason = game.decline_reason},
                                         site);
    if (const auto& other = opponent ? opponent : game.challenged) shape.challenged = PlayerJson::of(*other);
    shape.direction = "out";
    return shape;
}

std::string_view challenge_status_of(const proto::State& game) {
    return challenge_status(game.status == Status::waiting, game.seats.white && game.seats.black, game.declined);
}

std::optional<ChallengeEventJson> ChallengeEventJson::of(const ChallengeJson& challenge) {
    if (challenge.status == status_accepted) return std::nullopt;
    if (challenge.status == status_created) return ChallengeEventJson{"challenge", challenge, CompatJson()};
    return ChallengeEventJson{challenge.declined ? "challengeDeclined" : "challengeCanceled", challenge};
}

}  // namespace chess::server::lichess
