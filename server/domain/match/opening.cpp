#include "server/domain/match/opening.hpp"

#include <fmt/core.h>
#include <fmt/format.h>

#include "common/engine/search/search.hpp"
#include "common/notation/fen.hpp"
#include "server/domain/computer/computer_seat.hpp"

namespace chess::server {
namespace {

Position normal_start(const Variant& variant, Random& random) {
    if (variant.start_count() == 1) return variant.start();
    return variant.numbered_start(static_cast<int>(random.below(static_cast<std::uint32_t>(variant.start_count()))));
}

Result<Position, Refusal> start_for(const std::optional<std::string>& fen, const Variant& variant, Random& random) {
    if (!fen) return normal_start(variant, random);
    const auto position = parse_fen(*fen, variant);
    if (!position) return Refusal{ErrorCode::bad_fen, position.error().message};
    if (const auto outcome = Game(*position).outcome()) {
        return Refusal{ErrorCode::bad_fen,
                       fmt::format("The game is already over in that position. {}.", describe(*outcome, variant))};
    }
    return *position;
}

std::vector<Color> colors_for(proto::SeatChoice choice, Random& random) {
    switch (choice) {
        case proto::SeatChoice::white: return {Color::white};
        case proto::SeatChoice::black: return {Color::black};
        case proto::SeatChoice::both: return {Color::white, Color::black};
        case proto::SeatChoice::random: break;
    }
    return {random.color()};
}

}  // namespace

bool is_usual_start(const std::string& fen, const Variant& variant) {
    if (variant.start_count() == 1) return fen == to_fen(variant.start());
    for (int number = 0; number < variant.start_count(); ++number) {
        if (fen == to_fen(variant.numbered_start(number))) return true;
    }
    return false;
}

std::optional<Refusal> objection_to_days(std::optional<int> days, const std::optional<TimeControl>& clock) {
    if (!days) return std::nullopt;
    if (*days < 1 || *days > proto::most_days_a_move)
        return Refusal{ErrorCode::bad_request,
                       fmt::format("The field \"days\" must be from 1 to {}.", proto::most_days_a_move)};
    if (clock) return Refusal{ErrorCode::bad_request, R"(A game has either "days" or a "clock", not both.)"};
    return std::nullopt;
}

Decision open_invitation(const proto::Create& request, const Variant& variant, const PlayerInfo& creator,
                         Random& random) {
    if (const auto objection = objection_to_days(request.days, request.clock)) return *objection;
    if (request.rated && !creator.account) return needs_account();
    if (request.rated && (request.fen || request.color == proto::SeatChoice::both)) {
        return Refusal{ErrorCode::not_allowed, "A rated game needs two players and a normal start."};
    }
    const auto start = start_for(request.fen, variant, random);
    if (!start) return start.error();
    Changes changes{Opened{.variant = variant,
                           .start_fen = to_fen(*start),
                           .time_control = request.clock,
                           .is_private = request.is_private,
                           .rated = request.rated,
                           .days = request.days}};
    for (const Color color : colors_for(request.color, random)) changes.emplace_back(Seated{color, creator});
    return changes;
}

Decision open_challenge(const proto::Challenge& request, const Variant& variant, const PlayerInfo& challenger,
                        const PlayerInfo& challenged, Random& random) {
    if (challenger.id == challenged.id || request.color == proto::SeatChoice::both)
        return Refusal{ErrorCode::not_allowed, "You cannot challenge yourself."};
    const proto::Seek& kind = request.kind;
    Decision opening = open_invitation({.color = request.color,
                                        .clock = kind.clock,
                                        .fen = request.fen,
                                        .is_private = request.is_private,
                                        .rated = kind.rated,
                                        .days = kind.days},
                                       variant, challenger, random);
    if (!opening) return opening;
    if (kind.rated && !challenged.account)
        return Refusal{ErrorCode::not_allowed, challenged.name + " is a guest, and can play only casual games."};
    std::get<Opened>(opening->front()).challenged = challenged;
    return opening;
}

Decision open_against_computer(const proto::PlayComputer& request, const Variant& variant, const PlayerInfo& player,
                               Random& random) {
    if (request.color == proto::SeatChoice::both)
        return Refusal{ErrorCode::bad_request, "The field \"color\" must be white, black or random."};
    const auto start = start_for(request.fen, variant, random);
    if (!start) return start.error();
    // Such a position crashes the engines of standard chess. Other variants have more pieces by their rules.
    if (VariantName(variant).is_known_to_all() && has_too_many_pieces(*start))
        return Refusal{ErrorCode::bad_fen, "The computer cannot play a position in which a side has over 16 pieces."};
    const Color color = colors_for(request.color, random).front();
    return Changes{Opened{.variant = variant, .start_fen = to_fen(*start), .time_control = request.clock},
                   Seated{color, player}, Seated{opposite(color), computer_at(Level(request.level))}};
}

Changes open_pairing(const proto::Seek& wish, const Variant& variant, const PlayerInfo& one, const PlayerInfo& other,
                     Random& random) {
    const Color color = random.color();
    return {Opened{.variant = variant,
                   .start_fen = to_fen(normal_start(variant, random)),
                   .time_control = wish.clock,
                   .is_private = false,
                   .from_seek = true,
                   .rated = wish.rated,
                   .days = wish.days},
            Seated{color, one}, Seated{opposite(color), other}};
}

Changes open_board(Opened terms, const ByColor<PlayerInfo>& players, Random& random) {
    terms.start_fen = to_fen(normal_start(*terms.variant, random));
    terms.is_private = false;
    return {std::move(terms), Seated{Color::white, players.white}, Seated{Color::black, players.black}};
}

Changes open_rematch(const Match& earlier) {
    Changes changes{earlier.terms()};
    for (const Color color : both_colors) {
        if (const auto& seat = earlier.seats()[color]) changes.emplace_back(Seated{opposite(color), *seat});
    }
    return changes;
}

}  // namespace chess::server
