// The types that the tables of codes share. A row is a function from a code's `params` to its words.

/** Params that a sentence prints as they are. */
export type Printed<Name extends string> = Record<Name, string | number>;

/** The arguments that follow a code: its params, which may be left out if its row reads none. */
export type ParamsFor<Row> = Row extends (params: infer Params, ...rest: never[]) => unknown
  ? unknown extends Params
    ? [params?: Record<string, never>]
    : [params: Params]
  : never;
