#include "server/doors/http/parameters.hpp"

#include <gmock/gmock.h>

namespace chess::server {
namespace {

Parameters parameters_in(const std::string& query, const std::string& body = "", const std::string& type = "") {
    return Parameters({.query = query, .fields = {{"content-type", type}}, .body = body});
}

TEST(Parameters, ComeFromTheQueryAndThenTheForm) {
    const Parameters given = parameters_in("a=1&b=2&empty=&bare", "b=x+y%2Bz%3d&c=100%&d=%4");
    EXPECT_EQ(given.text("a"), "1");
    EXPECT_EQ(given.text("b"), "x y+z=");
    EXPECT_EQ(given.text("c"), "100%");
    EXPECT_EQ(given.text("d"), "%4");
    EXPECT_EQ(given.text("empty"), std::nullopt);
    EXPECT_EQ(given.text("bare"), std::nullopt);
    EXPECT_EQ(given.fault(), std::nullopt);
}

TEST(Parameters, ComeFromJsonWithDotsForItsNesting) {
    Parameters given = parameters_in("", R"({"a":{"b":180.0},"c.d":true,"e":null,"f":0.25})", "Application/JSON; x=y");
    EXPECT_EQ(given.integer("a.b", 0, 180), 180);
    EXPECT_EQ(given.flag("c.d"), true);
    EXPECT_EQ(given.text("e"), std::nullopt);
    EXPECT_EQ(given.thousandths("f", 1), 250);
    EXPECT_EQ(given.fault(), std::nullopt);
}

TEST(Parameters, ABodyThatCannotBeReadIsAFault) {
    EXPECT_NE(parameters_in("", "{", "application/json").fault(), std::nullopt);
    EXPECT_NE(parameters_in("", "[1]", "application/json").fault(), std::nullopt);
    EXPECT_NE(parameters_in("", "--x", "multipart/form-data").fault(), std::nullopt);
    EXPECT_NE(parameters_in("a=%c3").fault(), std::nullopt);
}

TEST(Parameters, TheFirstWrongValueIsNamed) {
    Parameters given = parameters_in("n=9&yes=True&what=maybe");
    EXPECT_EQ(given.flag("yes"), true);
    EXPECT_EQ(given.integer("n", 1, 8), std::nullopt);
    EXPECT_EQ(given.flag("what"), std::nullopt);
    EXPECT_EQ(given.fault(), "The parameter \"n\" must be a whole number from 1 to 8.");
}

TEST(Parameters, AFractionIsReadWithoutFloatingPoint) {
    for (const auto& [written, value] : {std::pair("3", 3000), {"1.5", 1500}, {".25", 250}, {"0.33333", 333}})
        EXPECT_EQ(parameters_in(std::string("t=") + written).thousandths("t", 3), value);
    for (const char* written : {"3.001", "-1", "-0.5", ".", "1e2", "1.2.3", "nan", "99999999999"})
        EXPECT_EQ(parameters_in(std::string("t=") + written).thousandths("t", 3), std::nullopt) << written;
}

}  // namespace
}  // namespace chess::server
