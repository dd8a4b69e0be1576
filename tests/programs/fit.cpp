// Right, with the habits of real solutions: a global named `visit`, macros, references and a leftover main.
#include <algorithm>
#include <cstdio>
#include <vector>
#define y first
#define x second
using namespace std;
using Shape = vector<pair<int, int>>;

bool visit[2][50][50];
vector<Shape> found[2];

void take(const vector<vector<int>> &grid, int wanted, int row, int col, Shape &shape) {
    int side = grid.size();
    if (min(row, col) < 0 || max(row, col) >= side || grid[row][col] != wanted || visit[wanted][row][col]) return;
    visit[wanted][row][col] = true;
    shape.push_back({row, col});
    for (int step : {-1, 1}) take(grid, wanted, row + step, col, shape), take(grid, wanted, row, col + step, shape);
}

Shape at_origin(Shape shape) {
    sort(shape.begin(), shape.end());
    auto origin = shape[0];
    for (auto &cell : shape) cell = {cell.y - origin.y, cell.x - origin.x};
    return shape;
}

int solution(vector<vector<int>> &board, vector<vector<int>> &table) {
    int side = board.size(), filled = 0;
    for (int start = 0; start < side * side; start++) {
        for (int wanted : {0, 1}) {
            Shape shape;
            take(wanted ? table : board, wanted, start / side, start % side, shape);
            if (!shape.empty()) found[wanted].push_back(at_origin(shape));
        }
    }
    for (Shape piece : found[1]) {
        for (int turn = 0; turn < 4; turn++) {
            auto hole = find(found[0].begin(), found[0].end(), at_origin(piece));
            if (hole != found[0].end()) {
                found[0].erase(hole);
                filled += piece.size();
                break;
            }
            for (auto &cell : piece) cell = {cell.x, -cell.y};
        }
    }
    return filled;
}

int main() { puts("left over"); }
