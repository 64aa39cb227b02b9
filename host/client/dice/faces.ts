const script: number[] = [];

/** Sets the faces that the next dice show, in order, and returns those left over from the last script. */
export function scriptDice(faces: readonly number[]): number[] {
  return script.splice(0, script.length, ...faces);
}

export function nextFace(faces: number): number {
  const scripted = script.shift();
  if (scripted === undefined) {
    const { CONFIG } = globalThis as { CONFIG?: { Dice?: { randomUniform?(): number } } };
    return Math.max(1, Math.ceil((1 - (CONFIG?.Dice?.randomUniform ?? Math.random)()) * faces));
  }
  if (Number.isInteger(scripted) && scripted >= 1 && scripted <= faces) return scripted;
  throw new Error(`The script gives ${scripted}, which a d${faces} cannot show.`);
}
