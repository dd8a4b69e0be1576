// Right, with the habits of real solutions: an undeclared global, a debug print and no exports.
if (typeof filled === "undefined") filled = 0;

function shapes(grid, wanted) {
  const found = [];
  const take = (y, x, shape) => {
    if (!grid[y] || grid[y][x] !== wanted) return;
    grid[y][x] = -1;
    shape.push([y, x]);
    for (const [down, across] of [[1, 0], [-1, 0], [0, 1], [0, -1]]) take(y + down, x + across, shape);
  };
  for (let y = 0; y < grid.length; y++) {
    for (let x = 0; x < grid.length; x++) {
      const shape = [];
      take(y, x, shape);
      if (shape.length > 0) found.push(shape);
    }
  }
  return found;
}

function atOrigin(shape) {
  const [firstY, firstX] = shape.sort((a, b) => a[0] - b[0] || a[1] - b[1])[0];
  return shape.map(([y, x]) => [y - firstY, x - firstX]).join(";");
}

const solution = (board, table) => {
  const holes = shapes(board, 0).map(atOrigin);
  console.log("holes:", holes.length);
  for (let piece of shapes(table, 1)) {
    for (let turn = 0; turn < 4; turn++) {
      const hole = holes.indexOf(atOrigin(piece));
      if (hole >= 0) {
        holes.splice(hole, 1);
        filled += piece.length;
        break;
      }
      piece = piece.map(([y, x]) => [x, -y]);
    }
  }
  return filled;
};
