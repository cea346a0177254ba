import { escaped, short, tag } from "./markup";
import { type Figure, FONT, type Place, type Surface, TILE, TILE_SIDE } from "./surface";

/** Pixels to a unit of the drawing, where nothing else gives the picture a size. */
const SCALE = 0.6;

function transform({
  x = 0,
  y = 0,
  rotate = 0,
  scale = 1,
  flatten = 1,
}: Place): string | undefined {
  const parts = [
    (x !== 0 || y !== 0) && `translate(${short(x)} ${short(y)})`,
    rotate !== 0 && `rotate(${short(rotate)})`,
    scale !== 1 && `scale(${short(scale)})`,
    flatten !== 1 && `scale(1 ${short(flatten)})`,
  ];
  return parts.filter(Boolean).join(" ") || undefined;
}

function imageDefinition(href: string, index: number): string {
  const box = { x: -TILE_SIDE / 2, y: -TILE_SIDE / 2, width: TILE_SIDE, height: TILE_SIDE };
  const fit = { preserveAspectRatio: "none", "clip-path": `url(#outline-${index})` };
  const outline = `<clipPath id="outline-${index}"><path d="${TILE}"/></clipPath>`;
  return `<defs>${outline}<${tag("image", { id: `tile-${index}`, href, ...box, ...fit })}/></defs>`;
}

function svgSurface(write: (markup: string) => void): Surface {
  // A canvas fades each shape by itself, so opacity goes on the shapes and not on their group.
  let alpha = 1;
  const opacity = (): number | undefined => (alpha < 1 ? alpha : undefined);
  const images: string[] = [];
  return {
    path(d, { fill, stroke, width }) {
      write(`<${tag("path", { d, fill, stroke, "stroke-width": width, opacity: opacity() })}/>`);
    },
    text(text, x, y, { size, fill, align = "middle" }) {
      // Editors and converters ignore `dominant-baseline`, so the baseline is worked out here.
      const place = { x, y: y + 0.3 * size, "font-size": size, "text-anchor": align };
      write(`<${tag("text", { ...place, fill, opacity: opacity() })}>${escaped(text)}</text>`);
    },
    image(url) {
      // Each image is written once, however many blocks show it.
      if (!images.includes(url)) write(imageDefinition(url, images.push(url) - 1));
      const [href, fade] = [`#tile-${images.indexOf(url)}`, opacity()];
      write(`<${tag("use", { href, opacity: fade })}/>`);
    },
    group(place, draw) {
      const [outer, moved] = [alpha, transform(place)];
      alpha *= place.opacity ?? 1;
      if (moved) write(`<${tag("g", { transform: moved })}>`);
      draw();
      if (moved) write("</g>");
      alpha = outer;
    },
  };
}

/** A figure as the text of an SVG file that refers to nothing outside itself. */
export function svgOf({ width, height, title, draw }: Figure): string {
  const root = tag("svg", {
    xmlns: "http://www.w3.org/2000/svg",
    viewBox: `0 0 ${width} ${height}`,
    width: Math.round(width * SCALE),
    height: Math.round(height * SCALE),
    role: "img",
    fill: "none",
    "fill-rule": "evenodd",
    "stroke-linecap": "round",
    "stroke-linejoin": "round",
    "font-family": FONT.replaceAll('"', "'"),
    "font-weight": "bold",
  });
  const parts = [`<${root}>`, `<title>${escaped(title)}</title>`];
  draw(svgSurface((markup) => parts.push(markup)));
  return `${parts.join("")}</svg>\n`;
}
