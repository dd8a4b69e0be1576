/* Right, with the habits of real solutions: globals named as library functions, and a leftover main. */
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

typedef struct { int size, y[6], x[6]; } Shape;
Shape open[1250];
int read, filled;

static void take(int **grid, int side, int wanted, int y, int x, Shape *shape) {
    if (y < 0 || x < 0 || y >= side || x >= side || grid[y][x] != wanted) return;
    grid[y][x] = -1;
    shape->y[shape->size] = y;
    shape->x[shape->size++] = x;
    take(grid, side, wanted, y + 1, x, shape);
    take(grid, side, wanted, y - 1, x, shape);
    take(grid, side, wanted, y, x + 1, shape);
    take(grid, side, wanted, y, x - 1, shape);
}

/* Whether some shift lays every cell of the piece on a cell of the hole. */
static int fits(const Shape *piece, const Shape *hole) {
    for (int anchor = 0; piece->size == hole->size && anchor < hole->size; anchor++) {
        int shared = 0;
        for (int i = 0; i < piece->size; i++)
            for (int j = 0; j < hole->size; j++)
                shared += piece->y[i] - piece->y[0] == hole->y[j] - hole->y[anchor]
                       && piece->x[i] - piece->x[0] == hole->x[j] - hole->x[anchor];
        if (shared == piece->size) return 1;
    }
    return 0;
}

static void place(Shape piece) {
    for (int turn = 0; turn < 4; turn++) {
        for (int hole = 0; hole < read; hole++) {
            if (!fits(&piece, &open[hole])) continue;
            filled += piece.size;
            open[hole] = open[--read];
            return;
        }
        Shape before = piece;
        for (int i = 0; i < piece.size; i++) piece.y[i] = before.x[i], piece.x[i] = -before.y[i];
    }
}

int solution(int **board, size_t rows, size_t cols, int **table, size_t table_rows, size_t table_cols) {
    for (size_t start = 0; start < rows * cols; start++) {
        Shape hole = {0};
        take(board, rows, 0, start / cols, start % cols, &hole);
        if (hole.size) open[read++] = hole;
    }
    printf("holes: %d", read);
    for (size_t start = 0; start < table_rows * table_cols; start++) {
        Shape piece = {0};
        take(table, table_rows, 1, start / table_cols, start % table_cols, &piece);
        if (piece.size) place(piece);
    }
    return filled;
}

int main(void) { puts("left over"); }
