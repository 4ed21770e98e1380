#include "client/app/files/game_list.hpp"

#include <iostream>
#include <stdexcept>
#include <system_error>

#include <fmt/format.h>
#include <unistd.h>

#include "client/app/files/pgn_file_loader.hpp"
#include "common/notation/fen.hpp"

namespace chess::client {
namespace {

void feed_games(int descriptor, const std::string& encoding, pgn::Reader& reader) {
    std::vector<char> buffer(DescriptorReader::piece_size);
    const auto read_piece = [&] {
        const auto count = read(descriptor, buffer.data(), buffer.size());
        if (count < 0) throw std::system_error(errno, std::generic_category());
        return std::string_view(buffer.data(), static_cast<std::size_t>(count));
    };
    std::string start;
    for (std::string_view piece; start.size() < PackedText::signature_size && !(piece = read_piece()).empty();)
        start += piece;

    if (PackedText::is_packed(start)) {
        PackedText packed(descriptor, encoding);
        packed.add(start);
        for (std::string_view piece = packed.next(); !piece.empty(); piece = packed.next()) reader.feed(piece);
        return;
    }
    text::Decoder decoder(encoding);
    for (std::string_view piece = start; !piece.empty(); piece = read_piece()) reader.feed(decoder.feed(piece));
    reader.feed(decoder.feed({}));
}

}  // namespace

bool list_games(const std::string& file, const std::string& encoding, const PieceLetters& letters) {
    std::size_t number = 0;
    bool all_sound = true;
    const auto print = [&](const pgn::Entry& entry) {
        ++number;
        if (const auto& flaw = entry.flaw) {
            all_sound = false;
            std::cerr << "chess-client: " << describe(*flaw, file, number) << '\n';
            if (flaw->is_fatal) return;
        }
        const pgn::Tags& tags = entry.record.tags;
        std::cout << fmt::format("{}\t{}\t{}\t{}\t{}\t{}\n", number, tags.value_or("White", "?"),
                                 tags.value_or("Black", "?"), tags.value_or("Result", "*"), entry.plies,
                                 to_fen(entry.final_position));
    };
    pgn::Reader reader(print, 1, letters);

    const int descriptor = open_games(file);
    try {
        feed_games(descriptor, encoding, reader);
    } catch (const std::runtime_error& cause) {
        reader.release();
        throw std::runtime_error(fmt::format("cannot read {}: {}", file, cause.what()));
    }
    close(descriptor);
    reader.finish();
    if (number == 0) throw std::runtime_error("no game was found in " + file);
    if (!std::cout.flush()) throw std::runtime_error("cannot write the list");
    return all_sound;
}

}  // namespace chess::client
