// Puts BotcraftPhysics, the player engine of @nxg-org/mineflayer-physics-util, through the suite
// `black-box`. That package is under the GPL; this file only calls it.
"use strict";

const peer = require("@nxg-org/mineflayer-physics-util");
const { serve, Unsupported } = require("../horizon-candidate.js");
const { botOf, once, operations, play, vector, worldOf } = require("./mineflayer.js");

const engineOf = once((registry) => {
  peer.initSetup(registry);
  return new peer.BotcraftPhysics(registry);
});

function begin(request) {
  const bot = botOf(request);
  const engine = engineOf(bot.registry);
  const context = peer.EPhysicsCtx.FROM_BOT(engine, bot);
  // By default all players share one record of the last tick's keys, so runs would affect each other.
  context.state.prevControl = peer.ControlStateHandler.DEFAULT();
  return { engine, context, state: context.state, world: worldOf(request) };
}

function move(request) {
  const { engine, context, state, world } = begin(request);
  state.control.sneak = request.player.sneaking ?? false;
  if (state.control.sneak && state.onGround) {
    throw new Unsupported("its move would hold a sneaking player back");
  }
  state.vel = vector(request.movement);
  engine.applyMovement(context, world);
  return { line: "moved", position: state.pos.toArray() };
}

function run(request) {
  const { engine, context, state, world } = begin(request);
  return play(state, request.holds, () => engine.simulate(context, world));
}

serve("mineflayer-physics-util", operations(move, run));
