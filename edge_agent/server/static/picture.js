// Draws a frame with its boxes and nozzle lanes, or its class scores.

const WEED = "#ff5c39";
const CROP = "#35c3ff";

export function drawPicture(canvas, bitmap, reply, crops, lanes) {
  // Drawn at the screen's size, so that lines and labels stay legible on a phone.
  const ratio = window.devicePixelRatio;
  canvas.width = Math.round(canvas.clientWidth * ratio);
  canvas.height = Math.max(1, Math.round((canvas.width * reply.height) / reply.width));
  const scale = canvas.width / reply.width;
  const pen = canvas.getContext("2d");
  pen.drawImage(bitmap, 0, 0, canvas.width, canvas.height);

  pen.lineWidth = ratio;
  pen.strokeStyle = "#ffffffc0";
  pen.setLineDash([8 * ratio, 6 * ratio]);
  for (const [[x1, y1], [x2, y2]] of lanes) {
    pen.beginPath();
    pen.moveTo(x1 * scale, y1 * scale);
    pen.lineTo(x2 * scale, y2 * scale);
    pen.stroke();
  }

  pen.setLineDash([]);
  pen.font = `bold ${12 * ratio}px system-ui, sans-serif`;
  for (const { label, score, box } of reply.detections ?? []) {
    const [x1, y1, x2, y2] = box.map((value) => value * scale);
    pen.lineWidth = 2 * ratio;
    pen.strokeStyle = pen.fillStyle = crops.includes(label) ? CROP : WEED;
    pen.strokeRect(x1, y1, x2 - x1, y2 - y1);
    if (canvas.clientWidth < 600) continue; // labels would hide the plants
    const text = [`${label} ${score.toFixed(2)}`, x1, Math.max(12 * ratio, y1 - 4 * ratio)];
    pen.strokeStyle = "#000";
    pen.strokeText(...text);
    pen.fillText(...text);
  }
}

export function drawNozzles(list, count, spray) {
  const items = Array.from({ length: spray ? count : 0 }, (_, nozzle) => {
    const windows = spray.windows.filter((window) => window.nozzle === nozzle);
    const item = document.createElement("li");
    item.className = windows.some((window) => window.late) ? "late" : windows.length ? "open" : "shut";
    item.textContent = `${nozzle} ${item.className}`;
    return item;
  });
  list.replaceChildren(...items);
}

export function drawScores(list, scores) {
  const items = Object.entries(scores)
    .sort(([, first], [, second]) => second - first)
    .map(([name, score]) => {
      const item = document.createElement("li");
      item.append(Object.assign(document.createElement("meter"), { value: score }), ` ${score.toFixed(2)} ${name}`);
      return item;
    });
  list.replaceChildren(...items);
}
