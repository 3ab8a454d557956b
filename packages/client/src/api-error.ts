import type { ErrorDetail } from './api/common.ts';

/** The server's refusal. A server that cannot be reached gives `fetch`'s own error instead. */
export class ApiError extends Error {
  override readonly name = 'ApiError';
  readonly status: number;
  readonly code: ErrorDetail['code'];
  readonly params: ErrorDetail['params'];
  readonly detail: ErrorDetail;

  constructor(status: number, detail: ErrorDetail) {
    super(detail.message);
    this.status = status;
    this.code = detail.code;
    this.params = detail.params;
    this.detail = detail;
  }
}
