export interface Diagnostic {
  /** A `hint` is a type error, which never blocks. A `failure` is where the last run threw. */
  severity: 'error' | 'warning' | 'hint' | 'failure';
  message: string;
  /** Counted from 1. */
  line?: number;
  column?: number;
}
