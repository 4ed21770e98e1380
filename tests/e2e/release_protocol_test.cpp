#include <fmt/format.h>

#include "common/base/text.hpp"
#include "release.hpp"
#include "tests/support/schema.hpp"
#include "tests/support/wire_client.hpp"

namespace chess::test {
namespace {

/// Sends a transcript's requests, and waits for each reply and event in it. docs/development.md has the format.
class TranscriptPlayer {
public:
    explicit TranscriptPlayer(std::uint16_t port) : port_(port) {}

    void play(const std::string& transcript) {
        for (const std::string_view line : text::split(transcript, "\n")) {
            if (line.starts_with('#')) continue;
            const auto words = text::split(line);
            const std::string who(words.at(0));
            const std::string message(line.substr(who.size() + 3));
            if (words.at(1) == "leaves") {
                connections_.erase(who);
            } else if (words.at(1) == ">") {
                connections_.try_emplace(who, port_).first->second.socket.write(filled_in(message) + '\n');
            } else {
                await(connections_.at(who), Json::parse(message));
            }
        }
    }

private:
    using Names = std::map<std::string, Json>;

    struct Connection {
        explicit Connection(std::uint16_t port) : socket(Socket::connect(port)) {}

        Socket socket;
        std::vector<Json> unclaimed;
    };

    std::string filled_in(std::string request) const {
        for (const auto& [name, value] : names_) {
            if (const auto at = request.find('"' + name + '"'); at != std::string::npos)
                request.replace(at, name.size() + 2, value.dump());
        }
        return request;
    }

    /// An object may have more fields than were recorded, and a server more features. Rating changes have no order.
    static bool fits(const Json& recorded, const Json& actual, Names& names) {
        if (recorded == "$_") return !actual.is_null();
        if (recorded.is_string() && recorded.get<std::string>().starts_with('$'))
            return names.emplace(recorded.get<std::string>(), actual).first->second == actual;
        if (recorded.is_array()) {
            return actual.is_array() && std::ranges::equal(recorded, actual, [&](const Json& one, const Json& other) {
                       return fits(one, other, names);
                   });
        }
        if (!recorded.is_object()) return recorded == actual;
        return std::ranges::all_of(recorded.get_ref<const Json::object_t&>(), [&](const auto& field) {
            if (!actual.contains(field.first)) return false;
            const Json& value = actual[field.first];
            if (field.first == "changes") return std::ranges::is_permutation(field.second, value);
            if (field.first != "features") return fits(field.second, value, names);
            return testing::Value(value.get<std::vector<std::string>>(),
                                  testing::IsSupersetOf(field.second.template get<std::vector<std::string>>()));
        });
    }

    void await(Connection& connection, const Json& recorded) {
        std::vector<Json>& unclaimed = connection.unclaimed;
        for (std::size_t i = 0;; ++i) {
            if (i == unclaimed.size()) unclaimed.push_back(next_message(connection, recorded));
            if (Names names = names_; fits(recorded, unclaimed[i], names)) {
                names_ = std::move(names);
                unclaimed.erase(unclaimed.begin() + static_cast<std::ptrdiff_t>(i));
                return;
            }
            if (recorded.contains("id") && unclaimed[i].contains("id"))
                throw std::runtime_error(fmt::format("expected {}\nbut got {}", recorded.dump(), unclaimed[i].dump()));
        }
    }

    static Json next_message(Connection& connection, const Json& awaited) {
        try {
            Json message = Json::parse(connection.socket.read_line().value());
            EXPECT_EQ(release_objections(message), "");
            return message;
        } catch (const std::exception& cause) {
            throw std::runtime_error(fmt::format("{}\nwhile waiting for {}\namong {}", cause.what(), awaited.dump(),
                                                 Json(connection.unclaimed).dump()));
        }
    }

    std::uint16_t port_;
    std::map<std::string, Connection> connections_;
    Names names_;
};

/// The session resigns nine games with a queen against a bare king. The release called them lost, and they are drawn.
std::string with_resignations_corrected(std::string session) {
    const std::string lost = R"("result":"0-1","reason":"resignation")";
    int count = 0;
    for (auto at = session.find(lost); at != std::string::npos; at = session.find(lost, at), ++count)
        session.replace(at, lost.size(), R"("result":"1/2-1/2","reason":"resignation")");
    EXPECT_EQ(count, 9);
    return session;
}

TEST_F(Release, RequestsGetTheRepliesAndEventsThatItsClientReads) {
    const ServerProgram server({"--trust", "127.0.0.1"});
    TranscriptPlayer(server.port()).play(with_resignations_corrected(read_file(fixture("session.transcript"))));
}

TEST_F(Release, DatabaseTellsAllThatItToldThen) {
    // The transcript has PGN letter for letter, and a book adds two tags to that.
    const ServerProgram server(stored_games());
    TranscriptPlayer(server.port()).play(read_file(fixture("stored.transcript")));
}

}  // namespace
}  // namespace chess::test
