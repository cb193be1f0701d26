// A graph as Graphviz draws it. It is shown as an image, in which nothing can run or be followed.

import script from "embedded:layout-worker";
import { button, download, element } from "../dom.ts";
import { addressOf, Lane } from "../lane.ts";
import { saving, scroller } from "./pane.ts";

const mostSeconds = 15;
// The largest canvas that phones allow.
const mostPixels = 4096 * 4096;
const longestSide = 16_384;

export class Layout {
  #lane: Lane<string, string> | undefined;

  /** Gives SVG, or null if that takes too long. Throws Cancelled or Crashed. */
  async draw(dot: string): Promise<string | null> {
    const lane = (this.#lane ??= new Lane(addressOf(script)));
    let isLate = false;
    const timer = setTimeout(() => {
      isLate = true;
      lane.cancel();
    }, mostSeconds * 1000);
    try {
      return await lane.send(dot);
    } catch (error) {
      if (isLate) return null;
      throw error;
    } finally {
      clearTimeout(timer);
    }
  }

  cancel(): void {
    this.#lane?.cancel();
  }
}

function imageOf(svg: Blob, alt: string): HTMLImageElement {
  const src = URL.createObjectURL(svg);
  const release = (): void => URL.revokeObjectURL(src);
  return element("img", { src, alt, onload: release, onerror: release });
}

function savePng(name: string, image: HTMLImageElement): void {
  const { naturalWidth: width, naturalHeight: height } = image;
  const scale = Math.min(
    2,
    Math.sqrt(mostPixels / (width * height)),
    longestSide / Math.max(width, height),
  );
  const canvas = element("canvas", { width: width * scale, height: height * scale });
  canvas.getContext("2d")?.drawImage(image, 0, 0, canvas.width, canvas.height);
  canvas.toBlob((png) => png && download(name, png));
}

export interface Drawing {
  dot: string;
  svg: string | null;
}

/** The picture, and the buttons that save it under `stem`. */
export function picture({ dot, svg }: Drawing, stem: string, alt: string): HTMLElement[] {
  const saveDot = button("DOT", () => download(`${stem}.dot`, new Blob([dot])));
  if (svg === null)
    return [
      element("p", {}, `This takes more than ${mostSeconds} s to draw.`),
      saving("The picture", saveDot),
    ];
  const file = new Blob([svg], { type: "image/svg+xml" });
  const image = imageOf(file, alt);
  return [
    scroller("Picture", image),
    saving(
      "The picture",
      button("SVG", () => download(`${stem}.svg`, file)),
      button("PNG", () => savePng(`${stem}.png`, image)),
      saveDot,
    ),
  ];
}
