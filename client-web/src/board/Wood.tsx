import { useLayoutEffect, useRef } from "preact/hooks";

const WIDTH = 768;
/** The grain runs down the board, so few rows are enough. */
const HEIGHT = 96;

let grain: ImageData | undefined;

/** The wood's grain: a translucent layer over the board's colour. */
export function Wood() {
  const canvas = useRef<HTMLCanvasElement>(null);
  useLayoutEffect(() => {
    grain ??= drawGrain();
    canvas.current?.getContext("2d")?.putImageData(grain, 0, 0);
  }, []);
  return <canvas ref={canvas} class="board-wood" width={WIDTH} height={HEIGHT} />;
}

function drawGrain(): ImageData {
  const image = new ImageData(WIDTH, HEIGHT);
  for (let y = 0; y < HEIGHT; y++) {
    for (let x = 0; x < WIDTH; x++) {
      const across = x + 40 + 7 * noise(y / 45 + x / 260) + 1.5 * noise(y / 14 + x / 70);
      const rings = noise(across / 2.1) ** 3 * (0.35 + noise(across / 31));
      const bands = noise(across / 85) * 0.55 + noise(across / 13) * 0.2;
      const pixel = (y * WIDTH + x) * 4;
      image.data[pixel] = 140;
      image.data[pixel + 1] = 78;
      image.data[pixel + 2] = 16;
      image.data[pixel + 3] = 30 * rings + 34 * bands;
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

function scatter(seed: number): number {
  const mixed = Math.imul(seed ^ (seed << 13), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 0) / 2 ** 32;
}
