#include "common/openings/opening_book.hpp"

#include <gmock/gmock.h>

#include "common/pgn/reader.hpp"
#include "tests/harness/paths.hpp"
#include "tests/support/chess.hpp"

namespace chess {
namespace {

class OpeningBookTest : public testing::Test {
protected:
    static constexpr std::string_view table =
        "eco\tname\tpgn\nZ10\tOtter Game\t1. e4 e5\nZ11\tOtter Game: Müller's Leap\t1. e4 e5 2. Nf3 Nc6\n";

    Result<OpeningBook, std::string> read(std::string_view content, const std::string& name = "a.tsv") const {
        test::write_file(folder_ / name, std::string(content));
        return read_opening_book(folder_ / name);
    }

    static std::string name_after(const OpeningBook& book, std::string_view moves) {
        const Opening* opening = book.of(test::game_after(moves));
        return opening != nullptr ? opening->eco + " " + opening->name : "";
    }

    test::TemporaryFolder folder_;
};

TEST_F(OpeningBookTest, NamesTheLastKnownPositionByAnyOrderOfMoves) {
    const OpeningBook book = *read(table);
    EXPECT_EQ(name_after(book, "e4"), "");
    EXPECT_EQ(name_after(book, "e4 e5 a3 a6"), "Z10 Otter Game");
    EXPECT_EQ(name_after(book, "Nf3 Nc6 e4 e5 h3"), "Z11 Otter Game: Müller's Leap");
    EXPECT_EQ(book.of(test::variant_game("atomic", "e4 e5")), nullptr);
}

TEST_F(OpeningBookTest, ReadsPgnWithItsTagsAndEveryBookInAFolder) {
    ASSERT_TRUE(
        read("{A preface.}\n\n[ECO \"Z20\"]\n[Opening \"Heron\"]\n[Variation \"quiet\"]\n\n1. d4 *\n", "b.pgn"));
    ASSERT_TRUE(read(table));
    test::write_file(folder_ / "README.md", "No book.");
    const OpeningBook book = *read_opening_book(folder_.path());
    EXPECT_EQ(name_after(book, "d4"), "Z20 Heron: quiet");
    EXPECT_EQ(name_after(book, "e4 e5"), "Z10 Otter Game");
}

TEST_F(OpeningBookTest, TagsARecordUnlessItHasATagOfItsOwn) {
    const OpeningBook book = *read(table);
    pgn::Record bare = pgn::read_game("1. e4 e5 2. a3 (2. Nf3 Nc6) *").value().record;
    book.tag(bare);
    EXPECT_EQ(bare.tags.find("ECO"), "Z10");
    EXPECT_EQ(bare.tags.find("Opening"), "Otter Game");
    pgn::Record tagged = pgn::read_game("[ECO \"Z99\"] 1. e4 e5 *").value().record;
    book.tag(tagged);
    EXPECT_EQ(tagged.tags.find("ECO"), "Z99");
}

TEST_F(OpeningBookTest, ReadsATableAsASpreadsheetSavesIt) {
    for (const std::string_view saved : {
             "\xEF\xBB\xBF"
             "ECO\tName\tPGN\r\nZ10\tOtter, \"old\"\t1. e4 e5\r\n\t\t\r\n",
             "eco\tname\tpgn\rZ10\tOtter, \"old\"\t1. e4 e5\r",
             "\n\"eco\"\t\"name\"\t\"pgn\"\n\"Z10\"\t\"Otter, \"\"old\"\"\"\t\"1. e4 e5\"\n",
             "Our book\n\npgn \t\t name\teco\n1. e4 e5\t\tOtter, \"old\"\t Z10\n",
         }) {
        const auto book = read(saved);
        ASSERT_TRUE(book) << book.error();
        EXPECT_EQ(name_after(*book, "e4 e5"), "Z10 Otter, \"old\"") << saved;
    }
}

TEST_F(OpeningBookTest, AMistakeIsNamedWithItsFileAndLine) {
    using testing::HasSubstr;
    EXPECT_THAT(read("eco\tname\tpgn\r\nZ1\tA\t1. e4\r\nZ2\tB\t1. e5\r\n").error(),
                HasSubstr("a.tsv, line 3: move 1. \"e5\""));
    EXPECT_THAT(read("eco\tname\tpgn\nZ1\tA\t\n").error(), HasSubstr("line 2: a row needs a code, a name and moves"));
    EXPECT_THAT(read("eco,name,pgn\nZ1,A,1. e4\n").error(), HasSubstr("with tabs between them"));
    EXPECT_THAT(read_opening_book(folder_ / "none.tsv").error(), HasSubstr("there is no file"));
}

TEST_F(OpeningBookTest, ANameCannotSteerATerminal) {
    const OpeningBook book = *read("eco\tname\tpgn\nZ1\t\033[2J" + std::string(500, 'x') + "\t1. e4\n");
    const std::string name = name_after(book, "e4");
    EXPECT_THAT(name, testing::StartsWith("Z1 \uFFFD[2Jxx"));
    EXPECT_LT(name.size(), OpeningBook::longest_name + 10);
}

}  // namespace
}  // namespace chess
