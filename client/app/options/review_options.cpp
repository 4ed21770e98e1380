#include <tuple>

#include <fmt/format.h>
#include <fmt/ranges.h>

#include "client/app/options/option_groups.hpp"
#include "common/base/encoding.hpp"
#include "common/base/environment.hpp"

namespace chess::client {

std::vector<cli::Option> file_options(Options& options) {
    return {{"--encoding",
             Takes::value,
             "NAME",
             "The encoding of PGN files to review (default: Unicode or windows-1252)",
             [&options](const std::string& value) {
                 try {
                     std::ignore = text::Decoder(value);
                 } catch (const std::runtime_error& unknown) {
                     throw cli::UsageError(unknown.what());
                 }
                 options.encoding = value;
             },
             {"windows-1250", "windows-1251", "windows-1252", "koi8-r", "cp437", "shift_jis", "gb18030"}},
            {"--piece-letters", Takes::value, "LANGUAGE",
             "The piece letters in PGN files to review: a language such as de, or five letters such as KDTLS",
             [&options](const std::string& value) {
                 const auto letters = PieceLetters::parse(value);
                 if (!letters)
                     throw cli::UsageError(fmt::format(
                         "expected the capitals for king, queen, rook, bishop and knight, or one of {}; not {}",
                         fmt::join(PieceLetters::languages(), ", "), text::quoted(value)));
                 options.piece_letters = *letters;
             },
             PieceLetters::languages()},
            {"--openings", Takes::value, "PATH",
             "The names of openings: PGN, Lichess's TSV, or a folder of them (default: pgn-extract's)",
             [&options](const std::string& value) {
                 auto book = read_opening_book(with_home(value));
                 if (!book) throw cli::UsageError(book.error());
                 options.openings = std::make_shared<const OpeningBook>(*std::move(book));
                 options.openings_path = value;
             }}};
}

std::vector<cli::Option> screen_options(Options& options) {
    return {cli::flag("--ascii", "Draw with letters and plain characters only", options.ascii),
            cli::flag("--text", "Go line by line: for screen readers, dumb terminals and scripts", options.text)};
}

}  // namespace chess::client
