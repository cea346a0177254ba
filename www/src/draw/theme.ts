/** The colours of everything but the tiles, which look the same in every theme. */
export interface Theme {
  /** What lies behind the board. */
  page: string;
  /** Captions on `page`. */
  text: string;
  stone: string;
  stoneLight: string;
  stoneDark: string;
  /** Coordinates, on `stone`. */
  label: string;
  /** The hollow in which the blocks stand. */
  well: string;
  wellShadow: string;
  /** An empty cell. */
  socket: string;
  socketShadow: string;
  /** The jade set in the stone. */
  inlay: string;
}

export const themes: Record<"light" | "dark", Theme> = {
  light: {
    page: "#f5efe2",
    text: "#2b2620",
    stone: "#cdb890",
    stoneLight: "#e3d3b1",
    stoneDark: "#a48c62",
    label: "#463820",
    well: "#e6d9bb",
    wellShadow: "#b9a378",
    socket: "#dccca7",
    socketShadow: "#cfbd94",
    inlay: "#23946b",
  },
  dark: {
    page: "#131917",
    text: "#ece6d8",
    stone: "#3d4943",
    stoneLight: "#55635b",
    stoneDark: "#27302c",
    label: "#dfe5dc",
    well: "#212b27",
    wellShadow: "#0e1311",
    socket: "#151c19",
    socketShadow: "#0f1512",
    inlay: "#45b98b",
  },
};
