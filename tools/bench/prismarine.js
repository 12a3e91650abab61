// Times prismarine-physics on the benchmark's ticks. The first line of input is the work, as JSON.
// For each further line, it makes all the ticks and prints the seconds that they took.
"use strict";

const readline = require("node:readline");
const loadBlock = require("prismarine-block");
const { Physics, PlayerState } = require("prismarine-physics");
const { Vec3 } = require("vec3");
const { parseState } = require("../../examples/horizon-candidate.js");
const { botOf, controls } = require("../../examples/peers/mineflayer.js");

/** Every block is made beforehand and found by index, which is sooner than in Mineflayer. */
function worldOf(registry, { palette, cells, size: [width, height, depth] }) {
  const Block = loadBlock(registry);
  const make = ({ block, properties }, position) =>
    Object.assign(Block.fromProperties(block, properties, 0), { position });
  const states = palette.map(parseState);
  const blocks = cells.map((place, i) => {
    const position = new Vec3(Math.floor(i / depth / height), Math.floor(i / depth) % height, i % depth);
    return make(states[place], position);
  });
  const air = make(parseState("air"), new Vec3(0, 0, 0));
  return {
    getBlock(at) {
      const [x, y, z] = [Math.floor(at.x), Math.floor(at.y), Math.floor(at.z)];
      const inside = x >= 0 && x < width && y >= 0 && y < height && z >= 0 && z < depth;
      return inside ? blocks[(x * height + y) * depth + z] : air;
    },
  };
}

/** Returns the function that makes every player's ticks. */
function prepare(work) {
  const botAt = ([x, y, z]) => botOf({ minecraft: work.minecraft, player: { position: { x, y, z } } });
  const { registry } = botAt(work.starts[0]);
  const world = worldOf(registry, work);
  const physics = Physics(registry, world);
  const inputs = work.keys.map((ticks) =>
    ticks.map(([forward, strafe, jump, sneak, sprint, yaw]) => ({
      control: {
        ...{ forward: forward > 0, back: forward < 0, left: strafe > 0, right: strafe < 0 },
        ...{ jump: jump > 0, sneak: sneak > 0, sprint: sprint > 0 },
      },
      yaw: Math.PI - (yaw * Math.PI) / 180,
    })),
  );
  return () =>
    work.starts.forEach((start, player) => {
      const state = new PlayerState(botAt(start), controls([]));
      for (const input of inputs[player]) physics.simulatePlayer(Object.assign(state, input), world);
    });
}

let play;
readline.createInterface({ input: process.stdin }).on("line", (line) => {
  play ??= prepare(JSON.parse(line));
  const began = performance.now();
  play();
  console.log((performance.now() - began) / 1000);
});
