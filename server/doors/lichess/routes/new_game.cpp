#include "server/doors/lichess/routes/new_game.hpp"

#include <algorithm>

#include "common/notation/fen.hpp"
#include "server/doors/lichess/shapes/terms.hpp"

namespace chess::server::lichess {
namespace {

using std::chrono::seconds;

std::optional<Millis> seconds_in(Parameters& parameters, std::string_view name, Millis most) {
    const auto count = parameters.integer<std::int64_t>(name, 0, std::chrono::floor<seconds>(most).count());
    return count ? std::optional<Millis>(seconds(*count)) : std::nullopt;
}

/// A clock here cannot start at nothing, so "0+2" starts with its increment.
std::optional<TimeControl> clock_from(std::optional<Millis> initial, std::optional<Millis> increment,
                                      Parameters& parameters) {
    if (!initial && !increment) return std::nullopt;
    if (!initial || !increment) {
        parameters.object("A clock needs both its time and its increment.");
        return std::nullopt;
    }
    const TimeControl clock{.initial = *initial > Millis::zero() ? *initial : *increment, .increment = *increment};
    if (clock.initial < TimeControl::shortest) parameters.object("A clock needs at least a second, or an increment.");
    return clock;
}

/// All but the clock and the position.
NewGameWish wish_in(Parameters& parameters) {
    NewGameWish wish{.kind = {.rated = parameters.flag("rated").value_or(false),
                              .days = parameters.integer("days", 1, proto::most_days_a_move)}};
    const auto variant = variant_with_key(parameters.text("variant").value_or("standard"));
    if (!variant) parameters.expect("variant", "one of Lichess's keys, such as standard, chess960 or kingOfTheHill");
    wish.kind.variant = variant.value_or(VariantName());
    const auto color = from_name<proto::SeatChoice>(parameters.text("color").value_or("random"));
    if (!color || color == proto::SeatChoice::both) parameters.expect("color", "white, black or random");
    wish.color = color.value_or(proto::SeatChoice::random);
    return wish;
}

}  // namespace

NewGameWish NewGameWish::in_challenge(Parameters& parameters) {
    NewGameWish wish = wish_in(parameters);
    const auto initial = seconds_in(parameters, "clock.limit", TimeControl::longest);
    const auto increment = seconds_in(parameters, "clock.increment", TimeControl::largest_increment);
    wish.kind.clock = clock_from(initial, increment, parameters);
    wish.fen = parameters.text("fen");
    // That is the parameter's default, which some clients send whatever the game.
    if (wish.kind.variant != Variant::chess960 && wish.fen == to_fen(Variant::standard.start())) wish.fen.reset();
    if (wish.fen && !wish.kind.variant.is_known_to_all())
        parameters.object("A position is only for the variants standard, fromPosition and chess960.");
    if (parameters.text("rules")) parameters.object("This server has no extra rules for a game. Leave \"rules\" out.");
    return wish;
}

NewGameWish NewGameWish::in_seek(Parameters& parameters) {
    NewGameWish wish = wish_in(parameters);
    const auto most_minutes = static_cast<int>(std::chrono::floor<std::chrono::minutes>(TimeControl::longest).count());
    const auto time = parameters.thousandths("time", most_minutes);
    const auto increment = seconds_in(parameters, "increment", TimeControl::largest_increment);
    const auto initial = time ? std::optional<Millis>(std::chrono::round<seconds>(Millis(*time * 60))) : std::nullopt;
    if (!wish.kind.days) wish.kind.clock = clock_from(initial, increment, parameters);
    if (!wish.kind.days && !wish.kind.clock) parameters.object(R"(A seek needs "time" and "increment", or "days".)");
    if (wish.kind.clock && wish.color != proto::SeatChoice::random)
        parameters.object("This server draws the colours of a seek with a clock. Leave \"color\" out.");
    if (parameters.text("ratingRange"))
        parameters.object("This server pairs the closest ratings itself. Leave \"ratingRange\" out.");
    return wish;
}

}  // namespace chess::server::lichess
