// A candidate in Node: `horizon parity --candidate 'node examples/boxes.js'`.
"use strict";

const { serve } = require("./horizon-candidate.js");

const axes = ["x", "y", "z"];
const low = (box, axis) => Math.min(box[axis + 0], box[axis + 1]);
const high = (box, axis) => Math.max(box[axis + 0], box[axis + 1]);

function aabbPair({ a, b }) {
  const lows = axes.map((axis) => Math.min(low(a, axis), low(b, axis)));
  const highs = axes.map((axis) => Math.max(high(a, axis), high(b, axis)));
  return { line: "minmax", box: [...lows, ...highs] };
}

const leavesOut = ["box", "size", "center", "intersect", "distance", "minmax.equal"];
serve("boxes", { "geometry/aabb_pair": { answer: aabbPair, leavesOut } });
