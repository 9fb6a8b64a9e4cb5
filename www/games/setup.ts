import type { Game, GameOptions, RuleOptions, Side, VariantId } from "hansu";
import type { ComponentType } from "preact";
import type * as v from "valibot";

/** The options of `new Game` that choose its start, such as Janggi's setups. */
export type StartOptions = Omit<GameOptions, "rules" | "lang">;

/** What a family adds to the new-game screen and the editor. */
export interface FamilySetup {
  /** Picks the family's start options out of a stored plan, with defaults for any that it lacks. */
  readonly StartOptions: v.GenericSchema<unknown, StartOptions>;
  /** Makes the computer's own choices afresh, so that they vary from game to game. */
  readonly withComputersChoices?: (options: StartOptions, people: readonly Side[]) => StartOptions;
  /** The starts that players choose among, for the explorer. */
  readonly startChoices?: () => readonly StartChoice[];
  /** Under the level. They are left out for a game from a given position. */
  readonly StartFields?: ComponentType<StartFieldProps>;
  /** Under the seats. */
  readonly TeamFields?: ComponentType<RuleFieldProps>;
  /** At the end of the form. */
  readonly RuleFields?: ComponentType<RuleFieldProps>;
  /** In the editor: the rules that decide which positions are possible. */
  readonly EditorFields?: ComponentType<RuleFieldProps>;
}

export interface StartChoice {
  readonly name: () => string;
  readonly options: StartOptions;
}

export interface StartFieldProps {
  variant: VariantId;
  /** The side at the bottom of the board. */
  bottom: Side;
  options: StartOptions;
  onChange: (options: StartOptions) => void;
}

export interface RuleFieldProps {
  /** Its `rules` have every option of the variant, filled in. */
  game: Game;
  /** Only the options that the user has set. */
  chosen: RuleOptions;
  onChange: (chosen: RuleOptions) => void;
}
