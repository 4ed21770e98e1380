#pragma once

// ncurses, without the macros that would rename `move`, `erase` and `clear`. Include it last.
#define NCURSES_NOMACROS
#ifndef NCURSES_WIDECHAR
#define NCURSES_WIDECHAR 1
#endif
#include <curses.h>
