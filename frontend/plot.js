// Turns each [data-plot] element into a plot of the JSON at that URL (see web/site/Plot.java).
// Drag to zoom; double-click to zoom out. uPlot supplies the axes, the scales and the selection.
import { colour, paint, toneVariable } from "./plot-draw.js";

const HOVER_PIXELS = 24;
const mounted = new WeakSet();

// A plot is fetched only as it nears the screen, unless the page is meant for paper.
const nearing = new IntersectionObserver(
  (entries) => entries.filter((entry) => entry.isIntersecting).forEach((entry) => show(entry.target)),
  { rootMargin: "600px" },
);

export function mountPlots(scope) {
  for (const element of scope.querySelectorAll("[data-plot]")) {
    if (mounted.has(element)) continue;
    mounted.add(element);
    if (element.closest("[data-eager]")) show(element);
    else nearing.observe(element);
  }
}

async function load(element, range) {
  const url = new URL(element.dataset.plot, location);
  if (range) Object.entries(range).forEach(([name, value]) => url.searchParams.set(name, value));
  const response = await fetch(url);
  const body = await response.json();
  if (!response.ok) throw new Error(body.detail);
  return body;
}

async function show(element) {
  nearing.unobserve(element);
  try {
    new View(element, await load(element));
    element.dataset.drawn = "";
  } catch (failure) {
    element.replaceChildren(create("p", "notice warn", `This plot could not be loaded. ${failure.message}`));
  }
}

function create(tag, className, textContent = "") {
  return Object.assign(document.createElement(tag), { className, textContent });
}

const tick = (value) =>
  value == null ? "" : value.toLocaleString("en-US", { maximumSignificantDigits: 10, useGrouping: false }).replace("-", "−");

/** The range that an axis asks for, or else that of the values, with a margin. */
function extent(axis, values, margin) {
  const [into, back] = axis.log ? [Math.log, Math.exp] : [Number, Number];
  const finite = values.map(into).filter(Number.isFinite);
  const low = finite.length ? finite.reduce((a, b) => Math.min(a, b)) : 0;
  const high = finite.length ? finite.reduce((a, b) => Math.max(a, b)) : 1;
  const pad = (high - low) * margin || 1;
  return [axis.min ?? back(low - pad), axis.max ?? back(high + pad)];
}

/** Round values for a logarithmic axis: powers of ten, then 1-2-5, then evenly spaced as the range narrows. */
function logTicks(min, max, room) {
  const decades = Math.log10(max / min);
  const ticks = [];
  if (decades < 0.7) {
    const rough = (max - min) / room;
    const power = 10 ** Math.floor(Math.log10(rough));
    const step = power * [1, 2, 5, 10].find((multiple) => multiple * power >= rough);
    for (let n = Math.ceil(min / step); n * step <= max; n++) ticks.push(n * step);
    return ticks;
  }
  const stride = Math.ceil(decades / room);
  for (let power = stride * Math.floor(Math.log10(min) / stride); 10 ** power <= max; power += stride) {
    ticks.push(...(3 * decades <= room ? [1, 2, 5] : [1]).map((digit) => digit * 10 ** power));
  }
  return ticks.filter((value) => value >= min && value <= max);
}

class View {
  constructor(element, whole) {
    Object.assign(this, { element, whole, plot: whole, zoom: null, hovered: null });
    this.tip = create("div", "plot-tip");
    this.ring = create("div", "plot-ring");
    this.reset = Object.assign(create("button", "small plot-reset no-print", "Zoom out"), { type: "button" });
    this.tip.hidden = this.ring.hidden = this.reset.hidden = true;
    element.replaceChildren();
    element.after(this.reset);
    this.chart = new uPlot(this.options(), this.frame(), element);
    this.chart.over.append(this.ring, this.tip);
    element.append(this.legend());
    this.listen();
  }

  /** Two invisible points at the corners of the view, from which uPlot takes its scales. */
  frame() {
    const { x, y, series } = this.plot;
    const [from, to] = this.zoom ? [this.zoom.from, this.zoom.to] : extent(x, series.flatMap((s) => s.x), 0.015);
    const seen = series.flatMap((s) =>
      s.y.flatMap((value, i) => {
        const error = s.error?.[i] ?? 0;
        return s.x[i] >= from && s.x[i] <= to ? [value - error, value + error] : [];
      }),
    );
    return [[from, to], extent(y, seen, 0.08)];
  }

  options() {
    const { fontSize, fontFamily } = getComputedStyle(this.element);
    const font = `${fontSize} ${fontFamily}`;
    const em = parseFloat(fontSize);
    const scale = (axis, index) => ({ time: false, distr: axis.log ? 3 : 1, range: (chart) => chart.data[index] });
    const rule = { stroke: () => colour(this.element, "plot-grid"), width: 1 };
    const axis = ({ label, log }, space, length) => ({
      label,
      font,
      space,
      labelFont: font,
      labelSize: 1.5 * em,
      gap: em / 4,
      stroke: () => colour(this.element, "muted"),
      grid: rule,
      ticks: { ...rule, size: 4 },
      values: (_, ticks) => ticks.map(tick),
      filter: (_, ticks) => ticks,
      ...(log && { splits: (_, __, min, max) => logTicks(min, max, Math.max(2, this.element[length] / space - 1)) }),
    });
    const widest = (_, labels) => em + 0.6 * em * Math.max(5, ...(labels ?? []).map((label) => label.length));
    return {
      ...this.size(),
      padding: [1.8 * em, em, 0, 0],
      legend: { show: false },
      cursor: { x: false, y: false, points: { show: false }, drag: { setScale: false, dist: 6 }, bind: { dblclick: () => null } },
      scales: { x: scale(this.plot.x, 0), y: scale(this.plot.y, 1) },
      axes: [
        { ...axis(this.plot.x, 4.5 * em, "clientWidth"), size: 2 * em },
        { ...axis(this.plot.y, 2 * em, "clientHeight"), size: widest },
      ],
      series: [{}, { paths: () => null, points: { show: false } }],
      hooks: {
        draw: [(chart) => paint(chart, this.plot)],
        setCursor: [(chart) => this.hover(chart)],
        setSelect: [(chart) => this.select(chart)],
      },
    };
  }

  size() {
    return { width: this.element.clientWidth, height: this.element.clientHeight };
  }

  legend() {
    const legend = create("div", "plot-legend");
    for (const { label, tone } of this.whole.series.filter((series) => series.label)) {
      legend.appendChild(create("span", "", label)).style.setProperty("--tone", `var(--${toneVariable(tone)})`);
    }
    return legend;
  }

  listen() {
    const gone = new AbortController();
    const resized = new ResizeObserver(() => {
      if (this.element.clientWidth) this.chart.setSize(this.size());
      if (this.element.isConnected) return;
      resized.disconnect();
      gone.abort();
      this.chart.destroy();
    });
    resized.observe(this.element);
    document.addEventListener("themechange", () => this.chart.redraw(false, true), { signal: gone.signal });
    this.reset.addEventListener("click", () => this.zoomTo(null));
    this.chart.over.addEventListener("dblclick", () => this.zoomTo(null));
    this.followTouch();
    this.chart.over.addEventListener("click", () => this.hovered?.link && location.assign(this.hovered.link));
  }

  /** uPlot knows only the mouse. A sideways swipe selects; an upright one still scrolls the page. */
  followTouch() {
    const { over } = this.chart;
    let start = 0;
    const onTouch = (type, act) => over.addEventListener(type, (event) => event.pointerType === "touch" && act(event.offsetX));
    const stretch = (x) => ({ left: Math.min(start, x), width: Math.abs(x - start), top: 0, height: over.clientHeight });
    onTouch("pointerdown", (x) => (start = x));
    onTouch("pointermove", (x) => this.chart.setSelect(stretch(x), false));
    onTouch("pointercancel", () => this.chart.setSelect(stretch(start), false));
    onTouch("pointerup", (x) => this.chart.setSelect(stretch(Math.abs(x - start) > HOVER_PIXELS ? x : start)));
  }

  select(chart) {
    const { left, width } = chart.select;
    if (width < 1) return;
    chart.setSelect({ left: 0, width: 0 }, false);
    this.zoomTo({ from: chart.posToVal(left, "x"), to: chart.posToVal(left + width, "x") });
  }

  async zoomTo(zoom) {
    this.zoom = zoom;
    this.reset.hidden = !zoom;
    if (!zoom) this.plot = this.whole;
    this.chart.setData(this.frame());
    this.element.dispatchEvent(new CustomEvent("plotzoom", { bubbles: true, detail: zoom }));
    if (!zoom || !this.plot.thinned) return;
    const closer = await load(this.element, zoom);
    if (this.zoom !== zoom) return;
    this.plot = closer;
    this.chart.setData(this.frame());
  }

  nearest(chart) {
    const { left, top } = chart.cursor;
    let best = null;
    let reach = left < 0 ? 0 : HOVER_PIXELS;
    for (const series of this.plot.series) {
      series.x.forEach((x, i) => {
        const at = [chart.valToPos(x, "x"), chart.valToPos(series.y[i], "y")];
        const distance = Math.hypot(at[0] - left, at[1] - top);
        if (!(distance < reach)) return;
        reach = distance;
        best = { at, x, y: series.y[i], name: series.names?.[i] ?? series.label, link: series.links?.[i] };
      });
    }
    return best;
  }

  hover(chart) {
    const point = (this.hovered = this.nearest(chart));
    this.tip.hidden = this.ring.hidden = !point;
    chart.over.classList.toggle("on-link", Boolean(point?.link));
    if (!point) return;
    const [left, top] = point.at;
    const line = (axis, value, figures) => `${axis.label}: ${tick(Number(value.toPrecision(figures)))}`;
    const lines = [point.name, line(this.plot.x, point.x, 8), line(this.plot.y, point.y, 5)];
    this.tip.textContent = lines.filter(Boolean).join("\n");
    const place = (element, x, y) => Object.assign(element.style, { left: `${x}px`, top: `${y}px` });
    const { offsetWidth, offsetHeight } = this.tip;
    place(this.ring, left, top);
    place(
      this.tip,
      left > chart.over.clientWidth / 2 ? left - offsetWidth - 10 : left + 10,
      top > chart.over.clientHeight / 2 ? top - offsetHeight - 6 : top + 6,
    );
  }
}
