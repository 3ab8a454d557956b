import type { Plan } from '@optree/engine';
import { LIMITS, Shares } from '@optree/tree';

/** The most that a run can have going at once, whichever branches it takes. */
interface Demand {
  backgroundSteps: number;
  backgroundScripts: number;
  /** 1 if a script runs in the foreground, where they take turns. */
  foregroundScripts: number;
}

function demandOf(chain: Plan['chain']): Demand {
  const demand = { backgroundSteps: 0, backgroundScripts: 0, foregroundScripts: 0 };
  for (const { background, runsScript, branches } of chain) {
    if (background) demand.backgroundSteps++;
    if (runsScript && background) demand.backgroundScripts++;
    else if (runsScript) demand.foregroundScripts = 1;
    if (!branches) continue;
    const [then, otherwise] = [demandOf(branches.then), demandOf(branches.else)];
    demand.backgroundSteps += Math.max(then.backgroundSteps, otherwise.backgroundSteps);
    demand.backgroundScripts += Math.max(then.backgroundScripts, otherwise.backgroundScripts);
    demand.foregroundScripts ||= then.foregroundScripts || otherwise.foregroundScripts;
  }
  return demand;
}

interface Claim {
  what: string;
  shares: Shares;
  amount: number;
}

/** Sets aside, before a run starts, all that it may need, so that it is not refused after it has had an effect. */
export class RunShares {
  readonly #runs: Shares;
  readonly #backgroundSteps: Shares;
  readonly #scripts: Shares;
  readonly #isSandboxBehind: (owner: string) => boolean;
  readonly #claims = new WeakMap<Plan, Claim[]>();

  constructor(maxRuns: number, isSandboxBehind: (owner: string) => boolean) {
    this.#runs = new Shares(maxRuns);
    // The largest tree must fit, however few runs are allowed.
    this.#backgroundSteps = new Shares(Math.max(maxRuns, 2 * LIMITS.operations));
    this.#scripts = new Shares(Math.max(maxRuns, LIMITS.operations));
    this.#isSandboxBehind = isSandboxBehind;
  }

  /** Why a run of the plan cannot start now, or `null` if it can. */
  refusal(owner: string, plan: Plan): string | null {
    for (const { what, shares, amount } of this.#claimsOf(plan)) {
      const tool = `"${plan.tool.name}"`;
      if (!shares.hasRoom(owner, amount)) {
        const held = shares.heldBy(owner);
        return held === 0
          ? `other tools have filled the limit of ${shares.total} ${what}`
          : `the tool ${tool} has used its share of ${what} (${held} of ${shares.total})`;
      }
      if (shares === this.#scripts && this.#isSandboxBehind(owner)) {
        return `the tool ${tool} has used its share of the sandbox, and its scripts are waiting`;
      }
    }
    return null;
  }

  take(owner: string, plan: Plan): void {
    for (const { shares, amount } of this.#claimsOf(plan)) shares.take(owner, amount);
  }

  release(owner: string, plan: Plan): void {
    for (const { shares, amount } of this.#claimsOf(plan)) shares.release(owner, amount);
  }

  #claimsOf(plan: Plan): Claim[] {
    let claims = this.#claims.get(plan);
    if (!claims) {
      const { backgroundSteps, backgroundScripts, foregroundScripts } = demandOf(plan.chain);
      claims = [
        { what: 'runs in flight', shares: this.#runs, amount: 1 },
        { what: 'background steps', shares: this.#backgroundSteps, amount: backgroundSteps },
        { what: 'scripts', shares: this.#scripts, amount: backgroundScripts + foregroundScripts },
      ].filter(({ amount }) => amount > 0);
      this.#claims.set(plan, claims);
    }
    return claims;
  }
}
