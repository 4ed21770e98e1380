#include "server/app/server.hpp"

#include <csignal>
#include <functional>
#include <optional>

#include <fmt/format.h>

#include "common/base/environment.hpp"
#include "server/doors/json/json_door.hpp"
#include "server/storage/sqlite/sqlite_database.hpp"

namespace chess::server {

Server::Server(const Options& options, Log& log) : Server(options, SqliteDatabase(options.data_dir), 0, log) {}

Server::Server(const Options& options, const Database& database, std::int64_t epoch, Log& log)
    : log_(log),
      options_(options),
      openings_(options.ready_book ? options.ready_book : std::make_shared<OpeningBook>(options.read_openings())),
      engines_(options.engines, loop_, log),
      database_name_(database.name()),
      store_(database.open_store(loop_, log, {.epoch = epoch, .on_replaced = [this] { step_down(); }})),
      certificate_(options.certificate, store_.get(), loop_, log),
      service_({.store = *store_,
                .scheduler = loop_,
                .random = random_,
                .log = log,
                .hasher = hasher_,
                .engines = engines_,
                .worker = worker_,
                .openings = *openings_},
               options.limits, options.variants),
      doors_{.silence_limit = options.limits.hello_timeout,
             .on_unwanted_header = std::bind_front(&Server::on_unwanted_header, this)},
      listener_(loop_, certificate_.context(), log),
      endpoint_(listener_.listen(options.listener.place(), std::bind_front(&Server::admit, this))),
      reach_(options.listener.address, endpoint_.port) {
    open_door(WireProtocol::json_lines, [this](ByteStream& stream, const IpAddress& peer) {
        return std::make_unique<JsonDoor>(stream, service_, options_.listener.networks.origin_of(peer));
    });
    if (options.is_club_code_empty)
        log.warn(
            "club-code is empty, so registration is closed; give it a value, or leave it out to let anyone register");
}

void Server::run() {
    loop_.watch_signals([this] { certificate_.reload(); });
    certificate_.announce();
    engines_.announce();
    log_.info(fmt::format("unfinished games in {}: {}", database_name_, service_.stats().games));
    log_.info("listening on " + endpoint_.text);
    if (const auto link = invite().link) log_.info("to play in a browser, open " + *link);
    if (const auto address = proto::Address::parse(invite().address); address && doors_.ssh)
        log_.info(fmt::format("to play in any terminal, run ssh -p {} {}", address->port, address->host));
    loop_.run();
    if (!has_stepped_down_) log_.info("stopping");
}

void Server::wind_down(Millis limit) {
    listener_.stop_listening();
    // Commits are answered in order, and the stop goes behind the writes that tell of them.
    store_->commit({}, [this](CommitStatus /*status*/) { loop_.post([this] { loop_.stop(); }); });
    loop_.run_again_for(limit);
}

std::unique_ptr<Door> Server::admit(ByteStream& stream, const IpAddress& peer) {
    service_.set_invite(invite());
    return std::make_unique<DoorChooser>(
        stream, peer, service_.reserve(options_.listener.networks.origin_of_socket(peer)), doors_, loop_);
}

void Server::on_unwanted_header(const IpAddress& peer) {
    const Instant now = loop_.now().instant;
    if (now < next_header_warning_) return;
    next_header_warning_ = now + std::chrono::minutes(1);
    log_.warn(fmt::format("refused a PROXY header from {}; if that is a proxy of yours, name it with --proxy-protocol",
                          text_of(peer)));
}

void Server::step_down() {
    has_stepped_down_ = true;
    loop_.stop();
}

proto::Invite Server::invite() {
    const auto& url = options_.public_url;
    const auto known = options_.public_address ? proto::Address::parse(*options_.public_address, port()) : std::nullopt;
    proto::Invite invite = known ? proto::Invite{.address = known->str()} : reach_.invite(loop_.now().instant);
    // A browser warns of the server's own certificate, so the link has HTTPS only where that is better or needed.
    const bool is_https = options_.certificate || options_.limits.require_tls;
    if (has_page_) invite.link = url ? url->str() : (is_https ? "https://" : "http://") + invite.address;
    invite.ssh = static_cast<bool>(doors_.ssh);
    return invite;
}

void prepare_process() {
    allow_all_open_files();
    for (const int signal : {SIGPIPE, SIGXFSZ}) std::signal(signal, SIG_IGN);
}

}  // namespace chess::server
