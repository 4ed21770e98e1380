#include "world.hpp"

namespace chess::sim {

void Wire::upgrade() {
    to_server(test::upgrade_request());
    frames_.emplace();
}

Millis Wire::to_server(std::string line) {
    if (frames_) line = test::client_frame(line);
    timeline_.on_server(delayed(last_in_), [this, line = std::move(line)] {
        unread_.push_back(line);
        deliver();
    });
    return last_in_;
}

void Wire::set_listening(bool listening) {
    if (!std::exchange(listening_, listening) && listening) timeline_.post([this] { deliver(); });
}

void Wire::deliver() {
    while (up_ && door_ && listening_ && !unread_.empty()) {
        const std::string line = std::move(unread_.front());
        unread_.pop_front();
        door_->on_bytes(line);
    }
}

void Wire::cut(bool noticed) {
    if (!std::exchange(up_, false) || !noticed) return;
    timeline_.on_server(delayed(last_in_), [this] {
        if (door_) door_->on_closed();
    });
}

void Wire::on_crash() {
    // What the server had sent still arrives.
    timeline_.at(last_out_, [this] { up_ = false; });
    door_.reset();
}

void Wire::send(std::string_view line) {
    if (std::exchange(throws_once, false)) throw std::runtime_error("an injected fault");
    timeline_.at(delayed(last_out_), [this, line = std::string(line)] {
        if (!up_) return;
        if (!frames_) return receive_(line);
        frames_->feed(line, [this](test::Opcode opcode, std::string_view message) {
            if (opcode == test::Opcode::text) receive_(message);
        });
    });
}

Wire* World::connect(std::function<void(std::string_view)> receive, server::Origin origin) {
    if (!service_) return nullptr;
    if (transport_ == Transport::websocket) {
        connect_by_http(std::move(receive)).upgrade();
    } else {
        Wire& wire = wires_.emplace_back(timeline_, std::move(receive));
        wire.attach(std::make_unique<server::JsonDoor>(wire, *service_, std::move(origin)));
    }
    return &wires_.back();
}

Wire& World::connect_by_http(std::function<void(std::string_view)> receive, std::string_view from) {
    Wire& wire = wires_.emplace_back(timeline_, std::move(receive));
    wire.attach(web_site_->make_door(wire, server::parse_ip_address(from).value()));
    return wire;
}

void World::crash() {
    timeline_.lose_server_tasks();
    for (Wire& wire : wires_) wire.on_crash();
    engines_.on_crash();
    lichess_api_.reset();
    service_.reset();
}

void World::start() {
    if (service_) return;
    service_ = std::make_unique<server::Service>(
        server::Ports{store_, timeline_, timeline_, *this, *this, engines_, *this, openings}, limits, variants);
    lichess_api_ = std::make_unique<server::lichess::LichessApi>(*service_, timeline_, limits, std::nullopt);
    web_site_ = std::make_unique<server::WebSite>(
        server::WebSite::Settings{.networks = networks, .limits = limits, .mount = lichess_api_.get()}, *service_,
        timeline_, static_cast<server::Log&>(*this));
}

bool World::submit(std::function<Sequel()> job) {
    timeline_.on_server(timeline_.time() + work_time, [job] { job()(); });
    return true;
}

void World::submit(Job job, std::function<void(const Answer&)> done) {
    const auto hash_of = [](const server::Password& password) { return server::PasswordHash("#" + password.reveal()); };
    Answer answer = job.to_hash ? hash_of(*job.to_hash) : server::PasswordHash();
    if (job.check && hash_of(job.check->first) != job.check->second) answer = Failure::mismatch;
    timeline_.on_server(timeline_.time() + hash_time, [done, answer] { done(answer); });
}

}  // namespace chess::sim
