// `nimsum/react` defines the elements, gives TSX their types, and has a component for each.
import type { DetailedHTMLProps, HTMLAttributes, ReactElement } from "react";
import type {
  GameSettings, LessonSettings, NimGameElement, NimLessonElement, NimQuestionElement, NimReplayElement, NimSumElement, NimTableElement,
  QuestionSettings, ReplaySettings, SumSettings, TableSettings,
} from "./nimsum.js";

export * from "./nimsum.js";

type Events = GlobalEventHandlersEventMap;
type Handlers = { [Name in keyof Events & `nim-${string}` as `on${Name}`]?: (event: Events[Name]) => void };
type Props<Element, Settings> = DetailedHTMLProps<HTMLAttributes<Element>, Element> & Settings & Handlers;

export function NimGame(props: Props<NimGameElement, GameSettings>): ReactElement;
export function NimReplay(props: Props<NimReplayElement, ReplaySettings>): ReactElement;
export function NimTable(props: Props<NimTableElement, TableSettings>): ReactElement;
export function NimSum(props: Props<NimSumElement, SumSettings>): ReactElement;
export function NimQuestion(props: Props<NimQuestionElement, QuestionSettings>): ReactElement;
export function NimLesson(props: Props<NimLessonElement, LessonSettings>): ReactElement;

declare module "react" {
  namespace JSX {
    interface IntrinsicElements {
      "nim-game": Props<NimGameElement, GameSettings>;
      "nim-sum": Props<NimSumElement, SumSettings>;
      "nim-replay": Props<NimReplayElement, ReplaySettings>;
      "nim-table": Props<NimTableElement, TableSettings>;
      "nim-question": Props<NimQuestionElement, QuestionSettings>;
      "nim-lesson": Props<NimLessonElement, LessonSettings>;
    }
  }
}
