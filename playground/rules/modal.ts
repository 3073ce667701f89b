import { z } from 'zod';
import {
  ComponentType,
  customId,
  id,
  isDistinct,
  select,
  text,
  textDisplay,
} from './components.js';

const textInput = z
  .strictObject({
    type: z.literal(ComponentType.TextInput),
    id,
    custom_id: customId,
    style: z.literal([1, 2]),
    min_length: z.int().min(0).max(4000).optional(),
    max_length: z.int().min(1).max(4000).optional(),
    required: z.boolean().optional(),
    value: z.string().max(4000).optional(),
    placeholder: z.string().max(100).optional(),
  })
  .refine((it) => (it.min_length ?? 0) <= (it.max_length ?? 4000), 'min_length is over max_length')
  .refine((it) => (it.value ?? '').length <= (it.max_length ?? 4000), 'value is over max_length');

const label = z.strictObject({
  type: z.literal(ComponentType.Label),
  id,
  label: text(45),
  description: text(100).optional(),
  component: z
    .discriminatedUnion('type', [textInput, select])
    .refine((it) => !('disabled' in it && it.disabled), 'Nothing in a modal can be disabled'),
});

/** Inputs in action rows are deprecated, so they are refused. */
export const modalBody = z.strictObject({
  custom_id: customId,
  title: text(45),
  components: z
    .array(z.discriminatedUnion('type', [label, textDisplay]))
    .min(1)
    .max(5)
    .refine(
      (all) => isDistinct(all.flatMap((it) => ('component' in it ? it.component.custom_id : []))),
      'A custom_id is used twice',
    ),
});

export type ModalBody = z.infer<typeof modalBody>;
