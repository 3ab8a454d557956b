// This module, and the MCP SDK with it, is loaded on first use.
import type { IncomingHttpHeaders } from 'node:http';
import {
  createMcpHandler,
  ProtocolError,
  ProtocolErrorCode,
  SERVER_INFO_META_KEY,
  Server,
} from '@modelcontextprotocol/server';
import type { ModelTool } from '@optree/client';
import { isJsonObject, type Json, type JsonObject } from '@optree/tree';
import metadata from '../../../../package.json' with { type: 'json' };
import { jsonResponse } from '../http/responses.ts';
import type { McpResult } from './content.ts';
import { plainCallOf } from './plain-call.ts';

/** What one request can reach. */
export interface Offer {
  list(): Promise<ModelTool[]>;
  /** Gives `undefined` if there is no such tool. */
  call(name: string): Promise<McpResult | undefined>;
}

const INFO = { name: 'optree', version: metadata.version };
const MODERN_FIELDS = { resultType: 'complete', _meta: { [SERVER_INFO_META_KEY]: INFO } };

function asObjectSchema(schema: Json): Json {
  if (typeof schema !== 'boolean') return schema;
  return schema ? {} : { not: {} };
}

/** MCP before 2026 wants an object for each property, and a client may refuse the whole list for one `true`. */
function inputSchemaOf(schema: JsonObject): { type: 'object' } {
  if (!isJsonObject(schema.properties)) return schema as { type: 'object' };
  const entries = Object.entries(schema.properties).map(([name, property]) => [name, asObjectSchema(property)]);
  return { ...schema, properties: Object.fromEntries(entries) } as never;
}

/** The low-level server, since the high-level one would register every tool and compile its schema for each request. */
function serverFor(offer: Offer): Server {
  const server = new Server(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', async () => ({
    tools: (await offer.list()).map(({ name, description, json_schema }) => ({
      name,
      description,
      inputSchema: inputSchemaOf(json_schema),
    })),
  }));
  server.setRequestHandler('tools/call', async ({ params: { name } }) => {
    const result = await offer.call(name);
    if (!result) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no published tool "${name}" here.`);
    return result;
  });
  return server;
}

const handler = createMcpHandler(({ authInfo }) => serverFor(authInfo?.extra?.offer as Offer));

/** `authInfo` is the SDK's way to hand the factory something of the request's. */
export function answerBySdk(request: Request, parsedBody: JsonObject, offer: Offer): Promise<Response> {
  return handler.fetch(request, { parsedBody, authInfo: { token: '', clientId: '', scopes: [], extra: { offer } } });
}

/**
 * The SDK builds a server and a transport for each request, which doubled the cost of a call and held over 100 MB
 * under load. So a plain call of a known tool is answered here as the SDK would answer it, and all else by the SDK.
 */
export async function answer(
  request: Request,
  headers: IncomingHttpHeaders,
  body: JsonObject,
  offer: Offer,
): Promise<Response> {
  const call = request.method === 'POST' ? plainCallOf(headers, body) : undefined;
  const result = call && (await offer.call(call.name));
  if (!result) return answerBySdk(request, body, offer);
  return jsonResponse(
    { jsonrpc: '2.0', id: body.id, result: call.modern ? { ...result, ...MODERN_FIELDS } : result },
    200,
  );
}
