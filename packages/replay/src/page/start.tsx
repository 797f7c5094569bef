import type { Locale } from '@kata/locale';
import { render } from 'preact';
import type { View } from '../view.ts';
import { Page } from './page.tsx';

const darkness = matchMedia('(prefers-color-scheme: dark)');
const followLaptop = (): boolean =>
  document.documentElement.classList.toggle('dark', darkness.matches);
darkness.addEventListener('change', followLaptop);
followLaptop();

const data = document.getElementById('data')?.textContent ?? '';
render(<Page {...(JSON.parse(data) as { view: View; locale: Locale })} />, document.body);
