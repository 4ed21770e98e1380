#pragma once

#include <initializer_list>
#include <string>

namespace chess {

/// A library of the system's that is found at run time, so that only those who use its feature need it. It stays
/// loaded. The two complaints are thrown as `std::runtime_error`.
class SharedLibrary {
public:
    struct Complaints {
        std::string if_missing;
        std::string if_too_old;  ///< The name of the function that it lacks follows.
    };

    /// Takes the first of the files that loads.
    SharedLibrary(std::initializer_list<const char*> files, Complaints complaints);

    template <class Function>
    Function* function(const char* name) const {
        return reinterpret_cast<Function*>(address_of(name));
    }

private:
    void* address_of(const char* name) const;

    void* handle_ = nullptr;
    std::string if_too_old_;
};

/// Declares a member that points to a function of the class's `library_`, with the type that the header gives it.
// NOLINTBEGIN(bugprone-macro-parentheses): the name is being declared.
#define CHESS_LOADED_FUNCTION(name, symbol) \
    decltype(::symbol)* const name = library_.function<decltype(::symbol)>(#symbol)
// NOLINTEND(bugprone-macro-parentheses)

}  // namespace chess
