// Turns the report into lists of entries. What came from the file is only ever set as text.

const short = (state) => state.replace(/^minecraft:/, "");
const blockOf = (state) => short(state).split("[")[0];
const counted = (count, word) => `${count.toLocaleString("en")} ${word}${count === 1 ? "" : "s"}`;
const entryOf = (kind, { position, state }, why) => ({ kind, position, title: blockOf(state), why });

function findingEntries() {
  const groups = new Map();
  for (const finding of report.findings) {
    const key = finding.cause.join(), isCause = key === finding.position.join();
    const why = `${finding.outcome === "falls" ? "Falls" : "Pops off"}: ${finding.reason}.`;
    if (!groups.has(key)) groups.set(key, []);
    groups.get(key)[isCause ? "unshift" : "push"](entryOf(isCause ? "cause" : "follower", finding, why));
  }
  return [...groups.values()].sort((a, b) => b.length - a.length).flat();
}

function changeOf({ state, becomes }) {
  if (blockOf(state) !== blockOf(becomes)) return `Becomes ${short(becomes)}.`;
  const pairs = (name) => name.slice(name.indexOf("[") + 1, -1).split(",");
  return `Takes ${pairs(becomes).filter((pair) => !pairs(state).includes(pair)).join(", ")}.`;
}

const LISTS = [
  {
    title: "Findings",
    about: "These will pop off or fall. Under each root cause is what goes with it.",
    total: report.totals.findings,
    entries: findingEntries(),
  },
  {
    title: "Uncertain",
    about: "These depend on something that the file lacks. They are not findings.",
    total: report.totals.uncertain,
    entries: report.uncertain.map((each) => entryOf("uncertain", each, `Depends on ${each.depends_on}.`)),
  },
  {
    title: "Changes",
    about: "These stay, but in another state.",
    total: report.totals.changes,
    entries: report.changes.map((each) => entryOf("change", each, changeOf(each))),
  },
  {
    title: "Unknown",
    about: `Minecraft ${report.minecraft} lacks these. They may be from a mod or a newer game.`,
    total: report.unknown.length,
    entries: report.unknown.map(({ name, kind, count }) => ({
      kind: "note",
      title: name,
      why: `${counted(count, "block")}, ${kind === "block" ? "not judged" : "judged without these"}.`,
    })),
  },
  {
    title: "Unreadable",
    about: "These parts of the file were left out.",
    total: report.totals.unreadable,
    entries: report.unreadable.map((why) => ({ kind: "note", title: "Left out", why })),
  },
].filter((list, place) => place === 0 || list.total);

// Findings come last, so that they are drawn over the rest.
const marks = LISTS.toReversed().flatMap((list) => list.entries).filter((entry) => entry.position);
const markAt = new Map(marks.map((mark) => [mark.position.join(), mark]));

function element(tag, className, ...children) {
  const made = Object.assign(document.createElement(tag), { className });
  made.append(...children);
  return made;
}

function button(className, onclick, ...children) {
  return Object.assign(element("button", className, ...children), { onclick });
}

function rowOf(entry, choose) {
  const parts = [
    element("i", `key ${entry.kind}`),
    element("b", "", entry.title),
    element("span", "place faint", entry.position?.join(" ") ?? ""),
    element("span", "why faint", entry.why),
  ];
  if (!entry.position) return element("div", "row", ...parts);
  return button(`row ${entry.kind}`, () => choose(entry), ...parts);
}

function verdict() {
  const { findings, causes, unreadable } = report.totals;
  const found = findings
    ? `${counted(findings, "block")} will pop off or fall, from ${counted(causes, "cause")}`
    : "Nothing is certain to pop off or fall";
  return unreadable ? `${found}; ${counted(unreadable, "part")} could not be read` : found;
}
