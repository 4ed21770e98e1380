#pragma once

#include <algorithm>
#include <list>
#include <stdexcept>

#include "client/lichess/outside.hpp"

namespace chess::client::lichess {

/// A site that the test plays, on a clock that the test moves.
class FakeSite final : public Outside {
public:
    /// One request, and the way to answer it.
    struct Call {
        FakeSite& site;
        HttpRequest request;
        HttpHandlers handlers;
        bool is_open = true;  ///< The client still listens.
        bool is_taken = false;

        std::string line() const {
            return (request.method == HttpRequest::Method::get ? "GET " : "POST ") + request.target;
        }

        void send(const std::string& bytes, int status = 200) const {
            if (is_open) handlers.on_data(status, bytes);
            site.advance({});
        }
        void end(const HttpFailure* failure = nullptr) const {
            if (is_open) handlers.on_end(failure);
            site.advance({});
        }
        void reply(const std::string& body = R"({"ok":true})", int status = 200) const {
            send(body, status);
            end();
        }
        void cut() const {
            const HttpFailure failure{"the line was cut"};
            end(&failure);
        }
    };

    Handle start(const HttpRequest& request, HttpHandlers handlers) override {
        return std::make_unique<Flag>(calls_.emplace_back(Call{*this, request, std::move(handlers)}).is_open);
    }
    Handle after(Millis delay, std::function<void()> task) override {
        return std::make_unique<Flag>(alarms_.emplace_back(Alarm{now_ + delay, std::move(task)}).is_set);
    }
    Instant now() const override { return now_; }
    std::string site_name() const override { return "mock"; }

    void advance(Millis span) {
        const Instant until = now_ + span;
        const auto due_at = [](const Alarm& alarm) { return alarm.is_set ? alarm.at : Instant::max(); };
        while (true) {
            const auto next = std::ranges::min_element(alarms_, {}, due_at);
            if (next == alarms_.end() || due_at(*next) > until) break;
            now_ = next->at;
            next->is_set = false;
            next->task();
        }
        now_ = until;
    }

    /// The requests that are open, and that the test has not taken.
    std::vector<std::string> unanswered() const {
        std::vector<std::string> lines;
        for (const Call& call : calls_) {
            if (call.is_open && !call.is_taken) lines.push_back(call.line());
        }
        return lines;
    }

    /// The first of those that begins so.
    const Call& take(const std::string& start) {
        for (Call& call : calls_) {
            if (!call.is_open || call.is_taken || !call.line().starts_with(start)) continue;
            call.is_taken = true;
            return call;
        }
        std::string others;
        for (const std::string& line : unanswered()) others += "\n" + line;
        throw std::logic_error("the client has not asked for " + start + ", but for:" + others);
    }

    std::size_t request_count() const { return calls_.size(); }

private:
    struct Alarm {
        Instant at;
        std::function<void()> task;
        bool is_set = true;
    };

    class Flag final : public Pending {
    public:
        explicit Flag(bool& raised) : raised_(raised) {}
        Flag(const Flag&) = delete;
        Flag& operator=(const Flag&) = delete;
        ~Flag() override { raised_ = false; }

    private:
        bool& raised_;
    };

    Instant now_ = Instant() + std::chrono::hours(1);
    std::list<Call> calls_;
    std::list<Alarm> alarms_;
};

}  // namespace chess::client::lichess
