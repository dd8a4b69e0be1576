/* Right: rolls a die over each net. It reads its input in one call. */
#include <stdio.h>
#include <unistd.h>

char text[256];
int touched;

void roll(char *net, int y, int x, int below, int north, int east, int above, int south, int west) {
    if (y < 0 || x < 0 || y > 5 || x > 5 || net[12 * y + 2 * x] != '1') return;
    net[12 * y + 2 * x] = '0';
    touched |= 1 << below;
    roll(net, y, x + 1, east, north, above, west, south, below);
    roll(net, y, x - 1, west, north, below, east, south, above);
    roll(net, y + 1, x, south, below, east, north, above, west);
    roll(net, y - 1, x, north, above, east, south, below, west);
}

int main(void) {
    int length = read(0, text, sizeof text);
    for (char *net = text; net < text + length; net += 72) {
        touched = 0;
        for (int place = 0; place < 36; place++) roll(net, place / 6, place % 6, 0, 1, 2, 3, 4, 5);
        puts(touched == 63 ? "yes" : "no");
    }
}
