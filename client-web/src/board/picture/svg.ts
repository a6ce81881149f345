/** Copies a board that is on the page into an SVG file that needs nothing of the page. */

import { type Attributes, colourAttributes, inheritedPaint, rounded } from "./paint";

/** The picture's width and height, in pixels. */
export const PICTURE_SIDE = 800;

const SVG = "http://www.w3.org/2000/svg";
const XLINK = "http://www.w3.org/1999/xlink";

/** What follows a pointer or the keys, and is no part of the position. */
const PASSING = "[data-look=ghost], [data-look=pending], [data-look=doomed], .mark-crosshair, .mark-cursor";
const PAGE_ONLY = /^(class|style|role|pathLength|dominant-baseline|vector-effect|opacity|data-.*|aria-.*)$/;
/** From the middle of a digit or a capital to its baseline, in ems. Few programs know `dominant-baseline`. */
const HALF_CAP_HEIGHT = 0.36;

/** `board` is the element that `Board` draws. */
export function boardSvg(board: HTMLElement): string {
  // Styles depend on a board's width and on animations, so they are read from a still twin of a fixed size.
  const twin = board.cloneNode(true) as HTMLElement;
  twin.dataset.motion = "off";
  Object.assign(twin.style, { position: "fixed", width: `${PICTURE_SIDE}px`, maxWidth: "none" });
  board.after(twin);
  try {
    const layers = [...twin.querySelectorAll("svg")];
    if (!layers[0]) throw new Error("A board has no drawing.");
    const { x, y, width, height } = layers[0].viewBox.baseVal;
    const area = { x: rounded(x), y: rounded(y), width: rounded(width), height: rounded(height) };
    const position = element(
      "g",
      {},
      layers.map((layer) => copiedLayer(layer, width)),
    );
    const side = String(PICTURE_SIDE);
    const file = element("svg", { width: side, height: side, viewBox: Object.values(area).join(" ") }, [
      element("defs", {}, definitionsFor(position)),
      element("rect", {
        ...area,
        ...colourAttributes("fill", "fill-opacity", getComputedStyle(twin).backgroundColor),
      }),
      ...[...board.querySelectorAll("canvas")].map((canvas) => texture(canvas, area)),
      position,
    ]);
    return `<?xml version="1.0" encoding="UTF-8"?>\n${new XMLSerializer().serializeToString(file)}\n`;
  } finally {
    twin.remove();
  }
}

/** Layers cover the same square, each in units of its own. `width` is that of the picture's. */
function copiedLayer(layer: SVGSVGElement, width: number): SVGElement {
  const copy = copied(layer, {}, "g");
  const scale = rounded(width / layer.viewBox.baseVal.width);
  if (scale !== "1") copy.setAttribute("transform", `scale(${scale})`);
  return copy;
}

/** An element and all that shows within it. `above` is the paint that the copy will inherit. */
function copied(source: SVGElement, above: Attributes, name = source.localName): SVGElement {
  const style = getComputedStyle(source);
  const paint = inheritedPaint(source, style);
  const own = [...(name === source.localName ? source.attributes : [])]
    .filter(({ name }) => !PAGE_ONLY.test(name) && !(name in paint))
    .map(({ name, value }) => [name, value]);
  const changed = Object.entries(paint).filter(([property, value]) => above[property] !== value);
  const attributes: Attributes = Object.fromEntries([...own, ...changed]);
  if (style.opacity !== "1") attributes.opacity = style.opacity;
  if (name === "stop") Object.assign(attributes, stopColour(style.stopColor, Number(style.stopOpacity)));
  if (name === "text" && ["central", "middle"].includes(style.dominantBaseline)) {
    const lowered = HALF_CAP_HEIGHT * Number.parseFloat(style.fontSize);
    attributes.y = rounded(Number(attributes.y ?? 0) + lowered);
  }
  const children = [...source.childNodes].flatMap((child): Node[] => {
    if (child instanceof SVGElement) return shows(child) ? [copied(child, paint)] : [];
    return child instanceof Text ? [child.cloneNode()] : [];
  });
  return element(name, attributes, children);
}

function shows(part: SVGElement): boolean {
  const { display, opacity } = getComputedStyle(part);
  return display !== "none" && opacity !== "0" && !part.matches(`defs, ${PASSING}`);
}

/** The gradients that a drawing refers to. They are numbered afresh, since their ids differ from page to page. */
function definitionsFor(drawing: SVGElement): SVGElement[] {
  const users = [...drawing.querySelectorAll("[fill^=url]")];
  const paints = users.map((part) => part.getAttribute("fill") ?? "");
  const distinct = [...new Set(paints)];
  for (const [index, part] of users.entries())
    part.setAttribute("fill", `url(#paint-${distinct.indexOf(paints[index] ?? "")})`);
  return distinct.flatMap((paint, index) => {
    const source = document.getElementById(paint.slice("url(#".length, -1));
    if (!(source instanceof SVGElement)) return [];
    const copy = copied(source, inheritedPaint(source, getComputedStyle(source)));
    copy.id = `paint-${index}`;
    return [copy];
  });
}

function texture(canvas: HTMLCanvasElement, area: Attributes): SVGElement {
  const image = element("image", { ...area, preserveAspectRatio: "none" });
  // Older programs know only this spelling of the address.
  image.setAttributeNS(XLINK, "xlink:href", canvas.toDataURL());
  return image;
}

function stopColour(colour: string, opacity = 1): Attributes {
  return colourAttributes("stop-color", "stop-opacity", colour, opacity);
}

function element(name: string, attributes: Attributes, children: Node[] = []): SVGElement {
  const made = document.createElementNS(SVG, name);
  for (const [attribute, value] of Object.entries(attributes)) made.setAttribute(attribute, value);
  made.append(...children);
  return made;
}
