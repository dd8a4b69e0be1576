# Right, with the habits of real solutions: a global total, a debug print and a test block.
filled = 0


def shapes(grid, wanted):
    left = {(y, x) for y, row in enumerate(grid) for x, value in enumerate(row) if value == wanted}
    while left:
        shape = [left.pop()]
        for y, x in shape:
            for near in (y + 1, x), (y - 1, x), (y, x + 1), (y, x - 1):
                if near in left:
                    left.remove(near)
                    shape.append(near)
        yield shape


def at_origin(shape):
    top, left = min(y for y, x in shape), min(x for y, x in shape)
    return tuple(sorted((y - top, x - left) for y, x in shape))


def solution(game_board, table):
    global filled
    holes = [at_origin(hole) for hole in shapes(game_board, 0)]
    print("holes:", len(holes), end="")
    for piece in shapes(table, 1):
        for turn in range(4):
            if at_origin(piece) in holes:
                holes.remove(at_origin(piece))
                filled += len(piece)
                break
            piece = [(x, -y) for y, x in piece]
    return filled


if __name__ == "__main__":
    print(solution([[0]], [[1]]))
