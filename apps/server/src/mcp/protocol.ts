// The only module that loads the MCP SDK, and it is loaded on first use.
import {
  createMcpHandler,
  isLegacyRequest,
  ProtocolError,
  ProtocolErrorCode,
  Server,
  WebStandardStreamableHTTPServerTransport,
} from '@modelcontextprotocol/server';
import type { ModelTool } from '@optree/client';
import type { JsonObject } from '@optree/tree';
import metadata from '../../../../package.json' with { type: 'json' };
import type { McpResult } from './content.ts';

/** What one request can reach. */
export interface Offer {
  list(): Promise<ModelTool[]>;
  /** Gives `undefined` if there is no such tool. */
  call(name: string): Promise<McpResult | undefined>;
}

const INFO = { name: 'optree', version: metadata.version };

/** The low-level server, since the high-level one would register every tool and compile its schema for each request. */
function serverFor(offer: Offer): Server {
  const server = new Server(INFO, { capabilities: { tools: {} } });
  server.setRequestHandler('tools/list', async () => ({
    tools: (await offer.list()).map(({ name, description, json_schema }) => ({
      name,
      description,
      inputSchema: json_schema as { type: 'object' },
    })),
  }));
  server.setRequestHandler('tools/call', async ({ params: { name } }) => {
    const result = await offer.call(name);
    if (!result) throw new ProtocolError(ProtocolErrorCode.InvalidParams, `There is no published tool "${name}" here.`);
    return result;
  });
  return server;
}

const offers = new WeakMap<Request, Offer>();
const handler = createMcpHandler(({ requestInfo }) => serverFor(offers.get(requestInfo as Request) as Offer));

export async function answer(request: Request, parsedBody: JsonObject, offer: Offer): Promise<Response> {
  if (request.method !== 'POST' || !(await isLegacyRequest(request, parsedBody))) {
    offers.set(request, offer);
    return handler.fetch(request, { parsedBody });
  }
  // The handler would answer a 2025 client with an event stream, where one JSON body does for less.
  const transport = new WebStandardStreamableHTTPServerTransport({ enableJsonResponse: true });
  await serverFor(offer).connect(transport);
  return transport.handleRequest(request, { parsedBody });
}
