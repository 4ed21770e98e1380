#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <string>

#include "client/lichess/outside.hpp"
#include "proto/core/error.hpp"

namespace chess::client::lichess {

/// Why a connection cannot go on.
struct Ending {
    enum class Cause : std::uint8_t {
        lost,           ///< Another may do better.
        login_refused,  ///< The token is no good any more.
        logged_out,
        unfit,  ///< No other would do better: the account, its token or the certificate is wrong.
    };

    Cause cause = Cause::lost;
    std::string sentence;
};

/// The minute of silence that a site asks for with a 429. It outlasts a connection.
class Pause {
public:
    static constexpr std::chrono::seconds length{60};

    void begin(Instant now) { until_ = now + length; }
    Millis left(Instant now) const { return until_ > now ? std::chrono::ceil<Millis>(until_ - now) : Millis::zero(); }

private:
    Instant until_;
};

using OnRefused = std::function<void(const proto::Error&)>;

/// What a status other than success tells the player. It is `not_allowed` only if the token may not do that.
proto::Error refusal_for(std::string_view site, const HttpRequest& request, int status, std::string_view body);

constexpr bool is_success(int status) {
    return status >= 200 && status < 300;
}

/// Asks a site for things with the manners that it wants: one request at a time, and none during a pause.
class Api {
public:
    static constexpr std::size_t most_waiting = 64;
    static constexpr std::size_t largest_body = std::size_t{4} * 1024 * 1024;
    static constexpr std::chrono::seconds longest_wait{15};  ///< For the next bytes of an answer.

    class Listener {
    public:
        virtual ~Listener() = default;

        /// Something that the player should know.
        virtual void remark(const std::string& sentence) = 0;

        /// Whatever has been asked is then left unanswered. It must not destroy the caller.
        virtual void end(const Ending& ending) = 0;
    };

    using OnBody = std::function<void(const std::string&)>;

    Api(Outside& outside, Pause& pause, Listener& listener) : outside_(outside), pause_(pause), listener_(listener) {}

    Outside& outside() const { return outside_; }
    Millis pause_left() const { return pause_.left(outside_.now()); }

    /// What changes something goes before what only reads, so that no move waits for a history.
    void ask(HttpRequest request, OnBody on_body, OnRefused on_refused);

    /// Why nothing may be sent just now.
    std::optional<proto::Error> obstacle() const;

    /// Acts on a status other than success. Returns nothing if that has ended the connection.
    std::optional<proto::Error> take_refusal(const HttpRequest& request, int status, std::string_view body);

    /// Ends the connection for that cause.
    void lose(const HttpFailure& failure);

    /// For a body that is not what the specification describes.
    proto::Error unreadable() const;

private:
    struct Question {
        HttpRequest request;
        OnBody on_body;
        OnRefused on_refused;
    };

    struct Exchange {
        Question question;
        int status = 0;
        std::string body;
        Handle transfer;
        Handle deadline;
    };

    void start_next();
    void on_data(Exchange& exchange, int status, std::string_view bytes);
    void finish(Exchange& exchange, const HttpFailure* failure);
    void give_up(const HttpFailure& failure);

    Outside& outside_;
    Pause& pause_;
    Listener& listener_;
    std::deque<Question> waiting_;
    std::unique_ptr<Exchange> current_;
};

}  // namespace chess::client::lichess
