// Right: rolls a die over each net. Its streams are static, it closes them, and it ends with System.exit.
import java.io.*;
import java.util.*;

public class Main {
    static final BufferedReader in = new BufferedReader(new InputStreamReader(System.in));
    static final PrintWriter out = new PrintWriter(System.out);
    static final Set<Integer> touched = new HashSet<>();

    static void roll(char[][] net, int y, int x, int below, int north, int east, int above, int south, int west) {
        if (Math.min(y, x) < 0 || Math.max(y, x) > 5 || net[y][x] != '1') return;
        net[y][x] = '0';
        touched.add(below);
        roll(net, y, x + 1, east, north, above, west, south, below);
        roll(net, y, x - 1, west, north, below, east, south, above);
        roll(net, y + 1, x, south, below, east, north, above, west);
        roll(net, y - 1, x, north, above, east, south, below, west);
    }

    public static void main(String[] args) throws IOException {
        for (int count = 0; count < 3; count++) {
            touched.clear();
            char[][] net = new char[6][];
            for (int y = 0; y < 6; y++) net[y] = in.readLine().replace(" ", "").toCharArray();
            for (int place = 0; place < 36; place++) roll(net, place / 6, place % 6, 0, 1, 2, 3, 4, 5);
            out.println(touched.size() == 6 ? "yes" : "no");
        }
        in.close();
        out.close();
        System.exit(0);
    }
}
