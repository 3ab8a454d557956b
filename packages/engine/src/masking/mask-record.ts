import { isJsonObject, type Json, type JsonObject, mapValues } from '@optree/tree';
import { HIDDEN, type Masker } from './masker.ts';

/** Fields that hold more of our own fields. Everything else that is not listed is the run's data. */
const NESTED = new Set(['detail', 'published', 'request', 'response', 'fetches', 'logs']);
/** Fields whose values we or the author chose. Masking them could only break the record, as with a secret of "then". */
const FIXED = new Set(
  `path kind status started_ms duration_ms error_type store key op branch level line logs_dropped method timeout
   scope context recent_turns target_agent_id agent_name destination mode ringing_timeout on_failure
   channel network timezone now`.split(/\s+/),
);
const CREDENTIAL_HEADER = /^(?:(?:proxy-)?authorization|(?:set-)?cookie)$/i;

function maskHeaders(headers: JsonObject, masker: Masker): Json {
  const masked = masker.value(headers) as JsonObject;
  if (!Object.keys(headers).some((name) => CREDENTIAL_HEADER.test(name))) return masked;
  return mapValues(masked, (value, name) => (CREDENTIAL_HEADER.test(name) && value === headers[name] ? HIDDEN : value));
}

function maskField(value: Json, field: string, masker: Masker): Json {
  if (FIXED.has(field)) return value;
  if (field === 'headers' && isJsonObject(value)) return maskHeaders(value, masker);
  if (!NESTED.has(field)) return masker.value(value);
  if (Array.isArray(value)) return value.map((item) => maskField(item, field, masker));
  return isJsonObject(value) ? maskRecord(value, masker) : value;
}

/** The one way out of the engine for a step, an effect or a run's input. It keeps the record's own shape. */
export function maskRecord<Shape extends object>(record: Shape, masker: Masker): Shape {
  return mapValues(record as JsonObject, (value, field) =>
    value === undefined ? value : maskField(value, field, masker),
  ) as Shape;
}
