#pragma once

#include <map>
#include <memory>
#include <string>

#include "server/doors/http/http_door.hpp"
#include "server/doors/http/parameters.hpp"
#include "server/doors/lichess/api_error.hpp"
#include "server/doors/lichess/session_link.hpp"
#include "server/service/core/limits.hpp"

namespace chess::server::lichess {

class ApiCall;

/// What all calls share.
struct ApiContext {
    Service& service;
    Scheduler& scheduler;
    Limits limits;
    std::map<proto::Token, ApiCall*> event_streams;  ///< A token has one at most.
};

/// The work of a call that takes more than its replies: events, or time. The call owns it.
class ApiTask {
public:
    virtual ~ApiTask() = default;

    virtual void start() = 0;
    virtual void on_event(const proto::Event& /*event*/) {}

    /// The client has stopped reading the stream. A last request can still be made.
    virtual void on_client_gone() {}
};

/// One HTTP request, and the session that serves it. Whoever has it ends it once, with `respond`, `answer`, `refuse` or
/// `end_stream`, unless the client or the service does so first. After that no handler of its is called, and it
/// outlives them all.
class ApiCall final : private SessionLink::Listener {
public:
    /// An open stream has an empty line this often.
    static constexpr std::chrono::seconds keep_alive_interval{7};

    struct Asked {
        HttpRequest request;
        Parameters parameters;  ///< With those of the path.
        std::optional<proto::Token> token;
        std::string site;  ///< The server's URL, without a last slash.
    };

    using OnRefusal = std::function<void(const Refusal&)>;

    ApiCall(ApiContext& context, Asked asked, HttpDoor::Respond respond);
    ApiCall(const ApiCall&) = delete;
    ApiCall& operator=(const ApiCall&) = delete;
    ~ApiCall() override;

    /// `on_over` is called when the call may be destroyed.
    void open_session(Origin origin, bool is_encrypted, std::function<void()> on_over);

    /// Finds out whose the token is.
    void say_hello(const std::function<void(const proto::Scopes&)>& then, OnRefusal otherwise);

    ApiContext& context() const { return context_; }
    const HttpRequest& request() const { return asked_.request; }
    Parameters& parameters() { return asked_.parameters; }
    const std::string& site() const { return asked_.site; }
    proto::Token token() const { return asked_.token.value_or(proto::Token()); }

    /// Nobody, without a token.
    const PlayerInfo& player() const { return player_; }

    /// The one that the path names.
    GameCode game() const { return GameCode(asked_.parameters.text("game").value_or("")); }

    /// Refuses the call itself if a parameter that has been read is wrong.
    bool check_parameters();

    /// Unless something else is to be done with a refusal, it is the call's.
    template <class Request>
    void ask(Request request, std::function<void(const typename Request::Reply&)> then, OnRefusal otherwise = nullptr) {
        send(
            std::move(request),
            [next = std::move(then)](const proto::AnyReply& reply) { next(std::get<typename Request::Reply>(reply)); },
            std::move(otherwise));
    }

    /// Answers {"ok":true} if the request is accepted.
    void relay(proto::Request request, OnRefusal otherwise = nullptr);

    template <class Task, class... Arguments>
    void run(Arguments&&... arguments) {
        task_ = std::make_unique<Task>(*this, std::forward<Arguments>(arguments)...);
        task_->start();
    }

    void respond(const HttpResponse& response);
    void answer(std::string json, HttpStatus status = HttpStatus::ok);
    void answer_ok();

    /// A stream that has begun is broken off.
    void refuse(const ApiError& error);

    void begin_stream(std::string content_type = ndjson_type);
    bool is_streaming() const { return body_ != nullptr; }
    void write(std::string_view text);
    void write_line(const std::string& json) { write(json + '\n'); }
    bool is_behind() const override { return body_ && body_->is_behind(); }
    void end_stream();

    /// In place of any such task that has yet to run.
    void after(Millis delay, std::function<void()> task);

private:
    void on_event(const proto::Event& event) override;
    void on_turned_away(const Refusal& why) override { refuse(ApiError::of(why)); }

    void send(proto::Request request, std::function<void(const proto::AnyReply&)> then, OnRefusal otherwise);
    void keep_alive_later();
    void finish();

    ApiContext& context_;
    Asked asked_;
    HttpDoor::Respond respond_;
    SessionLink link_;
    PlayerInfo player_;
    std::function<void()> on_over_;
    std::shared_ptr<StreamedBody> body_;
    std::unique_ptr<Timer> keep_alive_;
    std::unique_ptr<Timer> delay_;
    std::function<void()> delayed_;
    std::unique_ptr<ApiTask> task_;
    bool is_over_ = false;
};

}  // namespace chess::server::lichess
