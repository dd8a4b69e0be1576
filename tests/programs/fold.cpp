// Right: rolls a die over each net. Its streams are not synchronised, and a constructor reads the input.
#include <iostream>
#include <set>
using namespace std;

struct Input {
    int nets[3][6][6];
    Input() {
        ios::sync_with_stdio(false);
        for (auto &net : nets) for (auto &row : net) for (int &cell : row) cin >> cell;
    }
} input;
set<int> touched;

void roll(int net[6][6], int y, int x, int below, int north, int east, int above, int south, int west) {
    if (min(y, x) < 0 || max(y, x) > 5 || !net[y][x]) return;
    net[y][x] = 0;
    touched.insert(below);
    roll(net, y, x + 1, east, north, above, west, south, below);
    roll(net, y, x - 1, west, north, below, east, south, above);
    roll(net, y + 1, x, south, below, east, north, above, west);
    roll(net, y - 1, x, north, above, east, south, below, west);
}

int main() {
    for (auto &net : input.nets) {
        touched.clear();
        for (int place = 0; place < 36; place++) roll(net, place / 6, place % 6, 0, 1, 2, 3, 4, 5);
        cout << (touched.size() == 6 ? "yes" : "no") << '\n';
    }
}
