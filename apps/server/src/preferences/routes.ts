import type { JsonObject } from '@optree/tree';
import type { Api } from '../http/api.ts';
import type { Preferences } from './preferences.ts';

export function workspaceRoutes(api: Api, preferences: Preferences): void {
  api.on('GET /v1/settings', () => preferences.get());
  api.on('PATCH /v1/settings', ({ body }) => preferences.patch(body));

  let document: Promise<JsonObject> | undefined;
  api.on('GET /v1/openapi.json', () => {
    document ??= import('../http/openapi.ts').then(({ openApiDocument }) => openApiDocument() as JsonObject);
    return document;
  });
}
