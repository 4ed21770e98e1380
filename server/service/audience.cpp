#include "server/service/audience.hpp"

namespace chess::server {
namespace {

/// Takes one value out of the set under a key, and the key with its last value.
template <class Key, class Value>
void unlink(std::map<Key, std::set<Value>>& links, const Key& key, const Value& value) {
    const auto found = links.find(key);
    if (found == links.end()) return;
    found->second.erase(value);
    if (found->second.empty()) links.erase(found);
}

}  // namespace

void Audience::add_spectator(const GameCode& game, Session& session) {
    if (!session.is_open()) return;
    spectators_[game].insert(&session);
    watched_[&session].insert(game);
}

void Audience::remove_spectator(const GameCode& game, Session& session) {
    unlink(spectators_, game, &session);
    unlink(watched_, &session, game);
}

void Audience::remove_spectators(const GameCode& game) {
    if (const auto entry = spectators_.extract(game)) {
        for (Session* session : entry.mapped()) unlink(watched_, session, game);
    }
}

std::set<GameCode> Audience::remove_everywhere(Session& session) {
    auto entry = watched_.extract(&session);
    if (!entry) return {};
    for (const GameCode& game : entry.mapped()) unlink(spectators_, game, &session);
    return std::move(entry.mapped());
}

bool Audience::is_watching(const GameCode& game, Session& session) const {
    const auto found = watched_.find(&session);
    return found != watched_.end() && found->second.contains(game);
}

std::size_t Audience::games_watched_by(Session& session) const {
    const auto found = watched_.find(&session);
    return found != watched_.end() ? found->second.size() : 0;
}

std::vector<Session*> Audience::players_of(const Match& match) const {
    std::vector<Session*> sessions;
    for (const PlayerInfo* player : match.players()) {
        for (Session* session : roster_.sessions_of(player->id)) sessions.push_back(session);
    }
    return sessions;
}

std::vector<Session*> Audience::spectators_of(const Match& match) const {
    std::vector<Session*> sessions;
    if (const auto spectators = spectators_.find(match.code()); spectators != spectators_.end()) {
        for (Session* session : spectators->second) {
            if (!match.color_of(session->player().id)) sessions.push_back(session);
        }
    }
    return sessions;
}

void Audience::tell(const Match& match, const proto::Notice& notice) const {
    const std::string line = proto::encode(notice);
    for (Session* session : players_of(match)) session->send(line);
    for (Session* session : spectators_of(match)) session->send(line);
}

}  // namespace chess::server
