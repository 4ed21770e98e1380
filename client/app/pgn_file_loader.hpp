#pragma once

#include <cstdio>
#include <system_error>

#include "client/model/shelf.hpp"
#include "client/net/client_loop.hpp"
#include "common/base/encoding.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {

/// Opens a PGN file, or for "-" a copy of standard input. Throws `std::system_error`.
int open_games(const std::string& file);

/// Reads a file of games a piece at a time, between the loop's other work, and fetches any of them again.
class PgnFileLoader {
public:
    /// Of one game's text.
    static constexpr std::int64_t longest_game = std::int64_t{16} << 20U;

    /// Takes the descriptor.
    PgnFileLoader(ClientLoop& loop, int descriptor, std::function<void(Shelf::Delivery)> deliver);

    /// Empty if it cannot be read.
    std::string fetch(const Shelf::Place& place) const;

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void read();
    void take(std::string_view bytes);

    int descriptor_;
    DescriptorReader input_;
    std::function<void(Shelf::Delivery)> deliver_;
    std::optional<std::int64_t> size_;  ///< Nothing for a pipe.
    std::int64_t bytes_read_ = 0;
    std::size_t games_read_ = 0;
    text::Transcoder transcoder_;
    std::unique_ptr<std::FILE, Close>
        copy_;  ///< A nameless file, for a pipe or for UTF-16, which cannot be read again as they are.
    std::vector<Shelf::Card> cards_;
    pgn::Reader reader_;
};

}  // namespace chess::client
