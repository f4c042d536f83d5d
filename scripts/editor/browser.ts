import { chromium, type Browser, type Page } from 'playwright-core';
import type { CodeServer } from './code-server';
import { provideChromium } from './programs';

export function launchBrowser(): Promise<Browser> {
  return chromium.launch({ executablePath: provideChromium(), args: ['--disable-gpu'] });
}

/** A blank page that has given the server its password. */
export async function signIn(browser: Browser, { host, password }: CodeServer): Promise<Page> {
  const page = await browser.newPage({
    baseURL: `http://${host}`,
    viewport: { width: 1280, height: 800 },
  });
  await page.request.post('/login', { form: { password }, maxRedirects: 0 });
  return page;
}
