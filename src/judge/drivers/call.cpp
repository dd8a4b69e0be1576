// Put after a Fit program in C++, where the program's macros are in force: hence the long names, and
// `signed`, since some redefine `int`. A header put before the program could clash with its globals.
#line 1 "the judge's call"
#include <vector>
extern "C" long long polyfold_solution(signed **polyfold_board, signed **polyfold_table, signed polyfold_side) {
    std::vector<std::vector<int>> polyfold_first, polyfold_second;
    for (signed polyfold_row = 0; polyfold_row < polyfold_side; polyfold_row++) {
        polyfold_first.emplace_back(polyfold_board[polyfold_row], polyfold_board[polyfold_row] + polyfold_side);
        polyfold_second.emplace_back(polyfold_table[polyfold_row], polyfold_table[polyfold_row] + polyfold_side);
    }
    return solution(polyfold_first, polyfold_second);
}
