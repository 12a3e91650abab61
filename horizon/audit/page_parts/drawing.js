// Draws one layer of the build. A position is [x, y, z], and an axis is a place in it.

const data = JSON.parse(document.getElementById("data").textContent);
const { report, looks } = data;
const canvas = document.getElementById("canvas");
const pen = canvas.getContext("2d");

// `down` is 1 where the second axis grows down the screen, and `away` leads behind the layer.
const VIEWS = [
  { title: "From above", across: 0, along: 2, depth: 1, down: 1, away: -1, compass: "↑ north" },
  { title: "From the south", across: 0, along: 1, depth: 2, down: -1, away: -1, compass: "east →" },
  { title: "From the west", across: 2, along: 1, depth: 0, down: -1, away: 1, compass: "south →" },
];
const LAYERS_SEEN_BEHIND = 12;
const SCALE_FOR_SHAPES = 9;

// The layer that is drawn is the one that holds `centre`. `scale` is the pixels of one block.
const camera = { view: VIEWS[0], centre: [0, 0, 0], scale: 16, isFitted: false };
const layer = () => Math.floor(camera.centre[camera.view.depth]);

async function readSections() {
  const packed = Uint8Array.from(atob(data.cells), (letter) => letter.charCodeAt(0));
  const stream = new Blob([packed]).stream().pipeThrough(new DecompressionStream("deflate"));
  const cells = new Uint16Array(await new Response(stream).arrayBuffer());
  const found = new Map();
  let next = 0;
  for (const [x, y, z, only] of data.sections) {
    const codes = only === undefined ? cells.subarray(next, (next += 4096)) : null;
    found.set(`${x},${y},${z}`, { corner: [16 * x, 16 * y, 16 * z], codes, only });
  }
  return found;
}
const sections = await readSections();

const sectionAt = (place) => sections.get(place.map((each) => each >> 4).join());

function lookIn(section, [x, y, z]) {
  return looks[section?.only ?? section?.codes[(y & 15) << 8 | (z & 15) << 4 | x & 15] ?? 0];
}

// Returns the lowest and the highest corner of all that is drawn.
function measure() {
  const low = [Infinity, Infinity, Infinity], high = low.map((each) => -each);
  for (const { corner, codes, only } of sections.values()) {
    for (let cell = 0; cell < 4096; cell += codes ? 1 : 4095) {
      if (!looks[only ?? codes[cell]].boxes.length) continue;
      for (let axis = 0; axis < 3; axis++) {
        const at = corner[axis] + (cell >> [0, 8, 4][axis] & 15);
        if (at < low[axis]) low[axis] = at;
        if (at > high[axis]) high[axis] = at;
      }
    }
  }
  return low[0] <= high[0] ? { low, high } : { low: [0, 0, 0], high: [0, 0, 0] };
}
const bounds = measure();

function toScreen(place) {
  const { view, centre, scale } = camera;
  return [
    canvas.clientWidth / 2 + (place[view.across] - centre[view.across]) * scale,
    canvas.clientHeight / 2 + (place[view.along] - centre[view.along]) * scale * view.down,
  ];
}

function fromScreen(left, top) {
  const { view, centre, scale } = camera, place = [...centre];
  place[view.across] += (left - canvas.clientWidth / 2) / scale;
  place[view.along] += (top - canvas.clientHeight / 2) / scale * view.down;
  return place;
}

// Returns the left, top, width and height of a box, which is given from a block's corner.
function rectangle(corner, box = [0, 0, 0, 1, 1, 1]) {
  const [a, b] = [0, 3].map((end) =>
    toScreen(corner.map((each, axis) => each + box[end + axis])).map(Math.round));
  return [a[0], Math.min(a[1], b[1]), b[0] - a[0], Math.abs(b[1] - a[1])];
}

// Calls `visit` with each cell of the layer in a section, and its column and row on the screen.
function eachCell(corner, visit) {
  const { across, along, depth, down } = camera.view, place = [];
  for (let cell = 0; cell < 256; cell++) {
    const column = cell & 15, row = cell >> 4;
    place[across] = corner[across] + column;
    place[along] = corner[along] + (down > 0 ? row : 15 - row);
    place[depth] = layer();
    visit(place, cell);
  }
}

// Returns a picture with a pixel for each cell: of the nearest block, paler the further it is.
function paintTile(corner, nearest) {
  const { depth, away } = camera.view, image = new ImageData(16, 16), stack = [];
  for (let behind = 0; behind <= LAYERS_SEEN_BEHIND; behind++) {
    stack.push(sectionAt(corner.with(depth, layer() + away * behind)));
  }
  eachCell(corner, (place, cell) => {
    for (let behind = nearest; behind <= LAYERS_SEEN_BEHIND; behind++) {
      place[depth] = layer() + away * behind;
      const look = lookIn(stack[behind], place);
      if (look.boxes.length) {
        return image.data.set([...look.colour, behind ? 92 - 6 * behind : 255], 4 * cell);
      }
    }
  });
  const tile = new OffscreenCanvas(16, 16);
  tile.getContext("2d").putImageData(image, 0, 0);
  return tile;
}

function drawShapes(corner) {
  const section = sectionAt(corner.with(camera.view.depth, layer()));
  pen.lineWidth = 1;
  pen.strokeStyle = "rgb(0 0 0 / 22%)";
  eachCell(corner, (place) => {
    const look = lookIn(section, place);
    for (const box of look.boxes) {
      const [left, top, width, height] = rectangle(place, box);
      pen.fillStyle = `rgb(${look.colour})`;
      pen.fillRect(left, top, Math.max(width, 2), Math.max(height, 2));
      pen.strokeRect(left + 0.5, top + 0.5, Math.max(width - 1, 1), Math.max(height - 1, 1));
    }
  });
}

let tiles = { of: "", pictures: new Map() };

function drawBlocks() {
  const { depth, away } = camera.view, withShapes = camera.scale >= SCALE_FOR_SHAPES;
  const subject = `${depth} ${layer()} ${withShapes}`, drawn = new Set();
  if (tiles.of !== subject) tiles = { of: subject, pictures: new Map() };
  const near = [layer() >> 4, layer() + away * LAYERS_SEEN_BEHIND >> 4];
  for (const { corner } of sections.values()) {
    if (!near.includes(corner[depth] >> 4)) continue;
    const key = corner.with(depth, 0).join(), area = rectangle(corner, [0, 0, 0, 16, 16, 16]);
    if (drawn.has(key) || !isOnScreen(area)) continue;
    drawn.add(key);
    if (!tiles.pictures.has(key)) tiles.pictures.set(key, paintTile(corner, withShapes ? 1 : 0));
    pen.drawImage(tiles.pictures.get(key), ...area);
    if (withShapes) drawShapes(corner);
  }
}

function isOnScreen([left, top, width, height]) {
  return left + width > 0 && top + height > 0 && left < canvas.clientWidth && top < canvas.clientHeight;
}

const themed = (name) => getComputedStyle(document.body).getPropertyValue(`--${name}`);

// A cause in another layer is a dot, so that it can be found. Close up, far ones would be clutter.
function hasDot({ kind, position }) {
  const isNear = Math.abs(position[camera.view.depth] - layer()) <= LAYERS_SEEN_BEHIND;
  return kind === "cause" && (isNear || camera.isFitted || camera.scale < SCALE_FOR_SHAPES);
}

function drawMarks(marks, chosen) {
  const kinds = ["cause", "follower", "uncertain", "change", "page", "ink"];
  const colours = Object.fromEntries(kinds.map((kind) => [kind, themed(kind)]));
  for (const mark of marks) {
    const isHere = mark.position[camera.view.depth] === layer();
    if (!isHere && !hasDot(mark)) continue;
    const area = rectangle(mark.position);
    if (!isOnScreen(area)) continue;
    const x = area[0] + area[2] / 2, y = area[1] + area[3] / 2;
    const half = Math.max(camera.scale / 2 - 1, mark.kind === "uncertain" ? 1.5 : 4);
    pen.beginPath();
    if (!isHere) {
      pen.arc(x, y, 2.5, 0, 2 * Math.PI);
      pen.fillStyle = `${colours.cause}90`;
      pen.fill();
      continue;
    }
    pen.roundRect(x - half, y - half, 2 * half, 2 * half, mark.kind === "change" ? half : 2);
    if (mark.kind === "uncertain") {
      outline(colours.uncertain, 1.5, [4, 3]);
    } else {
      outline(colours.page, 5);
      outline(colours[mark.kind], 3);
    }
  }
  if (chosen?.position?.[camera.view.depth] === layer()) {
    const [left, top, width, height] = rectangle(chosen.position);
    pen.beginPath();
    pen.arc(left + width / 2, top + height / 2, 0.75 * width + 8, 0, 2 * Math.PI);
    outline(colours.page, 5);
    outline(colours.ink, 2);
  }
}

function outline(colour, width, dashes = []) {
  Object.assign(pen, { strokeStyle: colour, lineWidth: width });
  pen.setLineDash(dashes);
  pen.stroke();
}

function draw(marks, chosen) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.imageSmoothingEnabled = false;
  drawBlocks();
  drawMarks(marks, chosen);
}
