import { z } from 'zod';
import { apiError, invalid, parseBody } from '../api-error.js';

const emojiBody = z.strictObject({
  name: z.string().regex(/^\w{2,32}$/),
  image: z.string().regex(/^data:image\/(png|jpe?g|gif|webp|avif);base64,./),
});

const SIGNATURE = /^(\x89PNG|\xFF\xD8\xFF|GIF8|RIFF.{4}WEBP|.{4}ftypavif)/s;

export interface Emoji {
  id: string;
  name: string;
  contentType: string;
  bytes: Buffer;
}

/** Checks an upload against the application's emoji, and returns the emoji that it makes. */
export function newEmoji(body: unknown, id: string, existing: Map<string, Emoji>): Emoji {
  const { name, image } = parseBody(emojiBody, body);
  const bytes = Buffer.from(image.slice(image.indexOf(',') + 1), 'base64');
  if (bytes.length > 256 * 1024) throw invalid('image', 'File cannot be larger than 256.0 kb.');
  if (!SIGNATURE.test(bytes.toString('latin1', 0, 12))) throw invalid('image', 'Invalid image');
  if (existing.size >= 2000) throw apiError(30008);
  if ([...existing.values()].some((emoji) => emoji.name === name)) {
    throw invalid('name', 'An emoji with this name already exists for this application');
  }
  return { id, name, bytes, contentType: image.slice('data:'.length, image.indexOf(';')) };
}
