import { existsSync } from 'node:fs';
import { delimiter, join } from 'node:path';
import { chromium } from 'playwright-core';
import { expect, onTestFinished, test } from 'vitest';

const executablePath = (process.env.PATH ?? '')
  .split(delimiter)
  .flatMap((folder) => ['chromium', 'chromium-browser'].map((name) => join(folder, name)))
  .find((path) => existsSync(path));

/** Skips without Chromium, unless REQUIRE_CHROMIUM is set: then it fails. */
export const browserTest = test.skipIf(!executablePath && !process.env.REQUIRE_CHROMIUM);

/** Opens the chat page at phone width. An error in its scripts fails the test. */
export async function openChat(url) {
  if (!executablePath) throw new Error('REQUIRE_CHROMIUM is set, but chromium is not on PATH.');
  const browser = await chromium.launch({ executablePath });
  const errors = [];
  onTestFinished(async () => {
    await browser.close();
    expect(errors).toEqual([]);
  });
  const page = await browser.newPage({ viewport: { width: 390, height: 844 } });
  page.on('pageerror', (error) => errors.push(error));
  await page.goto(url);
  await page.getByRole('heading', { name: '#general' }).waitFor();
  return {
    page,
    press: (name) => page.getByRole('button', { name, exact: true }).click(),
    async type(line) {
      await page.getByLabel('Message').pressSequentially(line);
      await page.keyboard.press('Enter');
    },
  };
}
