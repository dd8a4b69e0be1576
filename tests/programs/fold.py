# Right: rolls a die over each net. It reads /dev/stdin, and works in a thread of its own.
import threading

cells = open("/dev/stdin").read().split()
touched = set()


def roll(net, y, x, die):
    if (y, x) not in net:
        return
    net.remove((y, x))
    touched.add(die[0])
    below, north, east, above, south, west = die
    roll(net, y, x + 1, (east, north, above, west, south, below))
    roll(net, y, x - 1, (west, north, below, east, south, above))
    roll(net, y + 1, x, (south, below, east, north, above, west))
    roll(net, y - 1, x, (north, above, east, south, below, west))


def main():
    for start in 0, 36, 72:
        touched.clear()
        net = {divmod(place, 6) for place in range(36) if cells[start + place] == "1"}
        roll(net, *min(net), range(6))
        print("yes" if len(touched) == 6 else "no")


if __name__ == "__main__":
    threading.Thread(target=main).start()
