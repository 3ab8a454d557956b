import type { HttpDetail } from '@optree/tree';
import { compileBody } from '../http/body.ts';
import { exchange } from '../http/exchange.ts';
import { compileHeaders, headerValue } from '../http/headers.ts';
import { readResponse } from '../http/response.ts';
import { compileUrl } from '../http/url.ts';
import { milliseconds, type StepDefinition, tokensOf } from './step.ts';

export const http: StepDefinition<'http'> = (config, { argumentsSchema }) => {
  const { method } = config;
  const timeoutMs = milliseconds(config.timeout);
  const resolveUrl = compileUrl(config, argumentsSchema);
  const resolveHeaders = compileHeaders(config.headers, config.basic_auth, argumentsSchema);
  const resolveBody = compileBody(config.body);
  const tokens = tokensOf('http', config);
  return async (run, step) => {
    const detail: HttpDetail = { request: null, response: null, mocked: false };
    step.detail = detail;
    const url = run.resolve(resolveUrl);
    const headers = run.resolve(resolveHeaders);
    const contentType = headerValue(headers, 'content-type');
    const sent = run.resolve((roots, meter) => resolveBody(roots, meter, contentType));
    if (sent && contentType === undefined) headers['Content-Type'] = sent.contentType;
    const request = { method, url, headers, body: sent?.text ?? null, timeoutMs };
    const { response, body } = await exchange(run, request, detail, run.options.signal, sent?.json, tokens);
    return readResponse(response, body, config.on_status);
  };
};
