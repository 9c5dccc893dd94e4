// What the pocket app reads of the room's answers. The rest is in page/screen.d.ts.

type Query = { type: string; [field: string]: unknown };
type Value = boolean | number | string;

interface Field {
  key: string;
  label: string;
  value: Value;
  choices: { value: Value; label: string; lines: string[] }[];
  note: string;
  section: string;
}

interface Form {
  title: string;
  values: Record<string, Value>;
  fields: Field[];
  buttons: Button[];
  note: string;
  problem: string;
}

interface Lobby extends Form {
  offers: { cloth: string; rules: object | null; note: string }[];
  next_step: string;
}

interface Square {
  code: string;
  colour: string;
  is_marked: boolean;
  name: string;
  meaning: string;
}

interface ChartPage {
  title: string;
  subtitle: string;
  note: string;
  grids: { corner: string; title: string; columns: string[]; rows: [string, Square[]][] }[];
  legend: [Square, string][];
  footnote: string;
  exceptions_title: string;
  exceptions: string[];
  signals: { title: string; pictures: Picture[] }[];
}

interface Plot {
  rounds: number[];
  actual: number[];
  expected: number[];
  ticks: [money: number, label: string][];
  title: string;
  end_label: string;
  actual_label: string;
  expected_label: string;
}

interface Statistics {
  players: {
    name: string;
    results: { title: string; note: string; tiles: Figure[]; plot: Plot }[];
    records: Figure[];
    costliest: Listing;
  }[];
  standings: Listing;
  drills: Listing;
  note: string;
  warning: string;
}
