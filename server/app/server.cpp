#include "server/app/server.hpp"

#include <csignal>
#include <optional>

#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "server/doors/json/json_door.hpp"

namespace chess::server {

Server::Server(const Options& options, Log& log)
    : log_(log),
      data_dir_(options.data_dir),
      store_(options.data_dir, loop_, log),
      certificate_(options.certificate, store_, loop_, log),
      service_({.store = store_, .scheduler = loop_, .random = random_, .log = log, .hasher = hasher_}, options.limits),
      listener_(
          loop_,
          [this](ByteStream& stream, Origin origin) {
              if (reach_) service_.set_invite(reach_->invite(loop_.now().instant));
              return std::make_unique<JsonDoor>(stream, service_, std::move(origin));
          },
          certificate_.context(), log, options.listener) {
    const auto known =
        options.public_address ? proto::Address::parse(*options.public_address, listener_.port()) : std::nullopt;
    if (known) {
        service_.set_invite({.address = known->str()});
    } else {
        reach_.emplace(options.listener.address, listener_.port());
    }
    if (options.is_club_code_empty)
        log.warn(
            "club-code is empty, so registration is closed; give it a value, or leave it out to let anyone register");
}

void Server::run() {
    loop_.watch_signals([this] { certificate_.reload(); });
    certificate_.announce();
    log_.info(fmt::format("unfinished games in {}: {}", data_dir_.string(), service_.stats().games));
    log_.info("listening on " + listener_.endpoint());
    loop_.run();
    log_.info("stopping");
}

void prepare_process() {
    allow_all_open_files();
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

}  // namespace chess::server
