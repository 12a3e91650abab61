// What both Node peers expect of Mineflayer: a bot, its controls, and a world of prismarine blocks.
// Nothing here moves anything.
"use strict";

const loadBlock = require("prismarine-block");
const loadRegistry = require("prismarine-registry");
const { Vec3 } = require("vec3");
const { parseState, Unsupported } = require("../horizon-candidate.js");

const KEYS = ["forward", "back", "left", "right", "jump", "sneak", "sprint"];
const MOVES = ["full_blocks", "partial_blocks", "offsets", "context", "entities", "border"];
const RUNS = ["full_blocks", "partial_blocks", "surfaces", "climbing", "fluids"];

/** Remembers what a function of one argument returns. */
function once(make) {
  const made = new Map();
  return (key) => made.get(key) ?? made.set(key, make(key)).get(key);
}

/** Prismarine's data for a game version, which it names without the patch number from 26.1 on. */
const dataOf = once((minecraft) => {
  const registry = loadRegistry(process.env.PEER_MINECRAFT ?? minecraft.split(".", 2).join("."));
  const Block = loadBlock(registry);
  const blockOf = once((state) => {
    const { block, properties } = parseState(state);
    return Block.fromProperties(block, properties, 0);
  });
  return { registry, blockOf };
});

/** A world with the one method that the engines call. All that is not listed is air. */
function worldOf({ minecraft, blocks, scene }) {
  if (scene.entities?.length) throw new Unsupported("its world has no entities");
  if (scene.border) throw new Unsupported("its world has no border");
  const { blockOf } = dataOf(minecraft);
  const states = new Map(blocks.map(({ x, y, z, state }) => [`${x} ${y} ${z}`, state]));
  const blockAt = once((key) => {
    const position = new Vec3(...key.split(" ").map(Number));
    return Object.create(blockOf(states.get(key) ?? "air"), { position: { value: position } });
  });
  return { getBlock: ({ x, y, z }) => blockAt([x, y, z].map(Math.floor).join(" ")) };
}

/** A fed bot in survival mode, at rest, that wears nothing but perhaps leather boots. */
function botOf({ minecraft, player }) {
  const { registry } = dataOf(minecraft);
  const boots = player.leather_boots ? { name: "leather_boots" } : null;
  return {
    registry,
    version: registry.version.minecraftVersion,
    entity: {
      position: vector(player.position),
      velocity: new Vec3(0, 0, 0),
      onGround: player.on_ground ?? false,
      ...{ yaw: 0, pitch: 0, effects: {}, attributes: {}, metadata: [] },
      equipment: Object.assign([], { 2: boots }),
    },
    inventory: { slots: Object.assign([], { 8: boots }) },
    game: { gameMode: "survival" },
    ...{ food: 20, jumpTicks: 0, jumpQueued: false, fireworkRocketDuration: 0 },
    getControlState: () => false,
    getEquipmentDestSlot: () => 6,
  };
}

const vector = ({ x, y, z }) => new Vec3(x, y, z);

const controls = (held) => Object.fromEntries(KEYS.map((key) => [key, held.includes(key)]));

/** Holds the keys, calls `tick` for each tick, and gives the lines of a run. */
function play(state, holds, tick) {
  return holds.flatMap(({ ticks, keys, yaw, pitch }) => {
    Object.assign(state.control, controls(keys));
    // Mineflayer's angles are radians, with a yaw of 0 to the north and a positive pitch upwards.
    state.yaw = Math.PI - (yaw * Math.PI) / 180;
    state.pitch = (-pitch * Math.PI) / 180;
    return Array.from({ length: ticks }, () => {
      tick();
      const [position, velocity] = [state.pos.toArray(), state.vel.toArray()];
      return { line: "tick", position, velocity, on_ground: state.onGround };
    });
  });
}

/** Offers every operation of the suite. */
function operations(move, run) {
  return Object.fromEntries([
    ...MOVES.map((tier) => [`black-box/move_${tier}`, move]),
    ...RUNS.map((tier) => [`black-box/run_${tier}`, run]),
  ]);
}

module.exports = { botOf, controls, once, operations, play, vector, worldOf };
