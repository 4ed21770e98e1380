#include "client/lichess/api/calls.hpp"

#include <fmt/format.h>

#include "client/lichess/api/form.hpp"

namespace chess::client::lichess::calls {
namespace {

constexpr std::string_view json_lines = "application/x-ndjson";
constexpr std::chrono::seconds one_second{1};

HttpRequest post(std::string target, const Form& form = {}) {
    return {
        .method = HttpRequest::Method::post, .target = std::move(target), .body = encoded(form), .scope = play_scope};
}

Form form_with(const proto::VariantName& variant) {
    return {{"variant", std::string(key_of(variant).value_or(""))}};
}

Form form_of(const proto::Seek& kind) {
    Form form = form_with(kind.variant);
    form.emplace_back("rated", kind.rated ? "true" : "false");
    if (kind.days) form.emplace_back("days", std::to_string(*kind.days));
    return form;
}

void add_terms(Form& form, const std::optional<proto::TimeControl>& clock, proto::SeatChoice color) {
    form.emplace_back("color", name_of(color));
    if (!clock) return;
    form.emplace_back("clock.limit", std::to_string(clock->initial / one_second));
    form.emplace_back("clock.increment", std::to_string(clock->increment / one_second));
}

}  // namespace

HttpRequest account() {
    return {.target = "/api/account"};
}

HttpRequest user(std::string_view name) {
    return {.target = "/api/user/" + escaped(name)};
}

HttpRequest playing() {
    return {.target = fmt::format("/api/account/playing?nb={}", most_playing)};
}

HttpRequest event_stream() {
    return {.target = "/api/stream/event", .accept = json_lines, .scope = play_scope};
}

HttpRequest seek(const proto::Seek& kind) {
    Form form = form_of(kind);
    if (kind.clock) {
        using Minutes = std::chrono::duration<double, std::chrono::minutes::period>;
        form.emplace_back("time", fmt::format("{:g}", Minutes(kind.clock->initial).count()));
        form.emplace_back("increment", std::to_string(kind.clock->increment / one_second));
    }
    return post("/api/board/seek", form);
}

HttpRequest challenge(const proto::Challenge& challenge) {
    Form form = form_of(challenge.kind);
    add_terms(form, challenge.kind.clock, challenge.color);
    // One with a clock would otherwise lapse after twenty seconds. The others outlast the client.
    if (challenge.kind.clock) form.emplace_back("keepAliveStream", "true");
    return post("/api/challenge/" + escaped(challenge.name), form);
}

HttpRequest challenge_computer(const proto::PlayComputer& game) {
    Form form = form_with(game.variant);
    form.emplace_back("level", std::to_string(game.level));
    add_terms(form, game.clock, game.color);
    if (game.fen) form.emplace_back("fen", *game.fen);
    return post("/api/challenge/ai", form);
}

HttpRequest about_challenge(const GameId& challenge, std::string_view verb) {
    return post(fmt::format("/api/challenge/{}/{}", challenge.str(), verb));
}

HttpRequest game_stream(const GameId& game) {
    return {.target = "/api/board/game/stream/" + game.str(), .accept = json_lines, .scope = play_scope};
}

HttpRequest in_game(const GameId& game, std::string_view deed) {
    return post(fmt::format("/api/board/game/{}/{}", game.str(), deed));
}

HttpRequest chat(const GameId& game, const std::string& words) {
    return post(in_game(game, "chat").target, {{"room", "player"}, {"text", words}});
}

HttpRequest game_as_json(const GameId& game) {
    return {.target = fmt::format("/game/export/{}?clocks=false&evals=false", game.str())};
}

HttpRequest game_as_pgn(const GameId& game) {
    return {.target = fmt::format("/game/export/{}?clocks=true&evals=false", game.str()),
            .accept = "application/x-chess-pgn"};
}

HttpRequest games(const GamePage& page) {
    Form query{{"max", std::to_string(page.count)}};
    if (page.until) query.emplace_back("until", std::to_string(*page.until));
    if (page.with_pgn) {
        query.insert(query.end(), {{"pgnInJson", "true"}, {"clocks", "true"}, {"opening", "true"}});
    } else {
        query.emplace_back("moves", "false");
    }
    return {.target = fmt::format("/api/games/user/{}?{}", escaped(page.player.str()), encoded(query)),
            .accept = json_lines};
}

}  // namespace chess::client::lichess::calls
