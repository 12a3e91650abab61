// Puts prismarine-physics, the engine of Mineflayer, through the suite `black-box`.
"use strict";

const { Physics, PlayerState } = require("prismarine-physics");
const { serve, Unsupported } = require("../horizon-candidate.js");
const { botOf, controls, operations, play, vector, worldOf } = require("./mineflayer.js");

/**
 * Its collision is private, so a move is a tick with the movement as the velocity. Two of its
 * settings keep the tick from changing that velocity first; where none can, the move is refused.
 */
function move(request) {
  const [bot, world, { sneaking }] = [botOf(request), worldOf(request), request.player];
  const { position, onGround } = bot.entity;
  if (sneaking && (onGround || world.getBlock(position).name === "scaffolding")) {
    throw new Unsupported("its tick would hold a sneaking player back");
  }
  const physics = Physics(bot.registry, world);
  Object.assign(physics, { negligeableVelocity: 0, ladderMaxSpeed: Infinity });
  bot.entity.velocity = vector(request.movement);
  const state = new PlayerState(bot, controls(sneaking ? ["sneak"] : []));
  return { line: "moved", position: physics.simulatePlayer(state, world).pos.toArray() };
}

function run(request) {
  const [bot, world] = [botOf(request), worldOf(request)];
  const [physics, state] = [Physics(bot.registry, world), new PlayerState(bot, controls([]))];
  return play(state, request.holds, () => physics.simulatePlayer(state, world));
}

serve("prismarine-physics", operations(move, run));
