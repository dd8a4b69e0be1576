// Right: rolls a die over each net. It reads by lines, and ends with process.exit.
const lines = [];
const touched = new Set();

function roll(net, y, x, [below, north, east, above, south, west]) {
  if (!net[y] || net[y][x] !== "1") return;
  net[y][x] = "0";
  touched.add(below);
  roll(net, y, x + 1, [east, north, above, west, south, below]);
  roll(net, y, x - 1, [west, north, below, east, south, above]);
  roll(net, y + 1, x, [south, below, east, north, above, west]);
  roll(net, y - 1, x, [north, above, east, south, below, west]);
}

require("readline")
  .createInterface({ input: process.stdin, output: process.stdout })
  .on("line", (line) => lines.push(line.split(" ")))
  .on("close", () => {
    while (lines.length > 0) {
      touched.clear();
      const net = lines.splice(0, 6);
      const y = net.findIndex((row) => row.includes("1"));
      roll(net, y, net[y].indexOf("1"), [0, 1, 2, 3, 4, 5]);
      console.log(touched.size === 6 ? "yes" : "no");
    }
    process.exit();
  });
