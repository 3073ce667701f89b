import type { Upload } from '../state/messages.js';

export interface Call {
  params: Record<string, string>;
  query: URLSearchParams;
  body: unknown;
  uploads: Upload[];
}

export interface Route {
  /** What tests and faults call it. */
  name: string;
  method: string;
  /** As Discord's OpenAPI schema writes it. */
  path: string;
  /** Returns the response's body, or nothing for a 204. */
  handle(call: Call): unknown;
}

export function route(name: string, signature: string, handle: Route['handle']): Route {
  const [method, path] = signature.split(' ');
  return { name, method, path, handle };
}

/** One REST request. The status and the error are filled in once it is answered. */
export interface RestRequest {
  name: string;
  method: string;
  route: string;
  params: Record<string, string>;
  body: unknown;
  files: { name: string; size: number }[];
  status?: number;
  code?: number;
  error?: string;
  /** Whether a fault decided the answer. */
  injected?: boolean;
}
