#pragma once

#include <functional>
#include <string>

#include "client/core/context.hpp"

namespace chess::client {

// Getting games into files. A file is overwritten only when the player has said so.

inline constexpr std::size_t largest_download = std::size_t{256} << 20U;

/// A name for a file in the current folder. Others' text in the stem cannot choose the folder, or hide the file.
std::string file_name(const std::string& stem, std::string_view ending);

void save_text(Context& context, const std::string& file, const std::string& text,
               const std::function<void()>& on_saved = {}, const std::string& question = "Overwrite it?");

/// These two ask the server. Without a file's name they make one up.
void save_game(Context& context, const proto::GameCode& game, const std::string& file);
void save_all_games(Context& context, const std::string& file);

}  // namespace chess::client
