// Makes a Node program a candidate that speaks Horizon's protocol 2. It has no dependencies, and
// you may copy it into your own project. `docs/candidates.md` describes requests and answers.
"use strict";

const readline = require("node:readline");

/** Throw this, with a reason, for a fixture that your implementation does not model. */
class Unsupported extends Error {}

const SPECIAL = new Set(["NaN", "Infinity", "-Infinity"]);

const decoded = (_key, value) => (SPECIAL.has(value) ? Number(value) : value);

/** JSON has no NaN and no infinities, and `JSON.stringify` drops the sign of a zero. */
function encoded(_key, value) {
  if (Object.is(value, -0)) return "-0.0";
  if (typeof value === "bigint") return String(value);
  return typeof value === "number" && !Number.isFinite(value) ? String(value) : value;
}

/** Gives a state's block without its namespace, and its properties. */
function parseState(name) {
  const [block, properties] = name.replace(/^minecraft:|\]$/g, "").split("[");
  const pairs = properties ? properties.split(",").map((pair) => pair.split("=")) : [];
  return { block, properties: Object.fromEntries(pairs) };
}

/** An exception is an answer too, though seldom the right one. */
async function reply(answer, request) {
  try {
    return { lines: [await answer({ ...request, ...request.arguments })].flat() };
  } catch (error) {
    if (error instanceof Unsupported) return { unsupported: error.message };
    console.error(error);
    return { lines: [{ line: "error", exception: error?.name ?? "Error" }] };
  }
}

/**
 * Talks with Horizon on stdin and stdout. Whatever your code logs goes to stderr.
 *
 * `operations` maps SUITE/OPERATION to a function, or to `{ answer, leavesOut }`. The function is
 * given one object with the arguments, `blocks`, `minecraft` and `operation`. It returns one line of
 * the answer, or an array of them.
 */
async function serve(name, operations) {
  const write = (message) => process.stdout.write(JSON.stringify(message, encoded) + "\n");
  console.log = console.info = console.error;
  const offers = Object.entries(operations).map(([key, each]) => [
    key,
    { leaves_out: each.leavesOut ?? [] },
  ]);
  for await (const line of readline.createInterface({ input: process.stdin })) {
    if (line.startsWith("horizon ")) {
      write({ candidate: 2, name, operations: Object.fromEntries(offers) });
    } else {
      const request = JSON.parse(line, decoded);
      const offer = operations[request.operation];
      write(await reply(offer.answer ?? offer, request));
    }
  }
}

module.exports = { serve, parseState, Unsupported };
