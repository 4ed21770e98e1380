#pragma once

#include <functional>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "client/core/context.hpp"

namespace chess::client {

/// Lines to fill in, for what must stay out of the command line and its history. A form outlasts its screen, so that
/// the rest of a password cannot go on as keys when a game starts.
class Form : public Dialog {
public:
    struct Field {
        std::string label;
        bool is_secret = false;
        LineEditor line;
    };

    /// Why the form would be of no use just now.
    virtual std::optional<std::string> objection() const = 0;

    void draw(Canvas& canvas, const Frame& frame, const Appearance& look) const final;
    KeyHints hints() const final { return {{Key::enter, "next"}, {"Up Down", "choose"}, {Key::escape, "cancel"}}; }
    void on_key(Key pressed) final;
    void on_pointer(const Pointer& pointer) final;
    void on_paste(const std::string& pasted) final { fields_[current_].line.insert(text::trim(pasted)); }
    void on_link(LinkChange change) final;
    std::string question() const final { return fields_[current_].label + (current_ == 0 ? ", or cancel:" : ":"); }
    bool hides_typing() const final { return fields_[current_].is_secret; }
    void on_line(const std::string& line) final;

protected:
    Form(Context& context, std::string title, std::vector<Field> fields)
        : Dialog(context, Scope::program), title_(std::move(title)), fields_(std::move(fields)) {}

    /// Empty for a field that is not there.
    std::string value(std::size_t index) const { return index < fields_.size() ? fields_[index].line.text() : ""; }

    /// What is wrong with the secrets as typed.
    virtual std::optional<std::string> mistake() const { return std::nullopt; }

    /// Calls `send`.
    virtual void submit() = 0;

    /// If the server agrees, the form closes. The handler runs even if the player has closed it meanwhile.
    template <class Request>
    void send(const Request& request, const std::function<void(Context&, const typename Request::Reply&)>& on_ok) {
        const auto close = life_.guard([this](const auto& /*reply*/) { context().screens().close_dialog(); });
        const auto mend = life_.guard([this](const proto::Error& refusal) {
            start_over(refusal.code == proto::ErrorCode::name_taken || refusal.code == proto::ErrorCode::bad_request ||
                       refusal.code == proto::ErrorCode::bad_invitation);
        });
        is_sent_ = context().send(request, {[&shared = context(), close, on_ok](const auto& reply) {
                                                close(reply);
                                                on_ok(shared, reply);
                                            },
                                            [&shared = context(), mend](const proto::Error& refusal) {
                                                mend(refusal);
                                                shared.warn(refusal.message);
                                            }});
    }

private:
    void check_and_submit();

    /// Unless it is the name that is wrong, this empties the secrets, since nobody can see what is wrong with one.
    void start_over(bool at_the_name);

    std::string title_;
    std::vector<Field> fields_;
    std::size_t current_ = 0;
    bool is_sent_ = false;
    LifeSign life_;
};

}  // namespace chess::client
