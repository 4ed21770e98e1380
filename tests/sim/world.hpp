#pragma once

#include <deque>
#include <list>
#include <memory>

#include "faulty_store.hpp"
#include "proto/codec.hpp"
#include "scripted_engines.hpp"
#include "server/doors/json/json_door.hpp"
#include "server/doors/lichess/lichess_api.hpp"
#include "server/doors/web/web_site.hpp"
#include "server/service/service.hpp"
#include "tests/harness/websocket.hpp"

namespace chess::sim {

/// One connection, with a delay each way. What is on its way when it breaks is lost.
class Wire final : public server::ByteStream {
public:
    Wire(Timeline& timeline, std::function<void(std::string_view)> receive)
        : timeline_(timeline), receive_(std::move(receive)) {}

    void attach(std::unique_ptr<server::Door> door) { door_ = std::move(door); }

    /// Asks for a WebSocket. From then on, lines go in and come out of its frames.
    void upgrade();
    bool is_up() const { return up_; }

    /// Returns when the line will be in the server's socket.
    Millis to_server(std::string line);

    /// The server notices soon, or only by its heartbeat.
    void cut(bool noticed);
    void on_crash();

    void send(std::string_view line) override;
    void hang_up() override {
        timeline_.at(last_out_, [this] { up_ = false; });
    }
    void set_listening(bool listening) override;
    bool is_encrypted() const override { return false; }
    bool is_behind() const override { return is_choked; }

    bool is_choked = false;
    bool throws_once = false;  ///< Stands in for any fault while a change is being told.

private:
    void deliver();
    Millis delayed(Millis& last) { return last = std::max(last, timeline_.time() + timeline_.up_to(80ms)); }

    Timeline& timeline_;
    std::function<void(std::string_view)> receive_;
    std::unique_ptr<server::Door> door_;
    std::optional<test::ServerFrames> frames_;
    std::deque<std::string> unread_;
    bool listening_ = true;
    bool up_ = true;
    Millis last_in_{};
    Millis last_out_{};
};

enum class Transport : std::uint8_t { json_lines, websocket };

/// The real service, in made-up surroundings.
class World final : private server::Log, private server::Hasher, private server::Worker {
public:
    explicit World(std::uint32_t seed, Transport transport = Transport::json_lines)
        : transport_(transport), timeline_(seed), store_(timeline_) {
        start();
    }

    Timeline& timeline() { return timeline_; }
    FaultyStore& store() { return store_; }
    server::Service& service() { return *service_; }
    ScriptedEngines& engines() { return engines_; }
    const std::vector<std::string>& warnings() const { return warnings_; }
    std::size_t games_in_memory() const { return service_->stats().games; }

    /// Null while the server is down.
    Wire* connect(std::function<void(std::string_view)> receive,
                  server::Origin origin = {.address = "here", .loopback = true});

    /// To the web door. Bytes go as they are.
    Wire& connect_by_http(std::function<void(std::string_view)> receive, std::string_view from = "127.0.0.1");

    /// For the next start.
    server::Limits limits;
    server::KnownNetworks networks;
    VariantCatalog variants;
    OpeningBook openings;

    /// How long a password takes, with its wait behind those of others.
    Millis hash_time = 100ms;

    /// How long a pairing takes.
    Millis work_time = 300ms;

    void crash();
    void start();

private:
    bool submit(std::function<Sequel()> job) override;
    void submit(Job job, std::function<void(const Answer&)> done) override;
    void write(server::Severity severity, std::string_view line) override {
        if (severity >= server::Severity::warning) warnings_.emplace_back(line);
    }

    std::vector<std::string> warnings_;
    Transport transport_;
    Timeline timeline_;
    FaultyStore store_;
    ScriptedEngines engines_{timeline_};
    std::unique_ptr<server::Service> service_;
    std::unique_ptr<server::lichess::LichessApi> lichess_api_;
    std::unique_ptr<server::WebSite> web_site_;
    std::list<Wire> wires_;
};

}  // namespace chess::sim
