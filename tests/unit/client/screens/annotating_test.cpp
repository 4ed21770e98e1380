#include "../client_fixture.hpp"
#include "client/core/clipboard.hpp"
#include "client/screens/review/review_text.hpp"
#include "common/notation/fen.hpp"
#include "common/pgn/writer.hpp"

namespace chess::client {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

class Annotating : public ClientFixture {
protected:
    explicit Annotating(Interface interface = Interface::screen)
        : ClientFixture(ServerKind::online, true, all_features(), interface) {}

    std::string written() const { return pgn::write(review().record()); }
    std::string comment() const { return review().tree()[review().current()].comment; }
    std::string message() const { return context().message().text; }
    std::optional<std::string> copied_by(char letter) {
        return controller_.on_input(key(static_cast<char32_t>(letter)), now_).copy;
    }
};

TEST_F(Annotating, ACommentIsEditedInParagraphsAndKeepsItsCommands) {
    open("1. e4 {[%clk 0:05:00] Best [%eval 0.3] by test} e5");
    press({Key::right, key('C'), control('w')});
    type("far [%clk 1]");
    press({Key::tab});
    give(Paste{"Pasted\nlines\n\nand } more"});
    press({Key::enter});
    EXPECT_EQ(comment(), "[%clk 0:05:00] [%eval 0.3] Best by far [ %clk 1]\n\nPasted lines\n\nand } more");
    EXPECT_THAT(pgn::read_game(written()).value().record.moves[1].comment, HasSubstr("and } more"));
    type("u");
    EXPECT_EQ(comment(), "[%clk 0:05:00] Best [%eval 0.3] by test");
    type(":comment -\n");
    EXPECT_EQ(comment(), "[%clk 0:05:00] [%eval 0.3]");
}

TEST_F(Annotating, ALongCommentScrollsAndItsRowsCanBeReached) {
    open("1. e4");
    type("C");
    std::string words = "first";
    for (int i = 0; i < 300; ++i) words += " word";
    give(Paste{words + " last"});
    EXPECT_THAT(screen(), AllOf(HasSubstr("last"), Not(HasSubstr("first"))));
    for (int row = 0; row < 70; ++row) press({Key::up});
    EXPECT_THAT(screen(), AllOf(HasSubstr("first"), Not(HasSubstr("last"))));
    EXPECT_TRUE(canvas({40, 12}).caret());
}

TEST_F(Annotating, AMarkReplacesOnlyOneOfItsKind) {
    open("1. e4! $14 $146 e5");
    press({Key::right});
    type(":mark ?!\n:mark -+\n");
    EXPECT_THAT(written(), HasSubstr("1. e4 $6 $146 $19"));
    type(":mark -+\n!\n");
    EXPECT_THAT(written(), HasSubstr("1. e4 $1 $146 1... e5"));
    type(":mark great\n");
    EXPECT_THAT(message(), HasSubstr("is no mark"));
}

TEST_F(Annotating, VariationsArePromotedDeletedAndBroughtBack) {
    open("1. e4 e5 (1... e6) (1... c5 2. Nf3 d6) 2. Nf3");
    const std::string at_first = written();
    press({Key::right, Key::right, Key::up, Key::right, key('U')});
    EXPECT_THAT(written(), HasSubstr("1. e4 c5 ( 1... e5 2. Nf3 ) ( 1... e6 ) 2. Nf3 d6"));
    type("D");
    EXPECT_EQ(place_text(review()), "1... c5 (or e5, e6)");
    press({Key::down, Key::right, key('V')});
    EXPECT_THAT(written(), HasSubstr("1. e4 c5 ( 1... e6 ) *"));
    type("uuu");
    EXPECT_EQ(written(), at_first);
    EXPECT_FALSE(context().screens().top().has_unsaved_work());
}

TEST_F(Annotating, TheGraphFollowsTheMainLine) {
    open("1. e4 {[%eval 0.3]} e5 {[%eval 0.3]} 2. Nf3 {[%eval 0.2]}");
    press({Key::end, Key::del});
    EXPECT_EQ(review().analysis().value().plies(), 2);
    type("A");
    evaluate(20, "e2e4");
    press({Key::del});
    EXPECT_FALSE(review().is_analysing());
}

TEST_F(Annotating, TheMainLineOfAGameUnderWayStays) {
    make_match(Color::white, test::start_fen, rival, {.id = proto::PlayerId("p3"), .name = "carol"});
    play_unseen("e4");
    type(":watch k7m2qx\n");
    tell_state(server::Detail::full);
    answer(proto::Ok{});
    type("e");
    answer(proto::ok_with(proto::PgnReply{.pgn = pgn_of(match_.value())}));
    type(":comment Bold\nD");
    EXPECT_THAT(message(), HasSubstr("is being played"));
    play("c5");
    type("u");
    EXPECT_THAT(written(), HasSubstr("1. e4 c5"));
}

TEST_F(Annotating, TagsAreSetAndRemovedButNotThoseOfTheStart) {
    open(R"([White "a"] [Annotator "x"] 1. e4 1-0)");
    type("t\nnn \"A\"\n:tag annotator -\n:tag Result 0-1\n");
    EXPECT_THAT(written(),
                AllOf(HasSubstr(R"([White "ann \"A\""])"), Not(HasSubstr("Annotator")), HasSubstr("e4 0-1")));
    const std::string before = written();
    for (const char* refused : {":tag fen 8/8\n", ":tag Result won\n", ":tag a]b c\n"}) {
        type(refused);
        EXPECT_TRUE(context().message().is_warning) << refused;
    }
    EXPECT_EQ(written(), before);
}

TEST_F(Annotating, NoWayOutLosesEvenHalfAComment) {
    open("1. e4");
    type("Chalf");
    give(Interrupt{});
    EXPECT_THAT(question(), HasSubstr("changes are not saved"));
    type("nq");
    EXPECT_THAT(question(), HasSubstr("changes are not saved"));
    type("nw");
    EXPECT_THAT(message(), HasSubstr("Not saved: it is not a file"));
    type("S");
    EXPECT_FALSE(context().screens().top().has_unsaved_work());
    type("u");
    EXPECT_TRUE(context().screens().top().has_unsaved_work());
    EXPECT_FALSE(has_exited_);
}

TEST(EditedRecords, ForgetTheOldestStepsBeyondTheirBounds) {
    const auto steps_kept = [](std::size_t edits, std::size_t comment_bytes) {
        pgn::Record record{.moves = pgn::MoveTree(Variant::standard.start())};
        record.moves[pgn::MoveTree::root].comment.assign(comment_bytes, 'x');
        EditedRecord edited(std::move(record));
        for (std::size_t i = 0; i < edits; ++i) edited.edit(EditedRecord::Work::notes, 0, [](pgn::Record&) {});
        std::size_t undone = 0;
        while (edited.undo()) ++undone;
        return undone;
    };
    EXPECT_EQ(steps_kept(150, 0), EditedRecord::most_steps);
    EXPECT_EQ(steps_kept(4, EditedRecord::most_bytes / 3), 2);
}

TEST_F(Annotating, APastedPositionIsPlayedOnAndCopied) {
    give(Paste{" 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1\n"});
    type(":e4\n:Kd7\n");
    EXPECT_EQ(copied_by('F'), "8/3k4/8/8/4P3/8/8/4K3 w - - 1 2");
    EXPECT_THAT(copied_by('Y').value_or(""), AllOf(HasSubstr("[FEN \"4k3/"), HasSubstr("1. e4 Kd7 *")));

    give(Paste{"[White \"Ann\"]\n\n1. d4 {qy} *\n\n[White \"Bea\"]\n\n1. c4 *"});
    EXPECT_THAT(screen(), AllOf(HasSubstr("Ann"), HasSubstr("first of 2 games")));
    type("q");
    EXPECT_EQ(place_text(review()), "1... Kd7");
}

TEST_F(Annotating, ABadPasteSaysWhyAndOpensNothing) {
    for (const auto& [paste, cause] :
         std::initializer_list<std::pair<Paste, std::string>>{{{"8/8/8/8/8/8/8/8 w - - 0 1"}, "king"},
                                                              {{"[White \"a\"]\n1. e5 *"}, "Line 2"},
                                                              {{.is_too_long = true}, "Nothing was pasted"}}) {
        give(paste);
        EXPECT_THAT(message(), HasSubstr(cause));
        EXPECT_EQ(context().screens().all().size(), 1);
    }
    type(":paste\n");
    give(Paste{"Dear all"});
    EXPECT_THAT(message(), HasSubstr("neither a FEN nor a game"));
}

TEST_F(Annotating, NothingIsStudiedDuringOnesOwnGame) {
    sit_as(Color::white);
    type(":fen " + std::string(test::start_fen) + "\n");
    EXPECT_THAT(message(), HasSubstr("Leave this game first"));
}

TEST_F(Annotating, TooMuchIsNotCopied) {
    const std::string half = "{" + std::string(largest_copy / 2, 'x') + "}";
    open("1. e4 " + half + " e5 " + half);
    EXPECT_FALSE(copied_by('Y'));
    EXPECT_THAT(message(), HasSubstr("Not copied"));
}

class AnnotatingInText : public Annotating {
protected:
    AnnotatingInText() : Annotating(Interface::text) {}
};

TEST_F(AnnotatingInText, TakesAParagraphALineAndPrintsWhatIsCopied) {
    for (const char* line : {"fen 4k3/8/8/8/8/8/4P3/4K3 w - - 0 1", "e4", "comment", "One.", "quit", ".", "copy-fen"})
        give(TypedLine{line});
    EXPECT_EQ(comment(), "One.\n\nquit");
    EXPECT_EQ(message(), to_fen(review().present_position()));
}

}  // namespace
}  // namespace chess::client
