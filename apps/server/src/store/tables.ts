// The rows as stored. Whatever a person wrote is JSON in a text column: that keeps key order and NUL characters,
// which PostgreSQL's own JSON and text types do not.
import type { ErrorType } from '@optree/tree';

export interface DraftColumns {
  id: string;
  name: string;
  description: string;
  /** Its name and description in lower case. */
  search: string;
  draft: string;
  /** Of what a version would freeze. */
  fingerprint: string;
  revision: number;
  published_version: number | null;
  /** What callers know it by. Unique, and `null` until it is published. */
  live_name: string | null;
  created_at: string;
  updated_at: string;
}

export interface VersionColumns {
  owner_id: string;
  version: number;
  fingerprint: string;
  changelog: string;
  published_at: string;
  /** When its owner was deleted. It outlives that, for the runs and conversations that refer to it. */
  orphaned_at: number | null;
  content: string;
}

export interface CallRow {
  /** `null` for an `invoke`. */
  conversation_id: string | null;
  /** A hash of the host's name for the call: its `call_id` or `Idempotency-Key`. */
  call_key: string;
  /** `null`, as `fingerprint` is, in a row that version 1 wrote. */
  id: string | null;
  /** A keyed hash of the tool and its arguments. */
  fingerprint: string | null;
  /** `null` once another call has come under the same `call_key`. */
  latest: 1 | null;
  running: 1 | null;
  /** The id of the call that ran in this one's place. That row has the result. */
  merged_into: string | null;
  /** The id of the call that was given the effects which this one could not send. */
  unsent_to: string | null;
  /** When its server last reported on it, which for a finished call is when it ended. */
  alive_at: number;
  /** Set once `result` has been deleted to keep the history within its cap. */
  dropped: 1 | null;
  /** The length of `result`. */
  size: number;
  /** It arrives here already encrypted. */
  result: string | null;
}

export interface Tables {
  migrations: { version: number };
  meta: { name: string; value: string };
  settings: { name: string; value: string };
  secrets: { id: string; name: string; hosts: string; ciphertext: string; updated_at: string };
  keys: { id: string; name: string; role: string; hash: string; created_at: string };
  /** Sessions that were signed out, each kept until its cookies have expired. */
  ended_sessions: { id: string; expires_at: number };

  tools: DraftColumns;
  agents: DraftColumns;
  tasks: DraftColumns;
  versions: VersionColumns;
  /** The secrets that a tool names, and the tools and tasks that an agent or task holds. `version` 0 is the draft. */
  uses: { owner_id: string; version: number; target: string; target_version: number | null };

  /** The runs. `error` and `record`, which is the input and the trace, are encrypted. */
  history: {
    id: string;
    tool_id: string;
    tool_name: string;
    /** Its mode and `ok` as one number, so that two indexes serve every filter. */
    class: number;
    version: number | null;
    snapshot: string | null;
    conversation_id: string | null;
    duration_ms: number;
    error_type: ErrorType | null;
    error: Uint8Array | null;
    size: number;
    record: Uint8Array;
  };
  /** The encrypted trees of test runs. */
  snapshots: { hash: string; size: number; tree: Uint8Array };
  history_size: { id: number; bytes: number };

  conversation_states: {
    id: string;
    revision: number;
    active_at: number;
    ended_at: number | null;
    state: string;
  };
  calls: CallRow;
}
