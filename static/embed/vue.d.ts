// `import "nimsum/vue"` defines the elements, and gives Vue's templates their types.
import type { DefineComponent } from "vue";
import type { GameSettings, LessonSettings, QuestionSettings, ReplaySettings, SumSettings, TableSettings } from "./nimsum.js";

export * from "./nimsum.js";

declare module "vue" {
  interface GlobalComponents {
    "nim-game": DefineComponent<GameSettings>;
    "nim-sum": DefineComponent<SumSettings>;
    "nim-replay": DefineComponent<ReplaySettings>;
    "nim-table": DefineComponent<TableSettings>;
    "nim-question": DefineComponent<QuestionSettings>;
    "nim-lesson": DefineComponent<LessonSettings>;
  }
}
