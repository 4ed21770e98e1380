#include "client/app/pgn_file_loader.hpp"

#include <system_error>

#include <fcntl.h>
#include <sys/stat.h>
#include <unistd.h>

#include "common/base/environment.hpp"

namespace chess::client {
namespace {

std::string read_at(int descriptor, std::int64_t offset, std::int64_t length) {
    std::string bytes(static_cast<std::size_t>(std::max<std::int64_t>(length, 0)), '\0');
    const auto count = pread(descriptor, bytes.data(), bytes.size(), offset);
    bytes.resize(count > 0 ? static_cast<std::size_t>(count) : 0);
    return bytes;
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

PgnFileLoader::PgnFileLoader(ClientLoop& loop, int descriptor, const std::string& encoding,
                             std::function<void(GameIndex::Batch)> deliver)
    : descriptor_(descriptor),
      input_(loop, descriptor),
      deliver_(std::move(deliver)),
      decoder_(encoding),
      reader_([this](const pgn::Entry& entry) { entries_.push_back(GameIndex::Entry::of(entry)); }) {
    if (struct stat facts{};
        fstat(descriptor, &facts) == 0 && S_ISREG(facts.st_mode) && lseek(descriptor, 0, SEEK_CUR) == 0)
        size_ = facts.st_size;
    read();
}

std::string PgnFileLoader::fetch(const GameIndex::Place& place) const {
    const std::int64_t length = std::clamp<std::int64_t>(place.end - place.begin, 0, longest_game);
    if (copy_) {
        std::fflush(copy_.get());
        return read_at(fileno(copy_.get()), place.begin, length);
    }
    const auto first = std::prev(byte_offsets_.upper_bound(place.begin));
    const auto last = byte_offsets_.lower_bound(std::min(place.begin + length, text_read_));
    const std::string around = text::as_utf8(read_at(descriptor_, first->second, last->second - first->second));
    // The file may have been cut short since.
    return around.substr(std::min(static_cast<std::size_t>(place.begin - first->first), around.size()),
                         static_cast<std::size_t>(length));
}

void PgnFileLoader::read() {
    input_.read([this](std::string_view bytes) { take(bytes); });
}

void PgnFileLoader::take(std::string_view bytes) {
    const std::string_view piece = decoder_.feed(bytes);
    if (!copy_ && (!size_ || !decoder_.is_utf8())) copy_.reset(std::tmpfile());
    if (copy_ && !piece.empty()) std::fwrite(piece.data(), 1, piece.size(), copy_.get());
    reader_.feed(piece);
    if (bytes.empty()) reader_.finish();

    bytes_read_ += std::ssize(bytes);
    text_read_ += std::ssize(piece);
    if (!copy_) byte_offsets_[text_read_] = bytes_read_ - static_cast<std::int64_t>(decoder_.held_back());
    games_read_ += entries_.size();
    GameIndex::Batch batch{.entries = std::exchange(entries_, {}),
                           .is_last = bytes.empty() || games_read_ >= GameIndex::most_games};
    if (size_ && *size_ > 0) batch.percent = static_cast<int>(std::min<std::int64_t>(100 * bytes_read_ / *size_, 100));
    if (!batch.is_last) read();
    deliver_(std::move(batch));
}

}  // namespace chess::client
