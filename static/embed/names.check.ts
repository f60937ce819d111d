// Fails to compile unless the declarations that we publish have exactly the names that the Rust has.
import type { ATTRIBUTES, VARIANTS } from "./names.js";
import type { GameSettings, LessonSettings, QuestionSettings, ReplaySettings, Settings, SumSettings, TableSettings } from "./nimsum.js";

type Differences<One, Other> = Exclude<One, Other> | Exclude<Other, One>;
type None<Names extends never> = Names;
type InCamelCase = "maxTake" | "maxHeaps";
type Missed<Tag extends keyof typeof ATTRIBUTES, Declared> = Differences<(typeof ATTRIBUTES)[Tag][number], Exclude<keyof Declared, InCamelCase>>;

export type Checks = [
  None<Missed<"nim-game", GameSettings>>,
  None<Missed<"nim-replay", ReplaySettings>>,
  None<Missed<"nim-table", TableSettings>>,
  None<Missed<"nim-sum", SumSettings>>,
  None<Missed<"nim-question", QuestionSettings>>,
  None<Missed<"nim-lesson", LessonSettings>>,
  None<Differences<(typeof VARIANTS)[number], NonNullable<Settings["variant"]>>>,
];
