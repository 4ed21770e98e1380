#include "common/base/shared_library.hpp"

#include <gmock/gmock.h>

namespace chess::test {
namespace {

using testing::StrEq;
using testing::ThrowsMessage;

SharedLibrary first_of(std::initializer_list<const char*> files) {
    return {files, {.if_missing = "install it", .if_too_old = "it has no "}};
}

TEST(SharedLibraries, TheFirstFileThatLoadsIsTaken) {
    const SharedLibrary maths = first_of({"libnothing.so.1", "libm.so.6", "libm.dylib"});
    EXPECT_EQ(maths.function<double(double)>("sqrt")(9), 3);
}

TEST(SharedLibraries, WhatIsMissingIsNamed) {
    EXPECT_THAT([] { first_of({"libnothing.so.1"}); }, ThrowsMessage<std::runtime_error>(StrEq("install it")));
    const SharedLibrary maths = first_of({"libm.so.6", "libm.dylib"});
    EXPECT_THAT([&] { maths.function<void()>("castle"); },
                ThrowsMessage<std::runtime_error>(StrEq("it has no castle")));
}

}  // namespace
}  // namespace chess::test
