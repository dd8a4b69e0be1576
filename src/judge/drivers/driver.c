/* Linked to a C or C++ program. The protocol is in running/worker.rs.
   It calls as little of the C library as it can: the program may have a global named `read` or `open`. */
#undef main
#include <stdio.h>
#include <stdlib.h>

#ifndef _WIN32
#include <sys/resource.h>
#include <sys/wait.h>
#include <unistd.h>

static void report_end(int status) {
    printf("\n@polyfold-end %d\n", status);
    fflush(stdout);
    fprintf(stderr, "\n@polyfold-end %d\n", status);
}

/* Runs before the program's own constructors. Only a forked child returns, to go on to `main`. */
__attribute__((constructor(101))) static void serve(void) {
    struct rlimit memory = {2048UL << 20, 2048UL << 20}, no_core_file = {0, 0};
    setrlimit(RLIMIT_DATA, &memory);
    setrlimit(RLIMIT_CORE, &no_core_file);
    const char *case_file = getenv("POLYFOLD_CASE");
    if (!case_file) return;
    report_end(0);
    while (getchar() != EOF) {
        pid_t child = fork();
        if (child == 0 && freopen(case_file, "r", stdin)) return;
        int status;
        if (child <= 0 || waitpid(child, &status, 0) < 0) _Exit(1);
        report_end(WIFSIGNALED(status) ? -WTERMSIG(status) : WEXITSTATUS(status));
    }
    _Exit(0);
}
#endif

#ifdef POLYFOLD_FIT
long long polyfold_solution(int **board, int **table, int side);

static int **read_grid(int side) {
    int **grid = malloc(side * sizeof *grid);
    for (int row = 0; row < side; row++) {
        grid[row] = malloc(side * sizeof **grid);
        for (int col = 0; col < side; col++)
            if (scanf("%d", &grid[row][col]) != 1) exit(1);
    }
    return grid;
}

int main(void) {
    int side;
    if (scanf("%d", &side) != 1) return 1;
    int **board = read_grid(side);
    int **table = read_grid(side);
    printf("\n@polyfold-answer %lld\n", polyfold_solution(board, table, side));
    fflush(stdout);
    return 0;
}
#endif
