#include <archive.h>
#include <archive_entry.h>
#include <fmt/format.h>

#include "client_terminal.hpp"
#include "common/base/encoding.hpp"

namespace chess::test {
namespace {

using testing::HasSubstr;

struct Packing {
    int filter = ARCHIVE_FILTER_NONE;
    int format = ARCHIVE_FORMAT_RAW;
};

std::string packed(Packing packing, const std::vector<std::pair<std::string, std::string>>& files) {
    std::string bytes(std::size_t{4} << 20U, '\0');
    std::size_t size = 0;
    const std::shared_ptr<archive> writer(archive_write_new(), archive_write_free);
    archive_write_add_filter(writer.get(), packing.filter);
    archive_write_set_format(writer.get(), packing.format);
    archive_write_set_bytes_in_last_block(writer.get(), 1);
    archive_write_open_memory(writer.get(), bytes.data(), bytes.size(), &size);
    for (const auto& [name, content] : files) {
        const std::shared_ptr<archive_entry> entry(archive_entry_new(), archive_entry_free);
        archive_entry_set_pathname(entry.get(), name.c_str());
        archive_entry_set_filetype(entry.get(), AE_IFREG);
        archive_entry_set_size(entry.get(), std::ssize(content));
        archive_write_header(writer.get(), entry.get());
        archive_write_data(writer.get(), content.data(), content.size());
    }
    EXPECT_EQ(archive_write_close(writer.get()), ARCHIVE_OK);
    return bytes.substr(0, size);
}

/// From the first number to before the second, in a layout that the writer would not choose.
std::string numbered_games(int first, int end, const std::string& line_end = "\n") {
    std::string games;
    for (int i = first; i < end; ++i)
        games += fmt::format("[White \"Réti {0}\"]{1}1.Nf3  {{née {0}}} d5 *{1}{1}", i, line_end);
    return games;
}

class ReviewedFile : public testing::Test {
protected:
    /// The output of a client that is given those lines.
    std::string after_typing(const std::string& lines, const Arguments& options = {}) const {
        Arguments command{program("chess-client"), "review", file_, "--text"};
        command.insert(command.end(), options.begin(), options.end());
        Program client(command, {}, lines);
        client.process().wait();
        return client.output();
    }

    TemporaryFolder folder_;
    std::string file_ = folder_ / "club.pgn";
};

TEST_F(ReviewedFile, MayBeCompressedInAFileOrAPipe) {
    const std::string games = numbered_games(1, 3001);
    write_file(file_, games);
    Program plain({program("chess-client"), "review", file_, "--list"});
    ASSERT_EQ(plain.process().wait(), 0);
    for (const Packing packing : {Packing{ARCHIVE_FILTER_GZIP},
                                  {ARCHIVE_FILTER_BZIP2},
                                  {ARCHIVE_FILTER_XZ},
                                  {ARCHIVE_FILTER_ZSTD},
                                  {.format = ARCHIVE_FORMAT_ZIP},
                                  {ARCHIVE_FILTER_GZIP, ARCHIVE_FORMAT_TAR_USTAR}}) {
        const std::string bytes = packed(packing, {{"club.pgn", games}});
        write_file(file_, bytes);
        Program piped({"/bin/sh", "-c", R"(cat "$1" | "$0" review - --list)", program("chess-client"), file_});
        EXPECT_EQ(piped.process().wait(), 0);
        EXPECT_TRUE(piped.output() == plain.output()) << packing.filter;
        EXPECT_THAT(after_typing("pick 2999\nforward\n"), HasSubstr("née 2999"));

        write_file(file_, bytes.substr(0, bytes.size() / 2));
        Program cut({program("chess-client"), "review", file_, "--list"});
        EXPECT_EQ(cut.process().wait(), 1);
        EXPECT_THAT(cut.output(), HasSubstr("cannot be unpacked"));
        EXPECT_THAT(after_typing(""), HasSubstr("cannot be unpacked"));
    }
}

TEST_F(ReviewedFile, OfAZipFileEachPgnFileIsRead) {
    const Packing zip{.format = ARCHIVE_FORMAT_ZIP};
    write_file(file_,
               packed(zip, {{"readme.txt", "1. e4 e5"},
                            {"a.PGN", "[White \"Ann\"] 1. d4"},
                            {"in/b.pgn", text::in_encoding("\uFEFF[White \"Таль\"] 1. c4", "UTF-16LE").value()}}));
    PseudoTerminal client({"/bin/sh", "-c", R"(cat "$1" | "$0" review -)", program("chess-client"), file_});
    client.await("2 games");
    client.await("Таль");

    // The flag for a name in UTF-8, which the C locale cannot spell.
    std::string notes = packed(zip, {{"r__sume.txt", "1. e4 e5"}});
    notes.replace(notes.find("__"), 2, "é");
    notes[7] = 0x08;
    write_file(file_, notes);
    Program list({program("chess-client"), "review", file_, "--list"});
    EXPECT_EQ(list.process().wait(), 1);
    EXPECT_THAT(list.output(), HasSubstr("holds no .pgn file"));
}

TEST_F(ReviewedFile, SavingOntoItChangesOneGameInItsOwnEncoding) {
    const auto saved = [](int number, const std::string& tried) {
        return fmt::format(
            "[Event \"?\"]\r\n[Site \"?\"]\r\n[Date \"????.??.??\"]\r\n[Round \"?\"]\r\n[White \"Réti {0}\"]\r\n"
            "[Black \"?\"]\r\n[Result \"*\"]\r\n\r\n1. Nf3 {{ née {0} }} {1} 1... d5 *\r\n\r\n",
            number, tried);
    };
    for (const std::string encoding : {"UTF-8", "windows-1252", "UTF-16BE", "cp437"}) {
        const auto bytes = [&](const std::string& games) { return text::in_encoding(games, encoding).value(); };
        write_file(file_, bytes(numbered_games(1, 3001, "\r\n")));
        std::filesystem::permissions(file_, std::filesystem::perms(0640));
        const std::string output = after_typing(
            fmt::format(
                "pick 2\ne4\nsave {0}\ny\npick 2999\nd4\nsave {0}\ny\npick 2\nc4\nsave {0}\ny\npick 3000\nforward\n",
                file_),
            encoding == "cp437" ? Arguments{"--encoding", encoding} : Arguments{});
        EXPECT_THAT(output, HasSubstr("née 3000"));
        EXPECT_TRUE(read_file(file_) == bytes(numbered_games(1, 2, "\r\n") + saved(2, "( 1. e4 ) ( 1. c4 )") +
                                              numbered_games(3, 2999, "\r\n") + saved(2999, "( 1. d4 )") +
                                              numbered_games(3000, 3001, "\r\n")))
            << encoding << output;
        EXPECT_EQ(std::filesystem::status(file_).permissions(), std::filesystem::perms(0640));
    }
}

TEST_F(ReviewedFile, SavingOntoItKeepsItsPieceLetters) {
    write_file(file_, "1. e4 e5 2. Re2 *\n1. Cf3 d5 *\n");
    after_typing(fmt::format("pick 1\nNc3\nsave {}\ny\n", file_), {"--piece-letters", "fr"});
    EXPECT_THAT(read_file(file_), testing::EndsWith("1. e4 ( 1. Cc3 ) 1... e5 2. Re2 *\n1. Cf3 d5 *\n"));
}

TEST_F(ReviewedFile, SavingOntoItIsRefusedWhereSomethingWouldBeLost) {
    const std::string others = numbered_games(2, 4);
    for (const auto& [bytes, cause] : std::initializer_list<std::pair<std::string, std::string>>{
             {packed({ARCHIVE_FILTER_GZIP}, {{"club.pgn", numbered_games(1, 4)}}), "compressed"},
             {"[White \"a\"] 1. e4 Ke3 2. d4 *\n" + others, "was not read"},
             {"[White \"a\"] 1. e4\n% private\ne5 *\n" + others, "was not read"},
             {"[White \"a\x81\"] 1. e4 *\n" + others, "encoding"}}) {
        write_file(file_, bytes);
        EXPECT_THAT(after_typing(fmt::format("pick 1\nd4\nsave {}\ny\n", file_)), HasSubstr(cause));
        EXPECT_EQ(read_file(file_), bytes);
    }
}

TEST_F(ReviewedFile, IsNotSavedOntoOnceAnotherProgramHasChangedIt) {
    write_file(file_, numbered_games(1, 2));
    ClientTerminal client({"review", file_});
    client.await("née 1");
    write_file(file_, numbered_games(1, 3));
    client.type(":save " + file_ + "\ry");
    client.await("has changed");
    EXPECT_EQ(read_file(file_), numbered_games(1, 3));
}

TEST_F(ReviewedFile, AGameWithAMistakeIsSavedElsewhereAsItStood) {
    const std::string game = "[FEN \"8/pp6/8/8/8/8/PP6/8 w - - 0 1\"]\n1. a4 a5 *\n\n";
    write_file(file_, game + numbered_games(2, 3));
    after_typing("pick 1\nsave " + (folder_ / "one.pgn").string() + "\n");
    EXPECT_EQ(read_file(folder_ / "one.pgn"), game);
}

}  // namespace
}  // namespace chess::test
