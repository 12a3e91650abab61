// Ties the lists, the buttons, the pointer and the keys to the drawing.

const byId = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);
const ROWS_AT_A_TIME = 200;
const SCALE_OF_A_CHOICE = 28;

const shown = { list: LISTS[0], entries: [], rows: new Map(), chosen: null };
let isDrawPending = false;

function refresh() {
  byId("layer").value = layer();
  byId("layer-name").textContent = `${"xyz"[camera.view.depth]} = ${layer()}`;
  if (isDrawPending) return;
  isDrawPending = true;
  requestAnimationFrame(() => {
    isDrawPending = false;
    draw(marks, shown.chosen);
  });
}

function press(group, place) {
  [...byId(group).children].forEach((each, at) => each.setAttribute("aria-pressed", at === place));
}

function setLayer(wanted) {
  const { depth } = camera.view;
  camera.centre[depth] = clamp(wanted, bounds.low[depth], bounds.high[depth]) + 0.5;
  describe(null);
  refresh();
}

function setView(view) {
  camera.view = view;
  byId("compass").textContent = view.compass;
  press("views", VIEWS.indexOf(view));
  const min = bounds.low[view.depth], max = bounds.high[view.depth];
  Object.assign(byId("layer"), { min, max });
  const layers = new Set(LISTS[0].entries.map((entry) => entry.position[view.depth]));
  byId("ticks").replaceChildren(...[...layers].filter((at) => min <= at && at <= max).map((at) => {
    const tick = element("i", "");
    tick.style.left = `${100 * (at - min) / (max - min || 1)}%`;
    return tick;
  }));
  setLayer(shown.chosen?.position[view.depth] ?? layer());
  if (camera.isFitted) fit();
  if (shown.chosen) bringIntoView(shown.chosen.position);
}

function fit() {
  const { across, along } = camera.view, side = (axis) => bounds.high[axis] + 1 - bounds.low[axis];
  for (const axis of [across, along]) camera.centre[axis] = bounds.low[axis] + side(axis) / 2;
  const scale = Math.min(canvas.clientWidth / (side(across) + 2), canvas.clientHeight / (side(along) + 2));
  camera.scale = clamp(scale, 0.25, 56);
  camera.isFitted = true;
  refresh();
}

function bringIntoView(position) {
  const middle = position.map((each) => each + 0.5), [left, top] = toScreen(middle);
  const isInside = (at, size) => 20 < at && at < size - 20;
  if (!isInside(left, canvas.clientWidth) || !isInside(top, canvas.clientHeight)) camera.centre = middle;
  setLayer(position[camera.view.depth]);
  describe(position);
}

function choose(entry) {
  shown.rows.get(shown.chosen)?.removeAttribute("aria-current");
  shown.chosen = entry;
  if (!shown.entries.includes(entry)) {
    byId("filter").value = "";
    showList(LISTS.find((list) => list.entries.includes(entry)));
  }
  if (!shown.rows.has(entry)) addRows(shown.entries.indexOf(entry) + ROWS_AT_A_TIME);
  shown.rows.get(entry).setAttribute("aria-current", true);
  if (document.activeElement.matches(".row")) shown.rows.get(entry).focus({ preventScroll: true });
  shown.rows.get(entry).scrollIntoView({ block: "nearest" });
  if (camera.scale < SCALE_FOR_SHAPES) {
    Object.assign(camera, { scale: SCALE_OF_A_CHOICE, isFitted: false });
    camera.centre = entry.position.map((each) => each + 0.5);
  }
  bringIntoView(entry.position);
}

function chooseNext(step) {
  const entry = shown.entries[shown.entries.indexOf(shown.chosen) + step];
  if (entry?.position) choose(entry);
}

function addRows(upTo) {
  byId("list").querySelector(".more")?.remove();
  for (const entry of shown.entries.slice(shown.rows.size, upTo)) {
    shown.rows.set(entry, byId("list").appendChild(rowOf(entry, choose)));
  }
  const left = shown.entries.length - shown.rows.size;
  const more = () => addRows(shown.rows.size + ROWS_AT_A_TIME);
  if (left) byId("list").append(button("more", more, `Show more (${left.toLocaleString("en")} left)`));
}

function showList(list) {
  const words = byId("filter").value.trim().toLowerCase();
  const matches = (entry) => `${entry.title} ${entry.why}`.toLowerCase().includes(words);
  Object.assign(shown, { list, entries: list.entries.filter(matches), rows: new Map() });
  press("tabs", LISTS.indexOf(list));
  const cut = list.total > list.entries.length ? ` The first ${list.entries.length} are listed.` : "";
  byId("about").textContent = list.total ? list.about + cut : "";
  byId("list").replaceChildren();
  addRows(ROWS_AT_A_TIME);
  if (!shown.entries.length) {
    byId("list").append(element("p", "faint", list.total ? "Nothing matches." : "There are no findings."));
  }
}

function describe(place) {
  const section = place && sectionAt(place), mark = place && markAt.get(place.join());
  byId("tip").hidden = !section && !mark;
  if (byId("tip").hidden) return;
  const name = section ? lookIn(section, place).name : `${mark.title} (not drawn)`;
  byId("tip").replaceChildren(element("b", "", place.join(" ")), ` ${name}`, mark ? `\n${mark.why}` : "");
}

// Returns the finding in another layer whose dot is under the pointer.
function dotAt(left, top) {
  return LISTS[0].entries.find((entry) => {
    const [x, y] = toScreen(entry.position.map((each) => each + 0.5));
    return hasDot(entry) && Math.hypot(x - left, y - top) < 7;
  });
}

let drag = null;
canvas.onpointerdown = (event) => {
  canvas.setPointerCapture(event.pointerId);
  drag = { held: fromScreen(event.offsetX, event.offsetY), x: event.offsetX, y: event.offsetY };
};
canvas.onpointermove = (event) => {
  if (!drag) return describe(fromScreen(event.offsetX, event.offsetY).map(Math.floor));
  drag.hasMoved ||= Math.hypot(event.offsetX - drag.x, event.offsetY - drag.y) > 4;
  if (drag.hasMoved) keepUnderPointer(drag.held, event);
};
canvas.onpointerup = (event) => {
  const place = fromScreen(event.offsetX, event.offsetY).map(Math.floor);
  if (drag && !drag.hasMoved) {
    const mark = markAt.get(place.join()) ?? dotAt(event.offsetX, event.offsetY);
    if (mark) choose(mark);
    else describe(place);
  }
  drag = null;
};
canvas.onpointercancel = () => (drag = null);
canvas.onwheel = (event) => {
  event.preventDefault();
  const held = fromScreen(event.offsetX, event.offsetY);
  camera.scale = clamp(camera.scale * 2 ** (-event.deltaY / 400), 0.25, 128);
  keepUnderPointer(held, event);
};

function keepUnderPointer(held, event) {
  const now = fromScreen(event.offsetX, event.offsetY);
  camera.isFitted = false;
  for (const axis of [camera.view.across, camera.view.along]) camera.centre[axis] += held[axis] - now[axis];
  refresh();
}

const KEYS = {
  arrowup: () => setLayer(layer() + 1),
  arrowdown: () => setLayer(layer() - 1),
  arrowright: () => chooseNext(1),
  arrowleft: () => chooseNext(-1),
  v: () => setView(VIEWS[(VIEWS.indexOf(camera.view) + 1) % VIEWS.length]),
};
document.onkeydown = (event) => {
  const act = KEYS[event.key.toLowerCase()];
  if (!act || event.target.matches("input") || event.ctrlKey || event.metaKey || event.altKey) return;
  event.preventDefault();
  act();
};

byId("verdict").textContent = verdict();
byId("tabs").append(...LISTS.map((list) =>
  button("", () => showList(list), `${list.title} ${list.total.toLocaleString("en")}`)));
byId("views").append(...VIEWS.map((view) => button("", () => setView(view), view.title)));
byId("filter").oninput = () => showList(shown.list);
byId("layer").oninput = (event) => setLayer(event.target.valueAsNumber);
byId("lower").onclick = KEYS.arrowdown;
byId("higher").onclick = KEYS.arrowup;
byId("fit").onclick = fit;
new ResizeObserver(refresh).observe(canvas);
matchMedia("(prefers-color-scheme: dark)").onchange = refresh;

// The page opens on the whole build, at the layer of the first finding.
camera.centre = bounds.low.map((low, axis) => (low + bounds.high[axis] + 1) / 2);
showList(LISTS[0]);
setView(VIEWS[0]);
fit();
if (LISTS[0].entries.length) {
  if (camera.scale < SCALE_FOR_SHAPES) setLayer(LISTS[0].entries[0].position[1]);
  else chooseNext(1);
}
