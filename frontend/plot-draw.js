// Paints a Plot's bands, marks and series on uPlot's canvas. Each series has its own x values, which uPlot's own
// renderers do not allow.
const SPECK = 1.7;
const DOT_RADIUS_EM = 0.22;
const FEW_SPECKS = 1200;

/** Resolves a CSS colour variable as it is at an element, for the canvas. */
export function colour(element, variable) {
  element.style.outlineColor = `var(--${variable})`;
  return getComputedStyle(element).outlineColor;
}

export const toneVariable = (tone) => `plot-${tone.toLowerCase()}`;

export function paint(chart, plot) {
  const { ctx, bbox } = chart;
  const ratio = devicePixelRatio;
  const { fontSize, fontFamily } = getComputedStyle(chart.root);
  const pen = {
    em: parseFloat(fontSize),
    labelled: [],
    ctx,
    bbox,
    ratio,
    x: (value) => chart.valToPos(value, "x", true),
    y: (value) => chart.valToPos(value, "y", true),
  };
  ctx.save();
  ctx.beginPath();
  ctx.rect(bbox.left, bbox.top, bbox.width, bbox.height);
  ctx.clip();
  ctx.font = `${pen.em * ratio}px ${fontFamily}`;
  ctx.textAlign = "left";
  ctx.textBaseline = "top";
  const each = (items, draw) =>
    items.forEach((item) => {
      ctx.save();
      ctx.fillStyle = ctx.strokeStyle = colour(chart.root, toneVariable(item.tone));
      ctx.lineWidth = ratio;
      ctx.beginPath();
      draw(pen, item);
      ctx.restore();
    });
  each(plot.bands, band);
  each(plot.marks, mark);
  each(plot.series, (_, series) => SHAPES[series.shape](pen, series));
  ctx.restore();
}

function band({ ctx, bbox, ratio, x }, { from, to, label }) {
  const left = Math.min(x(from), x(to));
  ctx.fillText(label, left + 4 * ratio, bbox.top + 3 * ratio);
  ctx.globalAlpha = 0.13;
  ctx.fillRect(left, bbox.top, Math.max(ratio, Math.abs(x(to) - x(from))), bbox.height);
}

/** A label that would overlap an earlier one is left out. */
function mark({ ctx, bbox, ratio, x, labelled }, item) {
  const at = x(item.x);
  const width = ctx.measureText(item.label).width + 4 * ratio;
  const fitsRight = at + width < bbox.left + bbox.width;
  const left = fitsRight ? at + 4 * ratio : at - width;
  if (labelled.every(([from, to]) => left > to || left + width < from)) {
    labelled.push([left, left + width]);
    ctx.fillText(item.label, left, bbox.top + 2 * ratio);
  }
  ctx.globalAlpha = 0.6;
  ctx.setLineDash([3 * ratio, 4 * ratio]);
  ctx.moveTo(at, bbox.top);
  ctx.lineTo(at, bbox.top + bbox.height);
  ctx.stroke();
}

const SHAPES = {
  SPECKS({ ctx, ratio, x, y }, series) {
    const size = (series.x.length < FEW_SPECKS ? 1.5 : 1) * SPECK * ratio;
    ctx.globalAlpha = 0.75;
    series.x.forEach((at, i) => ctx.fillRect(x(at) - size / 2, y(series.y[i]) - size / 2, size, size));
  },
  DOTS({ ctx, ratio, em, x, y }, series) {
    series.error?.forEach((error, i) => {
      ctx.moveTo(x(series.x[i]), y(series.y[i] - error));
      ctx.lineTo(x(series.x[i]), y(series.y[i] + error));
    });
    ctx.stroke();
    ctx.beginPath();
    series.x.forEach((at, i) => {
      ctx.moveTo(x(at), y(series.y[i]));
      ctx.arc(x(at), y(series.y[i]), DOT_RADIUS_EM * em * ratio, 0, 2 * Math.PI);
    });
    ctx.fill();
  },
  LINE({ ctx, ratio, x, y }, series) {
    ctx.lineWidth = (series.x.length < FEW_SPECKS ? 2 : 1) * ratio;
    ctx.lineJoin = "round";
    series.x.forEach((at, i) => ctx.lineTo(x(at), y(series.y[i])));
    ctx.stroke();
  },
};
