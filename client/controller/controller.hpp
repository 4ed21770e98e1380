#pragma once

#include <string>

#include "client/controller/conversation.hpp"
#include "client/model/input.hpp"

namespace chess::client {

/// Takes a key or a message, changes the model, and returns what is to be done outside. It does no input or output,
/// and never reads the time.
class Controller {
public:
    Controller(Model model, Destination destination)
        : context_(std::move(model)), conversation_(context_, std::move(destination)) {}

    const Model& model() const { return context_.model(); }

    Effects on_input(const Input& input, Instant now);
    Effects on_connected(Instant now);
    Effects on_disconnected(const std::string& explanation);
    Effects on_notice(const proto::DecodedNotice& notice, Instant now);

    /// How the last `Effects::save` went.
    Effects on_saved(const std::optional<SaveFailure>& failure);

    /// The last `Effects::move_to` has been carried out, or has failed.
    void on_moved(std::string server, Identity identity);
    Effects on_stranded(const std::string& explanation);

    /// A file has been opened, more of it has been read, and the last `Effects::game_to_read` has been fetched.
    Effects on_file_opened(const std::string& name);
    Effects on_cards(Shelf::Delivery delivery);
    Effects on_game_read(const std::string& text);

    Effects on_evaluation(const Question& question, const Evaluation& evaluation, bool is_final);
    Effects on_engine_failure(const std::string& sentence);

    /// For pacing a script. A line waits for the server's answers and any premove, and a move also for a game.
    bool is_ready_for(const std::string& line) const;
    bool has_nothing_left_to_do() const;

    /// Something outside went wrong that the player should hear of.
    void on_trouble(std::string text) { context_.warn(std::move(text)); }
    void on_news(std::string text) { context_.say(std::move(text)); }

private:
    void on_line(const std::string& line);
    Effects conclude();
    Context context_;
    Conversation conversation_;
};

}  // namespace chess::client
