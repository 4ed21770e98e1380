#pragma once

#include <cstdio>
#include <map>
#include <system_error>

#include "client/model/game_index.hpp"
#include "client/net/client_loop.hpp"
#include "common/base/encoding.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {

/// Opens a PGN file, or for "-" a copy of standard input. Throws `std::system_error`.
int open_games(const std::string& file);

/// Reads a file of games a piece at a time, between the loop's other work, and fetches any of them again.
class PgnFileLoader final : public GameSource {
public:
    /// Of one game's text.
    static constexpr std::int64_t longest_game = std::int64_t{16} << 20U;

    /// Takes the descriptor. The encoding is as for `text::Decoder`.
    PgnFileLoader(ClientLoop& loop, int descriptor, const std::string& encoding,
                  std::function<void(GameIndex::Batch)> deliver);

    std::string fetch(const GameIndex::Place& place) const override;

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    void read();
    void take(std::string_view bytes);

    int descriptor_;
    DescriptorReader input_;
    std::function<void(GameIndex::Batch)> deliver_;
    std::optional<std::int64_t> size_;  ///< Nothing for a pipe.
    std::int64_t bytes_read_ = 0;
    std::size_t games_read_ = 0;
    std::int64_t text_read_ = 0;
    text::Decoder decoder_;
    /// The text so far, in a nameless file, if the source is a pipe or cannot be decoded from its middle.
    std::unique_ptr<std::FILE, Close> copy_;
    /// Otherwise, from offsets in the text to those in the file, once a piece: a stray byte grows in decoding.
    std::map<std::int64_t, std::int64_t> byte_offsets_{{0, 0}};
    std::vector<GameIndex::Entry> entries_;
    pgn::Reader reader_;
};

}  // namespace chess::client
