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
  is_live: boolean;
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
  dealer: Hand;
  turn: [seat: number, hand: number] | null;
  betting: boolean;
  title: string;
  label: string;
  felt: [headline: string, smallPrint: string];
  shoe: { caption: string };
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
}

/** The reply to `watch`. */
interface Update {
  version: number;
  you: string;
  ticket: string;
  frames: Frame[];
  screen: TableScreen;
}

/** What the coach says. */
interface Panel {
  best: string | null;
  brief: string;
}
