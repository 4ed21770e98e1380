#include "client/app/files/pgn_file_loader.hpp"

#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/environment.hpp"
#include "common/base/text.hpp"

namespace chess::client {
namespace {

/// How many of the bytes make that much text. Without an encoding they are read by `text::as_utf8`.
std::size_t source_length(std::string_view bytes, std::size_t text_length, const std::string& encoding) {
    std::size_t at = 0;
    std::size_t made = 0;
    for (text::Decoder decoder(encoding); made < text_length && at < bytes.size();) {
        const std::size_t valid = encoding.empty() ? text::valid_length(bytes.substr(at)) : 0;
        if (const std::size_t step = std::min(valid, text_length - made); step > 0) {
            at += step;
            made += step;
        } else {
            const std::string_view byte = bytes.substr(at++, 1);
            made += encoding.empty() ? text::as_utf8(byte).size() : decoder.feed(byte).size();
        }
    }
    return at;
}

std::int64_t line_ends_in(std::string_view game) {
    return std::max(std::ranges::count(game, '\n'), std::ranges::count(game, '\r'));
}

}  // namespace

int open_games(const std::string& file) {
    const bool is_folder = std::filesystem::is_directory(with_home(file));
    const int descriptor = file == "-" ? dup(STDIN_FILENO) : open(with_home(file).c_str(), O_RDONLY | O_CLOEXEC);
    if (descriptor >= 0 && !is_folder) return descriptor;
    const int cause = is_folder ? EISDIR : errno;
    close(descriptor);
    throw std::system_error(cause, std::generic_category(), "cannot read " + file);
}

PgnFileLoader::PgnFileLoader(ClientLoop& loop, int descriptor, const std::string& file, const std::string& encoding,
                             const PieceLetters& letters, std::function<void(GameIndex::Batch)> deliver)
    : descriptor_(descriptor),
      input_(loop, descriptor),
      next_piece_(loop),
      encoding_(encoding),
      letters_(letters),
      deliver_(std::move(deliver)),
      is_standard_input_(file == "-"),
      decoder_(encoding),
      patcher_(descriptor, is_standard_input_ ? "" : with_home(file)),
      reader_([this](const pgn::Entry& entry) { entries_.push_back(GameIndex::Listing::of(entry)); }, 1, letters) {
    if (struct stat facts{};
        fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode) && lseek(descriptor, 0, SEEK_CUR) == 0)
        size_ = facts.st_size;
    read();
}

std::string PgnFileLoader::fetch(const GameIndex::Place& place) const {
    if (const auto edit = edits_.find(place.begin); edit != edits_.end()) return edit->second.text;
    const std::int64_t length =
        std::clamp<std::int64_t>(std::min(place.end, text_read_) - place.begin, 0, longest_game);
    if (copy_) return read_at(fileno(copy_.get()), place.begin, length);
    const auto first = std::prev(byte_offsets_.upper_bound(place.begin));
    const auto last = byte_offsets_.lower_bound(std::min(place.begin + length, text_read_));
    const std::string around = text::as_utf8(read_at(descriptor_, first->second, last->second - first->second));
    // The file may have been cut short since.
    return around.substr(std::min(static_cast<std::size_t>(place.begin - first->first), around.size()),
                         static_cast<std::size_t>(length));
}

std::int64_t PgnFileLoader::line_of(const GameIndex::Place& place) const {
    std::int64_t line = place.line;
    for (const auto& [begin, edit] : edits_) line += begin < place.begin ? edit.added_lines : 0;
    return line;
}

bool PgnFileLoader::is_file(const std::string& path) const {
    return patcher_.is_file(with_home(path));
}

std::optional<std::string> PgnFileLoader::replace(std::int64_t begin, const std::string& before,
                                                  const std::string& after) {
    if (packed_) return "a compressed file is not changed";
    if (!size_ || is_standard_input_) return "it was read as a stream";
    // Well short of the length at which `fetch` may have cut it.
    if (std::ssize(before) > longest_game / 2) return "this game is longer than 8 MiB";
    try {
        patcher_.require_unchanged();
        const auto earlier = edits_.find(begin);
        if (earlier != edits_.end() && text::trim(earlier->second.text) != before)
            return "this game has since been saved from another review";
        Edit edit = earlier != edits_.end() ? earlier->second : locate(begin, before);
        const auto bytes = text::in_encoding(after, edit.encoding);
        if (!bytes) return "this game has a character that " + edit.encoding + " lacks";
        patcher_.patch(edit.offset, edit.length, *bytes);
        edit.added_lines += line_ends_in(after) - line_ends_in(edit.text);
        edit.text = after;
        edits_[begin] = std::move(edit);
        return std::nullopt;
    } catch (const std::runtime_error& cause) {
        return cause.what();
    }
}

PgnFileLoader::Edit PgnFileLoader::locate(std::int64_t begin, const std::string& game) const {
    const auto [text_offset, byte_offset] = *std::prev(byte_offsets_.upper_bound(begin));
    const std::string& named = decoder_.encoding();
    const std::string piece = read_at(descriptor_, byte_offset, 2 * DescriptorReader::piece_size);
    const std::int64_t offset = byte_offset + static_cast<std::int64_t>(source_length(
                                                  piece, static_cast<std::size_t>(begin - text_offset), named));
    // Finding the very bytes there proves both the place and the encoding.
    for (const std::string& encoding :
         named.empty() ? std::vector<std::string>{"UTF-8", "windows-1252"} : std::vector{named}) {
        const auto bytes = text::in_encoding(game, encoding);
        if (bytes && *bytes == read_at(descriptor_, offset, std::ssize(*bytes)))
            return {.text = game, .offset = offset, .length = std::ssize(*bytes), .encoding = encoding};
    }
    throw std::runtime_error("this game cannot be written back in the file's encoding");
}

void PgnFileLoader::read() {
    if (packed_ && !packed_->wants_more()) return next_piece_.set(Millis::zero(), [this] { take_packed(); });
    input_.read([this](std::string_view bytes) {
        if (!start_) return take(bytes);
        *start_ += bytes;
        if (start_->size() < PackedText::signature_size && !bytes.empty()) return read();
        const std::string start = std::move(*start_);
        start_.reset();
        try {
            if (PackedText::is_packed(start)) packed_.emplace(descriptor_, encoding_);
        } catch (const std::runtime_error& cause) {
            return give_up(cause.what());
        }
        take(start);
    });
}

void PgnFileLoader::take(std::string_view bytes) {
    if (packed_) {
        packed_->add(bytes);
        return read();
    }
    const std::string_view piece = decoder_.feed(bytes);
    bytes_read_ += std::ssize(bytes);
    if (size_)
        byte_offsets_[text_read_ + std::ssize(piece)] = bytes_read_ - static_cast<std::int64_t>(decoder_.held_back());
    take_text(piece, bytes.empty());
}

void PgnFileLoader::take_packed() {
    if (!packed_) return;
    std::string_view piece;
    try {
        piece = packed_->next();
    } catch (const std::runtime_error& cause) {
        return give_up(cause.what());
    }
    bytes_read_ = packed_->position();
    take_text(piece, piece.empty());
}

void PgnFileLoader::take_text(std::string_view piece, bool is_last) {
    if (!piece.empty() && (packed_ || !size_ || !decoder_.encoding().empty())) {
        if (text_read_ > longest_copy) return give_up("only its first 4 GiB can be listed here");
        if (!copy_) copy_.reset(std::tmpfile());
        if (!copy_ || std::fwrite(piece.data(), 1, piece.size(), copy_.get()) != piece.size() ||
            std::fflush(copy_.get()) != 0)
            return give_up("its temporary copy cannot be written: " + std::generic_category().message(errno));
    }
    text_read_ += std::ssize(piece);
    reader_.feed(piece);
    if (is_last) reader_.finish();
    reader_.release();

    games_read_ += entries_.size();
    GameIndex::Batch batch{.entries = std::exchange(entries_, {}),
                           .is_last = is_last || games_read_ >= GameIndex::most_games};
    if (size_ && *size_ > 0) batch.percent = static_cast<int>(std::min<std::int64_t>(100 * bytes_read_ / *size_, 100));
    if (!batch.is_last) read();
    deliver_(std::move(batch));
}

void PgnFileLoader::give_up(const std::string& cause) {
    deliver_({.is_last = true, .failure = cause});
}

}  // namespace chess::client
