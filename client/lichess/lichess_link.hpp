#pragma once

#include <functional>
#include <memory>
#include <variant>
#include <vector>

#include "client/lichess/adapter/steady_backoff.hpp"
#include "client/lichess/adapter/wiring.hpp"
#include "client/net/transport.hpp"

namespace chess::client::lichess {

class Adapter;

/// A site that speaks Lichess's API, made to look like a server of our own.
class LichessLink final : public Transport, private Outlet {
public:
    /// These and the listener may do anything to the link, even destroy it.
    struct Handlers {
        std::function<void(const std::string&)> on_remark;

        /// In place of the listener's `on_disconnected`, which has no room for a site's reasons.
        std::function<void(const Ending&)> on_ending;
    };

    LichessLink(Outside& outside, Transport::Listener& listener, Handlers handlers);
    LichessLink(const LichessLink&) = delete;
    LichessLink& operator=(const LichessLink&) = delete;
    ~LichessLink() override;

    /// What the screens may ask of one.
    static Abilities abilities();

    /// It may wait longer: for a pause to end, or because the last connections were short.
    void connect(Millis delay) override;
    void send(const std::string& line) override;

private:
    using News = std::variant<proto::DecodedNotice, std::string, Ending>;

    void deliver(proto::DecodedNotice notice) override { post(std::move(notice)); }
    void remark(const std::string& sentence) override { post(sentence); }
    void end(const Ending& ending) override;
    void post(News news);
    void pass_on();

    Outside& outside_;
    Transport::Listener& listener_;
    Handlers handlers_;
    Memory memory_;
    SteadyBackoff backoff_;
    bool has_connected_ = false;
    bool is_open_ = false;
    std::unique_ptr<Adapter> adapter_;
    std::vector<News> outbox_;  ///< Of one turn of the loop, in which only so much is read.
    Handle opening_;
    Handle passing_on_;
    std::shared_ptr<bool> connection_;  ///< Goes with the link too, so a weak pointer shows both.
};

}  // namespace chess::client::lichess
