import { boardSvg, PICTURE_SIDE } from "./svg";

export type PictureFormat = "svg" | "png";

/** Sharp on a dense screen, and in print at a page's width. */
const PNG_SIDE = 2 * PICTURE_SIDE;

/** A picture of a board as it stands on the page, with its marks. `board` is the element that `Board` draws. */
export async function pictureOf(board: HTMLElement, format: PictureFormat): Promise<Blob> {
  const svg = boardSvg(board);
  return format === "svg" ? new Blob([svg], { type: "image/svg+xml" }) : png(svg);
}

async function png(svg: string): Promise<Blob> {
  const image = new Image();
  // The Content-Security-Policy admits images from `data:` and not from `blob:`.
  image.src = `data:image/svg+xml;charset=utf-8,${encodeURIComponent(svg)}`;
  await image.decode();
  const canvas = Object.assign(document.createElement("canvas"), { width: PNG_SIDE, height: PNG_SIDE });
  canvas.getContext("2d")?.drawImage(image, 0, 0, PNG_SIDE, PNG_SIDE);
  const file = await new Promise<Blob | null>((done) => canvas.toBlob(done, "image/png"));
  if (!file) throw new Error("The browser made no PNG.");
  return file;
}
