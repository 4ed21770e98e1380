#include "server/doors/lichess/routes/players.hpp"

#include <algorithm>
#include <limits>

#include <fmt/format.h>

#include "common/json/writer.hpp"
#include "server/doors/lichess/shapes/own_games.hpp"
#include "server/doors/lichess/shapes/replies.hpp"

namespace chess::server::lichess {
namespace {

/// Of a list with commas between its items. A guest's name may have blanks within it.
std::vector<std::string> items_of(std::string_view list) {
    std::vector<std::string> items;
    for (const std::string_view item : text::split(list, ",\r\n")) items.emplace_back(text::trim(item));
    return items;
}

json::Value grant_json(const proto::ApiGrant& grant) {
    std::string scopes;
    for (const proto::Scope scope : grant.scopes) scopes.append(scopes.empty() ? "" : ",").append(name_of(scope));
    return {{"userId", user_id_of(grant.player)}, {"scopes", scopes}, {"expires", nullptr}};
}

std::vector<std::string> users_in(const proto::PlayerStatuses& reply, const std::string& site) {
    std::vector<std::string> users;
    users.reserve(reply.statuses.size());
    for (const proto::PlayerStatus& status : reply.statuses) users.push_back(json::to_text(UserJson::of(status, site)));
    return users;
}

void show_one_user(ApiCall& call, const std::string& name) {
    call.ask(proto::LookUpPlayers{.names = {name}, .standings = true},
             [&call, name](const proto::PlayerStatuses& reply) {
                 if (reply.statuses.empty())
                     return call.refuse({HttpStatus::not_found, "No player is called " + text::quoted(name) + "."});
                 call.answer(users_in(reply, call.site()).front());
             });
}

/// One that is left out or too large counts as the usual one or the largest, as on Lichess.
int count_wanted(ApiCall& call, int usual, int most) {
    return std::min(call.parameters().integer("nb", 1, std::numeric_limits<int>::max()).value_or(usual), most);
}

}  // namespace

void test_tokens(ApiCall& call) {
    proto::CheckApiTokens request;
    for (const std::string& token : items_of(call.request().body)) request.tokens.emplace_back(token);
    call.ask(request, [&call, tokens = request.tokens](const proto::ApiGrants& reply) {
        // Its keys are the client's own words, which only a tree escapes.
        json::Value found = json::Value::object();
        for (const proto::Token& token : tokens) found[token.str()] = nullptr;
        for (const proto::ApiGrant& grant : reply.grants) found[grant.token.str()] = grant_json(grant);
        call.answer(json::dump(found));
    });
}

void show_account(ApiCall& call) {
    show_one_user(call, call.player().name);
}

void upgrade_to_bot(ApiCall& call) {
    call.relay(proto::BecomeBot{});
}

void list_own_games(ApiCall& call) {
    const auto most = static_cast<std::size_t>(count_wanted(call, 9, 50));
    if (!call.check_parameters()) return;
    call.ask(proto::GetOngoing{}, [&call, most](const proto::Ongoing& ongoing) {
        PlayingJson playing;
        for (const proto::State& game : ongoing.states) {
            if (game.status == Status::active) playing.games.push_back(OwnGameJson::in_list(game, call.player().id));
        }
        playing.my_turns = std::ranges::count_if(playing.games, &OwnGameJson::is_my_turn);
        std::ranges::sort(playing.games, {},
                          [](const OwnGameJson& game) { return std::pair(!game.is_my_turn, game.seconds_left); });
        playing.games.resize(std::min(playing.games.size(), most));
        call.answer(json::to_text(playing));
    });
}

void show_user(ApiCall& call) {
    show_one_user(call, call.parameters().text("name").value_or(""));
}

void show_users(ApiCall& call) {
    call.ask(proto::LookUpPlayers{.names = items_of(call.request().body), .standings = true},
             [&call](const proto::PlayerStatuses& reply) { call.answer(array_of(users_in(reply, call.site()))); });
}

void show_statuses(ApiCall& call) {
    constexpr std::size_t most_ids = 100;
    Parameters& parameters = call.parameters();
    const std::vector<std::string> names = items_of(parameters.text("ids").value_or(""));
    const bool with_games = parameters.flag("withGameIds").value_or(false);
    if (names.empty() || names.size() > most_ids)
        parameters.expect("ids", fmt::format("from 1 to {} names with commas between them", most_ids));
    if (!call.check_parameters()) return;
    call.ask(proto::LookUpPlayers{.names = names}, [&call, with_games](const proto::PlayerStatuses& reply) {
        std::vector<std::string> statuses;
        statuses.reserve(reply.statuses.size());
        for (const proto::PlayerStatus& status : reply.statuses) {
            statuses.push_back(json::to_text(UserStatusJson{.player = PlayerJson::of(status.profile.player),
                                                            .online = status.online,
                                                            .playing = status.playing,
                                                            .playing_id = with_games ? status.game : std::nullopt}));
        }
        call.answer(array_of(statuses));
    });
}

void list_online_bots(ApiCall& call) {
    const int most = count_wanted(call, 100, proto::ListBots::most_bots);
    if (!call.check_parameters()) return;
    call.ask(proto::ListBots{most}, [&call](const proto::PlayerStatuses& reply) {
        HttpResponse response{.content_type = ndjson_type};
        for (const std::string& user : users_in(reply, call.site())) response.body += user + '\n';
        call.respond(response);
    });
}

}  // namespace chess::server::lichess
