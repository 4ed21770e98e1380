#include "client/lichess/api/shapes.hpp"

#include <array>
#include <utility>

#include <fmt/format.h>

#include "client/lichess/api/field.hpp"

namespace chess::client::lichess {
namespace {

constexpr std::size_t longest_sentence = 400;
constexpr int highest_rating = 9999;

/// The computer has no id on a site, and this with its level is none that an account could have.
constexpr std::string_view computer_mark = "computer:";

/// Lichess's key, and our name.
using VariantKey = std::pair<std::string_view, std::string_view>;
constexpr std::array<VariantKey, 10> variant_keys{{{"standard", "standard"},
                                                   {"fromPosition", "standard"},
                                                   {"chess960", "chess960"},
                                                   {"crazyhouse", "crazyhouse"},
                                                   {"antichess", "antichess"},
                                                   {"atomic", "atomic"},
                                                   {"horde", "horde"},
                                                   {"kingOfTheHill", "king_of_the_hill"},
                                                   {"racingKings", "racing_kings"},
                                                   {"threeCheck", "three_check"}}};

/// An export has the key alone, and all else an object with it.
proto::VariantName variant_in(Field variant) {
    const std::string key = (variant["key"].exists() ? variant["key"] : variant).shown(proto::longest_name);
    if (key.empty()) return {};
    const auto* const known = std::ranges::find(variant_keys, std::string_view(key), &VariantKey::first);
    return proto::VariantName(known != variant_keys.end() ? std::string(known->second) : key);
}

template <class Unit>
std::optional<Millis> span_in(Field field) {
    const auto count = field.number<std::int64_t>(0, std::chrono::floor<Unit>(std::chrono::years(100)).count());
    return count ? std::optional<Millis>(Unit(*count)) : std::nullopt;
}

WallTime time_in(Field field) {
    return WallTime(Millis(field.number<std::int64_t>(0, Millis(std::chrono::years(1000)).count()).value_or(0)));
}

/// Lichess has games that start with no time at all, which our messages cannot hold.
template <class Unit>
std::optional<proto::TimeControl> clock_in(Field initial, Field increment) {
    using proto::TimeControl;
    const auto start = span_in<Unit>(initial);
    if (!start) return std::nullopt;
    return TimeControl{std::clamp(*start, TimeControl::shortest, TimeControl::longest),
                       std::min(span_in<Unit>(increment).value_or(Millis()), TimeControl::largest_increment)};
}

template <class Unit>
proto::Seek kind_of_game(Field game) {
    return {.clock = clock_in<Unit>(game["clock"]["initial"], game["clock"]["increment"]),
            .variant = variant_in(game["variant"]),
            .rated = game["rated"].flag(),
            .days = game["daysPerTurn"].number(1, proto::most_days_a_move)};
}

/// Each kind of message has a shape of its own for a player.
proto::PlayerInfo player_in(Field seat) {
    if (const auto level = (seat["ai"].exists() ? seat["ai"] : seat["aiLevel"]).number(1, 99))
        return {.id = proto::PlayerId(fmt::format("{}{}", computer_mark, *level)),
                .name = fmt::format("Computer level {}", *level),
                .bot = true};
    const Field user = seat["user"].exists() ? seat["user"] : seat;
    proto::PlayerInfo player{.id = proto::PlayerId(user["id"].shown(2 * proto::longest_name)),
                             .name = user[user["name"].exists() ? "name" : "username"].shown(2 * proto::longest_name),
                             .account = user["id"].exists(),
                             .bot = user["title"].text() == "BOT"};
    if (player.name.empty()) player.name = "Anonymous";
    if (const auto rating = seat["rating"].number(0, highest_rating))
        player.rating = {.value = *rating, .provisional = seat["provisional"].flag()};
    return player;
}

std::optional<Progress> progress_in(Field state) {
    Progress progress{.moves = state["moves"].text(),
                      .status = state["status"].text(),
                      .winner = from_name<Color>(state["winner"].text())};
    if (progress.status.empty()) return std::nullopt;
    const auto white = span_in<Millis>(state["wtime"]);
    const auto black = span_in<Millis>(state["btime"]);
    if (white && black) progress.left = ByColor<Millis>{*white, *black};
    for (const Color color : both_colors) {
        const std::string side = color == Color::white ? "w" : "b";
        if (state[side + "draw"].flag()) progress.offers.push_back({proto::OfferKind::draw, color});
        if (state[side + "takeback"].flag()) progress.offers.push_back({proto::OfferKind::takeback, color});
    }
    if (const auto allowed = span_in<Millis>(state["expiration"]["millisToMove"]))
        progress.first_move_left =
            *allowed - std::min(*allowed, span_in<Millis>(state["expiration"]["idleMillis"]).value_or(Millis()));
    return progress;
}

std::optional<std::string> start_fen_in(Field game) {
    const std::string fen = game["initialFen"].shown(longest_sentence);
    return fen.empty() || fen == "startpos" ? std::nullopt : std::optional(fen);
}

std::optional<FullGame> game_in(Field game, Field players, Field state, proto::Seek kind) {
    const auto id = game_id_from(game["id"].text());
    const auto progress = progress_in(state);
    if (!id || !progress) return std::nullopt;
    return FullGame{.id = *id,
                    .kind = std::move(kind),
                    .players = {player_in(players["white"]), player_in(players["black"])},
                    .start_fen = start_fen_in(game),
                    .progress = *progress};
}

std::optional<ListedGame> listed_game_in(Field game) {
    const auto id = game_id_from(game["gameId"].text());
    if (!id) return std::nullopt;
    return ListedGame{.id = *id,
                      .color = from_name<Color>(game["color"].text()).value_or(Color::white),
                      .opponent = player_in(game["opponent"]),
                      .variant = variant_in(game["variant"]),
                      .fen = game["fen"].shown(longest_sentence),
                      .is_slow = game["speed"].text() == "correspondence",
                      .is_my_turn = game["isMyTurn"].flag(),
                      .has_moved = game["hasMoved"].flag(),
                      .is_playable = game["compat"]["board"].flag(true),
                      .left = span_in<std::chrono::seconds>(game["secondsLeft"])};
}

/// An open challenge, which is to nobody, is none.
std::optional<Challenge> challenge_in(Field challenge, Field compat) {
    const auto id = game_id_from(challenge["id"].text());
    if (!id || !challenge["destUser"].exists()) return std::nullopt;
    const Field control = challenge["timeControl"];
    return Challenge{.id = *id,
                     .from = player_in(challenge["challenger"]),
                     .to = player_in(challenge["destUser"]),
                     .kind = {.clock = clock_in<std::chrono::seconds>(control["limit"], control["increment"]),
                              .variant = variant_in(challenge["variant"]),
                              .rated = challenge["rated"].flag(),
                              .days = control["daysPerTurn"].number(1, proto::most_days_a_move)},
                     .color = from_name<Color>(challenge["finalColor"].text()).value_or(Color::white),
                     .is_playable = compat["board"].flag(true),
                     .decline_reason = challenge["declineReason"].shown(longest_sentence),
                     .start_fen = start_fen_in(challenge)};
}

}  // namespace

std::optional<GameId> game_id_from(std::string_view text) {
    constexpr std::size_t longest = 32;
    const auto fits = [](char c) { return text::is_lower(text::to_lower(c)) || (c >= '0' && c <= '9'); };
    if (text.empty() || text.size() > longest || !std::ranges::all_of(text, fits)) return std::nullopt;
    return GameId(std::string(text));
}

std::optional<std::string_view> key_of(const proto::VariantName& variant) {
    const auto* const known = std::ranges::find(variant_keys, std::string_view(variant.str()), &VariantKey::second);
    return known != variant_keys.end() ? std::optional(known->first) : std::nullopt;
}

std::optional<int> computer_level_of(const proto::PlayerInfo& player) {
    const std::string_view id = player.id.str();
    return id.starts_with(computer_mark) ? text::to_integer<int>(id.substr(computer_mark.size())) : std::nullopt;
}

GameEvent read_game_event(std::string_view line) {
    const json::Value document = document_of(line);
    const Field event(&document);
    const std::string type = event["type"].text();
    if (type == "gameFull") {
        if (auto game = game_in(event, event, event["state"], kind_of_game<Millis>(event))) return *std::move(game);
    } else if (type == "gameState") {
        if (auto progress = progress_in(event)) return *std::move(progress);
    } else if (type == "chatLine" && event["room"].text() == "player") {
        return ChatLine{event["username"].shown(2 * proto::longest_name), event["text"].shown(longest_sentence)};
    } else if (type == "opponentGone") {
        return OpponentGone{event["gone"].flag(), span_in<std::chrono::seconds>(event["claimWinInSeconds"])};
    }
    return {};
}

AccountEvent read_account_event(std::string_view line) {
    const json::Value document = document_of(line);
    const Field event(&document);
    const std::string type = event["type"].text();
    if (const auto game = listed_game_in(event["game"])) {
        if (type == "gameStart") return GameStarted{*game};
        if (type == "gameFinish") return GameFinished{*game};
    }
    if (const auto challenge = challenge_in(event["challenge"], event["compat"])) {
        if (type == "challenge") return ChallengeOpened{*challenge};
        if (type == "challengeCanceled") return ChallengeCanceled{*challenge};
        if (type == "challengeDeclined") return ChallengeDeclined{*challenge};
    }
    return {};
}

std::variant<std::monostate, Challenge, ChallengeEnd> read_challenge_answer(std::string_view line) {
    const json::Value document = document_of(line);
    const Field answer(&document);
    if (auto challenge = challenge_in(answer, answer["compat"])) return *std::move(challenge);
    const std::string done = answer["done"].text();
    if (done.empty()) return {};
    if (done == "accepted") return ChallengeEnd::accepted;
    return done == "declined" ? ChallengeEnd::declined : ChallengeEnd::canceled;
}

std::optional<ExportedGame> read_exported_game(std::string_view body) {
    const json::Value document = document_of(body);
    const Field root(&document);
    auto game = game_in(root, root["players"], root, kind_of_game<std::chrono::seconds>(root));
    if (!game) return std::nullopt;
    ExportedGame exported{.game = *std::move(game),
                          .created_at = time_in(root["createdAt"]),
                          .last_move_at = time_in(root["lastMoveAt"]),
                          .pgn = root["pgn"].text()};
    for (const Color color : both_colors) {
        const auto& rating = exported.game.players[color].rating;
        const auto gain =
            root["players"][std::string(name_of(color))]["ratingDiff"].number(-highest_rating, highest_rating);
        if (rating && gain) exported.changes.push_back({color, rating->value, std::max(rating->value + *gain, 0)});
    }
    return exported;
}

std::optional<std::vector<ListedGame>> read_playing(std::string_view body) {
    const json::Value document = document_of(body);
    const Field list = Field(&document)["nowPlaying"];
    if (!list.exists()) return std::nullopt;
    std::vector<ListedGame> games;
    for (const Field entry : list.elements()) {
        if (auto game = listed_game_in(entry)) games.push_back(*std::move(game));
    }
    return games;
}

std::optional<proto::Profile> read_user(std::string_view body) {
    const json::Value document = document_of(body);
    const Field user(&document);
    proto::Profile profile{.player = player_in(user)};
    if (profile.player.id.str().empty()) return std::nullopt;
    const auto add = [&](std::string_view key, std::string_view category) {
        const Field perf = user["perfs"][std::string(key)];
        const int games = perf["games"].number(0, 1'000'000'000).value_or(0);
        if (games == 0) return;
        profile.standings.push_back(
            {.category = proto::Category(std::string(category)),
             .rating = {perf["rating"].number(0, highest_rating).value_or(0), perf["prov"].flag()},
             .deviation = perf["rd"].number(0, highest_rating).value_or(0),
             .games = games});
    };
    for (const std::string_view speed : {"bullet", "blitz", "rapid", "classical", "correspondence"}) add(speed, speed);
    for (const auto& [key, name] : variant_keys) {
        if (name != Variant::standard.name()) add(key, name);
    }
    return profile;
}

std::optional<GameId> read_id(std::string_view body) {
    const json::Value document = document_of(body);
    return game_id_from(Field(&document)["id"].text());
}

std::string read_complaint(std::string_view body) {
    const json::Value document = document_of(body);
    const Field root(&document);
    Field complaint = root[root["error_description"].exists() ? "error_description" : "error"];
    // A form's errors come as lists, by field.
    while (!complaint.elements().empty()) complaint = complaint.elements().front();
    return complaint.shown(longest_sentence);
}

}  // namespace chess::client::lichess
