#include "server/doors/ssh/ssh_server.hpp"

#include <memory>
#include <system_error>
#include <utility>

#include <fmt/format.h>

#include "common/base/thread_priority.hpp"
#include "server/doors/ssh/visit_door.hpp"

namespace chess::server {

SshServer::SshServer(Visit::Settings settings, Service& service, Listener& listener, Scheduler& loop, Log& log)
    : settings_(std::move(settings)),
      service_(service),
      listener_(listener),
      loop_(loop),
      log_(log),
      visitors_(settings_.limits.visitors, settings_.limits.visitors_per_address) {}

SshServer::~SshServer() {
    for (Running& running : running_) running.visit.stop();
}

void SshServer::admit(io::Descriptor socket, Origin origin) {
    auto place = visitors_.take(origin);
    const auto refusal = place ? std::nullopt : std::optional(sentence_for(place.error()));
    auto slot = place ? std::move(place) : being_refused_.take(origin);
    if (!slot) return;

    const auto running = running_.emplace(running_.end(), std::move(socket), settings_, log_, std::move(*slot));
    try {
        running->thread = std::jthread([this, running, refusal, origin = std::move(origin)]() mutable {
            yield_to_other_threads();  // Its client inherits that.
            running->visit.run(refusal, [&](io::Descriptor session, std::optional<std::string> key) {
                origin.ssh_key = std::move(key);
                open_session(std::move(session), origin);
            });
            loop_.post([this, running] { running_.erase(running); });
        });
    } catch (const std::system_error& cause) {
        running_.erase(running);
        log_.warn(fmt::format("no thread for an ssh visitor: {}", cause.what()));
    }
}

std::string SshServer::sentence_for(const Refusal& refusal) const {
    const SshLimits& limits = settings_.limits;
    if (refusal.code == ErrorCode::server_full)
        return fmt::format("This server takes {} ssh visitors at once, and is full. Try again later.", limits.visitors);
    return fmt::format("One address may have {} ssh visitors at once.", limits.visitors_per_address);
}

void SshServer::open_session(io::Descriptor session, const Origin& origin) {
    loop_.post([this, origin, socket = std::make_shared<io::Descriptor>(std::move(session))] {
        listener_.adopt(std::move(*socket),
                        [&](ByteStream& stream) { return std::make_unique<VisitDoor>(stream, service_, origin); });
    });
}

}  // namespace chess::server
