#pragma once

#include <functional>
#include <memory>
#include <string>

#include "client/core/context.hpp"

namespace chess::client {

/// Where a game under review came from, so that saving it can cost neither that file's other games nor the part of
/// this one that was not read.
class GameInFile : public std::enable_shared_from_this<GameInFile> {
public:
    /// Gets the game as its file has it after a save.
    using OnReplaced = std::function<void(const pgn::Entry&)>;

    /// The entry was read from `fetched`, which starts at `begin` in the source.
    GameInFile(std::shared_ptr<GameSource> source, std::int64_t begin, const std::string& fetched,
               const pgn::Entry& entry, OnReplaced on_replaced);

    /// In its own file it takes the place of what was read, after a yes. In any other it is alone, and is given
    /// the name of its opening.
    void save(Context& context, const std::string& file, const pgn::Record& record,
              const std::function<void()>& on_saved);

    /// Takes the place of what was read, without a question. Returns false, and tells the player, if it cannot.
    bool save_back(Context& context, const pgn::Record& record);

private:
    /// Returns why not, as a clause.
    std::optional<std::string> put_in_file(const std::string& changed);

    /// Why the record cannot stand for the game in its file, as a clause.
    std::optional<std::string> obstacle_to(const std::string& changed) const;

    void save_alone(Context& context, const std::string& file, const pgn::Record& record,
                    const std::function<void()>& on_saved) const;

    /// With the piece letters and the line ends of the text that it replaces.
    std::string in_style_of_file(const pgn::Record& record) const;

    std::shared_ptr<GameSource> source_;
    OnReplaced on_replaced_;
    std::int64_t begin_;
    std::string text_;  ///< As the file has it now.
    bool ends_line_ = true;
    bool is_rewritten_ = false;
    bool is_whole_;
    PieceLetters letters_;       ///< Only if the text needs them.
    std::string written_first_;  ///< Of the record before any change.
};

}  // namespace chess::client
