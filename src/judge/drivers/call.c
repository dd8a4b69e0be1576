/* Put after a Fit program in C. */
#line 1 "the judge's call"
long long polyfold_solution(int **polyfold_board, int **polyfold_table, int polyfold_side) {
    return solution(polyfold_board, polyfold_side, polyfold_side, polyfold_table, polyfold_side, polyfold_side);
}
