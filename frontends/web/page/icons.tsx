// Strokes on a grid of 24.
const paths = {
  menu: "M4 7h16M4 12h16M4 17h16",
  close: "M6 6l12 12M18 6 6 18",
  down: "M7 10l5 5 5-5",
  up: "M7 14l5-5 5 5",
  branches: "M4 12h16M7 12c5 0 3-7 8-7h5M7 12c5 0 3 7 8 7h5",
  plus: "M12 5v14M5 12h14",
  undo: "M8 5 4 9l4 4M4 9h10.5a5 5 0 0 1 0 10H9",
  redo: "M16 5l4 4-4 4M20 9H9.5a5 5 0 0 0 0 10H15",
  bulb: "M9.5 17c0-3-3.5-3.8-3.5-8a6 6 0 0 1 12 0c0 4.2-3.5 5-3.5 8zM10.2 20.5h3.6",
  bars: "M6 19v-6M12 19V5M18 19V9",
  graph: "M3 16l5-6 4 4 4-8 5 5M3 20h18",
  first: "M17 6l-6 6 6 6M7 6v12",
  back: "M15 5l-7 7 7 7",
  forward: "M9 5l7 7-7 7",
  last: "M7 6l6 6-6 6M17 6v12",
  flip: "M8 19V5L4.5 8.5M16 5v14l3.5-3.5",
  swap: "M5 8h14l-3.5-3.5M19 16H5l3.5 3.5",
  equal: "M6 9h12M6 15h12",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  list: "M9 7h11M9 12h11M9 17h11M4.5 7h.1M4.5 12h.1M4.5 17h.1",
  stack: "M4 9h16v11H4zM6.5 6h11M9 3h6",
  folder: "M3.5 19V5.5H9L11.5 8h9v11z",
  share: "M12 15V3.5M8 7.5l4-4 4 4M5 13v7h14v-7",
  download: "M12 4v11M8 11l4 4 4-4M5 20h14",
  pencil: "M4 20l1-4.5L16.5 4 20 7.5 8.5 19zM14 6.5l3.5 3.5",
  note: "M4 5h16v11h-9l-4 4v-4H4zM8 9h8M8 12.5h5",
  arrow: "M5 19 18 6M9 5.5h9.5V15",
  eraser: "M9 19l-5-5L14 4l6.5 6.5L12 19zM8.5 9.5l6.5 6.5M12 19h8",
  top: "M5 5h14M12 20V10M7.5 14 12 9.5l4.5 4.5",
  bin: "M4.5 7h15M9.5 7V4h5v3M6.5 7l1 13h9l1-13",
  card: "M3.5 5.5h17v13h-17zM7.5 10h9M7.5 14h5",
  help: "M12 21a9 9 0 1 1 .01 0zM9.5 9.5a2.5 2.5 0 1 1 3.7 2.2c-.8.4-1.2 1-1.2 1.8M12 16.8v.1",
  target: "M12 21a9 9 0 1 1 .01 0zM12 17a5 5 0 1 1 .01 0zM12 12.5a.5.5 0 1 1 .01 0z",
  cap: "M2.5 9.5 12 5l9.5 4.5L12 14zM6.5 11.5V16c3 3 8 3 11 0v-4.5M21.5 9.5V15",
  sliders: "M4 8h8m4 0h4M4 16h4m4 0h8M14 10a2 2 0 1 1 .01 0zM10 18a2 2 0 1 1 .01 0z",
};

export type IconName = keyof typeof paths;

export const Icon = ({ name }: { name: IconName }) => (
  <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
    <path d={paths[name]} />
  </svg>
);
