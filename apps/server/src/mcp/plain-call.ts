import type { IncomingHttpHeaders } from 'node:http';
import {
  CLIENT_CAPABILITIES_META_KEY,
  CLIENT_INFO_META_KEY,
  isJSONRPCRequest,
  isJsonContentType,
  isSpecType,
  PROTOCOL_VERSION_META_KEY,
  SUPPORTED_PROTOCOL_VERSIONS,
} from '@modelcontextprotocol/server';
import { isJsonObject, type JsonObject } from '@optree/tree';

export interface PlainCall {
  name: string;
  /** Whether it is in the protocol of 2026, where each request says who sends it. */
  modern: boolean;
}

const MODERN_VERSION = '2026-07-28';

function isModernEnvelope(meta: JsonObject): boolean {
  const client = meta[CLIENT_INFO_META_KEY];
  return (
    meta[PROTOCOL_VERSION_META_KEY] === MODERN_VERSION &&
    isSpecType.ClientCapabilities(meta[CLIENT_CAPABILITIES_META_KEY]) &&
    (client === undefined || isSpecType.Implementation(client))
  );
}

/**
 * Recognises a well-formed `tools/call` that asks for nothing more. It does not use the SDK's `classifyInboundRequest`,
 * which tries each schema in turn: the errors of those that fail are most of a call's garbage.
 */
export function plainCallOf(headers: IncomingHttpHeaders, body: JsonObject): PlainCall | undefined {
  const { method, params } = body;
  if (method !== 'tools/call' || !isJsonContentType(headers['content-type']) || !isJSONRPCRequest(body))
    return undefined;
  const { name, arguments: args = {}, _meta: meta = {}, ...more } = (params ?? {}) as JsonObject;
  if (typeof name !== 'string' || !isJsonObject(args) || !isJsonObject(meta) || Object.keys(more).length > 0)
    return undefined;

  const version = headers['mcp-protocol-version'] as string | undefined;
  const modern = PROTOCOL_VERSION_META_KEY in meta;
  const isSound = modern
    ? version === MODERN_VERSION &&
      headers['mcp-method'] === method &&
      headers['mcp-name'] === name &&
      isModernEnvelope(meta)
    : version === undefined || SUPPORTED_PROTOCOL_VERSIONS.includes(version);
  return isSound ? { name, modern } : undefined;
}
