#include "server/domain/rating/rating.hpp"

#include <algorithm>
#include <cmath>
#include <numbers>
#include <span>

namespace chess::server {
namespace {

constexpr double scale = 173.7178;
constexpr double tau = 0.5;
constexpr double lowest_rating = 100;

double squared(double x) {
    return x * x;
}

/// Step 5 of the paper: the root of its function, by the Illinois method.
double next_volatility(double sigma, double phi, double variance, double delta) {
    constexpr double tolerance = 0.000001;
    const double start = std::log(squared(sigma));
    const double surplus = squared(delta) - squared(phi) - variance;
    const auto f = [&](double x) {
        return std::exp(x) * (surplus - std::exp(x)) / (2 * squared(squared(phi) + variance + std::exp(x))) -
               (x - start) / squared(tau);
    };

    double a = start;
    double b = surplus > 0 ? std::log(surplus) : start - tau;
    while (surplus <= 0 && f(b) < 0) b -= tau;
    double f_a = f(a);
    double f_b = f(b);
    while (std::abs(b - a) > tolerance) {
        const double c = a + (a - b) * f_a / (f_b - f_a);
        const double f_c = f(c);
        if (f_c * f_b <= 0) {
            a = b;
            f_a = f_b;
        } else {
            f_a /= 2;
        }
        b = c;
        f_b = f_c;
    }
    return std::exp(a / 2);
}

double variance_per_day(const Rating& rating) {
    return squared(rating.volatility * scale) / PlayerRating::days_per_period;
}

}  // namespace

Rating after_period(const Rating& rating, std::span<const RatedGame> games) {
    double information = 0;
    double surprise = 0;
    for (const RatedGame& game : games) {
        const double weight = 1 / std::sqrt(1 + 3 * squared(game.opponent.deviation / scale / std::numbers::pi));
        const double expected = 1 / (1 + std::exp(-weight * (rating.value - game.opponent.value) / scale));
        information += squared(weight) * expected * (1 - expected);
        surprise += weight * (game.score - expected);
    }
    const double phi = rating.deviation / scale;
    const double sigma = next_volatility(rating.volatility, phi, 1 / information, surprise / information);
    const double new_phi = 1 / std::sqrt(1 / (squared(phi) + squared(sigma)) + information);
    return {.value = std::max(rating.value + scale * squared(new_phi) * surprise, lowest_rating),
            .deviation = std::min(scale * new_phi, Rating::most_deviation),
            .volatility = sigma};
}

Rating PlayerRating::at(WallTime now) const {
    const auto days = std::max(std::chrono::floor<std::chrono::days>(now - last_game_), std::chrono::days(0));
    Rating rating = rating_;
    rating.deviation =
        std::min(std::sqrt(squared(rating.deviation) + static_cast<double>(days.count()) * variance_per_day(rating)),
                 Rating::most_deviation);
    return rating;
}

proto::ShownRating PlayerRating::shown_at(WallTime now) const {
    return {.value = static_cast<int>(std::lround(rating_.value)),
            .provisional = at(now).deviation >= provisional_deviation};
}

WallTime PlayerRating::provisional_from() const {
    const double days = (squared(provisional_deviation) - squared(rating_.deviation)) / variance_per_day(rating_);
    return days <= 0 ? WallTime() : last_game_ + std::chrono::days(std::lround(std::ceil(days)));
}

PlayerRating PlayerRating::after(const PlayerRating& opponent, double score, WallTime now) const {
    const RatedGame game{.opponent = opponent.at(now), .score = score};
    return {after_period(at(now), {&game, 1}), now, games_ + 1};
}

}  // namespace chess::server
