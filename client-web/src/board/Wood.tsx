import { useLayoutEffect, useRef } from "preact/hooks";
import { GRAIN_OPACITY, grainOf } from "../look/palette";
import { afterPaint } from "../ui/afterPaint";
import { scatter } from "./scatter";

const WIDTH = 768;
/** The grain runs down the board, so few rows are enough. */
const HEIGHT = 96;

let grain: ImageData | undefined;

/** The wood's grain: a translucent layer over the board's colour. */
export function Wood({ colour }: { colour: string }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    if (grain) return paint(canvas.current, colour);
    // A page's first board does not wait for the grain to be worked out.
    return afterPaint(() => paint(canvas.current, colour));
  }, [colour]);
  return <canvas ref={canvas} class="board-wood" width={WIDTH} height={HEIGHT} />;
}

function paint(canvas: HTMLCanvasElement | null, colour: string): void {
  const context = canvas?.getContext("2d");
  if (!context) return;
  grain ??= drawGrain();
  context.putImageData(grain, 0, 0);
  context.globalCompositeOperation = "source-in";
  context.fillStyle = grainOf(colour);
  context.fillRect(0, 0, WIDTH, HEIGHT);
}

/** Only its opacity. */
function drawGrain(): ImageData {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const across = x + 40 + 7 * noise(y / 45 + x / 260) + 1.5 * noise(y / 14 + x / 70);
      const rings = noise(across / 2.1) ** 3 * (0.35 + noise(across / 31));
      const bands = noise(across / 85) * 0.55 + noise(across / 13) * 0.2;
      const density = Math.min(1, 0.53 * rings + 0.6 * bands);
      image.data[(y * WIDTH + x) * 4 + 3] = 255 * GRAIN_OPACITY * density;
    }
  }
  return image;
}

/** Smooth, repeatable noise from 0 to 1. */
function noise(at: number): number {
  const whole = Math.floor(at);
  const part = at - whole;
  const eased = part * part * (3 - 2 * part);
  return scatter(whole) * (1 - eased) + scatter(whole + 1) * eased;
}
