import { z } from 'zod';
import { text } from './components.js';

const link = z.string().max(2048).optional();
const image = z.strictObject({ url: text(2048) }).optional();

export const embed = z.strictObject({
  type: z.literal('rich').optional(),
  title: text(256).optional(),
  description: text(4096).optional(),
  url: link,
  timestamp: z.iso.datetime({ offset: true }).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  footer: z.strictObject({ text: text(2048), icon_url: link }).optional(),
  author: z.strictObject({ name: text(256), url: link, icon_url: link }).optional(),
  image,
  thumbnail: image,
  fields: z
    .array(z.strictObject({ name: text(256), value: text(1024), inline: z.boolean().optional() }))
    .max(25)
    .optional(),
});

export type Embed = z.infer<typeof embed>;

export function embedTexts({ author, title, description, fields = [], footer }: Embed): string[] {
  const fieldTexts = fields.flatMap(({ name, value }) => [name, value]);
  return [author?.name, title, description, ...fieldTexts, footer?.text].filter(
    (each) => each !== undefined,
  );
}
