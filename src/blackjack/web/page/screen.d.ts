// What the page reads of the records in room/screen.py. Money is in hundredths of a chip.

interface Hand {
  cards: (string | null)[];
  total: number;
  bet: number | null;
  outcome: string | null;
  winnings: number;
  busted: boolean;
  has_won: boolean;
  label: string;
  verdict: string;
}

interface Seat {
  name: string;
  hands: Hand[];
  bankroll: number | null;
  stake: number | null;
  net: number;
  is_computer: boolean;
  insurance_on_felt: number;
  side_bets: { key: string; stake: number; net: number | null }[];
  tally: string;
  streak: string;
  status: string;
}

interface Standing {
  place: number;
  name: string;
  bankroll: number;
  note: string;
}

/** A word such as "hit", or an object whose `type` names one of the classes in commands.py. */
type Command = string | { type: string; [field: string]: unknown };

interface Button {
  label: string;
  command: Command;
  key: string;
  is_live: boolean;
  opens: string;
}

interface Clock {
  seconds_left: number;
  seconds: number;
}

interface TableScreen {
  phase: "ready" | "insurance" | "playing" | "over";
  actions: string[];
  moves: string[];
  seats: Seat[];
  dealer: Hand | null;
  focus: [seat: number, hand: number] | null;
  shoe_size: number;
  cloth: string;
  in_words: string;
  is_practice: boolean;
  is_alone: boolean;
  has_headed_scores: boolean;
  goes_on_in: number;
  page: { place: string; title: string; text: string; rule: string; correction: string } | null;
  report: Summary | null;
  turn: [seat: number, hand: number] | null;
  betting: boolean;
  title: string;
  label: string;
  felt: [headline: string, smallPrint: string];
  shoe: { caption: string; count_lines: string[] };
  side: string;
  pay_tables: { key: string; title: string; short: string; lines: [string, number][] }[];
  insure_label: string;
  main_button: Button | null;
  rack: { chips: number[]; spare: number; edits: string[]; most_label: string } | null;
  prompt: string;
  advisory: string;
  notices: { kind: string; text: string }[];
  banner: { text: string; mood: string; headline: string; detail: string } | null;
  question: { kind: string; text: string; answers: Button[] } | null;
  match: { over: boolean; standings: Standing[]; line: string } | null;
  hosted: { status: string; clock: Clock | null } | null;
  gives_hints: boolean;
}

interface Frame {
  event: { kind: string; seat: number | null; hand: number };
  screen: TableScreen;
  sound: string | null;
  waits: boolean;
  spoken: string;
}

/** The table after a change, from a host or from the pocket app's own room. */
interface Update {
  version: number;
  you: string;
  ticket: string;
  frames: Frame[];
  screen: TableScreen;
}

interface Bar {
  label: string;
  figure: string;
  length: number;
  is_marked: boolean;
}

/** What the coach says. */
interface Panel {
  verdicts: { is_right: boolean; headline: string; detail: string }[];
  situation: string;
  title: string;
  words: string;
  best: string | null;
  measure: string;
  moves: Bar[];
  endings_caption: string;
  endings: Bar[];
  notes: string[];
  brief: string;
  remark: string;
}

interface Figure {
  label: string;
  text: string;
  tone: string;
}

interface Listing {
  title: string;
  rows: string[][];
  headings: string[];
  buttons: Button[];
}

/** A `Report` of room/pages.py. The browser has a type of that name already. */
interface Summary {
  title: string;
  tone: string;
  paragraphs: string[];
  figures: Figure[];
  listings: Listing[];
  small_print: string;
  buttons: Button[];
  pictures: Picture[];
  choices: { value: string; label: string; lines: string[]; picture: string }[];
  chosen: string;
  blank: string;
}

interface Picture {
  name: string;
  caption: string;
}

/** The way to a room, and the player's choices of how its table is shown. */
interface Link {
  /** Resolves to the refusal, if there is one. */
  send(command: Command, ticket: string): Promise<string | null>;
  coach(): Promise<Panel | null>;
  choices(): { sound: boolean; motion: boolean; speed: string; hints: boolean };
  toggle(choice: "sound" | "hints"): Promise<void>;
  /** Called when a screen has come to rest. */
  shown?(screen: TableScreen): void;
}
