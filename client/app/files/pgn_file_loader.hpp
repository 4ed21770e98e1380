#pragma once

#include <cstdio>
#include <map>
#include <system_error>

#include "client/app/files/file_patcher.hpp"
#include "client/model/index/game_index.hpp"
#include "client/net/client_loop.hpp"
#include "common/base/encoding.hpp"
#include "common/packed/packed_text.hpp"
#include "common/pgn/reader.hpp"

namespace chess::client {

/// Opens a PGN file, or for "-" a copy of standard input. Throws `std::system_error`.
int open_games(const std::string& file);

/// Reads a file of games a piece at a time, between the loop's other work. It fetches any of them again, and puts a
/// changed one back.
class PgnFileLoader final : public GameSource {
public:
    /// Of one game's text.
    static constexpr std::int64_t longest_game = std::int64_t{16} << 20U;

    /// Of the text that is kept in a temporary file.
    static constexpr std::int64_t longest_copy = std::int64_t{4} << 30U;

    /// Takes the descriptor, which `open_games` gave for that file. The encoding is as for `text::Decoder`.
    PgnFileLoader(ClientLoop& loop, int descriptor, const std::string& file, const std::string& encoding,
                  const PieceLetters& letters, std::function<void(GameIndex::Batch)> deliver);

    std::string fetch(const GameIndex::Place& place) const override;
    std::int64_t line_of(const GameIndex::Place& place) const override;
    PieceLetters letters() const override { return letters_; }
    bool is_file(const std::string& path) const override;
    std::optional<std::string> replace(std::int64_t begin, const std::string& before,
                                       const std::string& after) override;

private:
    struct Close {
        void operator()(std::FILE* file) const { std::fclose(file); }
    };

    /// A game that has been replaced.
    struct Edit {
        std::string text;
        std::int64_t offset = 0;  ///< In the file as it was opened.
        std::int64_t length = 0;
        std::string encoding;
        std::int64_t added_lines = 0;
    };

    void read();
    void take(std::string_view bytes);
    void take_packed();
    void take_text(std::string_view piece, bool is_last);
    void give_up(const std::string& cause);

    /// Where that text, which starts at `begin`, is in the file. Throws `std::runtime_error` if it is not there.
    Edit locate(std::int64_t begin, const std::string& game) const;

    int descriptor_;
    DescriptorReader input_;
    Timer next_piece_;
    std::string encoding_;
    PieceLetters letters_;
    std::function<void(GameIndex::Batch)> deliver_;
    std::optional<std::int64_t> size_;  ///< Nothing for a pipe.
    bool is_standard_input_;
    std::optional<std::string> start_ = "";  ///< Until there is enough to tell whether the file is packed.
    std::optional<PackedText> packed_;
    std::int64_t bytes_read_ = 0;
    std::size_t games_read_ = 0;
    std::int64_t text_read_ = 0;
    text::Decoder decoder_;
    /// The text so far, in a nameless file, if the source is a pipe or cannot be decoded from its middle.
    std::unique_ptr<std::FILE, Close> copy_;
    /// From offsets in the text to those in a plain file, once a piece: a stray byte grows in decoding.
    std::map<std::int64_t, std::int64_t> byte_offsets_{{0, 0}};
    FilePatcher patcher_;
    std::map<std::int64_t, Edit> edits_;  ///< By where they begin in the text.
    std::vector<GameIndex::Listing> entries_;
    pgn::Reader reader_;
};

}  // namespace chess::client
