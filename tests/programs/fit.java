// Right, with the habits of real solutions: a package, a Korean name, a nested Solution and a static total.
package level3.bfs;

import java.util.*;

public class 퍼즐_조각_채우기 {
    static int filled;

    public static void main(String[] args) {
        System.out.println(new 퍼즐_조각_채우기().new Solution().solution(new int[][] {{0}}, new int[][] {{1}}));
    }

    class Solution {
        public int solution(int[][] board, int[][] table) {
            List<String> holes = new ArrayList<>();
            for (List<int[]> hole : shapes(board, 0)) holes.add(atOrigin(hole));
            System.out.print("holes: " + holes.size());
            for (List<int[]> piece : shapes(table, 1)) {
                for (int turn = 0; turn < 4; turn++) {
                    if (holes.remove(atOrigin(piece))) {
                        filled += piece.size();
                        break;
                    }
                    piece.replaceAll(cell -> new int[] {cell[1], -cell[0]});
                }
            }
            return filled;
        }
    }

    static List<List<int[]>> shapes(int[][] grid, int wanted) {
        List<List<int[]>> found = new ArrayList<>();
        for (int start = 0; start < grid.length * grid.length; start++) {
            List<int[]> shape = new ArrayList<>();
            Deque<int[]> waiting = new ArrayDeque<>();
            waiting.add(new int[] {start / grid.length, start % grid.length});
            while (!waiting.isEmpty()) {
                int y = waiting.peek()[0], x = waiting.poll()[1];
                if (Math.min(y, x) < 0 || Math.max(y, x) >= grid.length || grid[y][x] != wanted) continue;
                grid[y][x] = -1;
                shape.add(new int[] {y, x});
                Collections.addAll(waiting, new int[][] {{y + 1, x}, {y - 1, x}, {y, x + 1}, {y, x - 1}});
            }
            if (!shape.isEmpty()) found.add(shape);
        }
        return found;
    }

    static String atOrigin(List<int[]> shape) {
        int[] places = new int[shape.size()];
        for (int i = 0; i < places.length; i++) places[i] = shape.get(i)[0] * 1000 + shape.get(i)[1];
        Arrays.sort(places);
        for (int i = places.length - 1; i >= 0; i--) places[i] -= places[0];
        return Arrays.toString(places);
    }
}
