import type { IncomingMessage } from 'node:http';
import { apiError, invalid } from '../api-error.js';
import type { Upload } from '../state/messages.js';

const MAX_REQUEST_BYTES = 25 * 2 ** 20;

/** Reads an oversized body to its end without keeping it, so that the sender hears the refusal. */
function readBytes(request: IncomingMessage): Promise<Buffer<ArrayBuffer>> {
  return new Promise((resolve, reject) => {
    const chunks: Buffer[] = [];
    let size = 0;
    request.on('data', (chunk: Buffer) => {
      size += chunk.length;
      if (size <= MAX_REQUEST_BYTES) chunks.push(chunk);
    });
    request.on('error', reject);
    request.on('end', () => {
      if (size > MAX_REQUEST_BYTES) reject(apiError(40005));
      else resolve(Buffer.concat(chunks));
    });
  });
}

function parseJson(text: string): unknown {
  try {
    return text === '' ? undefined : JSON.parse(text);
  } catch {
    throw apiError(50109);
  }
}

export async function readBody(
  request: IncomingMessage,
): Promise<{ body: unknown; uploads: Upload[] }> {
  const bytes = await readBytes(request);
  const type = request.headers['content-type'];
  if (!type?.startsWith('multipart/form-data')) {
    return { body: parseJson(bytes.toString()), uploads: [] };
  }

  const form = await new Response(bytes, { headers: { 'content-type': type } })
    .formData()
    .catch(() => Promise.reject(invalid('body', 'Malformed multipart data')));
  const uploads: Upload[] = [];
  for (const [field, file] of form) {
    if (typeof file === 'string') continue;
    const index = field.match(/^files\[(\d+)\]$/)?.[1];
    if (!index) throw invalid(field, 'A file goes in a field named files[n]');
    const contents = Buffer.from(await file.arrayBuffer());
    uploads.push({ index, name: file.name, contentType: file.type, bytes: contents });
  }
  return { body: parseJson(String(form.get('payload_json') ?? '{}')), uploads };
}
