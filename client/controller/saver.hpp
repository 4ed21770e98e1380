#pragma once

#include "client/controller/context.hpp"
#include "proto/messages.hpp"

namespace chess::client {

/// Gets games from the server into a file, which it overwrites only when the player has said so.
class Saver {
public:
    explicit Saver(Context& context) : context_(context), download_(context.model().download) {}

    /// The game on the board, or the one highlighted in the history. Without a file's name, these make one up.
    void save_game(const std::string& file);
    void save_game(const proto::GameCode& game, const std::string& file);
    void save_all(const std::string& file);

    void on_reply(const proto::ExportReply& reply);
    void on_refused(const proto::Request& request, const proto::Error& refusal);
    void on_written(const std::optional<SaveFailure>& failure);
    void write(bool may_overwrite);

private:
    void begin(const std::string& file, const proto::Request& request);

    Context& context_;
    std::optional<Download>& download_;
};

}  // namespace chess::client
