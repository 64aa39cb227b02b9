export interface Row {
  readonly work: string;
  readonly ours: string;
  readonly against?: string;
  readonly target?: readonly [wording: string, met: boolean];
}

export type Part = () => AsyncIterable<Row>;

const figure = (value: number) => Number(value.toPrecision(3)).toLocaleString("en", { maximumFractionDigits: 4 });

export const ms = (value: number): string => (value < 1000 ? `${figure(value)} ms` : `${figure(value / 1000)} s`);

export const kB = (bytes: number): string => `${figure(bytes / 1000)} kB`;

export const times = (ratio: number): string => `${Number(ratio.toPrecision(2))}×`;

export const median = (values: readonly number[]): number =>
  values.toSorted((a, b) => a - b)[Math.floor(values.length / 2)] ?? NaN;

/** Two timings of the same work, and how many times faster ours is meant to be. */
export const race = (work: string, ours: number, peer: string, theirs: number, least?: number): Row => ({
  work,
  ours: ms(ours),
  against: `${peer} ${ms(theirs)}: ${times(theirs / ours)}`,
  ...(least && { target: [`${least}× faster`, theirs / ours >= least] }),
});

export const cellsOf = ({ work, ours, against = "", target }: Row): string[] => [
  work,
  ours,
  against,
  target ? `${target[0]}: ${target[1] ? "met" : "**missed**"}` : "",
];
