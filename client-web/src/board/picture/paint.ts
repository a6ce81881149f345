/** What the page's styles make of an element, in the plain SVG attributes that every program reads. */

export type Attributes = Record<string, string>;

const KEYWORDS = ["fill-rule", "stroke-linecap", "stroke-linejoin", "paint-order"];
const TYPE = ["font-family", "font-size", "font-style", "font-weight", "letter-spacing", "text-anchor"];

/** The properties that an element hands down. A file states each only where it changes. */
export function inheritedPaint(element: SVGElement, style: CSSStyleDeclaration): Attributes {
  const named = [...KEYWORDS, ...TYPE].map((name) => [name, style.getPropertyValue(name)] as const);
  return {
    ...Object.fromEntries(named.map(([name, value]) => [name, value.replace(/^([\d.-]+)px$/, "$1")])),
    ...colourAttributes("fill", "fill-opacity", style.fill, Number(style.fillOpacity)),
    ...colourAttributes("stroke", "stroke-opacity", style.stroke, Number(style.strokeOpacity)),
    ...strokeMeasures(element, style),
  };
}

/** A colour as hexadecimal digits and an opacity. A reference to a gradient stays one. */
export function colourAttributes(name: string, opacityName: string, paint: string, opacity = 1): Attributes {
  const reference = /^url\("?[^#]*(#[^")]+)/.exec(paint)?.[1];
  if (reference || paint === "none")
    return { [name]: reference ? `url(${reference})` : paint, [opacityName]: rounded(opacity) };
  const [red = 0, green = 0, blue = 0, alpha = 1] = channelsOf(paint);
  const digits = [red, green, blue].map((channel) =>
    Math.round(Math.min(255, Math.max(0, channel)))
      .toString(16)
      .padStart(2, "0"),
  );
  return { [name]: `#${digits.join("")}`, [opacityName]: rounded(opacity * alpha) };
}

export function rounded(number: number): string {
  return String(Number(number.toFixed(4)));
}

/** Few programs know `vector-effect` or `pathLength`, so their work is done here. */
function strokeMeasures(element: SVGElement, style: CSSStyleDeclaration): Attributes {
  const steady = element instanceof SVGGraphicsElement && style.vectorEffect === "non-scaling-stroke";
  const matrix = steady ? element.getCTM() : null;
  const unit = matrix ? 1 / Math.hypot(matrix.a, matrix.b) : 1;
  const measured = element instanceof SVGGeometryElement && element.hasAttribute("pathLength");
  const dashUnit = measured ? element.getTotalLength() / element.pathLength.baseVal : unit;
  const dashes = numbersIn(style.strokeDasharray).map((dash) => rounded(dash * dashUnit));
  return {
    "stroke-width": rounded(Number.parseFloat(style.strokeWidth) * unit),
    "stroke-dasharray": dashes.join(" ") || "none",
  };
}

/** Red, green and blue out of 255, then any alpha. The browser converts from other colour spaces. */
function channelsOf(colour: string): number[] {
  if (colour.startsWith("rgb")) return numbersIn(colour);
  const probe = document.body.appendChild(document.createElement("span"));
  probe.style.color = `color-mix(in srgb, ${colour}, ${colour})`;
  const fractions = numbersIn(getComputedStyle(probe).color);
  probe.remove();
  return fractions.map((fraction, index) => (index < 3 ? 255 * fraction : fraction));
}

function numbersIn(text: string): number[] {
  return text.match(/-?[\d.]+(e-?\d+)?/g)?.map(Number) ?? [];
}
