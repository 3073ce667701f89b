export const V2 = 32768;
export const EPHEMERAL = 64;

export const text = (content) => ({ type: 10, content });
export const row = (...components) => ({ type: 1, components });
export const button = (label, more = {}) => ({
  type: 2,
  style: 2,
  label,
  custom_id: `id:${label}`,
  ...more,
});
export const card = (...components) => ({ flags: V2, components });
export const option = (type, name, more = {}) => ({ type, name, description: name, ...more });
