#pragma once

#include "proto/address.hpp"
#include "server/app/argon2_hasher.hpp"
#include "server/app/options.hpp"
#include "server/app/system_chance.hpp"
#include "server/net/reach.hpp"
#include "server/service/service.hpp"
#include "server/storage/sqlite_store.hpp"

namespace chess::server {

/// The service with its real adapters. Once constructed it has its games back and listens; it serves while its loop
/// runs.
class Server {
public:
    Server(const Options& options, Log& log)
        : store_(options.data_dir, loop_, log),
          credentials_(options.certificate, store_, log),
          service_({.store = store_, .scheduler = loop_, .chance = chance_, .log = log, .hasher = hasher_},
                   options.limits),
          listener_(loop_, service_, credentials_.context(), log, options.listener) {
        const auto known =
            options.public_address ? proto::Address::parse(*options.public_address, listener_.port()) : std::nullopt;
        service_.set_invite(known ? proto::Invite{.address = known->str()}
                                  : reach_of(options.listener.address, listener_.port()));
    }

    EventLoop& loop() { return loop_; }
    Credentials& credentials() { return credentials_; }
    const Service& service() const { return service_; }
    const Listener& listener() const { return listener_; }

private:
    EventLoop loop_;
    SystemChance chance_;
    Argon2Hasher hasher_{loop_};
    SqliteStore store_;
    Credentials credentials_;
    Service service_;
    Listener listener_;
};

}  // namespace chess::server
